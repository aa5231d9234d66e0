"""Fitting a grid of rows and columns to template matches."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Self

import cv2
import numpy as np

from engine.imaging.arrays import Array
from engine.imaging.geometry import compute_overlap, make_translation, transform_points
from engine.imaging.operations import make_corners
from engine.localization.template import Template, TemplateMatch

_PARALLEL_DEGREES = 5
# Maximum corner error against the grid: a fraction of the unit's shorter side, plus a fraction
# of the grid's diagonal for lens distortion.
_TOLERANCE, _DISTORTION = 0.035, 0.006
# Neighbours closer than this fraction of the unit's size would overlap.
_MIN_PITCH = 0.85

type Cell = tuple[int, int]
"""Column and row, from 0."""


@dataclass(frozen=True)
class Grid:
    """Lengths are in the design frame's pixels, along the axes of the upright sheet."""

    template: Template
    to_scan: Array
    centre_lines: tuple[Array, Array]
    """The x of each column's centre, and the y of each row's. Gutters need not be equal."""
    pitch: Array
    matches: tuple[TemplateMatch, ...]

    @classmethod
    def from_match(cls, match: TemplateMatch) -> Self:
        """Return a 1x1 grid. Its gutter cannot be measured and is zero."""
        template = match.template
        lines = template.centre[:1], template.centre[1:]
        return cls(template, match.affine, lines, template.size, (match,))

    @property
    def shape(self) -> tuple[int, int]:
        """Columns and rows."""
        return len(self.centre_lines[0]), len(self.centre_lines[1])

    @property
    def is_full(self) -> bool:
        return len(self.matches) == len(self.centre_lines[0]) * len(self.centre_lines[1])

    def compute_homography(self, cell: Cell) -> Array:
        """Return the transform from the design frame to the predicted scan location of `cell`."""
        centre = np.array([self.centre_lines[0][cell[0]], self.centre_lines[1][cell[1]]])
        return np.asarray(self.to_scan @ make_translation(*centre - self.template.centre))

    def find_cell(self, match: TemplateMatch) -> Cell:
        x, y = transform_points(np.linalg.inv(self.to_scan), match.region).mean(axis=0)
        return int(np.abs(self.centre_lines[0] - x).argmin()), int(
            np.abs(self.centre_lines[1] - y).argmin()
        )

    def compute_bounds(self, margin_px: float = 0) -> Array:
        """Return the quad around all cells, in sheet coordinates."""
        half_size = self.template.size / 2 + margin_px
        first, last = (np.array([line[end] for line in self.centre_lines]) for end in (0, -1))
        return make_corners(*first - half_size, *last + half_size)

    def add_line(self, axis: int, sign: int) -> Self:
        """Return a copy with a column (`axis` 0) or row (1) added at the end given by `sign`."""
        line = self.centre_lines[axis]
        extended = np.sort([*line, line[-1 if sign > 0 else 0] + sign * self.pitch[axis]])
        return replace(
            self,
            centre_lines=(self.centre_lines[0], extended)
            if axis
            else (extended, self.centre_lines[1]),
        )


def fit_grid(matches: Sequence[TemplateMatch]) -> Grid | None:
    """Return the grid that fits the majority of `matches`, or None."""
    parallel_matches = _select_parallel_matches(matches)
    if len(parallel_matches) < 2 or 2 * len(parallel_matches) <= len(matches):
        return None
    template, to_scan = parallel_matches[0].template, parallel_matches[0].homography
    corners = np.array(
        [
            match.region
            if _compute_angle(match, parallel_matches[0]) < 90
            else match.region[[2, 3, 0, 1]]
            for match in parallel_matches
        ]
    )
    # Perspective is only measurable across the whole sheet, so the fit is iterated.
    for _ in range(4):
        observed = transform_points(np.linalg.inv(to_scan), corners.reshape(-1, 2)).reshape(
            -1, 4, 2
        )
        xs, ys = (
            _snap_centres(observed.mean(axis=1)[:, axis], template.size[axis]) for axis in (0, 1)
        )
        ideal = np.column_stack([xs, ys])[:, None] + template.outline - template.centre
        to_scan, _ = cv2.findHomography(ideal.reshape(-1, 2), corners.reshape(-1, 2))
        if to_scan is None:
            return None
    errors = np.linalg.norm(observed - ideal, axis=2).max(axis=1)
    spacings = [
        np.diff(np.unique(line)) / size for line, size in zip((xs, ys), template.size, strict=True)
    ]
    has_overlap = np.concatenate(spacings).min(initial=1) < _MIN_PITCH
    tolerance = _TOLERANCE * template.size.min() + _DISTORTION * np.hypot(np.ptp(xs), np.ptp(ys))
    if has_overlap or np.quantile(errors, 0.8) > tolerance:
        return None
    pitch = _estimate_pitch(spacings, template.size)
    grid = Grid(
        template,
        to_scan,
        (_interpolate_lines(xs, pitch[0]), _interpolate_lines(ys, pitch[1])),
        pitch,
        tuple(parallel_matches),
    )
    bounds = transform_points(to_scan, grid.compute_bounds())
    has_foreign_match = any(
        compute_overlap(match.region, bounds) > 0.2
        for match in matches
        if match not in parallel_matches
    )
    return (
        None
        if has_foreign_match
        or len(set(map(grid.find_cell, parallel_matches))) < len(parallel_matches)
        else grid
    )


def _select_parallel_matches(matches: Sequence[TemplateMatch]) -> list[TemplateMatch]:
    """Return the largest set of parallel matches of one side, a central upright match first.

    Rows may be printed head to head. Upright is then the majority orientation.
    """
    directions = np.array([_compute_direction(match) for match in matches])
    angles = np.abs(np.angle(directions / directions[:, None], deg=True))
    template_ids = np.array([id(match.template) for match in matches])
    parallel = (np.minimum(angles, 180 - angles) < _PARALLEL_DEGREES) & (
        template_ids == template_ids[:, None]
    )
    centres = np.array([match.region.mean(axis=0) for match in matches])
    centre_distances = np.linalg.norm(centres - centres.mean(axis=0), axis=1)
    upright_counts = (parallel & (angles < 90)).sum(axis=1)
    anchor = int(
        np.lexsort((-centre_distances, directions.real > 0, upright_counts, parallel.sum(axis=1)))[
            -1
        ]
    )
    return [
        matches[anchor],
        *(matches[index] for index in np.flatnonzero(parallel[anchor]).tolist() if index != anchor),
    ]


def _compute_direction(match: TemplateMatch) -> complex:
    return complex(*match.region[1] - match.region[0])


def _compute_angle(match: TemplateMatch, other: TemplateMatch) -> float:
    return float(np.abs(np.angle(_compute_direction(match) / _compute_direction(other), deg=True)))


def _snap_centres(centres: Array, size: float) -> Array:
    """Replace each of `centres` with the median of its row or column."""
    order, snapped = np.argsort(centres), centres.copy()
    for line in np.split(order, np.flatnonzero(np.diff(centres[order]) > 0.4 * size) + 1):
        snapped[line] = np.median(centres[line])
    return snapped


def _estimate_pitch(spacings: Sequence[Array], size: Array) -> Array:
    """Estimate the pitch from `spacings` in unit sizes. A single line uses the other gutter."""
    steps = [np.median(g / np.floor(g + 0.1).clip(1)) if len(g) else np.nan for g in spacings]
    gutters = (np.array(steps) - 1) * size
    return np.asarray(size + np.where(np.isnan(gutters), gutters[::-1], gutters))


def _interpolate_lines(centres: Array, pitch: float) -> Array:
    """Return the centre lines, with those of inner rows or columns that have no match."""
    lines = np.unique(centres)
    indices = np.concatenate([[0], np.cumsum(np.round(np.diff(lines) / pitch).clip(1))])
    return np.asarray(np.interp(np.arange(indices[-1] + 1), indices, lines))
