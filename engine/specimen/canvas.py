"""Anti-aliased drawing in millimetres, so that an image is the same at every resolution.

Every drawing method returns coverage: (height, width) float32 from 0 (no ink) to 1 (full ink).
"""

import math

import cv2
import numpy as np

from engine.imaging.arrays import Array
from engine.specimen.records import Point

_SUPERSAMPLING = 4
_FRACTION_BITS = 4


class DrawingArea:
    """A rectangle of whole pixels. Its own coordinates are millimetres from `centre_mm`."""

    def __init__(self, centre_mm: Point, size_mm: Point, px_per_mm: float) -> None:
        self.px_per_mm = px_per_mm
        centre_px = np.array(centre_mm) * px_per_mm
        half_px = np.array(size_mm) * px_per_mm / 2
        self.left_px, self.top_px = (math.floor(edge) for edge in centre_px - half_px)
        right_px, bottom_px = (math.ceil(edge) for edge in centre_px + half_px)
        self.shape = (bottom_px - self.top_px, right_px - self.left_px)
        self.window = (slice(self.top_px, bottom_px), slice(self.left_px, right_px))
        self._origin_px = centre_px - (self.left_px, self.top_px) - 0.5
        # A row and a column, which broadcast, so that fields along one axis are cheap to compute.
        self.x_mm = self._make_axis_mm(self.shape[1], self._origin_px[0])[None, :]
        self.y_mm = self._make_axis_mm(self.shape[0], self._origin_px[1])[:, None]

    def _make_axis_mm(self, count: int, origin_px: float) -> Array:
        return ((np.arange(count) - origin_px) / self.px_per_mm).astype(np.float32)

    def to_px(self, points_mm: Array | Point) -> Array:
        return np.asarray(np.asarray(points_mm) * self.px_per_mm + self._origin_px)

    def fill_array(self, value: Array | float) -> Array:
        return np.full(self.shape, value, np.float32)

    def compute_radius_mm(self, centre_mm: Point = (0, 0)) -> Array:
        return np.asarray(np.hypot(self.x_mm - centre_mm[0], self.y_mm - centre_mm[1]))

    def compute_angle(self, centre_mm: Point = (0, 0)) -> Array:
        return np.asarray(np.arctan2(self.y_mm - centre_mm[1], self.x_mm - centre_mm[0]))

    def draw_shape(self, distance_mm: Array) -> Array:
        """Draw the shape in which the signed `distance_mm` is positive."""
        return self.fill_array(np.clip(distance_mm * self.px_per_mm + 0.5, 0, 1))

    def draw_box(self, size_mm: Point, centre_mm: Point = (0, 0)) -> Array:
        x_distance_mm = size_mm[0] / 2 - abs(self.x_mm - centre_mm[0])
        y_distance_mm = size_mm[1] / 2 - abs(self.y_mm - centre_mm[1])
        return self.draw_shape(np.minimum(x_distance_mm, y_distance_mm))

    def draw_ring(self, radius_mm: float, width_mm: float) -> Array:
        distance_mm = radius_mm - self.compute_radius_mm()
        return self.fill_array(
            self.draw_shape(distance_mm + width_mm / 2)
            - self.draw_shape(distance_mm - width_mm / 2)
        )

    def draw_polygons(self, *outlines_mm: Array) -> Array:
        supersampled = np.zeros([side * _SUPERSAMPLING for side in self.shape], np.uint8)
        for outline_mm in outlines_mm:
            fine_px = (self.to_px(outline_mm) + 0.5) * _SUPERSAMPLING - 0.5
            fixed_point = np.round(fine_px * 2**_FRACTION_BITS).astype(np.int32)
            cv2.fillPoly(supersampled, [fixed_point], 255, shift=_FRACTION_BITS)
        return (
            self.fill_array(
                cv2.resize(supersampled, self.shape[::-1], interpolation=cv2.INTER_AREA)
            )
            / 255
        )

    def draw_curves(self, paths_mm: list[Array], width_mm: float) -> Array:
        """Draw thin lines, accumulating ink by length, as OpenCV only draws integer widths."""
        points_px = np.concatenate([_resample_path(self.to_px(path)) for path in paths_mm])
        width_px = width_mm * self.px_per_mm
        ink = self.fill_array(_rasterize_points(points_px, self.shape) * (width_px / 2))
        return np.minimum(cv2.GaussianBlur(ink, (0, 0), 0.33 * width_px), 1)

    def draw_lines(self, phase: Array, tone: Array | float) -> Array:
        """Draw one line at each integer `phase`, covering the fraction `tone` of the paper."""
        phase, tone = self.fill_array(phase), self.fill_array(np.clip(tone, 0, 1))
        dy, dx = np.gradient(phase)
        step = np.maximum(cv2.magnitude(dx, dy), 1e-2)

        # Differencing the ink's integral filters exactly, even where lines outnumber pixels.
        def integrate_ink(end: Array) -> Array:
            period_count = np.floor(end)
            return np.asarray(period_count * tone + np.minimum(end - period_count, tone))

        start = phase + (tone - step) / 2
        return self.fill_array(
            np.clip((integrate_ink(start + step) - integrate_ink(start)) / step, 0, 1)
        )

    def generate_noise(self, rng: np.random.Generator, columns: int, rows: int) -> Array:
        """Return a smooth field of about unit variance, interpolated from `rows` x `columns`."""
        grid = rng.standard_normal((rows, columns), np.float32)
        return cv2.resize(grid, self.shape[::-1], interpolation=cv2.INTER_CUBIC)


def to_cartesian(radius: Array | float, angle: Array) -> Array:
    """Convert polar coordinates to (n, 2) x, y."""
    return np.stack([radius * np.cos(angle), radius * np.sin(angle)], axis=1)


def _resample_path(path_px: Array) -> Array:
    """Resample `path_px` at intervals of half a pixel."""
    arc_length_px = np.concatenate([[0], np.cumsum(np.hypot(*np.diff(path_px, axis=0).T))])
    samples_px = np.arange(0, arc_length_px[-1], 0.5)
    return np.stack([np.interp(samples_px, arc_length_px, axis) for axis in path_px.T], axis=1)


def _rasterize_points(points_px: Array, shape: tuple[int, int]) -> Array:
    """Accumulate each point into its four nearest pixels with bilinear weights."""
    height, width = shape
    points_px = points_px[((points_px >= 0) & (points_px < (width - 1, height - 1))).all(axis=1)]
    column, row = points_px.astype(np.intp).T
    dx, dy = (points_px % 1).T
    top_left = row * width + column
    indices = np.concatenate([top_left, top_left + 1, top_left + width, top_left + width + 1])
    weights = [(1 - dx) * (1 - dy), dx * (1 - dy), (1 - dx) * dy, dx * dy]
    return np.bincount(indices, np.concatenate(weights), height * width).reshape(shape)
