"""Simulates the expected print's error along the edges of plates that move against the first.

Plates do not add exactly, and their variation is fitted at the register offsets of the teach set.
At a larger offset, a good unit shows a tinted line along such an edge. Without examples of these
lines, whether the comparator takes them for streaks would depend on rounding during training.
"""

import cv2
import numpy as np

from engine.detectors.augmentation import Rng
from engine.imaging.arrays import Array
from engine.imaging.frame import Frame
from engine.imaging.operations import average_channels, blur_image

_EDGE_SIGMA_MM = 0.3
# Below this gradient, in optical density per mm, the print is a texture and not an edge.
_MIN_GRADIENT = 0.2
_MAX_OFFSET_MM = 1.2
_LIGHTNESS_STD, _TINT_STD = 0.6, 0.4


def find_moving_edges(frame: Frame, moving_density: Array) -> Array:
    """Return a (height, width) uint8 mask: 1 where an edge of `moving_density` can land."""
    density = blur_image(average_channels(moving_density), _EDGE_SIGMA_MM * frame.px_per_mm)
    is_edge = np.hypot(*np.gradient(density)) * frame.px_per_mm > _MIN_GRADIENT
    side_px = 1 + 2 * round(_MAX_OFFSET_MM * frame.px_per_mm)
    return cv2.dilate(is_edge.astype(np.uint8), np.ones((side_px, side_px), np.uint8))


def sample_edge_error(expected: Array, mask: Array, rng: Rng) -> Array:
    """Return float32 RGB levels within `mask`: a random shift and sharpening of `expected`."""
    grey = blur_image(average_channels(expected).astype(np.float32), 1.0)
    terms = cv2.merge(
        [
            cv2.Sobel(grey, -1, 1, 0, ksize=1, scale=0.5),
            cv2.Sobel(grey, -1, 0, 1, ksize=1, scale=0.5),
            2 * (grey - blur_image(grey, 1.5)),
        ]
    )
    # One row per colour channel, one column per term.
    weights = rng.normal(0, _LIGHTNESS_STD, (1, 3)) + rng.normal(0, _TINT_STD, (3, 3))
    return cv2.copyTo(cv2.transform(terms, weights), mask)
