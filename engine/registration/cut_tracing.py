"""Traces a unit's paper edge along rays normal to its die, and fits the die to it."""

from dataclasses import dataclass
from typing import Self

import cv2
import numpy as np
from scipy.spatial import KDTree

from engine.imaging.arrays import Array
from engine.imaging.die import compute_perimeter_mm, sample_die
from engine.imaging.frame import CUT_TOLERANCE_MM, Frame
from engine.imaging.geometry import Box, compute_bounding_box
from engine.imaging.operations import get_size
from engine.imaging.pose import Pose

SIDE_NAMES = ("left", "top", "right", "bottom")
SIDE_NORMALS = np.array([(-1, 0), (0, -1), (1, 0), (0, 1)])
MAX_OVERSIZE_MM = 20.0
_MAX_UNDERSIZE_MM = 9.0
_SEARCH_RAY_COUNT = 96
_SEARCH_STEP_MM = 0.25
_RAY_PITCH_MM, _MAX_RAY_COUNT = 0.6, 1200
_RAY_STEP_MM, _RAY_DEPTH_MM = 0.15, 3.0
# Colour differences are the largest over the three channels, in 8-bit levels.
_MIN_CONTRAST = 14
# As a fraction of the paper's level. A backing with less contrast may be mistaken for the unit's
# margin. Below the second, single rays are too noisy to show a missing or extra piece.
_MIN_PAPER_CONTRAST, _MIN_EXACT_CONTRAST = 0.3, 0.15
_MIN_EDGE_SCORE = 0.3
# A backing that shows on one side only is neutral. A saturated colour there is a band of ink.
MAX_BACKING_CHROMA = 50
_MIN_SIDE_SUPPORT = 0.6


@dataclass(frozen=True)
class EdgeDeviation:
    """The largest distance by which the paper's edge leaves the fitted die, in one direction."""

    distance_mm: float
    box: Box


@dataclass(frozen=True)
class CutTrace:
    """A unit's cut. Arrays of four values are in the order of `SIDE_NAMES`."""

    contour: Array
    """(n, 2) the fitted die in the design frame."""
    is_visible: Array
    is_exact: Array
    """Whether a side has a plain, contrasting backing. Otherwise the trace may follow a shadow."""
    offsets_mm: Array
    """Outwards from the nominal die. For a hidden side: that of the scan's border, or NaN."""
    skews_mm: Array
    """The difference between the offsets at the two ends of each side."""
    missing: EdgeDeviation | None
    excess: EdgeDeviation | None
    """Both are None if no side is exact."""


@dataclass(frozen=True)
class _Rays:
    points: Array
    normals: Array
    depths_mm: Array
    """(depths,) ascending, and positive outside the paper."""
    colours: Array
    """(rays, depths, 3) uint8."""
    is_valid: Array
    """(rays, depths), true inside the scan."""

    @classmethod
    def from_scan(cls, scan: "_PosedScan", points: Array, normals: Array, depths_mm: Array) -> Self:
        ends = np.concatenate([points, points + normals * scan.frame.px_per_mm])
        origins, targets = np.split(scan.pose.to_scan(ends).astype(np.float32), 2)
        xs, ys = (
            origins[:, [axis]] + (targets - origins)[:, [axis]] * depths_mm.astype(np.float32)
            for axis in (0, 1)
        )
        width, height = get_size(scan.pixels)
        is_valid = (xs > -0.5) & (ys > -0.5) & (xs < width - 0.5) & (ys < height - 0.5)
        colours = cv2.remap(scan.pixels, xs, ys, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)
        return cls(points, normals, depths_mm, colours, is_valid)

    @property
    def last_indices(self) -> Array:
        """The index of each ray's outermost sample inside the scan."""
        return np.asarray(len(self.depths_mm) - 1 - self.is_valid[:, ::-1].argmax(axis=1))

    def compute_differences(self, colours: Array) -> Array:
        """Return (rays, depths) float32 differences from one colour per ray."""
        size = len(self.depths_mm), len(colours)
        tiled = cv2.resize(colours.astype(np.uint8)[:, None], size, interpolation=cv2.INTER_NEAREST)
        red, green, blue = cv2.split(cv2.absdiff(self.colours, tiled))
        return np.asarray(cv2.max(cv2.max(red, green), blue), np.float32)

    def select_depths(self, start_mm: float, stop_mm: float) -> slice:
        start, stop = np.searchsorted(self.depths_mm, (start_mm, stop_mm)).tolist()
        return slice(start, stop)


@dataclass(frozen=True)
class _PosedScan:
    frame: Frame
    pose: Pose
    pixels: Array


@dataclass(frozen=True)
class _DieFit:
    """A bilinear displacement of the die, which gives each side an offset and a slope."""

    frame: Frame
    weights: Array
    """(2, 4) in mm."""

    @classmethod
    def from_offsets(
        cls, frame: Frame, points: Array, normals: Array, offsets_mm: Array, is_found: Array
    ) -> Self:
        """Fit robustly to the edge's `offsets_mm` along `normals`."""
        basis = _compute_basis(frame, points)
        rows = np.hstack([normals[:, :1] * basis, normals[:, 1:] * basis])[is_found]
        offsets_mm, columns = offsets_mm[is_found], rows.T.copy()
        if not len(offsets_mm):
            return cls(frame, np.zeros((2, 4)))
        # Of two lines along one side, such as beside a missing strip, the nominal one is the cut.
        ray_weights = priors = (1 / (1 + offsets_mm**2)).clip(0.25)
        # A shaped die is rigid, and a round one leaves its rotation undetermined.
        ridge = np.diag(
            (2e-4, 2e-4, 8e-3, 10, 2e-4, 8e-3, 2e-4, 10) if frame.is_shaped else [2e-4] * 8
        )
        # The reweighting starts as least absolute deviations and ends by rejecting outliers.
        for scale_mm, power in [(0.1, 0.5)] * 8 + [(0.3, 2)] * 3:
            weighted = columns * (ray_weights / max(ray_weights.sum(), 1e-9))
            weights = np.linalg.solve(weighted @ rows + ridge, weighted @ offsets_mm)
            ray_weights = priors * (1 + ((offsets_mm - rows @ weights) / scale_mm) ** 2) ** -power
        return cls(frame, weights.reshape(2, 4))

    def compute_shifts_mm(self, points: Array) -> Array:
        return np.asarray(_compute_basis(self.frame, points) @ self.weights.T)

    def compute_offsets_mm(self, points: Array, normals: Array) -> Array:
        return np.asarray((self.compute_shifts_mm(points) * normals).sum(axis=1))

    def move_points(self, points: Array) -> Array:
        return np.asarray(points + self.compute_shifts_mm(points) * self.frame.px_per_mm)


def trace_cut(frame: Frame, pose: Pose, pixels: Array, aligned: Array) -> CutTrace:
    """Trace the cut in the scan's `pixels`. `aligned` is the same unit in the design frame."""
    scan = _PosedScan(frame, pose, pixels)
    inward_mm = min(_MAX_UNDERSIZE_MM, min(frame.unit_mm) / 3)
    depths_mm = np.arange(-inward_mm, MAX_OVERSIZE_MM, _SEARCH_STEP_MM)
    search = _Rays.from_scan(scan, *sample_die(frame, _SEARCH_RAY_COUNT), depths_mm)
    paper = _select_paper_colours(frame, aligned)
    white = _compute_median(paper)
    fit, is_visible, backings = _search_edges(frame, search, paper, white)
    missing = excess = None
    is_exact = np.zeros(4, bool)
    if is_visible.any():
        ray_count = min(round(compute_perimeter_mm(frame) / _RAY_PITCH_MM), _MAX_RAY_COUNT)
        points, normals = sample_die(frame, ray_count)
        sides = _get_sides(normals)
        depths_mm = np.arange(-_RAY_DEPTH_MM, _RAY_DEPTH_MM + _RAY_STEP_MM / 2, _RAY_STEP_MM)
        rays = _Rays.from_scan(scan, fit.move_points(points), normals, depths_mm)
        edges_mm, scores = _find_edges(rays, backings[sides])
        offsets_mm = fit.compute_offsets_mm(points, normals) + edges_mm
        is_found = is_visible[sides] & (scores > _MIN_EDGE_SCORE)
        fit = _DieFit.from_offsets(frame, points, normals, offsets_mm, is_found)
        contrasts = np.abs(backings - white).max(axis=1)
        # Only a plain backing without shadows tells extra paper from its own variation.
        ring = rays.compute_differences(backings[sides])[:, rays.select_depths(0.5, 2)]
        is_plain = ring.max(axis=1) < 0.15 * contrasts[sides]
        is_distinct = is_visible & (contrasts > _MIN_EXACT_CONTRAST * white.max())
        is_exact = is_distinct & _has_support(sides, is_plain)
        if (is_judged := is_exact[sides]).any():
            contour = fit.move_points(points)[is_judged]
            missing, excess = _measure_deviations(
                scan, contour, normals[is_judged], backings[sides[is_judged]], white
            )
    offsets_mm, skews_mm = _measure_sides(fit)
    return CutTrace(
        _build_contour(fit, is_visible),
        is_visible,
        is_exact,
        np.where(is_visible, offsets_mm, _measure_scan_border(search)),
        np.where(is_visible, skews_mm, np.nan),
        missing,
        excess,
    )


def _compute_basis(frame: Frame, points: Array) -> Array:
    start, stop = np.reshape(frame.outline, (2, 2))
    x, y = ((points + 0.5 - start) / (stop - start) * 2 - 1).T
    return np.column_stack([np.ones_like(x), x, y, x * y])


def _compute_median(values: Array) -> Array:
    """Return `np.median` along the first axis, with a fraction of its overhead."""
    ordered = np.sort(values.astype(float), axis=0)
    return np.asarray((ordered[(len(values) - 1) // 2] + ordered[len(values) // 2]) / 2)


def _compute_distances(colours: Array, colour: Array) -> Array:
    """Return the largest difference over the three channels, for each of `colours` (n, 3)."""
    red, green, blue = np.abs(colours - colour).T
    return np.asarray(np.maximum(np.maximum(red, green), blue))


def _get_sides(normals: Array) -> Array:
    return np.asarray((normals @ SIDE_NORMALS.T).argmax(axis=1))


def _select_paper_colours(frame: Frame, aligned: Array) -> Array:
    """Return (n, 3) colours from the lightest 30% of the unit's middle."""
    step = max(frame.size) // 48
    colours = aligned[frame.get_inner_slices(0.2 * min(frame.unit_mm))][::step, ::step]
    colours = colours.reshape(-1, 3).astype(np.float32)
    return np.asarray(colours[np.argsort(colours.sum(axis=1))[len(colours) * 7 // 10 :]])


def _search_edges(
    frame: Frame, rays: _Rays, paper: Array, white: Array
) -> tuple[_DieFit, Array, Array]:
    """Return a coarse fit, and for each side whether it shows and the colour of its backing."""
    sides, ray_indices = _get_sides(rays.normals), np.arange(len(rays.points))
    outermost = rays.colours[ray_indices, rays.last_indices]
    ring = rays.select_depths(1, 4)
    ring_colours = rays.colours[:, ring][rays.is_valid[:, ring]]
    common = _compute_median(ring_colours if len(ring_colours) > len(sides) else outermost)
    inner = rays.colours[:, rays.select_depths(-1.5, 0).start]
    side_indices = _group_by_side(sides)
    candidates = np.array([[common] * 4, [common] * 4])
    for side, indices in side_indices.items():
        own = _compute_median(colours := outermost[indices])
        # A backing runs along the whole side, unlike a band of ink.
        if own.max() - own.min() < MAX_BACKING_CHROMA and _exceeds_fraction(
            _compute_distances(colours, own) <= _compute_distances(colours, white), 0.9
        ):
            candidates[1, side] = own
    min_contrast = _MIN_PAPER_CONTRAST * paper.max()

    def is_margin(backing: Array, edges_mm: Array, inner_colours: Array) -> bool:
        """Against a backing of the paper's colour, the first edge would be that of the print."""
        # If the middle of the unit is all tinted, a lighter colour may be the paper's too.
        is_paper = backing.sum() > white.sum() or _exceeds_fraction(
            _compute_distances(paper, backing) < min_contrast, 0.2
        )
        return is_paper and bool(
            _compute_median(edges_mm) < -CUT_TOLERANCE_MM
            or _exceeds_fraction(_compute_distances(inner_colours, backing) < _MIN_CONTRAST, 0.4)
        )

    edges_mm, scores, backings = np.zeros(len(sides)), np.zeros(len(sides)), candidates[0].copy()
    for side_backings in candidates[: 1 if np.array_equal(*candidates) else 2]:
        found_mm, found_scores = _find_edges(rays, side_backings[sides])
        for side, indices in side_indices.items():
            is_better = found_scores[indices].sum() > 1.1 * scores[indices].sum()
            if is_better and not is_margin(side_backings[side], found_mm[indices], inner[indices]):
                edges_mm[indices], scores[indices] = found_mm[indices], found_scores[indices]
                backings[side] = side_backings[side]
    is_found = scores > _MIN_EDGE_SCORE
    fit = _DieFit.from_offsets(frame, rays.points, rays.normals, edges_mm, is_found)
    residuals_mm = np.abs(edges_mm - fit.compute_offsets_mm(rays.points, rays.normals))
    # A side that is torn or mostly missing fits no line, but it shows.
    support = is_found & ((residuals_mm < 0.4) | (scores > 0.75))
    return fit, _has_support(sides, support), backings


def _group_by_side(sides: Array) -> dict[int, Array]:
    """Map each side that has rays to their indices."""
    return {side: np.flatnonzero(sides == side) for side in sorted(set(sides.tolist()))}


def _exceeds_fraction(mask: Array, fraction: float) -> bool:
    return bool(np.count_nonzero(mask) / len(mask) > fraction)


def _has_support(sides: Array, is_supporting: Array) -> Array:
    counts = np.bincount(sides, minlength=4)
    return np.asarray(np.bincount(sides, is_supporting, 4) > _MIN_SIDE_SUPPORT * counts)


def _find_edges(rays: _Rays, backings: Array) -> tuple[Array, Array]:
    """Return the depth in mm of each ray's step from paper to backing, and a score up to 1."""
    step_mm = float(rays.depths_mm[1] - rays.depths_mm[0])
    differences = rays.compute_differences(backings)
    inside_count, outside_count = round(0.6 / step_mm), round(1.5 / step_mm)
    inside = cv2.blur(differences, (inside_count, 1), anchor=(inside_count - 1, 0))
    outside = cv2.dilate(differences, np.ones((1, outside_count)), anchor=(0, 0))
    # One sample is skipped on each side, which the optics blur.
    inside, outside = inside[:, :-3], outside[:, 3:]
    scores = (inside - outside) / (inside + outside + _MIN_CONTRAST) * rays.is_valid[:, 3:]
    # Among equal steps, such as a neighbouring unit's print, the nearest to the die wins.
    indices = (scores - 0.01 * np.abs(rays.depths_mm[:-3])).argmax(axis=1)[:, None]
    window = np.take_along_axis(differences, (indices + np.arange(-2, 4)).clip(0), axis=1)
    paper_level, backing_level = window[:, :3].max(axis=1), window[:, -1]
    coverage = (window - backing_level[:, None]) / (paper_level - backing_level).clip(1)[:, None]
    # Samples before the lightest are paper, whatever is printed on them.
    coverage = np.maximum.accumulate(coverage.clip(0, 1)[:, ::-1], axis=1)
    edges_mm = rays.depths_mm[indices[:, 0]] + (coverage.sum(axis=1) - 2.5) * step_mm
    return edges_mm, np.take_along_axis(scores, indices, axis=1)[:, 0].clip(0)


def _measure_deviations(
    scan: _PosedScan, points: Array, normals: Array, backings: Array, white: Array
) -> tuple[EdgeDeviation, EdgeDeviation]:
    """Return the missing and the excess paper along the fitted contour `points`."""
    frame = scan.frame
    lengths_mm = np.zeros((2, len(points)))
    inward_mm = min(_MAX_UNDERSIZE_MM, min(frame.unit_mm) / 3)
    for runs_mm, sign, max_mm in zip(
        lengths_mm, (-1, 1), (inward_mm, MAX_OVERSIZE_MM), strict=True
    ):
        selected = np.ones(len(points), bool)
        # Nearly every run ends within 1 mm, so only the others are followed further.
        for reach_mm in (1.0, max_mm):
            depths_mm = np.arange(_RAY_STEP_MM, reach_mm, _RAY_STEP_MM)
            rays = _Rays.from_scan(scan, points[selected], sign * normals[selected], depths_mm)
            contrast = np.abs(backings[selected] - white).max(axis=1, keepdims=True)
            differences = rays.compute_differences(backings[selected]) / contrast
            continues = rays.is_valid & (differences > 0.5 if sign > 0 else differences < 0.15)
            counts = np.logical_and.accumulate(continues, axis=1).sum(axis=1)
            runs_mm[selected] = counts * _RAY_STEP_MM
            selected[selected] = counts == len(depths_mm)
            if not selected.any():
                break
    missing_mm, excess_mm = lengths_mm
    edge = points + normals * ((excess_mm - missing_mm) * frame.px_per_mm)[:, None]
    # Near a corner a ray may run along the next side, so distances are to the nearest point.
    return _find_deviation(frame, points, edge, missing_mm), _find_deviation(
        frame, edge, points, excess_mm
    )


def _find_deviation(frame: Frame, outer: Array, inner: Array, runs_mm: Array) -> EdgeDeviation:
    """Return the largest distance from `outer` to `inner` that three adjacent rays reach."""
    distances_mm = np.zeros(len(outer))
    if (is_apart := runs_mm > 0).any():
        distances_mm[is_apart] = KDTree(inner).query(outer[is_apart])[0] / frame.px_per_mm
    neighbours = np.roll(distances_mm, 1), np.roll(distances_mm, -1)
    supported_mm = np.minimum(distances_mm, np.minimum(*neighbours) + _RAY_PITCH_MM / 2)
    peak = int(supported_mm.argmax())
    is_part = np.roll(distances_mm > supported_mm[peak] / 3, -peak)
    after, before = int(is_part.argmin()), int(is_part[::-1].argmin())
    indices = np.arange(peak - before, peak + max(after, 1)) % len(outer)
    box = compute_bounding_box(np.vstack([outer[indices], inner[indices]]), frame.size, margin_px=1)
    return EdgeDeviation(float(supported_mm[peak]), box)


def _measure_sides(fit: _DieFit) -> tuple[Array, Array]:
    (x, x_by_x, x_by_y, x_by_xy), (y, y_by_x, y_by_y, y_by_xy) = fit.weights
    offsets_mm = np.array([x_by_x - x, y_by_y - y, x_by_x + x, y_by_y + y])
    slopes = np.array([x_by_y - x_by_xy, y_by_x - y_by_xy, x_by_y + x_by_xy, y_by_x + y_by_xy])
    return offsets_mm, 2 * slopes


def _measure_scan_border(rays: _Rays) -> Array:
    """Return each side's offset to the scan's border, or NaN if the scan extends well beyond."""
    sides, borders_mm = _get_sides(rays.normals), rays.depths_mm[rays.last_indices]
    offsets_mm = np.full(4, np.nan)
    for side, indices in _group_by_side(sides).items():
        offsets_mm[side] = _compute_median(borders_mm[indices]) + _SEARCH_STEP_MM / 2
    return np.where(offsets_mm < CUT_TOLERANCE_MM + 1, offsets_mm, np.nan)


def _build_contour(fit: _DieFit, is_visible: Array) -> Array:
    """Return the fitted die. A hidden side of a rectangle is moved beyond the frame."""
    frame, vertices = fit.frame, np.array(fit.frame.die)
    contour = fit.move_points(vertices)
    if not frame.is_shaped:
        for normal in SIDE_NORMALS[~is_visible]:
            on_side = (vertices - vertices.mean(axis=0)) @ normal > 0
            contour[on_side] += normal * 4 * CUT_TOLERANCE_MM * frame.px_per_mm
    return contour
