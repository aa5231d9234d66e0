"""Subpixel translation as a separable filter, which is several times faster than a warp."""

import cv2
import numpy as np

from engine import kernels
from engine.imaging.arrays import Array
from engine.imaging.operations import get_channel_count, get_size


def translate_image(
    image: Array, shift: Array, border_type: int, size: tuple[int, int] | None = None
) -> Array:
    """Move `image` by `shift` (x, y) with cubic interpolation, onto `size` or else its own size.

    The result is float32. `border_type` is as for `add_warped_image`.
    """
    width, height = size or get_size(image)
    result = np.zeros((height, width, *image.shape[2:]), np.float32)
    affine = np.array([[1, 0, -shift[0]], [0, 1, -shift[1]]])
    add_warped_image(result, image, affine, 1, border_type)
    return result


def add_warped_image(
    target: Array, image: Array, affine: Array, gain: float, border_type: int
) -> None:
    """Add `image` times `gain` to float32 `target` in place. `affine` maps `target` to `image`.

    It is fast where `affine` is nearly a translation, as between plates. `border_type` is
    `cv2.BORDER_REPLICATE`, or `cv2.BORDER_CONSTANT` for zeros.
    """
    if target.shape[2:] != image.shape[2:] or not image.size:
        raise ValueError(
            f"image {image.shape} must be non-empty, with the channels of {target.shape}"
        )
    kernels.add_warped_rows(
        image if image.dtype == np.int16 else np.asarray(image, np.float32),
        get_channel_count(image),
        np.asarray(affine, np.float32),
        float(gain),
        border_type == cv2.BORDER_REPLICATE,
        target,
    )
