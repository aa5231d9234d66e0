"""Four filters of a print's grey levels, whose weighted sum changes its focus and position.

They are two band-pass filters, then the gradients in x and y.
"""

from typing import Any

import cv2
import numpy as np

from engine.kernels.compilation import (
    Bytes,
    Floats,
    OutputBytes,
    OutputFloats,
    compile_kernel,
    compile_subroutine,
)
from engine.kernels.intrinsics import get_row, load_vector, round_level, store_vector

_FILTER_COUNT = 4
_FINE_RADIUS_PX, _RADIUS_PX = 3, 6
# From the centre outwards.
_FINE_TAPS, _COARSE_TAPS = (
    cv2.getGaussianKernel(2 * _RADIUS_PX + 1, sigma_px, cv2.CV_32F).ravel()[_RADIUS_PX:].copy()
    for sigma_px in (0.9, 2.2)
)


@compile_subroutine
def _get_level(grey: Any, y: int, x: int) -> Any:
    return np.float32(get_row(grey, min(max(y, 0), len(grey) - 1), 0)[x])


@compile_subroutine
def _filter_row(grey: Any, y: int, padded: Any, responses: Any) -> None:
    """Set (4, width) `responses` to those of row `y`. `padded` is a buffer of three wider rows."""
    width = grey.shape[1]
    for x in range(width):
        level = _get_level(grey, y, x)
        fine, coarse = _FINE_TAPS[0] * level, _COARSE_TAPS[0] * level
        for distance in range(1, _RADIUS_PX + 1):
            pair = _get_level(grey, y - distance, x) + _get_level(grey, y + distance, x)
            coarse += _COARSE_TAPS[distance] * pair
            if distance <= _FINE_RADIUS_PX:
                fine += _FINE_TAPS[distance] * pair
        padded[0, x + _RADIUS_PX], padded[1, x + _RADIUS_PX] = fine, coarse
    for x in range(width):
        padded[2, x + _RADIUS_PX] = _get_level(grey, y, x)
        responses[3, x] = np.float32(0.5) * (
            _get_level(grey, y + 1, x) - _get_level(grey, y - 1, x)
        )
    for plane in range(3):
        for x in range(_RADIUS_PX):
            padded[plane, x] = padded[plane, _RADIUS_PX]
            padded[plane, width + _RADIUS_PX + x] = padded[plane, width + _RADIUS_PX - 1]
    for x in range(width):
        centre = x + _RADIUS_PX
        fine, coarse = _FINE_TAPS[0] * padded[0, centre], _COARSE_TAPS[0] * padded[1, centre]
        for distance in range(1, _RADIUS_PX + 1):
            left, right = x + (_RADIUS_PX - distance), centre + distance
            coarse += _COARSE_TAPS[distance] * (padded[1, left] + padded[1, right])
            if distance <= _FINE_RADIUS_PX:
                fine += _FINE_TAPS[distance] * (padded[0, left] + padded[0, right])
        responses[0, x], responses[1, x] = padded[2, centre] - fine, fine - coarse
    for x in range(width):
        difference = padded[2, x + (_RADIUS_PX + 1)] - padded[2, x + (_RADIUS_PX - 1)]
        responses[2, x] = np.float32(0.5) * difference


@compile_subroutine
def _allocate_buffers(width: int) -> tuple[Any, Any]:
    padded = np.empty((3, width + 2 * _RADIUS_PX), np.float32)
    return padded, np.empty((_FILTER_COUNT, width), np.float32)


@compile_kernel
def add_detail_moments(
    grey: Bytes,
    sample: Bytes,
    mask: Bytes,
    top: int,
    step: int,
    error_scale: float,
    moments: OutputFloats,
) -> None:
    """Add the weighted products of every `step`th pixel within `mask` to each cell's `moments`.

    They are (cells from row `top`, cells, 5, 4): each response and the error of `grey` against
    `sample`, times each response. An error of `error_scale` has half the weight.
    """
    assert grey.shape == mask.shape and sample.shape == (len(grey), 3 * grey.shape[1])
    padded, responses = _allocate_buffers(grey.shape[1])
    cell_size = (_FILTER_COUNT + 1) * _FILTER_COUNT
    count, column_count = grey.shape[1] // step, moments.shape[1] // cell_size
    values, cell_px = np.empty((count, _FILTER_COUNT + 2), np.float32), count // column_count
    assert top + len(moments) * cell_px * step <= len(grey)
    # A large image has enough pixels in half of these rows, which then have twice the weight.
    row_stride = min(step, 2)
    for index in range(0, len(moments) * cell_px, row_stride):
        y = top + index * step
        _filter_row(grey, y, padded, responses)
        for point in range(count):
            x = point * step
            pixel = get_row(sample, y, 3 * x)
            level = np.float32(pixel[0] + pixel[1] + pixel[2]) / np.float32(3)
            error = level - np.float32(get_row(grey, y, x)[0])
            for plane in range(_FILTER_COUNT):
                values[point, plane] = get_row(responses, plane, x)[0]
            values[point, 4] = error
            ratio = error / error_scale
            weight = np.float32(row_stride * get_row(mask, y, x)[0])
            values[point, 5] = weight / (np.float32(1) + ratio * ratio)
        cell_row = index // cell_px
        for column in range(column_count):
            for plane in range(_FILTER_COUNT + 1):
                start = column * cell_size + plane * _FILTER_COUNT
                total = load_vector(moments, cell_row, start)
                for point in range(column * cell_px, (column + 1) * cell_px):
                    terms = get_row(values, point, 0)
                    total = total + load_vector(values, point, 0) * (terms[plane] * terms[5])
                store_vector(moments, cell_row, start, total)


@compile_kernel
def add_detail(
    grey: Bytes, top: int, weights: Floats, positions: Floats, limits: Bytes, band: OutputBytes
) -> None:
    """Add the responses from row `top`, by their planes of `weights` at `positions`, to `band`.

    `limits` has two rows: the lowest and the highest level of each value in a row of `band`.
    """
    width, lowest, highest = grey.shape[1], get_row(limits, 0, 0), get_row(limits, 1, 0)
    assert (
        band.shape[1] == limits.shape[1] == 3 * width and weights.shape[1] == _FILTER_COUNT * width
    )
    assert len(positions) == len(band)
    (padded, responses), offsets = _allocate_buffers(width), np.empty(width, np.float32)
    changes = np.empty(3 * width, np.int8)
    for y in range(len(band)):
        _filter_row(grey, top + y, padded, responses)
        # `get_adjacent_rows` in the inner loop would halve its speed.
        index, fraction = int(positions[y, 0]), positions[y, 0] - np.floor(positions[y, 0])
        for x in range(width):
            offset = np.float32(128)
            for plane in range(_FILTER_COUNT):
                above = get_row(weights, index, plane * width)[x]
                below = get_row(weights, index + 1, plane * width)[x]
                offset += responses[plane, x] * (above + fraction * (below - above))
            offsets[x] = offset
        for x in range(width):
            change = np.int8(round_level(offsets[x]) - 128)
            changes[3 * x] = changes[3 * x + 1] = changes[3 * x + 2] = change
        row = get_row(band, y, 0)
        for i in range(len(row)):
            row[i] = min(
                max(np.int16(np.int16(row[i]) + changes[i]), np.int16(lowest[i])),
                np.int16(highest[i]),
            )
