"""Area averaging and linear interpolation, of images with up to four channels."""

import math

import numpy as np

from engine.kernels.compilation import Bytes, BytesOrFloats, Floats, OutputFloats, compile_kernel
from engine.kernels.intrinsics import LANE_COUNT, get_row, load_vector, store_vector


@compile_kernel
def average_areas(
    image: BytesOrFloats, channel_count: int, height: int, top: int, means: OutputFloats
) -> None:
    """Set `means` to the rows from `top` of `image`, reduced to `height` and their own width."""
    source_width, width = image.shape[1] // channel_count, means.shape[1] // channel_count
    assert channel_count <= LANE_COUNT and image.size > 0 and top + len(means) <= height
    # In units of 1 / `width` source pixels, so that the edges are exact.
    starts, tap_count = np.empty(width, np.int64), -(-source_width // width)
    tap_count += source_width % width > 0
    weights = np.empty((width, tap_count), np.float32)
    for x in range(width):
        left = x * source_width
        starts[x] = left // width * channel_count
        for tap in range(tap_count):
            edge = (left // width + tap) * width
            overlap = min(edge + width, left + source_width) - max(edge, left)
            weights[x, tap] = max(overlap, 0) / source_width
    sums = np.zeros((1, image.shape[1] + (tap_count + 1) * LANE_COUNT), np.float32)
    reduced = np.empty((1, means.shape[1] + LANE_COUNT), np.float32)
    for y in range(len(means)):
        start, stop = (top + y) * len(image), (top + y + 1) * len(image)
        for source_y in range(start // height, math.ceil(stop / height)):
            overlap = min((source_y + 1) * height, stop) - max(source_y * height, start)
            row, weight = get_row(image, source_y, 0), np.float32(overlap / len(image))
            if source_y == start // height:
                for index in range(len(row)):
                    sums[0, index] = weight * np.float32(row[index])
            else:
                for index in range(len(row)):
                    sums[0, index] += weight * np.float32(row[index])
        for x in range(width):
            total = load_vector(sums, 0, starts[x]) * weights[x, 0]
            for tap in range(1, tap_count):
                total = (
                    total + load_vector(sums, 0, starts[x] + tap * channel_count) * weights[x, tap]
                )
            store_vector(reduced, 0, x * channel_count, total)
        output = get_row(means, y, 0)
        for index in range(len(output)):
            output[index] = reduced[0, index]


@compile_kernel
def upsample_rows(
    coarse: Floats, channel_count: int, first: float, step: float, upsampled: OutputFloats
) -> None:
    """Interpolate each row of `coarse` at the columns `first`, `first + step` and so on."""
    width, last = upsampled.shape[1] // channel_count, coarse.shape[1] // channel_count - 1
    assert channel_count <= LANE_COUNT and len(coarse) == len(upsampled)
    starts, fractions = np.empty(width, np.int32), np.empty(width, np.float32)
    for x in range(width):
        position = min(max(first + np.float32(np.int32(x)) * step, np.float32(0)), np.float32(last))
        starts[x], fractions[x] = np.int32(position) * channel_count, position - np.floor(position)
    source = np.zeros((1, coarse.shape[1] + 2 * LANE_COUNT), np.float32)
    target = np.empty((1, upsampled.shape[1] + LANE_COUNT), np.float32)
    for y in range(len(coarse)):
        row, output = get_row(coarse, y, 0), get_row(upsampled, y, 0)
        for index in range(len(row)):
            source[0, index] = row[index]
        for x in range(width):
            left = load_vector(source, 0, starts[x]) * (np.float32(1) - fractions[x])
            right = load_vector(source, 0, starts[x] + channel_count) * fractions[x]
            store_vector(target, 0, x * channel_count, left + right)
        for index in range(len(output)):
            output[index] = target[0, index]


@compile_kernel
def average_differences(first: Bytes, second: Bytes, factor: int, means: OutputFloats) -> None:
    """Set the start of each row of `means` to RGB `first` minus `second`, reduced by `factor`."""
    length, width = first.shape[1], first.shape[1] // 3 // factor
    assert first.shape == second.shape and len(first) <= len(means) * factor
    assert 3 * width <= means.shape[1] and factor * 255 < 1 << 15
    sums, scale = np.empty(length, np.int16), np.float32(1 / factor**2)
    levels = np.zeros((1, length + LANE_COUNT), np.float32)
    reduced = np.empty((1, 3 * width + LANE_COUNT), np.float32)
    for y in range(len(first) // factor):
        sums[:] = 0
        for source_y in range(y * factor, (y + 1) * factor):
            minuends, subtrahends = get_row(first, source_y, 0), get_row(second, source_y, 0)
            for index in range(length):
                sums[index] += np.int16(minuends[index]) - np.int16(subtrahends[index])
        for index in range(length):
            levels[0, index] = np.float32(sums[index]) * scale
        for x in range(width):
            total = load_vector(levels, 0, 3 * x * factor)
            for tap in range(1, factor):
                total = total + load_vector(levels, 0, 3 * (x * factor + tap))
            store_vector(reduced, 0, 3 * x, total)
        output = get_row(means, y, 0)
        for index in range(3 * width):
            output[index] = reduced[0, index]
