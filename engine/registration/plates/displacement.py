"""The displacement of a unit's small plates, and shifting tolerance maps to match it."""

from collections.abc import Sequence

import numpy as np

from engine.imaging.arrays import Array
from engine.imaging.frame import Frame
from engine.imaging.operations import get_size


def compute_window_shifts(frame: Frame, windows: Array, warps: Array) -> Array:
    """Return (n, 6): left, top, right and bottom of each small window, and its plate's dx, dy."""
    shifts = []
    for plate, left, top, right, bottom in windows.tolist():
        if 2 * (right - left) * (bottom - top) < frame.size[0] * frame.size[1]:
            centre = np.array([(left + right) / 2, (top + bottom) / 2, 1])
            shifts.append((left, top, right, bottom, *(centre[:2] - warps[plate] @ centre)))
    return np.array(shifts).reshape(-1, 6)


def shift_tolerance_map(
    static_map: Array, moving_map: Array, spans: Sequence[slice], shifts: Array
) -> Array:
    """Return the maximum of `static_map` and `moving_map` displaced by `shifts`, within `spans`.

    Both are maps of variation between units, which moves with serial numbers and foil.
    """
    result, (x, y) = static_map[*spans].copy(), (spans[1].start, spans[0].start)
    height, width = static_map.shape[:2]
    for left, top, right, bottom, dx, dy in shifts.round().astype(int).tolist():
        left, right = max(left, x, dx), min(right, x + result.shape[1], width + dx)
        top, bottom = max(top, y, dy), min(bottom, y + result.shape[0], height + dy)
        if left < right and top < bottom:
            roi = result[top - y : bottom - y, left - x : right - x]
            np.maximum(roi, moving_map[top - dy : bottom - dy, left - dx : right - dx], out=roi)
    return result


def shift_resized_map(resized_map: Array, shifts: Array, frame_size: Sequence[int]) -> Array:
    """Apply `shift_tolerance_map` to a whole map. `shifts` are in pixels of `frame_size`."""
    scaled = shifts * np.tile(np.divide(get_size(resized_map), frame_size), 3)
    spans = [slice(0, side) for side in resized_map.shape[:2]]
    return shift_tolerance_map(resized_map, resized_map, spans, scaled)
