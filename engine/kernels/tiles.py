"""Projects each tile of an image onto its own principal components."""

from typing import Any

import numpy as np

from engine.kernels.compilation import (
    Floats,
    OutputFloats,
    SignedBytesOrFloats,
    compile_kernel,
    compile_subroutine,
)
from engine.kernels.intrinsics import get_row


@compile_subroutine
def _project_values(
    values: Any, components: Any, tile: int, scales: Any, limits: Any, fitted: Any
) -> None:
    fitted[:] = 0
    for index in range(scales.shape[1]):
        component = get_row(components, tile, index * len(values))
        scale, limit, product = scales[tile, index], limits[tile, index], np.float32(0)
        for i in range(len(values)):
            product += np.float32(component[i]) * values[i]
        factor = min(max(product * scale, -limit), limit) * scale
        for i in range(len(values)):
            fitted[i] += factor * np.float32(component[i])


@compile_kernel
def fit_tiles(
    components: SignedBytesOrFloats,
    scales: Floats,
    limits: Floats,
    huber_iterations: int,
    tile_row: OutputFloats,
) -> None:
    """Replace each tile of `tile_row`, which is one tile high, with its fit.

    `components` is (tiles, components, values); `scales` makes them unit vectors, and `limits`
    bounds their coefficients. Only a tile with an outlier takes the `huber_iterations`.
    """
    length = tile_row.shape[1] // len(components)
    count = len(tile_row) * length
    assert scales.shape == limits.shape and components.shape == (
        len(limits),
        limits.shape[1] * count,
    )
    values, fitted = np.empty(count, np.float32), np.empty(count, np.float32)
    clipped = np.empty(count, np.float32)
    for tile in range(len(components)):
        for y in range(len(tile_row)):
            row, target = get_row(tile_row, y, tile * length), values[y * length :]
            for i in range(length):
                target[i] = row[i]
        _project_values(values, components, tile, scales, limits, fitted)
        total, outlier_count = np.float32(0), np.int32(0)
        for i in range(count):
            total += abs(values[i] - fitted[i])
        limit = np.float32(3 * total / count + 2)
        for i in range(count):
            outlier_count = np.int32(
                outlier_count + (abs(values[i] - fitted[i]) > np.float32(3) * limit)
            )
        for _ in range(huber_iterations if outlier_count else 0):
            for i in range(count):
                clipped[i] = fitted[i] + min(max(values[i] - fitted[i], -limit), limit)
            _project_values(clipped, components, tile, scales, limits, fitted)
        for y in range(len(tile_row)):
            row, source = get_row(tile_row, y, tile * length), fitted[y * length :]
            for i in range(length):
                row[i] = source[i]
