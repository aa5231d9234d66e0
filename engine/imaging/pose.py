"""The transform from the design frame to a scan. Importing this does not load torch."""

from dataclasses import dataclass
from itertools import product
from typing import Any, Self

import cv2
import numpy as np
from numpy.polynomial.legendre import legvander

from engine import kernels
from engine.imaging.arrays import Array
from engine.imaging.bands import UpsampledMap, map_bands
from engine.imaging.operations import get_size

# Polynomial degrees in x and y: enough for curl and lens distortion, too low to fit a defect.
BEND_DEGREES = (5, 3)
BEND_TERM_COUNT = (BEND_DEGREES[0] + 1) * (BEND_DEGREES[1] + 1)
# Regularization weight per term: zero for affine terms, then increasing with the degree.
BEND_REGULARIZATION = (np.indices([n + 1 for n in BEND_DEGREES]).sum(axis=0).ravel() - 1).clip(
    0
) ** 2
_MAP_STEP_PX = 8
# Coverage is computed for each pixel only in the tiles that cross the scan's edge.
_TILE_PX = 16 * _MAP_STEP_PX
_CUBIC_RADIUS_PX = 2


def normalize_points(points: Array, size: tuple[int, int]) -> Array:
    """Map pixel `points` (n, 2) to [-1, 1] over an image of `size` (width, height)."""
    return np.asarray((points + 0.5) / size * 2 - 1)


def compute_bend_basis(points: Array, size: tuple[int, int]) -> Array:
    """Return the Legendre basis (n, BEND_TERM_COUNT) at pixel `points` (n, 2)."""
    powers = legvander(normalize_points(points, size), max(BEND_DEGREES))
    x, y = (powers[:, axis, : degree + 1] for axis, degree in enumerate(BEND_DEGREES))
    return np.asarray(x[:, :, None] * y[:, None]).reshape(-1, BEND_TERM_COUNT)


@dataclass(frozen=True)
class Pose:
    """Maps the design frame to the upright scan: a polynomial warp (bend), then a homography."""

    size: tuple[int, int]
    """Width and height of the design frame in pixels."""
    homography: Array
    bend_px: Array
    """(BEND_TERM_COUNT, 2) coefficients of `compute_bend_basis`."""

    @classmethod
    def from_homography(cls, size: tuple[int, int], homography: Array) -> Self:
        return cls(size, homography, np.zeros((BEND_TERM_COUNT, 2)))

    def to_scan(self, points: Array) -> Array:
        """Transform design-frame `points` (n, 2) to scan coordinates."""
        warped = points + compute_bend_basis(points, self.size) @ self.bend_px
        return np.asarray(cv2.perspectiveTransform(warped[None], self.homography)[0])

    @property
    def scale(self) -> float:
        """Scan pixels per design pixel."""
        width, height = self.size
        corners = self.to_scan(np.array([[0, 0], [width, 0], [width, height], [0, height]]))
        return float(np.sqrt(cv2.contourArea(corners.astype(np.float32)) / (width * height)))

    def resample_unit(self, pixels: Array) -> Array:
        """Resample the scan's `pixels` into the design frame."""
        return self._remap_pixels(pixels, self._compute_coarse_map())

    def resample_with_coverage(self, pixels: Array) -> tuple[Array, Array]:
        """Return `resample_unit(pixels)` and a uint8 mask that is 255 inside the scan."""
        coarse_map, max_xy = self._compute_coarse_map(), np.subtract(pixels.shape[1::-1], 1.0)
        coverage = np.full(self.size[::-1], 255, np.uint8)
        is_inside, step = cv2.inRange(coarse_map, np.zeros(2), max_xy), _MAP_STEP_PX
        for top, left in product(*(range(0, side, _TILE_PX) for side in self.size[::-1])):
            nodes = tuple(slice(px // step, (px + _TILE_PX) // step + 2) for px in (top, left))
            if not is_inside[nodes].all():
                tile = coverage[top : top + _TILE_PX, left : left + _TILE_PX]
                fine_map = cv2.resize(coarse_map[nodes], None, fx=step, fy=step)[step:, step:]
                tile[:] = cv2.inRange(fine_map[: len(tile), : tile.shape[1]], np.zeros(2), max_xy)
        return self._remap_pixels(pixels, coarse_map), coverage

    def _remap_pixels(self, pixels: Array, coarse_map: Array) -> Array:
        """`pixels` is uint8 or float32. Outside it, its border is replicated."""
        pixels, coarse_map = _crop_to_map(pixels, coarse_map)
        if (scale := self.scale) > 1.4:
            # Downsample a much higher-resolution scan first, to avoid aliasing.
            fraction = 1 / scale
            pixels = cv2.resize(pixels, None, None, fraction, fraction, cv2.INTER_AREA)
            coarse_map = (coarse_map + 0.5) * fraction - 0.5
        border, right = kernels.BORDER_PX, kernels.BORDER_PX + kernels.WIDE_LANE_COUNT
        padded = cv2.copyMakeBorder(pixels, border, border, border, right, cv2.BORDER_REPLICATE)
        planes = np.ascontiguousarray(coarse_map.transpose(0, 2, 1))[..., None] + border
        coordinates = UpsampledMap(planes, self.size, cell_px=_MAP_STEP_PX)
        image = np.empty((*self.size[::-1], *pixels.shape[2:]), pixels.dtype)
        map_bands(
            lambda rows: kernels.remap_rows(padded, *coordinates.upsample_band(rows), image[rows]),
            image,
        )
        return image

    def _compute_coarse_map(self) -> Array:
        """Return the scan coordinates of a grid extending one step beyond the frame."""
        step = _MAP_STEP_PX
        xs, ys = ((np.arange(-1, side // step + 2) + 0.5) * step - 0.5 for side in self.size)
        # On a grid the basis is separable, which is much faster than `to_scan`.
        basis_x, basis_y = (
            legvander((coordinates + 0.5) / side * 2 - 1, degree)
            for coordinates, side, degree in zip((xs, ys), self.size, BEND_DEGREES, strict=True)
        )
        dx, dy = (
            basis_y @ terms.reshape(basis_x.shape[1], -1).T @ basis_x.T for terms in self.bend_px.T
        )
        warped = cv2.merge([xs + dx, ys[:, None] + dy])
        return cv2.perspectiveTransform(warped, self.homography).astype(np.float32)

    def to_json(self) -> dict[str, Any]:
        return {
            "size": list(self.size),
            "homography": self.homography.tolist(),
            "bend_px": self.bend_px.tolist(),
        }

    @classmethod
    def from_json(cls, data: dict[str, Any]) -> Self:
        width, height = data["size"]
        return cls((width, height), np.array(data["homography"]), np.array(data["bend_px"]))


def _crop_to_map(pixels: Array, coarse_map: Array) -> tuple[Array, Array]:
    """Return the non-empty part of `pixels` that `coarse_map` spans, and the map relative to it."""
    x, y, width, height = cv2.boundingRect(coarse_map.reshape(-1, 2))
    left, top = (
        max(min(start - _CUBIC_RADIUS_PX, side - _MAP_STEP_PX), 0)
        for start, side in zip((x, y), get_size(pixels), strict=True)
    )
    right, bottom = (
        max(x + width + _CUBIC_RADIUS_PX, left + 1),
        max(y + height + _CUBIC_RADIUS_PX, top + 1),
    )
    return pixels[top:bottom, left:right], coarse_map - np.array([left, top], np.float32)
