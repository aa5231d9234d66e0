"""Finds the lines that dust on a line sensor draws along the scan, through paper and backing."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np
from scipy.ndimage import median_filter

from engine.imaging.arrays import Array
from engine.imaging.geometry import Box
from engine.imaging.operations import compute_median_image
from engine.quality.backing import AXIS_NAMES, LineEnd, UnitArea, make_point
from engine.reasons import Reason

# The depth of the strip along each border of the scan in which the backing is sampled.
_BORDER_MM, _MIN_BORDER_PX = 1.5, 6
_MAX_DUST_WIDTH_MM = 1.5
# In 8-bit levels: a line's contrast with the backing, and the backing's own unevenness.
_MIN_DUST_CONTRAST, _MAX_BACKING_VARIATION = 12, 8
_BACKING_SPAN_MM = 10
_MIN_ELONGATION = 2.5


@dataclass(frozen=True)
class DustLine:
    """A narrow line in the backing, at right angles to a border of the scan."""

    axis: int
    """0 for a column, and 1 for a row: the coordinate that is constant along the line."""
    end: LineEnd
    extent_px: int
    """The signed distance from `end` to the opposite border."""
    opposite_end: LineEnd | None
    """The point opposite `end`, if the border is plain there and shows no line."""
    opposite_traces: Array | None
    """Which indices of the opposite border show any line, if this one reaches that border."""

    def touches_box(self, box: Box, margin_px: float = 1) -> bool:
        start, width = box[self.axis], box[2 + self.axis]
        return start - margin_px <= self.end.point[self.axis] <= start + width - 1 + margin_px

    def explains_finding(self, box: Box, unit: UnitArea) -> bool:
        """Return whether the finding in `box` is a continuation of this line."""
        return (
            self.touches_box(box)
            and _is_elongated(box, self.axis)
            and (self._crosses_backing(unit) or self._is_oblique_to(unit))
        )

    def _crosses_backing(self, unit: UnitArea) -> bool:
        stops_short = self.opposite_end and self.opposite_end.is_on_backing(unit)
        return self.end.is_on_backing(unit) and not stops_short

    def _is_oblique_to(self, unit: UnitArea) -> bool:
        """Return whether the line follows the scan's axis, where a streak would follow the print's.

        This tells dust on a white lid from a streak in a sheet's margin.
        """
        if self.opposite_traces is None or unit.measure_depth_mm(self.end.point) >= 0:
            return False
        edges = unit.corners[1:3] - unit.corners[:2]
        edge = max(edges, key=lambda each: abs(each[1 - self.axis]) / np.linalg.norm(each))
        drift_px = self.extent_px * edge[self.axis] / edge[1 - self.axis]
        if abs(drift_px) < _MAX_DUST_WIDTH_MM * unit.px_per_mm:
            return False
        # Two streaks can meet the opposite borders at one index. Each then has its other end.
        index = round(self.end.point[self.axis] + drift_px)
        return not self.opposite_traces[max(index - 2, 0) : max(index + 3, 0)].any()

    @property
    def reason(self) -> Reason:
        direction = AXIS_NAMES[self.axis]
        return Reason("dust_line", {"direction": direction, "index": self.end.point[self.axis]})


class BorderStrips:
    """Copies of the two opposite borders of a scan that lines of one `axis` cross."""

    def __init__(self, pixels: Array, axis: int, px_per_mm: float) -> None:
        image = pixels.swapaxes(0, axis)
        depth_px = max(round(_BORDER_MM * px_per_mm), _MIN_BORDER_PX)
        self._strips = [strip.copy("K") for strip in (image[:depth_px], image[-depth_px:])]
        self._axis, self._last_row, self._px_per_mm = axis, len(image) - 1, px_per_mm

    def find_causes(self, boxes: Sequence[Box], unit: UnitArea) -> list[DustLine]:
        """Return the lines that explain a finding in one of `boxes`."""
        if not any(_is_elongated(box, self._axis) for box in boxes):
            return []  # Most scans need no search for lines.
        return [line for line in self._lines if any(line.explains_finding(b, unit) for b in boxes)]

    @cached_property
    def _lines(self) -> list[DustLine]:
        return list(self._iter_lines())

    def _iter_lines(self) -> Iterator[DustLine]:
        profiles = [_BorderProfile(strip, self._px_per_mm) for strip in self._strips]
        axis, rows = self._axis, (0, self._last_row)
        for side, (profile, opposite) in enumerate((profiles, profiles[::-1])):
            for index in np.flatnonzero(profile.is_line & profile.is_plain).tolist():
                is_absent = opposite.is_plain[index] and not opposite.has_trace[index]
                end, opposite_end = (
                    LineEnd(make_point(axis, index, rows[each_side]), float(each.levels[index]))
                    for each_side, each in ((side, profile), (1 - side, opposite))
                )
                extent_px = rows[1 - side] - rows[side]
                traces = opposite.has_trace if opposite.is_line[index] else None
                yield DustLine(axis, end, extent_px, opposite_end if is_absent else None, traces)


def _is_elongated(box: Box, axis: int) -> bool:
    return box[3 - axis] >= _MIN_ELONGATION * box[2 + axis]


class _BorderProfile:
    """The statistics of each column of a border `strip`."""

    def __init__(self, strip: Array, px_per_mm: float) -> None:
        channels = np.ascontiguousarray(strip.swapaxes(1, 2))
        halves = np.array([compute_median_image(half) for half in np.array_split(channels, 2)])
        kernel_px = min(2 * round(_MAX_DUST_WIDTH_MM * px_per_mm) + 3, 255)
        backgrounds = _filter_median(halves, kernel_px)
        # The minimum of both halves rejects a speck, and a line that is not at right angles.
        contrasts = np.minimum(*map(cv2.absdiff, halves, backgrounds)).max(axis=0)
        span = max(round(_BACKING_SPAN_MM * px_per_mm), 1)
        levels = cv2.cvtColor(backgrounds[0].T[None], cv2.COLOR_RGB2GRAY)
        spread = cv2.morphologyEx(levels, cv2.MORPH_GRADIENT, np.ones((1, span), np.uint8))[0]
        texture = _filter_median(contrasts, min(span | 1, 255))
        self.levels: Array = levels[0]
        self.is_line: Array = contrasts >= _MIN_DUST_CONTRAST + 3 * texture.astype(int)
        self.has_trace: Array = contrasts >= _MIN_DUST_CONTRAST / 2
        self.is_plain: Array = spread <= 2 * _MAX_BACKING_VARIATION


def _filter_median(values: Array, kernel_px: int) -> Array:
    """Filter along the last axis. SciPy's fast algorithm needs a one-dimensional array."""
    length, radius_px = values.shape[-1], kernel_px // 2
    padded = values.take(np.arange(-radius_px, length + radius_px), axis=-1, mode="clip")
    filtered = median_filter(padded.ravel(), kernel_px).reshape(padded.shape)
    return np.asarray(filtered[..., radius_px : radius_px + length])
