"""A greyscale image pyramid of a scan, for fast sampling of low-resolution views."""

import math

import cv2
import numpy as np

from engine.imaging.arrays import Array
from engine.imaging.geometry import (
    compute_area,
    compute_bounding_box,
    make_translation,
    transform_points,
)
from engine.imaging.operations import get_size, make_corners, make_scaling
from engine.io.scan import Scan

_MIN_LEVEL_PX = 32


class ImagePyramid:
    """Power-of-two levels of a scan. Each `to_scan` is a 3x3 transform from view to scan pixels."""

    def __init__(self, scan: Scan) -> None:
        self.size, self.dpi = get_size(scan.pixels), scan.dpi
        self._levels = [cv2.cvtColor(scan.pixels, cv2.COLOR_RGB2GRAY)]
        while min((previous_level := self._levels[-1]).shape) >= _MIN_LEVEL_PX:
            width, height = (side // 2 for side in get_size(previous_level))
            even_crop = previous_level[: 2 * height, : 2 * width]
            self._levels.append(
                cv2.resize(even_crop, (width, height), interpolation=cv2.INTER_AREA)
            )

    @property
    def grey(self) -> Array:
        return self._levels[0]

    @property
    def aspect_transform(self) -> Array:
        """The transform from square pixels to scan pixels of equal width and any aspect ratio."""
        return make_scaling(1, self.dpi[1] / self.dpi[0] if self.dpi else 1)

    def sample_view(self, to_scan: Array, size: tuple[int, int]) -> Array:
        """Return a uint8 greyscale view of `size`, replicating the border outside the scan."""
        quad = transform_points(to_scan, make_corners(0, 0, *size))
        scale = math.sqrt(compute_area(quad) / (size[0] * size[1]))
        level = min(int(math.log2(max(scale, 1)) + 0.4), len(self._levels) - 1)
        to_level, image = make_scaling(0.5**level, 0.5**level), self._levels[level]
        x, y, width, height = compute_bounding_box(
            transform_points(to_level, quad), get_size(image), margin_px=2
        )
        roi, to_roi = (
            image[y : y + height, x : x + width],
            make_translation(-x, -y) @ to_level @ to_scan,
        )
        flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        return cv2.warpPerspective(roi, to_roi, size, None, flags, cv2.BORDER_REPLICATE)

    def compute_valid_mask(self, to_scan: Array, size: tuple[int, int]) -> Array:
        """Return a bool mask of the view's pixels that are inside the scan."""
        to_one_pixel = make_scaling(1 / self.size[0], 1 / self.size[1]) @ to_scan
        flags = cv2.INTER_NEAREST | cv2.WARP_INVERSE_MAP
        return cv2.warpPerspective(np.ones((1, 1), np.uint8), to_one_pixel, size, None, flags) > 0

    def contains_points(self, points: Array) -> Array:
        return np.asarray(((points >= -0.5) & (points < self.size)).all(axis=1))

    def compute_full_view(
        self, to_scan: Array, margin_px: float = 0
    ) -> tuple[Array, tuple[int, int]]:
        """Return transform and size of a whole-scan view at the rotation and scale of `to_scan`."""
        corners = transform_points(np.linalg.inv(to_scan), make_corners(0, 0, *self.size))
        width, height = np.ceil(np.ptp(corners, axis=0) + 2 * margin_px).astype(int).tolist()
        return to_scan @ make_translation(*corners.min(axis=0) - margin_px), (width, height)

    def fit_view(self, side_px: int) -> tuple[Array, tuple[int, int]]:
        """Return transform and size of a square-pixel whole-scan view about `side_px` long."""
        scale = max(self.size[0], self.size[1] / self.aspect_transform[1, 1]) / side_px
        return self.compute_full_view(self.aspect_transform @ make_scaling(scale, scale))
