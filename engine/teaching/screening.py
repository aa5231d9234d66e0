"""Looks for marks in the teach samples, with models that never saw the sample or one like it.

A defect that several samples share would be learned as variation, so holding out one sample at a
time is not enough. The samples furthest from the per-pixel median are all held out together.
"""

from collections.abc import Sequence
from itertools import chain

import cv2
import numpy as np

from engine import kernels
from engine.detectors.base import AnomalyMaps
from engine.detectors.deviation.detector import DeviationDetector
from engine.detectors.deviation.filters import compute_responses
from engine.imaging.arrays import Array
from engine.imaging.operations import add_offset, blur_image
from engine.reference.downsampling import downsample_frame
from engine.reference.expected_print import ImagePair
from engine.reference.variation import fit_variation_model
from engine.runtime.memory import release_freed_memory
from engine.runtime.parallel import map_parallel
from engine.teaching.samples import subsample_evenly
from engine.teaching.training_data import TrainingData

MAX_OUTLIER_FRACTION = 0.2
"""A deviation in more than this fraction of the samples is treated as normal variation."""

_MAX_MEDIAN_SAMPLES = 40
_MIN_SPREAD_LEVELS = 2


def screen_samples(data: TrainingData) -> list[AnomalyMaps]:
    """Return the deviation maps of each of `data.samples`."""
    small_frame = downsample_frame(data.reference.frame)
    release_freed_memory()
    copies = list(map_parallel(data.restore_unrefined_pair, range(len(data.samples))))
    order = np.argsort(-_compute_robust_peaks(copies), kind="stable")
    suspect_count = int(MAX_OUTLIER_FRACTION * len(copies))
    suspect_indices, inlier_indices = order[:suspect_count], np.sort(order[suspect_count:])
    inliers = [copies[index] for index in inlier_indices]
    _subtract_mean_difference(copies, inliers)
    release_freed_memory()
    variation = fit_variation_model(small_frame, inliers)
    detector = DeviationDetector.from_samples(small_frame, inliers)
    outputs = chain(
        (
            detector.compute_maps(variation.refine_pair(small_frame, copies[index]))
            for index in suspect_indices
        ),
        DeviationDetector.cross_validate(small_frame, inliers),
    )
    by_index = dict(zip(chain(suspect_indices, inlier_indices), outputs, strict=True))
    return [by_index[index] for index in range(len(copies))]


def _subtract_mean_difference(pairs: Sequence[ImagePair], inliers: Sequence[ImagePair]) -> None:
    """Update `pairs` in place, so that the differences of `inliers` have a mean of zero.

    The expected print was learned from the suspects too, and so contains a fraction of their
    marks. The variation model would learn that from `inliers` and subtract more of each mark.
    """
    offset = np.zeros(inliers[0].sample.shape, np.float32)
    for pair in inliers:
        offset += cv2.subtract(pair.sample, pair.expected, dtype=cv2.CV_32F)
    offset /= len(inliers)
    for pair in pairs:
        add_offset(pair.expected, offset, in_place=True)
        kernels.copy_outside_mask(pair.expected, pair.paper_mask, pair.sample)


def _compute_robust_peaks(pairs: Sequence[ImagePair]) -> Array:
    """Return each pair's largest deviation from the median, in units of a quantile spread."""

    def compute_levels(pair: ImagePair) -> Array:
        return compute_responses(pair)["fine"].levels

    stack = np.stack(
        list(map_parallel(compute_levels, subsample_evenly(pairs, _MAX_MEDIAN_SAMPLES))), axis=-1
    )
    stack.sort()
    median = stack[..., stack.shape[-1] // 2].copy()
    stack = np.abs(stack - median[..., None])
    stack.sort()
    quantile = stack[..., int((1 - MAX_OUTLIER_FRACTION) * stack.shape[-1]) - 1]
    spread = blur_image(cv2.dilate(quantile, np.ones((5, 5))), 1) + _MIN_SPREAD_LEVELS

    def compute_peak(pair: ImagePair) -> float:
        squares = np.square((compute_levels(pair) - median) / spread).sum(axis=2)
        # Relative to the scan's own noise, so that the noisiest scans do not take every rank.
        return float(squares.max() / max(np.median(squares[::3, ::3]), 0.5))

    return np.array(list(map_parallel(compute_peak, pairs)))
