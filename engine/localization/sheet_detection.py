"""Distinguishes an uncut sheet from loose notes in rows, and adds rows that have no match."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product

import numpy as np

from engine.imaging.arrays import Array
from engine.imaging.geometry import compute_area, make_translation
from engine.imaging.operations import make_scaling
from engine.localization.grid import Grid, fit_grid
from engine.localization.pyramid import ImagePyramid
from engine.localization.template import Template, TemplateMatch
from engine.localization.unmatched_regions import (
    EDGE_CONTRAST,
    compute_gradient,
    estimate_white_level,
    measure_paper_white,
)
from engine.recipe.summary import SheetLayout

# This many units in an exact grid cannot be loose notes positioned by hand.
_MIN_CERTAIN_UNITS = 6
_PX_PER_MM = 2
# Upper bound on the offset between the cut and the print.
_CUT_TOLERANCE_PX = 3
# Fractions of the white level: the darkest paper, and the minimum step at a paper edge.
_MIN_PAPER_LEVEL, _MIN_EDGE_STEP = 0.8, 0.025
_MAX_LINES = 60


def find_sheet(
    matches: Sequence[TemplateMatch],
    pyramid: ImagePyramid,
    layouts: Mapping[Template, SheetLayout | None],
) -> Grid | None:
    """Return the grid of `matches` with its outer rows and columns, or None for loose units."""
    if not (grid := fit_grid(matches) if len(matches) > 1 else Grid.from_match(matches[0])):
        return None
    expected_shape = (
        (layout.column_count, layout.row_count) if (layout := layouts[grid.template]) else None
    )
    if len(matches) == 1 and not (expected_shape and _can_fit_sheet(grid, pyramid, expected_shape)):
        return None
    white_level = measure_paper_white(grid.matches[0], pyramid)
    if len(matches) == 1:  # A single match is loose unless a complete sheet surrounds it.
        grid = _extend_grid(grid, pyramid, white_level, expected_shape)
        return grid if grid.shape == expected_shape else None
    if not (
        is_certain_sheet(grid)
        or grid.shape == expected_shape
        or _is_paper_continuous(grid, pyramid, white_level)
    ):
        return None
    grid = _extend_grid(grid, pyramid, white_level, expected_shape)
    return _complete_grid(grid, pyramid, white_level, expected_shape) if expected_shape else grid


def is_certain_sheet(grid: Grid) -> bool:
    return len(grid.matches) >= _MIN_CERTAIN_UNITS


def _can_fit_sheet(grid: Grid, pyramid: ImagePyramid, expected_shape: tuple[int, int]) -> bool:
    return 0.9 * math.prod(expected_shape) * compute_area(grid.matches[0].region) < math.prod(
        pyramid.size
    )


def _extend_grid(
    grid: Grid, pyramid: ImagePyramid, white_level: float, expected_shape: tuple[int, int] | None
) -> Grid:
    """Add the outer rows and columns that are visible in the scan."""
    for axis, sign in product((0, 1), (-1, 1)):
        while grid.shape[axis] < _MAX_LINES:
            # A margin may be wider than a unit, so blank paper does not extend a complete sheet.
            is_complete = expected_shape is not None and grid.shape[axis] >= expected_shape[axis]
            strip = _AdjacentStrip(grid, pyramid, white_level, axis, sign)
            if not (strip.has_design or (not is_complete and strip.is_on_sheet)):
                break
            grid = grid.add_line(axis, sign)
    return grid


def _complete_grid(
    grid: Grid, pyramid: ImagePyramid, white_level: float, expected_shape: tuple[int, int]
) -> Grid:
    """Extend `grid` to `expected_shape`, on the side where the least is inside the scan."""
    for axis, count in enumerate(expected_shape):
        strips = [_AdjacentStrip(grid, pyramid, white_level, axis, sign) for sign in (1, -1)]
        # Background on both sides means a piece cut from a sheet, which is not extended.
        if open_strips := [strip for strip in strips if not strip.has_background]:
            sign = min(open_strips, key=lambda strip: strip.valid_mask.mean()).sign
            for _ in range(count - grid.shape[axis]):
                grid = grid.add_line(axis, sign)
    return grid


def _is_paper_continuous(grid: Grid, pyramid: ImagePyramid, white_level: float) -> bool:
    """Return whether there is no paper edge between the first and second row or column."""
    gutters_px = np.round((grid.pitch - grid.template.size) / _compute_scale(grid)).astype(int)
    if gutters_px.min() <= 2:
        return True
    axis = int(grid.shape[1] > 1)
    lines = (
        (grid.centre_lines[0], grid.centre_lines[1][:1])
        if axis
        else (grid.centre_lines[0][:1], grid.centre_lines[1])
    )
    first_line = replace(grid, centre_lines=lines)
    return _AdjacentStrip(first_line, pyramid, white_level, axis, 1).is_unprinted(
        gutters_px[axis] + _CUT_TOLERANCE_PX
    )


def _compute_scale(grid: Grid) -> float:
    return grid.template.frame.px_per_mm / _PX_PER_MM


@dataclass(frozen=True)
class _AdjacentStrip:
    """The image strip where a grid's next column (`axis` 0) or row (`axis` 1) would be."""

    grid: Grid
    pyramid: ImagePyramid
    white_level: float
    axis: int
    sign: int

    @property
    def has_design(self) -> bool:
        """Whether the strip contains a unit, even one truncated by the scan's edge."""
        extended = self.grid.add_line(self.axis, self.sign)
        end = -1 if self.sign > 0 else 0
        cells = [(n, end) if self.axis else (end, n) for n in range(extended.shape[1 - self.axis])]
        matches = (
            extended.template.refine_match(self.pyramid, extended.compute_homography(cell))
            for cell in cells
        )
        return any(match.is_accepted for match in matches)

    @property
    def is_on_sheet(self) -> bool:
        """Whether paper, printed or not, covers the strip."""
        length = len(self._grey) * 9 // 10
        if self.valid_mask[:length].mean() < 0.9:
            return False
        bands = np.array_split(self._grey[_CUT_TOLERANCE_PX:length], 4)
        if not all(
            estimate_white_level(band) > _MIN_PAPER_LEVEL * self.white_level for band in bands
        ):
            return False
        edge_fractions = [
            (compute_gradient(band) > EDGE_CONTRAST * self.white_level).mean() for band in bands
        ]
        return self.is_unprinted(length) or bool(min(edge_fractions[1:]) > 0.05)

    @property
    def has_background(self) -> bool:
        """Whether the paper ends before the strip's far side or the scan's edge."""
        valid_rows = self.valid_mask.mean(axis=1) > 0.5
        outermost = self._grey[valid_rows][_CUT_TOLERANCE_PX + 1 :][-2:]
        return (
            bool(outermost.size)
            and estimate_white_level(outermost) < _MIN_PAPER_LEVEL * self.white_level
        )

    def is_unprinted(self, length_px: int) -> bool:
        """Return whether the first `length_px` rows are unprinted paper without an edge."""
        profile = np.median(self._grey, axis=1)
        has_margin = profile[0] > (1 - 2 * _MIN_EDGE_STEP) * self.white_level
        # If the print reaches the cut, skip the step from print to unprinted paper.
        start = 0 if has_margin else 2 * _CUT_TOLERANCE_PX
        segment = profile[start : max(length_px, start + 1)]
        steps = np.abs(segment[2:] - segment[:-2])
        return bool(
            segment.min() > _MIN_PAPER_LEVEL * self.white_level
            and (steps < _MIN_EDGE_STEP * self.white_level).all()
        )

    @cached_property
    def valid_mask(self) -> Array:
        return self.pyramid.compute_valid_mask(*self._view)

    @cached_property
    def _grey(self) -> Array:
        return self.pyramid.sample_view(*self._view)

    @cached_property
    def _view(self) -> tuple[Array, tuple[int, int]]:
        """Transform and size of a view whose rows run outwards from just inside the last units."""
        grid, axis = self.grid, self.axis
        scale = _compute_scale(grid)
        first, _, last, _ = grid.compute_bounds()
        origin = first.copy()
        origin[axis] = (last if self.sign > 0 else first)[
            axis
        ] - self.sign * _CUT_TOLERANCE_PX * scale
        directions = np.zeros((3, 3))
        directions[1 - axis, 0], directions[axis, 1], directions[2, 2] = 1, self.sign, 1
        size = (
            round((last - first)[1 - axis] / scale),
            round(grid.pitch[axis] / scale) + _CUT_TOLERANCE_PX,
        )
        return grid.to_scan @ make_translation(*origin) @ directions @ make_scaling(
            scale, scale
        ), size
