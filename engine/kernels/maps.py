"""The per-pixel scores of the detectors, and the peaks of their maps."""

from typing import Any

import numpy as np

from engine.kernels.compilation import (
    Bytes,
    Floats,
    OutputBytes,
    OutputFloats,
    compile_kernel,
    compile_subroutine,
)
from engine.kernels.intrinsics import get_row

_RUN_PX = 64


@compile_subroutine
def _is_local_maximum(values: Any, x: int, y: int, radius: int) -> bool:
    for search_radius in (1, radius):  # Most pixels already have a higher neighbour.
        for row in range(max(y - search_radius, 0), min(y + search_radius + 1, len(values))):
            for column in range(
                max(x - search_radius, 0), min(x + search_radius + 1, values.shape[1])
            ):
                if values[row, column] > values[y, x]:
                    return False
    return True


@compile_kernel
def find_highest_maxima(values: Floats, radius: int, floor: float, peaks: OutputFloats) -> int:
    """Set `peaks` to the x, y and value of the highest local maxima above `floor`; count them.

    They are in descending order, and in row-major order where equal.
    """
    assert len(peaks) > 0 and peaks.shape[1] == 3
    count = 0
    for y in range(len(values)):
        for left in range(0, values.shape[1], _RUN_PX):
            run, length = get_row(values, y, left), min(_RUN_PX, values.shape[1] - left)
            has_candidate = False
            for x in range(length):
                has_candidate |= run[x] > floor
            for x in range(length if has_candidate else 0):
                if run[x] > floor and _is_local_maximum(values, left + x, y, radius):
                    count = min(count + 1, len(peaks))
                    index = count - 1
                    while index and peaks[index - 1, 2] < run[x]:
                        for column in range(3):
                            peaks[index, column] = peaks[index - 1, column]
                        index -= 1
                    peaks[index, 0], peaks[index, 1], peaks[index, 2] = left + x, y, run[x]
                    floor = peaks[-1, 2] if count == len(peaks) else floor
    return count


@compile_kernel
def mark_outliers(differences: Floats, stds: Floats, limit: float, mask: OutputBytes) -> None:
    """Set `mask` where the opponent-colour `differences` exceed `limit` deviations.

    `stds` has two channels: that of lightness, and that of both colours.
    """
    assert differences.shape == (len(mask), 3 * mask.shape[1])
    assert stds.shape == (len(mask), 2 * mask.shape[1])
    for y in range(len(mask)):
        row, std, output = get_row(differences, y, 0), get_row(stds, y, 0), get_row(mask, y, 0)
        for x in range(len(output)):
            lightness = row[3 * x] * row[3 * x] / (std[2 * x] * std[2 * x])
            colour = row[3 * x + 1] * row[3 * x + 1] + row[3 * x + 2] * row[3 * x + 2]
            output[x] = lightness + colour / (std[2 * x + 1] * std[2 * x + 1]) > limit * limit


@compile_kernel
def transform_difference(first: Bytes, second: Bytes, matrix: Floats, result: OutputFloats) -> None:
    """Set `result` to the RGB difference of `first` and `second`, times the 3 x 3 `matrix`."""
    assert first.shape == second.shape == result.shape
    weights = (
        (matrix[0, 0], matrix[0, 1], matrix[0, 2]),
        (matrix[1, 0], matrix[1, 1], matrix[1, 2]),
        (matrix[2, 0], matrix[2, 1], matrix[2, 2]),
    )
    for y in range(len(result)):
        a, b, output = get_row(first, y, 0), get_row(second, y, 0), get_row(result, y, 0)
        for x in range(len(output) // 3):
            red = np.float32(a[3 * x]) - np.float32(b[3 * x])
            green = np.float32(a[3 * x + 1]) - np.float32(b[3 * x + 1])
            blue = np.float32(a[3 * x + 2]) - np.float32(b[3 * x + 2])
            for channel in range(3):
                terms = weights[channel]
                output[3 * x + channel] = terms[0] * red + terms[1] * green + terms[2] * blue


@compile_subroutine
def _convert_to_hcv(row: Any, x: int) -> tuple[Any, Any, Any]:
    """Return the hue from 0 to 6, the chroma and the value of RGB pixel `x`."""
    red, green, blue = row[3 * x], row[3 * x + 1], row[3 * x + 2]
    value = max(red, green, blue)
    chroma = value - min(red, green, blue)
    other = (
        np.float32(2) * chroma + blue - red
        if value == green
        else np.float32(4) * chroma + red - green
    )
    hue = (green - blue if value == red else other) / (chroma + np.float32(1e-7))
    return hue + np.float32(6) if hue < 0 else hue, chroma, value


@compile_kernel
def sum_hsv_differences(first: Floats, second: Floats, result: OutputFloats) -> None:
    """Set `result` to the summed HSV channel differences of two RGB images in [0, 1].

    The hue difference is circular, and weighted by the lower chroma of the two colours.
    """
    assert first.shape == second.shape == (len(result), 3 * result.shape[1])
    epsilon = np.float32(1e-7)
    for y in range(len(result)):
        a, b, output = get_row(first, y, 0), get_row(second, y, 0), get_row(result, y, 0)
        for x in range(len(output)):
            (h1, c1, v1), (h2, c2, v2) = _convert_to_hcv(a, x), _convert_to_hcv(b, x)
            hue = min(abs(h1 - h2), np.float32(6) - abs(h1 - h2)) / np.float32(3) * min(c1, c2)
            # Saturation is mostly noise in dark ink.
            saturation = abs(c1 / (v1 + epsilon) - c2 / (v2 + epsilon)) * min(v1, v2)
            output[x] = hue + saturation + abs(v1 - v2)
