"""Finds a design's inks by hue, and the pixels on which each can be measured."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import compress
from typing import Self

import cv2
import numpy as np

from engine.imaging.arrays import Array
from engine.imaging.die import make_die_mask
from engine.imaging.frame import CUT_TOLERANCE_MM, Frame
from engine.imaging.operations import average_channels, blur_image, from_density, sample_points
from engine.serialization import declare_schema

# Projects RGB density onto the plane that is orthogonal to grey.
_TO_CHROMA = (np.array([[1, -1, 0], [1, 1, -2]]) / np.sqrt([[2], [6]])).astype(np.float32)
_MIN_CHROMA, _MIN_SATURATION = 0.12, 0.2
_MIN_NEUTRAL_DENSITY = 0.5
_HUE_BIN_COUNT, _HUE_RADIUS_BINS = 72, 5
_MAX_HUES = 6
_MIN_INK_MM2, _MIN_REGION_MM2 = 3.0, 1.0
_REGION_MM = 12
_MIN_REGIONS, _MAX_REGIONS_PER_INK = 3, 9
# In CIELAB units.
_FOCUS_MARGIN = 2.5
_POINT_COUNT = 256
_SEARCH_MM = 0.35
# The densest pixels may be a mark, and the others lie on the edges of strokes.
_RANK_RANGE = (0.1, 0.45)
_DEFOCUS_PX = 0.6
_MAX_REGISTER_MM = 1.0
_DIRECTIONS = (1, 0), (-1, 0), (0, 1), (0, -1)


@dataclass(frozen=True)
class InkMap:
    density: Array
    """(height, width, 3) float32, above that of the paper."""
    labels: Array
    """uint8: 0 for paper, 1 for neutral ink, and from 2 for each hue."""
    interior: Array
    """bool, true away from the cut."""

    @classmethod
    def from_density(cls, frame: Frame, density: Array) -> Self:
        interior = make_die_mask(frame, CUT_TOLERANCE_MM) > 0
        colours = density[::3, ::3][interior[::3, ::3]]
        totals = colours.sum(axis=1)
        density = density - np.median(colours[totals <= np.quantile(totals, 0.1)], axis=0)
        red_green, yellow_blue = cv2.split(cv2.transform(density, _TO_CHROMA))
        chroma, angles = cv2.cartToPolar(red_green, yellow_blue)
        grey = average_channels(density)
        is_coloured = chroma > np.maximum(_MIN_CHROMA, _MIN_SATURATION * grey)
        bins = (angles * (_HUE_BIN_COUNT / (2 * np.pi))).astype(np.uint8) % _HUE_BIN_COUNT
        areas_mm2 = (
            np.bincount(bins[is_coloured & interior], minlength=_HUE_BIN_COUNT) / frame.px_per_mm**2
        )
        label_by_bin = np.zeros(_HUE_BIN_COUNT, np.uint8)
        for label in range(2, 2 + _MAX_HUES):
            window = (
                areas_mm2.argmax() + np.arange(-_HUE_RADIUS_BINS, _HUE_RADIUS_BINS + 1)
            ) % _HUE_BIN_COUNT
            if areas_mm2[window].sum() < _MIN_INK_MM2:
                break
            label_by_bin[window[label_by_bin[window] == 0]], areas_mm2[window] = label, 0
        labels = np.where(is_coloured, label_by_bin[bins], grey > _MIN_NEUTRAL_DENSITY)
        return cls(density, labels, interior)

    def iter_coloured_inks(self) -> Iterator[tuple[Array, Array]]:
        """Yield each hue's bool mask, and the RGB density of its solid print."""
        for label in range(2, int(self.labels.max()) + 1):
            mask = self.labels == label
            colours = self.density[mask & self.interior]
            chroma = np.linalg.norm(colours @ _TO_CHROMA.T, axis=1)
            yield mask, np.median(colours[chroma >= np.quantile(chroma, 0.7)], axis=0)

    def extract_layer(self, mask: Array, solid: Array) -> Array:
        """Return the density that the ink of `solid` adds in and around `mask`, even on black."""
        direction = _TO_CHROMA.T @ _TO_CHROMA @ solid
        coverage = (self.density @ (direction / (direction @ solid))).clip(0)
        # Edge pixels are not in `mask`, and their hue is unreliable, so their grey is used.
        is_near = cv2.dilate(mask.view(np.uint8), np.ones((5, 5))) > 0
        is_other = (self.labels > 0) & ~mask
        is_clear = cv2.dilate(is_other.view(np.uint8), np.ones((5, 5))) == 0
        layer = (coverage * (is_near & ~(is_other & (self.labels > 1))))[..., None] * solid
        is_whole = is_near & is_clear & (average_channels(self.density - layer) < 0.1)
        return np.asarray(np.where(is_whole[..., None], self.density, layer), np.float32)


@dataclass(frozen=True)
class InkRegions:
    """Sample points on each ink, in regions. An ink is one hue on one plate."""

    points: Array
    """(regions, points, 2) on the region's ink and the paper beside it."""
    ink_fractions: Array
    """(regions,) the fraction of the points that lie on the ink."""
    inks: Array
    """(regions,) the index of each region's ink."""
    plates: Array
    """(regions,)."""
    paper_points: Array
    paper: Array
    """The RGB levels at `paper_points` in the design."""
    colours: Array
    """(2, regions, 3) CIELAB in the design, and in a slightly defocused copy of it."""

    @classmethod
    def from_plates(cls, frame: Frame, plates: Array) -> Self:
        density = plates.sum(axis=0)
        ink_map, image = InkMap.from_density(frame, density), from_density(density)
        grey = blur_image(average_channels(ink_map.density), 1)
        paper_points = _select_points(
            ink_map.interior & (grey <= np.quantile(grey[ink_map.interior][::7], 0.15))
        )
        regions: dict[tuple[int, int], list[tuple[float, Array, float]]] = {}
        for label, points, fraction in _iter_regions(frame, ink_map, grey):
            plate = int(
                np.argmax([sample_points(layer, points).std(axis=0).sum() for layer in plates])
            )
            strength = float(np.quantile(sample_points(grey, points), 1 - fraction / 4))
            regions.setdefault((plate, label), []).append((strength, points, fraction))
        rows: list[tuple[Array, float, int, int]] = []
        images = image, blur_image(image, _DEFOCUS_PX)
        for ink, ((plate, _), entries) in enumerate(sorted(regions.items())):
            entries = _select_unaffected_by_register(frame, plates[plate], density, entries)
            entries.sort(key=lambda entry: -entry[0])
            solids = [
                (points, fraction, ink, plate)
                for strength, points, fraction in entries[:_MAX_REGIONS_PER_INK]
                if strength >= 0.7 * entries[0][0]
            ]
            points, fractions = (np.array([row[i] for row in solids]) for i in range(2))
            sharp, soft = (_measure_regions(pixels, points, fractions, 1.0) for pixels in images)
            # Thin strokes vary with the focus, so they are used only where nothing is thicker.
            changes = np.linalg.norm(sharp - soft, axis=1)
            max_change = max(changes.min() + _FOCUS_MARGIN, np.sort(changes)[:_MIN_REGIONS][-1])
            rows += compress(solids, changes <= max_change)
        points, fractions, inks, plate_indices = (
            np.array([row[i] for row in rows]) for i in range(4)
        )
        points = points.reshape(-1, _POINT_COUNT, 2)
        paper = np.median(sample_points(image, paper_points), axis=0)
        colours = [_measure_regions(pixels, points, fractions, 1.0) for pixels in images]
        return cls(
            points,
            fractions,
            inks.astype(int),
            plate_indices.astype(int),
            paper_points,
            paper,
            np.array(colours),
        )

    @property
    def ink_count(self) -> int:
        return int(self.inks.max(initial=-1)) + 1

    def measure_inks(self, pixels: Array, warps: Array) -> Array:
        """Return (inks, 3) CIELAB of the aligned `pixels`, with the paper as the white point."""
        to_frame = np.array([cv2.invertAffineTransform(warp) for warp in warps])[self.plates]
        points = self.points @ to_frame[..., :2].swapaxes(1, 2) + to_frame[:, None, :, 2]
        gain = self.paper / np.median(sample_points(pixels, self.paper_points), axis=0).clip(1)
        return self.combine_regions(_measure_regions(pixels, points, self.ink_fractions, gain))

    def combine_regions(self, colours: Array) -> Array:
        """Return each ink's nominal colour plus its regions' median change in `colours`.

        The median ignores a region that has a mark or different variable data.
        """
        nominal, selections = self.colours[0], (self.inks == ink for ink in range(self.ink_count))
        combined = [
            nominal[s].mean(axis=0) + np.median((colours - nominal)[s], axis=0) for s in selections
        ]
        return np.array(combined).reshape(-1, 3)


INK_REGIONS_SCHEMA = declare_schema(
    InkRegions,
    points="ink_points",
    ink_fractions="ink_fractions",
    inks="ink_indices",
    plates="ink_plates",
    paper_points="ink_paper_points",
    paper="ink_paper",
    colours="ink_colours",
)


def _select_unaffected_by_register(
    frame: Frame, own_density: Array, density: Array, entries: list[tuple[float, Array, float]]
) -> list[tuple[float, Array, float]]:
    """Return the regions whose colour changes least when the other plates move over them."""
    points, fractions = (np.array([entry[i] for entry in entries]) for i in (1, 2))
    offsets = _MAX_REGISTER_MM * frame.px_per_mm * np.array([(0, 0), *_DIRECTIONS], np.float32)
    own = _sample_regions(own_density, points)
    others = (
        _sample_regions(density, points + offset) - _sample_regions(own_density, points + offset)
        for offset in offsets
    )
    nominal, *shifted = (
        _average_densest(from_density(own + rest), fractions, 1.0) for rest in others
    )
    changes = np.linalg.norm(np.array(shifted) - nominal, axis=2).max(axis=0)
    max_change = max(changes.min() + _FOCUS_MARGIN, np.sort(changes)[:_MIN_REGIONS][-1])
    return list(compress(entries, changes <= max_change))


def _sample_regions(image: Array, points: Array) -> Array:
    return cv2.remap(image, points.astype(np.float32), None, cv2.INTER_LINEAR)


def _iter_regions(frame: Frame, ink_map: InkMap, grey: Array) -> Iterator[tuple[int, Array, float]]:
    """Yield the label, the points and the ink fraction of each tile that has enough of an ink."""
    kernel = np.ones((1 + 2 * round(_SEARCH_MM * frame.px_per_mm),) * 2, np.uint8)
    step_px = round(_REGION_MM * frame.px_per_mm)
    for top, left in np.ndindex(-(-frame.size[1] // step_px), -(-frame.size[0] // step_px)):
        window = np.s_[top * step_px : (top + 1) * step_px, left * step_px : (left + 1) * step_px]
        labels, levels = ink_map.labels[window] * ink_map.interior[window], grey[window]
        min_count = max(_MIN_REGION_MM2 * frame.px_per_mm**2, 24)
        for label in np.flatnonzero(np.bincount(labels.ravel())[1:] >= min_count) + 1:
            solid = np.quantile(levels[labels == label], 0.9)
            is_core = (labels == label) & (levels > 0.6 * solid)
            is_other = (labels != label) & (labels > 0) & (levels > 0.6 * solid)
            near_core, near_other = (
                cv2.dilate(mask.view(np.uint8), kernel) for mask in (is_core, is_other)
            )
            selected = (near_core > near_other) & ink_map.interior[window]
            if (core_count := (is_core & selected).sum()) >= min_count:
                origin = np.array((left * step_px, top * step_px), np.float32)
                yield (
                    int(label),
                    _select_points(selected) + origin,
                    float(core_count / selected.sum()),
                )


def _select_points(mask: Array) -> Array:
    points = np.argwhere(mask)[:, ::-1]
    indices = np.random.default_rng(0).choice(len(points), _POINT_COUNT, len(points) < _POINT_COUNT)
    return np.asarray(points[indices], np.float32)


def _measure_regions(pixels: Array, points: Array, fractions: Array, gain: Array | float) -> Array:
    """Return (regions, 3) CIELAB of the densest `points`, wherever the strokes happen to lie."""
    if not len(points):
        return np.zeros((0, 3))
    return _average_densest(_sample_regions(pixels, points), fractions, gain)


def _average_densest(colours: Array, fractions: Array, gain: Array | float) -> Array:
    order = cv2.transform(colours.astype(np.float32), np.ones((1, 3))).argsort(
        axis=1, kind="stable"
    )
    ranks = (np.arange(_POINT_COUNT) + 0.5) / (_POINT_COUNT * fractions[:, None])
    weights = (ranks > _RANK_RANGE[0]) & (ranks < _RANK_RANGE[1])
    totals = (np.take_along_axis(colours, order[..., None], axis=1) * weights[..., None]).sum(
        axis=1
    )
    means = totals / weights.sum(axis=1, keepdims=True).clip(1) * gain / 255
    return np.asarray(cv2.cvtColor(means[None].astype(np.float32), cv2.COLOR_RGB2Lab)[0], float)
