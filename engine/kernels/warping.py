"""Cubic resampling of images with up to four channels, with the taps of `cv2.INTER_CUBIC`."""

import math
from typing import Any

import numpy as np

from engine.kernels.compilation import (
    BytesOrFloats,
    Floats,
    OutputBytesOrFloats,
    OutputFloats,
    ShortsOrFloats,
    compile_kernel,
    compile_subroutine,
)
from engine.kernels.intrinsics import (
    LANE_COUNT,
    WIDE_LANE_COUNT,
    get_adjacent_rows,
    get_row,
    load_vector,
    load_wide_vector,
    round_level,
    store_vector,
)

BORDER_PX = 3
# The taps and coordinates of this many pixels fit in the L1 cache.
_CHUNK_PX = 64
# Within these limits, a chunk is a straight line along the image's rows, and takes two passes.
_MAX_STRAIN, _MAX_CURVATURE_PX = 0.1, 0.015
# A run of pixels is translated instead of warped if that misplaces its ends by less than this.
_MAX_TRANSLATION_ERROR_PX = 0.07


@compile_subroutine
def _compute_taps(fraction: Any) -> tuple[Any, Any, Any, Any]:
    """Return Keys' kernel with a = -0.75 for the pixels at -1, 0, 1 and 2."""
    one, rest = np.float32(1), np.float32(1) - fraction
    outer = np.float32(-0.75) * fraction * rest
    second = one + fraction * fraction * (np.float32(1.25) * fraction - np.float32(2.25))
    return outer * rest, second, one - outer - second, outer * fraction


@compile_subroutine
def _locate_taps(
    coordinates: Any, position: Any, left: int, count: int, side: int, starts: Any, taps: Any
) -> None:
    """Set the first tap's index and the taps of `count` pixels, along one axis of length `side`."""
    above, below, weight = get_adjacent_rows(coordinates, position, left)
    for x in range(count):
        value = above[x] + weight * (below[x] - above[x])
        value = min(value, np.float32(side - 3)) if value > 1 else np.float32(1)  # Also if NaN.
        starts[x] = np.int32(np.floor(value) - np.float32(1))
        first, second, third, fourth = _compute_taps(value - np.floor(value))
        taps[x], taps[x + _CHUNK_PX] = first, second
        taps[x + 2 * _CHUNK_PX], taps[x + 3 * _CHUNK_PX] = third, fourth


@compile_subroutine
def _add_four_rows(rows: Any, top: int, start: int, taps: Any, x: int) -> Any:
    """Return the vector of four pixels, each the sum of four rows by the `taps` of pixel `x`."""
    return (
        load_wide_vector(rows, top, start) * taps[x]
        + load_wide_vector(rows, top + 1, start) * taps[x + _CHUNK_PX]
    ) + (
        load_wide_vector(rows, top + 2, start) * taps[x + 2 * _CHUNK_PX]
        + load_wide_vector(rows, top + 3, start) * taps[x + 3 * _CHUNK_PX]
    )


@compile_subroutine
def _interpolate_points(
    image: Any, channel_count: int, located: Any, count: int, sums: Any, output: Any
) -> None:
    """Set `count` pixels of `output`. `located` is from `_locate_taps`, and `sums` a buffer."""
    lefts, tops, taps_x, taps_y = located
    for x in range(count):
        columns = _add_four_rows(image, tops[x], lefts[x] * channel_count, taps_y, x)
        store_vector(sums, x, 0, columns)
    for x in range(count):
        value = load_vector(sums, x, 0) * taps_x[x]
        for tap in range(1, 4):
            value = value + load_vector(sums, x, tap * channel_count) * taps_x[x + tap * _CHUNK_PX]
        store_vector(output, 0, x * channel_count, value)


@compile_subroutine
def _fit_line(coordinates: Any, position: Any, left: int, count: int, side: int) -> tuple[Any, Any]:
    """Return the first coordinate and the step; NaN if they are curved or too near the border."""
    above, below, weight = get_adjacent_rows(coordinates, position, left)
    end, error = count - 1, np.float32(0)
    first = above[0] + weight * (below[0] - above[0])
    last = above[end] + weight * (below[end] - above[end])
    step = (last - first) / np.float32(end)
    for x in (count // 4, 3 * count // 4):
        error += abs(above[x] + weight * (below[x] - above[x]) - first - step * np.float32(x))
    is_inside = min(first, last) > BORDER_PX and max(first, last) < side - 1 - BORDER_PX
    return first, step if is_inside and error < 2 * _MAX_CURVATURE_PX else np.float32(np.nan)


@compile_subroutine
def _interpolate_line(
    rows: Any, start: int, strides: Any, line: Any, count: int, indices: Any, output: Any
) -> None:
    """Set `count` pixels of `output` to those of `rows` from `start`, each shifted along `line`.

    `line` is the first shift and its step. `strides` is the rows and values by which a shift of 1
    moves, and the values of a pixel. `indices` has each value's pixel. Up to a vector is overrun.
    """
    (row_stride, value_stride, channel_count), (first_shift, step), x = strides, line, 0
    while x < count:  # Each run of pixels has one whole shift.
        shift = first_shift + step * np.float32(x)
        fraction, whole = shift - np.floor(shift), int(np.floor(shift)) - 1
        run_px = (np.float32(1) - fraction if step > 0 else fraction) / (abs(step) + 1e-9)
        stop = min(x + 1 + int(run_px), count)
        y, left = whole * row_stride, start + x * channel_count + whole * value_stride
        for index in range(0, (stop - x) * channel_count, WIDE_LANE_COUNT):
            taps = _compute_taps(load_wide_vector(indices, 0, index) * step + fraction)
            value = load_wide_vector(rows, y, left + index) * taps[0]
            for tap in range(1, 4):
                tap_start = left + index + tap * value_stride
                value = value + load_wide_vector(rows, y + tap * row_stride, tap_start) * taps[tap]
            store_vector(output, 0, x * channel_count + index, value)
        x = stop


@compile_kernel
def remap_rows(
    image: BytesOrFloats, coordinates: Floats, positions: Floats, band: OutputBytesOrFloats
) -> None:
    """Sample `image` at `coordinates`, (rows, 2, width of `band`), kept within its border.

    The border is `BORDER_PX` wide, and `WIDE_LANE_COUNT` more on the right. Each row of `band`
    lies between the rows of `coordinates`, at its entry of `positions`.
    """
    band_width = coordinates.shape[1] // 2
    channel_count = band.shape[1] // band_width
    height, width = len(image), image.shape[1] // channel_count - WIDE_LANE_COUNT
    assert (
        channel_count <= LANE_COUNT
        and min(height, width) > 2 * BORDER_PX
        and len(positions) == len(band)
    )
    lefts, tops = np.empty(_CHUNK_PX, np.int32), np.empty(_CHUNK_PX, np.int32)
    taps_x, taps_y = np.empty(4 * _CHUNK_PX, np.float32), np.empty(4 * _CHUNK_PX, np.float32)
    sums = np.empty((_CHUNK_PX, WIDE_LANE_COUNT), np.float32)
    levels = np.zeros((1, 2 * _CHUNK_PX * LANE_COUNT), np.float32)
    line, indices = np.zeros_like(levels), np.zeros_like(levels)
    indices[0] = np.arange(indices.shape[1]) // channel_count
    for y in range(len(band)):
        position = positions[y, 0]
        for chunk in range(0, band_width, _CHUNK_PX):
            count = min(_CHUNK_PX, band_width - chunk)
            first_x, step_x = _fit_line(coordinates, position, chunk, count, width)
            first_y, step_y = _fit_line(coordinates, position, band_width + chunk, count, height)
            if abs(step_x - 1) < _MAX_STRAIN and abs(step_y) < _MAX_STRAIN:
                # Interpolate each column where the line crosses it, then along the line.
                left, slope = int(first_x) - 2, step_y / step_x
                column_count = int(first_x + step_x * np.float32(count - 1)) + 4 - left
                shifts = first_y + slope * (np.float32(left) - first_x), slope
                start, strides = left * channel_count, (1, 0, channel_count)
                _interpolate_line(image, start, strides, shifts, column_count, indices, line)
                shifts = first_x - np.float32(left), step_x - np.float32(1)
                strides = 0, channel_count, channel_count
                _interpolate_line(line, 0, strides, shifts, count, indices, levels)
            else:
                _locate_taps(coordinates, position, chunk, count, width, lefts, taps_x)
                _locate_taps(coordinates, position, band_width + chunk, count, height, tops, taps_y)
                _interpolate_points(
                    image, channel_count, (lefts, tops, taps_x, taps_y), count, sums, levels
                )
            output = get_row(band, y, chunk * channel_count)
            for index in range(count * channel_count):
                level = levels[0, index]
                output[index] = round_level(level) if isinstance(output[0], np.uint8) else level


@compile_subroutine
def _get_tap_row(image: Any, y: int, start: int, tap: Any, is_replicated: bool) -> tuple[Any, Any]:
    nearest = min(max(y, 0), len(image) - 1)
    return get_row(image, nearest, start), tap * np.float32(is_replicated or nearest == y)


@compile_subroutine
def _filter_columns(
    image: Any, top: int, start: int, taps: Any, is_replicated: bool, output: Any, count: int
) -> None:
    """Set `count` values of `output` to the sum of four rows from `top` and `start`, by `taps`."""
    first, a = _get_tap_row(image, top, start, taps[0], is_replicated)
    second, b = _get_tap_row(image, top + 1, start, taps[1], is_replicated)
    third, c = _get_tap_row(image, top + 2, start, taps[2], is_replicated)
    fourth, d = _get_tap_row(image, top + 3, start, taps[3], is_replicated)
    for index in range(count):
        upper = a * np.float32(first[index]) + b * np.float32(second[index])
        output[index] = upper + c * np.float32(third[index]) + d * np.float32(fourth[index])


@compile_kernel
def add_warped_rows(
    image: ShortsOrFloats,
    channel_count: int,
    affine: Floats,
    gain: float,
    is_replicated: bool,
    target: OutputFloats,
) -> None:
    """Add `image` times `gain` to `target`, which `affine` maps to it, by translating runs.

    Outside `image`, its border is replicated, or else it is zero.
    """
    assert affine.shape == (2, 3) and image.shape[1] >= channel_count and len(image) > 0
    height, width, target_width = (
        len(image),
        image.shape[1] // channel_count,
        target.shape[1] // channel_count,
    )
    strain = max(abs(affine[0, 0] - 1), abs(affine[1, 0]), 1e-9)
    run_px = max(1, int(2 * _MAX_TRANSLATION_ERROR_PX / strain))
    run_px -= run_px % 32 if run_px > 32 else 0  # The compiler's loops take 32 values at a time.
    filtered = np.zeros((1, (min(run_px, target_width) + 3) * channel_count), np.float32)
    for y in range(len(target)):
        for run_start in range(0, target_width, run_px):
            count = min(run_px, target_width - run_start)
            centre = run_start + (count - 1) / 2
            source_x = affine[0, 0] * centre + affine[0, 1] * y + affine[0, 2] - (count - 1) / 2
            source_y = affine[1, 0] * centre + affine[1, 1] * y + affine[1, 2]
            source_x = min(max(source_x, -count - 2), width + 1)
            source_y = min(max(source_y, -3), height + 1)
            if math.isnan(source_x + source_y):
                raise ValueError("affine must be finite")
            left, top = math.floor(source_x) - 1, math.floor(source_y) - 1
            # At least the nearest column of `image`, to replicate.
            first = min(max(left, 0), width - 1)
            stop = min(max(left + count + 3, first + 1), width)
            offset = min(max(first - left, 0), count + 2)
            taps = _compute_taps(np.float32(source_y - top - 1))
            inside = get_row(filtered, 0, offset * channel_count)
            _filter_columns(
                image,
                top,
                first * channel_count,
                taps,
                is_replicated,
                inside,
                (stop - first) * channel_count,
            )
            end = (offset + stop - first) * channel_count
            scale = np.float32(is_replicated)
            for index in range(offset * channel_count - 1, -1, -1):
                filtered[0, index] = scale * filtered[0, index + channel_count]
            for index in range(end, (count + 3) * channel_count):
                filtered[0, index] = scale * filtered[0, index - channel_count]
            if is_replicated or -count - 3 < left < width:
                a, b, c, d = _compute_taps(np.float32(source_x - left - 1))
                output, second = (
                    get_row(target, y, run_start * channel_count),
                    get_row(filtered, 0, channel_count),
                )
                third, fourth = (
                    get_row(filtered, 0, 2 * channel_count),
                    get_row(filtered, 0, 3 * channel_count),
                )
                for i in range(count * channel_count):
                    output[i] += gain * (
                        a * filtered[0, i] + b * second[i] + c * third[i] + d * fourth[i]
                    )
