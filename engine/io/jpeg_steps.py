"""Detects a small loss of JPEG data from the decoded samples.

The Huffman decoder resynchronizes after a small loss, and often reports nothing. But each block's
mean is coded relative to the previous block's, so every later block has the same offset. That is a
step across the whole image, on the grid of the coding units, which moves by exactly one unit's
height where the data was lost. Neither a press nor optics produces that shape.
"""

import cv2
import numpy as np

from engine.imaging.arrays import Array

# In 8-bit levels of luma or chroma. A smaller offset causes no finding.
_MIN_STEP = 3.0
# As a fraction of the step, in each part of the two boundaries.
_MAX_MEDIAN_ERROR = 0.3
# The fraction of units within half a step of the expected value: overall, and in each part.
_MIN_AGREEMENT, _MIN_PART_AGREEMENT = 0.8, 0.7
_MIN_PART_UNITS = 3
_MIN_COLUMN_COUNT = 16
# Chroma upsampling blends the two rows at a boundary, so the rows next to those are compared.
_ROW_OFFSETS = np.array([-5, -2, 1, 4])


def find_offset_row(samples: Array, unit_size: tuple[int, int]) -> int | None:
    """Return the first row that has an offset. `unit_size` is a coding unit's width and height."""
    width, height = unit_size
    column_count = samples.shape[1] // width
    boundaries = np.arange(height, len(samples) - _ROW_OFFSETS[-1], height)
    if column_count < _MIN_COLUMN_COUNT or len(boundaries) < 2:
        return None
    rows = samples[(boundaries[:, None] + _ROW_OFFSETS).ravel(), : column_count * width]
    means = cv2.resize(rows, (column_count, len(rows)), interpolation=cv2.INTER_AREA)
    if samples.shape[2] == 3:
        means = cv2.cvtColor(means, cv2.COLOR_RGB2YCrCb)
    levels = means.reshape(len(boundaries), len(_ROW_OFFSETS), column_count, -1).astype(np.float32)
    before, across, after = (levels[:, row + 1] - levels[:, row] for row in range(3))
    # The median of `before`, `after` and 0 is the print's own slope.
    steps = across - np.maximum(np.minimum(before, after), np.maximum(before, after).clip(max=0))
    # Each column has the step at one of two consecutive boundaries.
    totals = np.sort(steps[:-1] + steps[1:], axis=1)
    offsets = (totals[:, (column_count - 1) // 2] + totals[:, column_count // 2]) / 2
    for index, channel in np.argwhere(np.abs(offsets) >= _MIN_STEP).tolist():
        upper, lower = steps[index : index + 2, :, channel] / offsets[index, channel]
        if _is_raster_step(upper, lower):
            return int(boundaries[index])
    return None


def _is_raster_step(upper: Array, lower: Array) -> bool:
    """Return whether a step of 1 is in `lower` up to some column, and in `upper` from there on."""
    split = int(np.cumsum(np.clip(lower - upper, -1, 1)).argmax()) + 1
    if min(split, len(upper) - split) < _MIN_PART_UNITS:
        return False
    parts = upper[:split], lower[:split] - 1, upper[split:] - 1, lower[split:]
    errors = [np.abs(part) for part in parts]
    return bool((np.concatenate(errors) < 0.5).mean() >= _MIN_AGREEMENT) and all(
        (each < 0.5).mean() >= _MIN_PART_AGREEMENT and np.median(each) < _MAX_MEDIAN_ERROR
        for each in errors
    )
