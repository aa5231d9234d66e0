"""The print under a field, without the blurred mean of the teach set's text.

The sum of the plates includes that mean. Subtracting it keeps a background that moves with its
plate, but fails where the text follows no plate. There the teach set's mean background is used.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property, reduce

import cv2
import numpy as np

from engine.content.text.ink import shift_image
from engine.content.text.lines import Region
from engine.imaging.arrays import Array
from engine.imaging.operations import blur_image, compute_median
from engine.imaging.quantization import quantize_density
from engine.reference.expected_print import ImagePair
from engine.runtime.parallel import map_parallel

NO_WINDOW = -1


@dataclass(frozen=True)
class Background:
    """All images are in the upright view of the field's region."""

    window: int
    """The row of `ImagePair.window_shifts` that the text follows, or NO_WINDOW."""
    mean_text: Array
    mean_background: Array
    weights: Array
    """(height, width, 1) the share of `mean_background`."""

    def estimate_density(self, region: Region, pair: ImagePair) -> Array:
        moving = region.extract_density(pair.expected)
        moving -= shift_image(self.mean_text, get_plate_shift(region, pair, self.window))
        difference = _subtract_centred(self.mean_background, moving)
        return cv2.accumulateProduct(self._channel_weights, difference, moving)

    @cached_property
    def _channel_weights(self) -> Array:
        """NumPy broadcasts slowly along an axis of three."""
        return np.repeat(self.weights, 3, axis=2)


def get_plate_shift(region: Region, pair: ImagePair, window: int) -> Array:
    """Return the x and y shift of plate window `window` in the view of `region`."""
    dx, dy = (0, 0) if window == NO_WINDOW else pair.window_shifts[window, 4:]
    shift = complex(dx, dy) * 1j ** (region.orientation_deg // 90)
    return np.array([shift.real, shift.imag])


def select_window(region: Region, pairs: Sequence[ImagePair], positions: Array) -> int:
    """Return the plate window whose shifts best explain the text's `positions` (pairs, 2)."""
    x, y, width, height = region.box
    windows = [
        index
        for index, (left, top, right, bottom, _, _) in enumerate(pairs[0].window_shifts)
        if left < x + width / 2 < right and top < y + height / 2 < bottom
    ]

    def compute_deviation(window: int) -> float:
        offsets = positions - [get_plate_shift(region, pair, window) for pair in pairs]
        return float(np.abs(offsets - np.median(offsets, axis=0)).mean())

    return min([NO_WINDOW, *windows], key=compute_deviation)


def fit_background(
    region: Region,
    pairs: Sequence[ImagePair],
    texts: Sequence[Array],
    window: int,
    radius_px: float,
) -> Background:
    """`texts` has the density of each pair's text. It affects pixels within `radius_px` of it."""
    shifts = [get_plate_shift(region, pair, window) for pair in pairs]
    ink = reduce(np.maximum, map(np.abs, texts)).max(axis=2)
    support = (8 * blur_image((ink > 0.3 * ink.max()).astype(np.float32), radius_px / 2)).clip(0, 1)

    def separate_sample(index: int) -> Array:
        background = region.extract_density(pairs[index].sample) - texts[index]
        text = region.extract_density(pairs[index].expected) - background
        return np.stack([shift_image(text, -shifts[index]), background])

    def multiply_errors(index: int) -> Array:
        moving = region.extract_density(pairs[index].expected)
        moving -= shift_image(mean_text, shifts[index])
        error = region.extract_density(pairs[index].sample) - texts[index] - moving
        alternative = _subtract_centred(mean_background, moving)
        return np.stack([alternative * error, alternative * alternative])

    # Running sums, because a stack of all samples takes 100 MB at high resolution.
    indices = range(len(pairs))
    mean_text, mean_background = reduce(np.add, map_parallel(separate_sample, indices)) / len(pairs)
    mean_text *= support[..., None]
    products, squares = (
        blur_image(total.sum(axis=2), radius_px / 2)
        for total in reduce(np.add, map_parallel(multiply_errors, indices))
    )
    weights = (products / (squares + 1e-6)).clip(0, 1) * support
    arrays = mean_text, mean_background, weights[..., None]
    return Background(window, *map(quantize_density, arrays))


def _subtract_centred(first: Array, second: Array) -> Array:
    """Return the difference less each channel's median, which is due to the unit's lighting."""
    difference = first - second
    medians = np.array([compute_median(difference[::2, ::2, c]) for c in range(3)], np.float32)
    difference -= np.tile(medians, (difference.shape[1], 1))
    return np.asarray(difference)
