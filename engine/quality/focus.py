"""Measures blur: relative to the teach samples for an aligned unit, and otherwise absolutely."""

import cv2
import numpy as np

from engine.imaging.arrays import Array
from engine.reasons import Reason

BLURRED = Reason("blurred")
_FOCUS_LINE_COUNT = 64
# In focus, the steepest edges change by this fraction of their 8 px step within 1 px.
_EDGE_PX, _MIN_EDGE_STEEPNESS = 8, 0.36


def measure_focus(aligned: Array) -> Array:
    """Return ratios of detail at 1 px to 3 px and 2 px to 6 px: horizontal, then vertical.

    Ratios are independent of ink strength. A scanner's motion blur affects one axis only.
    """
    top, left = (side // 8 for side in aligned.shape[:2])
    inner, ratios = aligned[top:-top, left:-left, 1], []
    for image in (inner, inner.T):
        lines = np.ascontiguousarray(image[:: max(len(image) // _FOCUS_LINE_COUNT, 1)], np.float32)
        curvature = {lag: _measure_curvature(lines, lag) + 0.1 for lag in (1, 2, 3, 6)}
        ratios += [curvature[1] / curvature[3], curvature[2] / curvature[6]]
    return np.array(ratios, float)


def _measure_curvature(lines: Array, lag: int) -> float:
    """Return the standard deviation of the second difference along `lines`."""
    steps = cv2.subtract(lines[:, lag:], lines[:, :-lag])
    return float(cv2.meanStdDev(cv2.subtract(steps[:, lag:], steps[:, :-lag]))[1].item())


def is_blurred(grey: Array) -> bool:
    """Test each axis separately, because a scanner's motion blur affects only one."""
    if min(grey.shape) <= 2 * _EDGE_PX:
        return False

    def measure_steepness(image: Array) -> float:
        short_steps, long_steps = (cv2.absdiff(image[lag:], image[:-lag]) for lag in (1, _EDGE_PX))
        return float(np.quantile(short_steps, 0.998) / max(np.quantile(long_steps, 0.998), 1))

    # Smooth parallel to the edges, so that noise is not measured as sharpness.
    smoothed = (cv2.blur(image, (5, 1)) for image in (grey, cv2.transpose(grey)))
    return min(map(measure_steepness, smoothed)) < _MIN_EDGE_STEEPNESS
