"""The spread of each filter's response over good units, and z-scores against it."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import reduce
from typing import Self

import cv2
import numpy as np

from engine.detectors.deviation.filters import LINE_FILTERS, Response
from engine.imaging.arrays import Array
from engine.imaging.operations import blur_image, compute_median
from engine.registration.plates.displacement import shift_resized_map

# In squared levels. Without it, dust that nobody sees would stand out on very even paper.
_MIN_BLOB_VARIANCE, _MIN_LINE_VARIANCE = 3.0, 0.7
# The variance over the whole unit counts as this many samples at each pixel.
_PRIOR_SAMPLE_COUNT = 3
# Variable print lands up to this far from where it was in any teach sample.
_DRIFT_MM, _DRIFT_WEIGHT = 1.2, 0.5
# As a factor of the spread. Good camera images reach 1.35; more comes from a widespread defect.
_MAX_NOISE_GAIN = 1.5
_COLOUR_EDGE_WEIGHT = 0.25


@dataclass(frozen=True)
class SquareSums:
    """Per-pixel statistics of one filter's squared response over some samples."""

    count: Array
    total: Array
    largest: Array
    second_largest: Array

    @classmethod
    def from_response(cls, response: Response) -> Self:
        squares = np.square(response.levels)
        return cls(response.paper_mask.astype(np.float32), squares, squares, np.zeros_like(squares))

    def __add__(self, other: Self) -> "SquareSums":
        runner_up = np.maximum(self.second_largest, other.second_largest)
        return SquareSums(
            self.count + other.count,
            self.total + other.total,
            np.maximum(self.largest, other.largest),
            np.maximum(runner_up, np.minimum(self.largest, other.largest)),
        )


def add_sums(parts: Iterable[Mapping[str, SquareSums]]) -> Mapping[str, SquareSums]:
    """Add `parts`, each of which is by filter name."""
    return reduce(lambda total, part: {name: total[name] + part[name] for name in total}, parts)


def compute_spreads(sums: Mapping[str, SquareSums], width_mm: float) -> dict[str, Array]:
    """Return each filter's (height, width, 3) standard deviation. `width_mm` is the frame's."""
    return {
        name: _compute_spread(part, width_mm, is_line=name in LINE_FILTERS)
        for name, part in sums.items()
    }


def _compute_spread(sums: SquareSums, width_mm: float, *, is_line: bool) -> Array:
    # A mark on a single sample would otherwise leave a blind spot at its position.
    total = sums.total - (sums.largest - 2 * sums.second_largest).clip(0)
    overall = (total.sum(axis=(0, 1)) / sums.count.sum()).astype(np.float32)
    variance = (blur_image(total, 1) + _PRIOR_SAMPLE_COUNT * overall) / (
        blur_image(sums.count, 1)[..., None] + _PRIOR_SAMPLE_COUNT
    )
    radius_px = 1 if is_line else max(1, round(_DRIFT_MM * variance.shape[1] / width_mm))
    drifted = cv2.dilate(variance, np.ones((2 * radius_px + 1,) * 2))
    variance = np.maximum(variance, _DRIFT_WEIGHT * blur_image(drifted, 0.7))
    std = np.sqrt(variance + (_MIN_LINE_VARIANCE if is_line else _MIN_BLOB_VARIANCE))
    # Round to float16, as a recipe stores it, so that teaching uses the values loaded later.
    return np.asarray(std.astype(np.float16), np.float32)


def compute_z_scores(
    response: Response, spread: Array, window_shifts: Array, pair_size: Sequence[int]
) -> Array:
    """Return (height, width) float32: the norm of `response` in units of `spread`."""
    spread = shift_resized_map(spread, window_shifts, pair_size)
    edge = np.square(response.edge_error)
    colour_edge = _COLOUR_EDGE_WEIGHT * edge
    variance = cv2.accumulateSquare(spread, cv2.merge([edge, colour_edge, colour_edge]))
    squares = np.square(response.levels)
    squares /= variance
    return np.asarray(np.sqrt(squares @ (1 / _estimate_noise_gain(squares, response.paper_mask))))


def _estimate_noise_gain(squares: Array, paper_mask: Array) -> Array:
    """Return (3,): how much more variance this scan has than usual, at least 1."""
    rows, columns = np.nonzero(paper_mask[::3, ::3])
    if not len(rows):
        return np.ones(3, np.float32)
    sampled = squares.reshape(-1, 3).take(3 * (rows * paper_mask.shape[1] + columns), axis=0)
    # The median ignores a defect that covers less than half the unit.
    medians = np.array([compute_median(channel) for channel in sampled.T], np.float32)
    return np.asarray((medians / 0.6745**2).clip(1, _MAX_NOISE_GAIN**2))
