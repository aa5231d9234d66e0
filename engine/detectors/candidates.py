"""Extracts defect candidates from a detector's anomaly map."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, partial

import cv2
import numpy as np

from engine import kernels
from engine.imaging.arrays import Array
from engine.imaging.geometry import Box
from engine.imaging.operations import get_size, resize_image

MAX_CANDIDATES = 60
# Peaks kept even on a good unit: calibration and the Siamese detector need them.
_MIN_PEAK_COUNT = 8
_PEAK_RADIUS_PX = 7
_MERGE_PX = 7


@dataclass(frozen=True)
class Candidate:
    strength: float
    """Uncalibrated, in the detector's units."""
    _locate: Callable[[], tuple[Box, Array]]
    """Deferred, because most candidates are too weak for their position to be needed."""

    @property
    def box(self) -> Box:
        """In the design frame."""
        return self._region[0]

    @property
    def mask(self) -> Array:
        """uint8 mask of the size of `box`."""
        return self._region[1]

    @cached_property
    def _region(self) -> tuple[Box, Array]:
        return self._locate()


def find_candidates(
    anomaly_map: Array,
    size: tuple[int, int],
    *,
    threshold: float,
    extent_weight: float = 0.0,
    peak_fraction: float | None = None,
) -> list[Candidate]:
    """Return the regions above `threshold` and the highest other peaks, strongest first.

    `anomaly_map` covers a frame of `size`. Strength is the peak value plus `extent_weight` times
    the logarithm of the region's summed excess, which favours long, faint defects. A mask is
    limited to `peak_fraction` of its peak value, or twice `threshold` if that is less.
    """
    mask = (anomaly_map > threshold).view(np.uint8)
    xs, ys = find_highest_peaks(anomaly_map, _MIN_PEAK_COUNT).T
    mask[ys, xs] = 1
    ys, xs = np.divmod(np.flatnonzero(mask.view(bool)), anomaly_map.shape[1])
    (count, pixel_labels), pixel_values = _label_regions(xs, ys), anomaly_map[ys, xs]
    peaks = np.full(count, -np.inf)
    np.maximum.at(peaks, pixel_labels, pixel_values)
    excess_sums = np.bincount(pixel_labels, (pixel_values - threshold).clip(0), count)
    strengths = peaks + extent_weight * np.log1p(excess_sums / 10)
    scale = np.divide(size, get_size(anomaly_map))
    if peak_fraction is not None:
        limits = np.minimum(np.minimum(peak_fraction * peaks, peaks), 2 * threshold)
        pixel_labels[pixel_values < limits[pixel_labels]] = 0

    def locate_label(label: int) -> tuple[Box, Array]:
        return _build_region(xs[pixel_labels == label], ys[pixel_labels == label], scale)

    return [
        Candidate(float(strengths[label]), partial(locate_label, label))
        for label in 1 + np.argsort(-strengths[1:], kind="stable")[:MAX_CANDIDATES]
    ]


def find_highest_peaks(anomaly_map: Array, count: int) -> Array:
    """Return x, y of up to `count` local maxima as (n, 2), highest first."""
    peaks, values = np.zeros((count, 3), np.float32), np.asarray(anomaly_map, np.float32)
    # A plateau at the minimum, such as the area that a detector skipped, has no peak.
    found_count = kernels.find_highest_maxima(values, _PEAK_RADIUS_PX, float(values.min()), peaks)
    return peaks[: max(found_count, 1), :2].astype(int)


def _label_regions(xs: Array, ys: Array) -> tuple[int, Array]:
    """Return the label count and each point's label from 1, shared up to `_MERGE_PX` apart."""
    # Shortening each run of empty rows or columns to that distance leaves a small image to label.
    rows, columns = _compress_coordinates(ys), _compress_coordinates(xs)
    mask = np.zeros((rows.max() + 1, columns.max() + 1), np.uint8)
    mask[rows, columns] = 1
    count, labels = cv2.connectedComponents(cv2.dilate(mask, np.ones((_MERGE_PX,) * 2, np.uint8)))
    return count, labels[rows, columns].astype(int)


def _compress_coordinates(coordinates: Array) -> Array:
    used = np.flatnonzero(np.bincount(coordinates))
    compressed = np.zeros(used[-1] + 1, int)
    compressed[used[1:]] = np.cumsum(np.minimum(np.diff(used), _MERGE_PX + 1))
    return np.asarray(compressed[coordinates])


def _build_region(xs: Array, ys: Array, scale: Array) -> tuple[Box, Array]:
    mask = np.zeros((np.ptp(ys) + 1, np.ptp(xs) + 1), np.uint8)
    mask[ys - ys.min(), xs - xs.min()] = 255
    left, top = (int(value) for value in np.floor(scale * (xs.min(), ys.min())))
    right, bottom = (int(value) for value in np.ceil(scale * (xs.max() + 1, ys.max() + 1) - 1e-6))
    width, height = right - left, bottom - top
    return (left, top, width, height), resize_image(mask, (width, height)) // 128
