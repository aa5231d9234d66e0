"""Crops and reduced copies of scans and units. No torch is imported."""

from collections.abc import Sequence

import cv2
import numpy as np

from engine.imaging.arrays import Array
from engine.imaging.geometry import Box
from engine.imaging.operations import get_size, make_corners
from engine.imaging.pose import Pose

_CONTOUR_CROP_SCALE = 1.4
_REGION_MARGIN_FRACTION = 0.05
# Of the frame's shorter side: the next recipe's frame may be slightly larger.
_UNIT_MARGIN_FRACTION = 0.03


def compute_crop_box(contour: Array, image: Array, *, min_side_px: float) -> Box:
    """Return a square around the (n, 2) `contour`, shifted and clipped to lie inside `image`."""
    low, high, frame = contour.min(axis=0), contour.max(axis=0), np.array(get_size(image))
    side_px = max(min_side_px, _CONTOUR_CROP_SCALE * (high - low).max())
    size = np.minimum(side_px, frame).astype(int)
    x, y = np.clip((low + high - size) // 2, 0, frame - size).tolist()
    return x, y, int(size[0]), int(size[1])


def crop_region(page: Array, region: Sequence[Sequence[float]]) -> Array:
    """Copy `region` plus a margin, so `page` can be freed. Return `page` if the crop is empty."""
    low, high = np.min(region, axis=0), np.max(region, axis=0)
    margin = _REGION_MARGIN_FRACTION * (high - low)
    (left, top), (right, bottom) = np.clip([low - margin, high + margin], 0, None).astype(int)
    crop = page[top:bottom, left:right]
    return crop.copy() if crop.size else page


def crop_unit(page: Array, pose: Pose) -> Array:
    """Crop the unit at `pose` and mask its neighbours, without resampling, which would blur it."""
    width, height = pose.size
    margin = _UNIT_MARGIN_FRACTION * min(pose.size)
    corners = pose.to_scan(make_corners(-margin, -margin, width + margin, height + margin))
    left, top = corners.min(axis=0).clip(0).astype(int)
    right, bottom = corners.max(axis=0).astype(int) + 1
    crop = page[top:bottom, left:right].copy()
    outline = (corners - (left, top)).round().astype(np.int32)
    mask = cv2.fillConvexPoly(np.zeros(crop.shape[:2], np.uint8), outline, (1,)) > 0
    if not mask.all():
        crop[~mask] = np.median(crop[~mask], axis=0)
    return crop


def limit_pixel_count(image: Array, max_pixel_count: float) -> Array:
    width, height = get_size(image)
    if (scale := (max_pixel_count / (width * height)) ** 0.5) >= 1:
        return image
    size = max(round(width * scale), 1), max(round(height * scale), 1)
    return cv2.resize(image, size, interpolation=cv2.INTER_AREA)


def make_thumbnail(image: Array, width_px: int) -> Array:
    """Sample at twice the target size, then average: a full area resize takes milliseconds."""
    height_px = max(width_px * image.shape[0] // image.shape[1], 1)
    samples = cv2.resize(image, (2 * width_px, 2 * height_px), interpolation=cv2.INTER_LINEAR)
    return cv2.resize(samples, (width_px, height_px), interpolation=cv2.INTER_AREA)
