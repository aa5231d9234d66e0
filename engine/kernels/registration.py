"""The loops over sample points and correlation surfaces that register a unit's plates."""

from typing import Any

import numpy as np

from engine.kernels.compilation import (
    Floats,
    Indices,
    OutputFloats,
    compile_kernel,
    compile_subroutine,
)
from engine.kernels.intrinsics import LANE_COUNT, get_row, load_vector, store_vector


@compile_subroutine
def _split_coordinate(value: Any, side: int) -> tuple[Any, Any]:
    """Return the first of the two pixels around `value`, within `side`, and the second's weight."""
    value = min(max(value, np.float32(0)), np.float32(side - 1))
    index = min(max(np.int32(value), np.int32(0)), np.int32(side - 2))
    return index, value - np.float32(index)


@compile_kernel
def sample_texture(texture: Floats, coordinates: Floats, samples: OutputFloats) -> None:
    """Set (1, n) `samples` to `texture`, interpolated bilinearly at (2, n) `coordinates`."""
    assert coordinates.shape == (2, samples.shape[1]) and min(texture.shape) > 1
    for point in range(samples.shape[1]):
        x, dx = _split_coordinate(get_row(coordinates, 0, point)[0], texture.shape[1])
        y, dy = _split_coordinate(get_row(coordinates, 1, point)[0], len(texture))
        above, below = get_row(texture, y, x), get_row(texture, y + 1, x)
        upper, lower = above[0] + dx * (above[1] - above[0]), below[0] + dx * (below[1] - below[0])
        samples[0, point] = upper + dy * (lower - upper)


@compile_kernel
def sample_plate(plate: Floats, affine: Floats, points: Floats, samples: OutputFloats) -> None:
    """Set (n, 4) `samples` to the four channels of `plate` at `affine` of (2, n) `points`."""
    assert samples.shape == (points.shape[1], LANE_COUNT) and len(points) == 2 and len(plate) > 1
    xs, ys, one = get_row(points, 0, 0), get_row(points, 1, 0), np.float32(1)
    a, b, c, d, e, f = (
        affine[0, 0],
        affine[0, 1],
        affine[0, 2],
        affine[1, 0],
        affine[1, 1],
        affine[1, 2],
    )
    # Locating all points first lets the CPU wait for many of their pixels at once.
    columns, rows = np.empty(len(xs), np.int32), np.empty(len(xs), np.int32)
    dxs, dys = np.empty(len(xs), np.float32), np.empty(len(xs), np.float32)
    width = plate.shape[1] // LANE_COUNT
    for point in range(len(xs)):
        columns[point], dxs[point] = _split_coordinate(a * xs[point] + b * ys[point] + c, width)
        rows[point], dys[point] = _split_coordinate(d * xs[point] + e * ys[point] + f, len(plate))
    for point in range(len(xs)):
        y, dx, dy = rows[point], dxs[point], dys[point]
        left, right = columns[point] * LANE_COUNT, (columns[point] + 1) * LANE_COUNT
        upper = load_vector(plate, y, left) * (one - dx) + load_vector(plate, y, right) * dx
        lower = load_vector(plate, y + 1, left) * (one - dx) + load_vector(plate, y + 1, right) * dx
        store_vector(samples, point, 0, upper * (one - dy) + lower * dy)


@compile_kernel
def compute_derivatives(
    samples: Floats,
    gains: Floats,
    weights: Floats,
    residual: Floats,
    derivatives: OutputFloats,
    slopes: OutputFloats,
) -> None:
    """Set the weighted `derivatives` of the `residual`, and `slopes`, those of half its square.

    `derivatives` is (n, at least 3 * plates) and `slopes` is (3 * plates, n): by each plate's shift
    in x and y and by its strength. The first plate's shift moves all. `samples` is (plates, n, 4):
    value, gradient in x and y, and padding.
    """
    assert samples.shape == (len(gains), LANE_COUNT * len(derivatives))
    assert slopes.shape == (3 * len(gains), len(derivatives))
    assert len(weights) == len(residual) == len(derivatives) and derivatives.shape[1] >= len(slopes)
    for point in range(len(derivatives)):
        output, weight = get_row(derivatives, point, 0), weights[point, 0]
        total_x, total_y = np.float32(0), np.float32(0)
        for plate in range(len(samples)):
            sample, gain = get_row(samples, plate, LANE_COUNT * point), gains[plate, 0] * weight
            output[3 * plate], output[3 * plate + 1] = sample[1] * gain, sample[2] * gain
            output[3 * plate + 2] = -sample[0] * weight
            total_x, total_y = total_x + sample[1] * gain, total_y + sample[2] * gain
        output[0], output[1] = total_x, total_y
        error = weight * residual[point, 0]
        for index in range(len(slopes)):
            get_row(slopes, index, point)[0] = output[index] * error


@compile_kernel
def sum_cell_products(values: Floats, starts: Indices, products: OutputFloats) -> None:
    """Set (m * m, cells) `products` to those of the m columns of `values`, summed over each cell.

    A cell's rows are from its entry of `starts` to the next. m is a multiple of four.
    """
    count = values.shape[1]
    assert count % LANE_COUNT == 0 and products.shape == (count * count, len(starts) - 1)
    sums = np.empty((count, count), np.float32)
    for cell in range(products.shape[1]):
        sums[:] = 0
        for first in range(0, count, LANE_COUNT):
            for second in range(0, first + 1, LANE_COUNT):
                a = b = c = d = load_vector(sums, first, second)
                for point in range(starts[cell, 0], starts[cell + 1, 0]):
                    vector, factors = (
                        load_vector(values, point, second),
                        get_row(values, point, first),
                    )
                    a, b = a + vector * factors[0], b + vector * factors[1]
                    c, d = c + vector * factors[2], d + vector * factors[3]
                store_vector(sums, first, second, a)
                store_vector(sums, first + 1, second, b)
                store_vector(sums, first + 2, second, c)
                store_vector(sums, first + 3, second, d)
        for first in range(count):
            for second in range(first + 1):
                get_row(products, first * count + second, cell)[0] = sums[first, second]


@compile_kernel
def multiply_selected_rows(
    first: Floats, second: Floats, selections: Indices, products: OutputFloats
) -> None:
    """Set (n, 1) `products` to the dot products of the rows that (n, 2) `selections` index."""
    assert first.shape[1] == second.shape[1] and len(products) == len(selections)
    for index in range(len(selections)):
        left, right = (
            get_row(first, selections[index, 0], 0),
            get_row(second, selections[index, 1], 0),
        )
        total = np.float32(0)
        for i in range(len(left)):
            total += left[i] * right[i]
        products[index, 0] = total


@compile_kernel
def find_best_field(surfaces: Floats, fields: Floats) -> int:
    """Return the index of the field of (n, blocks, 2) positions with the most support.

    A position's support is its value in its block's square surface, plus the highest around it.
    """
    assert fields.shape[1] == 2 * len(surfaces)
    side = round(np.sqrt(surfaces.shape[1]))
    best_index, best_support = 0, -np.inf
    for index in range(len(fields)):
        support = 0.0
        for block in range(len(surfaces)):
            x = min(max(int(fields[index, 2 * block] + 0.5), 0), side - 1)
            y = min(max(int(fields[index, 2 * block + 1] + 0.5), 0), side - 1)
            value = highest = surfaces[block, y * side + x]
            for row in (max(y - 1, 0), y, min(y + 1, side - 1)):
                for column in (max(x - 1, 0), x, min(x + 1, side - 1)):
                    highest = max(highest, get_row(surfaces, block, row * side + column)[0])
            support += value + highest
        if support > best_support:
            best_index, best_support = index, support
    return best_index


@compile_kernel
def find_local_peaks(surfaces: Floats, centres: Floats, radius: int, peaks: OutputFloats) -> None:
    """Set `peaks` to the subpixel x, y and the height of each square surface's nearby maximum."""
    assert len(centres) == len(surfaces) and peaks.shape == (len(surfaces), 3)
    side = round(np.sqrt(surfaces.shape[1]))
    for block in range(len(surfaces)):
        surface, best = get_row(surfaces, block, 0), -1
        for dy in range(-radius, radius + 1):
            for dx in range(-radius, radius + 1):
                x = min(max(round(centres[block, 0]) + dx, 1), side - 2)
                y = min(max(round(centres[block, 1]) + dy, 1), side - 2)
                if best < 0 or surface[y * side + x] > surface[best]:
                    best = y * side + x
        for axis, step, position in ((0, 1, best % side), (1, side, best // side)):
            before, after = surface[best - step], surface[best + step]
            vertex = (after - before) / max(2 * (2 * surface[best] - before - after), 1e-12)
            peaks[block, axis] = position + min(max(vertex, -0.5), 0.5)
        peaks[block, 2] = surface[best]
