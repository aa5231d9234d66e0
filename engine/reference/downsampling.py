"""Reduces image pairs to the resolution at which plates are registered."""

from dataclasses import replace

import numpy as np

from engine.imaging.frame import Frame
from engine.imaging.operations import downsample_image
from engine.reference.expected_print import ImagePair


def downsample_pair(pair: ImagePair, factor: int) -> ImagePair:
    """Average `factor` x `factor` pixels. A `factor` of 1 shares the arrays of `pair`."""
    if factor == 1:
        return pair
    return pair.downsampled.get(factor) or replace(
        pair,
        sample=downsample_image(pair.sample, factor),
        expected=downsample_image(pair.expected, factor),
        paper_mask=np.ascontiguousarray(
            pair.paper_mask[factor // 2 :: factor, factor // 2 :: factor]
        ),
        window_shifts=pair.window_shifts / factor,
    )


def cache_downsampled_pair(pair: ImagePair, factor: int) -> None:
    """Let every detector and check share one result. The images of `pair` become read-only."""
    if factor > 1:
        pair.downsampled[factor] = downsample_pair(pair, factor)
    pair.sample.flags.writeable = pair.expected.flags.writeable = False


def downsample_frame(frame: Frame) -> Frame:
    """Return the frame of pairs that are downsampled by `frame.downscale`."""
    left, top, right, bottom = (px // frame.downscale for px in frame.outline)
    return Frame(
        frame.downscaled_size, (left, top, right, bottom), frame.px_per_mm / frame.downscale, 1
    )
