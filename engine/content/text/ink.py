"""Separates the ink of text from its background, in optical density."""

import cv2
import numpy as np

from engine.imaging.arrays import Array
from engine.imaging.translation import translate_image


def project_ink(density: Array, ink: Array) -> Array:
    """Return the coverage of `ink`, a density for each channel: 1 where `density` equals it."""
    return cv2.transform(density, (ink / (ink @ ink))[None])


def estimate_ink(difference: Array) -> Array:
    """Return the (3,) density of the strongest strokes in `difference` (..., 3)."""
    values = difference.reshape(-1, 3)
    strengths = np.abs(values) @ np.ones(3, values.dtype)
    rank = round(0.99 * (len(strengths) - 1))
    is_strong = strengths >= 0.7 * np.partition(strengths, rank)[rank]
    ink = is_strong.astype(values.dtype) @ values / np.count_nonzero(is_strong)
    return np.asarray(ink + 1e-4, np.float32)


def remove_strokes(density: Array, max_stroke_px: float, *, is_light: bool = False) -> Array:
    """Return `density` without the dark, or else the light, strokes up to `max_stroke_px` wide."""
    kernel = np.ones((2 * round(max_stroke_px / 2) + 1,) * 2, np.uint8)
    return cv2.morphologyEx(density, cv2.MORPH_CLOSE if is_light else cv2.MORPH_OPEN, kernel)


def dilate_mask(mask: Array, radius_px: float) -> Array:
    kernel = cv2.getStructuringElement(cv2.MORPH_ELLIPSE, (2 * round(radius_px) + 1,) * 2)
    return cv2.dilate(mask.astype(np.uint8), kernel) > 0


def inpaint_density(density: Array, mask: Array, radius_px: float) -> Array:
    """Replace `density` under `mask` with the mean of the other pixels within `radius_px`."""
    window = (2 * round(radius_px) + 1,) * 2
    weights = (~mask).astype(np.float32)
    overall_mean = np.array(cv2.mean(density, weights.astype(np.uint8))[:3], np.float32)
    totals = cv2.blur(weights, window)[..., None] + 1e-4
    means = cv2.blur(density * weights[..., None], window) + 1e-4 * overall_mean
    return np.where(mask[..., None], means / totals, density)


def pad_image(image: Array, widths: tuple[int, ...]) -> Array:
    """Add zeros, `widths` top, bottom, left and right, with less overhead than `np.pad`."""
    top, bottom, left, right = widths
    return cv2.copyMakeBorder(image, top, bottom, left, right, cv2.BORDER_CONSTANT)


def shift_image(image: Array, shift: Array, size: tuple[int, int] | None = None) -> Array:
    """Translate `image` by `shift` (x, y) onto zeros of `size`, by default its own."""
    return translate_image(image, shift, cv2.BORDER_CONSTANT, size)
