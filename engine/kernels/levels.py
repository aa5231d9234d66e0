"""Per-pixel changes of the levels of uint8 RGB images."""

from typing import Any

import numpy as np
from numpy.polynomial import Chebyshev, Polynomial

from engine.kernels.compilation import (
    Bytes,
    Floats,
    OutputBytes,
    compile_kernel,
    compile_subroutine,
)
from engine.kernels.intrinsics import get_adjacent_rows, get_row, round_level

_MASK_CHUNK_PX = 32
# Densities above this map to level 0.
_MAX_DENSITY = 3.2
# A polynomial, highest power first, that is within 1e-6 of exp(-x) up to `_MAX_DENSITY`.
_EXP_DEGREE = 8
_EXP_SERIES = Chebyshev.interpolate(lambda x: np.exp(-x), _EXP_DEGREE, (0, _MAX_DENSITY))
_EXP_TERMS = tuple(_EXP_SERIES.convert(kind=Polynomial).coef[::-1].astype(np.float32))


@compile_kernel
def average_rgb(image: Bytes, grey: OutputBytes) -> None:
    assert image.shape == (len(grey), 3 * grey.shape[1])
    for y in range(len(grey)):
        row, output = get_row(image, y, 0), get_row(grey, y, 0)
        for x in range(len(output)):
            total = np.uint16(row[3 * x] + row[3 * x + 1] + row[3 * x + 2] + 1)
            output[x] = np.uint16(total // np.uint16(3))


@compile_kernel
def look_up_levels(image: Bytes, tables: Bytes, result: OutputBytes) -> None:
    """`tables` is (3, 256)."""
    assert tables.shape == (3, 256) and image.shape == result.shape
    red, green, blue = get_row(tables, 0, 0), get_row(tables, 1, 0), get_row(tables, 2, 0)
    for y in range(len(image)):
        row, output = get_row(image, y, 0), get_row(result, y, 0)
        for x in range(len(row) // 3):
            output[3 * x] = red[row[3 * x]]
            output[3 * x + 1] = green[row[3 * x + 1]]
            output[3 * x + 2] = blue[row[3 * x + 2]]


@compile_kernel
def convert_densities(
    densities: Floats, scale: float, gain: float, offset: float, image: OutputBytes
) -> None:
    """Set `image` to `gain * exp(-scale * densities) + offset`, within 0 and `_MAX_DENSITY`."""
    assert densities.shape == image.shape
    for y in range(len(image)):
        row, output = get_row(densities, y, 0), get_row(image, y, 0)
        for index in range(len(output)):
            density = min(max(scale * row[index], np.float32(0)), np.float32(_MAX_DENSITY))
            value = _EXP_TERMS[0]
            for power in range(1, _EXP_DEGREE + 1):
                value = value * density + _EXP_TERMS[power]
            output[index] = round_level(gain * value + offset)


@compile_kernel
def add_offsets(offsets: Floats, positions: Floats, band: OutputBytes) -> None:
    """Add to each row of `band` that of `offsets` at its entry of `positions`."""
    assert offsets.shape[1] == band.shape[1] and len(positions) == len(band)
    for y in range(len(band)):
        row = get_row(band, y, 0)
        above, below, weight = get_adjacent_rows(offsets, positions[y, 0], 0)
        for i in range(len(row)):
            row[i] = round_level(np.float32(row[i]) + above[i] + weight * (below[i] - above[i]))


@compile_subroutine
def _get_weights(matrix: Any, channel: int) -> tuple[Any, Any, Any, Any]:
    return matrix[channel, 0], matrix[channel, 1], matrix[channel, 2], matrix[channel, 3]


@compile_kernel
def recolour_rows(matrix: Floats, gains: Floats, positions: Floats, band: OutputBytes) -> None:
    """Transform `band` by the (3, 4) `matrix`, and multiply it by `gains` at `positions`."""
    assert gains.shape[1] == band.shape[1] and len(positions) == len(band)
    weights = _get_weights(matrix, 0), _get_weights(matrix, 1), _get_weights(matrix, 2)
    levels = np.empty(band.shape[1], np.float32)
    for y in range(len(band)):
        row = get_row(band, y, 0)
        above, below, weight = get_adjacent_rows(gains, positions[y, 0], 0)
        for x in range(len(row) // 3):
            red, green, blue = (
                np.float32(row[3 * x]),
                np.float32(row[3 * x + 1]),
                np.float32(row[3 * x + 2]),
            )
            for channel in range(3):
                w = weights[channel]
                levels[3 * x + channel] = w[0] * red + w[1] * green + w[2] * blue + w[3]
        for i in range(len(row)):
            row[i] = round_level(levels[i] * (above[i] + weight * (below[i] - above[i])))


@compile_kernel
def copy_outside_mask(source: Bytes, mask: Bytes, target: OutputBytes) -> None:
    """Copy the pixels of `source` to `target` where `mask` is 0."""
    assert source.shape == target.shape == (len(mask), 3 * mask.shape[1])
    for y in range(len(mask)):
        for left in range(0, mask.shape[1], _MASK_CHUNK_PX):
            flags, count = get_row(mask, y, left), min(_MASK_CHUNK_PX, mask.shape[1] - left)
            zero_count = np.uint8(0)
            for x in range(count):
                zero_count = np.uint8(zero_count + (flags[x] == 0))
            row, output = get_row(source, y, 3 * left), get_row(target, y, 3 * left)
            if zero_count == count:
                for index in range(3 * count):
                    output[index] = row[index]
            elif zero_count:
                for x in range(count):
                    if not flags[x]:
                        for channel in range(3):
                            output[3 * x + channel] = row[3 * x + channel]
