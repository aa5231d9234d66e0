"""Tests whether two images show the same design, and where they differ. No torch is imported."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import cv2
import numpy as np

from engine.imaging.arrays import Array
from engine.imaging.frame import CUT_TOLERANCE_MM
from engine.imaging.operations import blur_image, get_size, resize_image
from engine.io.scan import Scan
from engine.localization.pyramid import ImagePyramid
from engine.localization.sift import extract_features, match_features

# Low enough to be insensitive to scan resolution, small register errors and serial numbers.
_PX_PER_MM = 2
_FINE_BLUR_PX, _COARSE_BLUR_PX = 0.8, 2.5
# Two sides often share a border or a layout, which is enough for landmarks to match. Specimen
# notes of one design reach 0.85, and two designs with the same layout 0.65.
_MIN_CORRELATION = 0.75
# In standard deviations of the image's intensities.
_CHANGE_THRESHOLD = 0.75
_MAX_CHANGED_FRACTION = 0.1


@dataclass(frozen=True)
class DesignMatch:
    """A taught side's image and another warped onto it, both downsampled and standardized."""

    homography: Array
    """Maps mm on the taught side to pixels of the other image before warping."""
    reference: Array
    warped: Array

    @classmethod
    def from_scan(cls, image: Array, px_per_mm: float, scan: Scan) -> Self | None:
        """Match `scan` to the taught `image`, or return None if they share too few features."""
        match = match_features(
            *(extract_features(ImagePyramid(source)) for source in (Scan(image), scan))
        )
        if match is None:
            return None
        flags, border_mode = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP, cv2.BORDER_REPLICATE
        warped = cv2.warpPerspective(
            scan.pixels, match.homography, get_size(image), None, flags, border_mode
        )
        homography = match.homography @ np.diag([px_per_mm, px_per_mm, 1])
        return cls(
            homography,
            _downsample_and_normalize(image, px_per_mm),
            _downsample_and_normalize(warped, px_per_mm),
        )

    @property
    def is_same_print(self) -> bool:
        high_pass = (
            (image - blur_image(image, _COARSE_BLUR_PX))[_get_interior_slices(image)]
            for image in (self.reference, self.warped)
        )
        return bool(np.corrcoef([image.ravel() for image in high_pass])[0, 1] >= _MIN_CORRELATION)

    def is_unchanged(self, bounds_mm: Sequence[float]) -> bool:
        """Test the area of the taught side within `bounds_mm`: left, top, right, bottom."""
        changed = np.zeros(self.reference.shape[:2], bool)
        interior = _get_interior_slices(changed)
        difference = np.abs(blur_image(self.reference - self.warped, _COARSE_BLUR_PX)).max(axis=2)
        changed[interior] = difference[interior] > _CHANGE_THRESHOLD
        left, top, right, bottom = (int(mm * _PX_PER_MM) for mm in bounds_mm)
        area_mask = changed[top : bottom + 1, left : right + 1]
        return bool(area_mask.sum() <= _MAX_CHANGED_FRACTION * area_mask.size)

    def transform_rectangle(
        self, corners_mm: Sequence[Sequence[float]], px_per_mm: float, size_mm: Sequence[float]
    ) -> tuple[float, float, float, float]:
        """Map a rectangle onto the other image, whose scale and size are `px_per_mm` and `size_mm`.

        Return (left, top, right, bottom) in mm: the two inner coordinates per axis, so that
        repeated rotations do not enlarge the rectangle.
        """
        corners_px = cv2.perspectiveTransform(np.array([corners_mm], float), self.homography)[0]
        corners = (corners_px / px_per_mm).clip(0, size_mm)
        xs, ys = np.sort(corners, axis=0).round(1).T.tolist()
        return xs[1], ys[1], xs[2], ys[2]


def _downsample_and_normalize(image: Array, px_per_mm: float) -> Array:
    width, height = (round(px * _PX_PER_MM / px_per_mm) for px in get_size(image))
    blurred = blur_image(resize_image(image, (width, height)).astype(np.float32), _FINE_BLUR_PX)
    interior = blurred[_get_interior_slices(blurred)]
    return np.asarray((blurred - interior.mean(axis=(0, 1))) / interior.std(axis=(0, 1)).clip(1))


def _get_interior_slices(image: Array) -> tuple[slice, slice]:
    """Return slices that exclude the frame's border, which shows the scanner background."""
    border_px = min(round(2 * CUT_TOLERANCE_MM * _PX_PER_MM), min(image.shape[:2]) // 4)
    return slice(border_px, -border_px), slice(border_px, -border_px)
