"""Detects a band of the scan that is compressed or stretched, as when the feed speed changes.

Such a band displaces all print along one axis of the scan, equally across the whole unit. A fold
or a misregistered plate displaces it in one step or everywhere, and stays a finding.
"""

import cv2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from engine.imaging.arrays import Array
from engine.imaging.frame import Frame
from engine.imaging.pose import Pose
from engine.reasons import Reason
from engine.reference.expected_print import ImagePair

_FLOW_PX_PER_MM = 2.0
# The flow estimator needs this size, and so do three lanes.
_MIN_UNIT_MM = 12
_POINT_PITCH_MM = 1.0
_BIN_MM = 4.0
_LANE_COUNT = 3
_MIN_BIN_POINTS = 8
# A band has this relative change of scale in this many consecutive bins, in every lane.
_MIN_STRAIN, _MIN_BAND_BINS = 0.035, 3
# Of the band's mean strain, in each of its bins and lanes. A fold is concentrated in one bin.
_MIN_UNIFORMITY = 0.5
# The displacement that registration left uncorrected.
_MIN_RESIDUAL_MM = 0.1
# A flow that raises the difference from the expected print by this factor is spurious.
_MAX_ERROR_RATIO = 1.2


class _AxisCells:
    """Groups points into bins along one scan axis, and each bin into lanes of equal counts."""

    def __init__(self, along: Array, across: Array, px_per_mm: float) -> None:
        bins = ((along - along.min()) / (_BIN_MM * px_per_mm)).astype(int)
        order = np.argsort(bins * (np.ptp(across) + 1) + across)
        bin_counts = np.bincount(bins)
        # (lanes, bins). The first lanes take the remainder.
        self._counts = (bin_counts + np.arange(_LANE_COUNT)[::-1, None]) // _LANE_COUNT
        starts = bin_counts.cumsum() - bin_counts + self._counts.cumsum(axis=0) - self._counts
        offsets = np.arange(self._counts.max())
        self._indices = order.take(starts[..., None] + offsets, mode="clip")
        self._is_padding = offsets >= self._counts[..., None]
        self._is_filled = bin_counts >= _LANE_COUNT * _MIN_BIN_POINTS

    def compute_medians(self, values: Array) -> Array:
        """Return the (lanes, bins) medians of `values`, one per point. NaN for a sparse bin."""
        cells = np.sort(np.where(self._is_padding, np.inf, values[self._indices]))
        middle = np.dstack([self._counts - 1, self._counts]) // 2
        medians = np.take_along_axis(cells, middle, 2).mean(axis=2)
        return np.asarray(np.where(self._is_filled, medians, np.nan))


def diagnose_distortion(frame: Frame, pose: Pose, pair: ImagePair) -> Reason | None:
    """Return the reason if the scan has a distorted band that registration did not correct."""
    if min(frame.unit_mm) < _MIN_UNIT_MM:
        return None
    points, shifts = _measure_flow(frame, pair)
    registered, observed = pose.to_scan(points), pose.to_scan(points + shifts)
    px_per_mm = frame.px_per_mm * pose.scale
    for axis in (0, 1):
        along = observed[:, axis]
        cells = _AxisCells(along, observed[:, 1 - axis], px_per_mm)
        residuals_mm = cells.compute_medians(along - registered[:, axis]) / px_per_mm
        if np.abs(np.nan_to_num(np.median(residuals_mm, axis=0))).max() < _MIN_RESIDUAL_MM:
            continue
        displacements_mm = cells.compute_medians(along - _fit_plane(points, along)) / px_per_mm
        if strain := _find_band_strain(displacements_mm):
            return Reason("scan_distorted", {"strain": abs(strain)})
    return None


def _measure_flow(frame: Frame, pair: ImagePair) -> tuple[Array, Array]:
    """Return a grid of points (n, 2) in the design frame, and the sample's shift at each."""
    factor = _FLOW_PX_PER_MM / frame.px_per_mm
    expected, sample = (
        cv2.resize(
            cv2.cvtColor(image, cv2.COLOR_RGB2GRAY), None, None, factor, factor, cv2.INTER_AREA
        )
        for image in (pair.expected, pair.sample)
    )
    estimator = cv2.DISOpticalFlow.create(cv2.DISOPTICAL_FLOW_PRESET_MEDIUM)
    estimator.setFinestScale(0)
    estimator.setPatchStride(4)
    estimator.setVariationalRefinementIterations(1)  # The medians over cells need no smoother flow.
    flow = estimator.calc(expected, sample, np.zeros((*sample.shape, 2), np.float32))
    # On periodic print, such as a barcode, the flow can jump to a match that is no match.
    grid = np.dstack([*np.indices(sample.shape, np.float32)[::-1]])
    warped = cv2.remap(sample, grid + flow, None, cv2.INTER_LINEAR, None, cv2.BORDER_REPLICATE)
    if cv2.norm(warped, expected) > _MAX_ERROR_RATIO * cv2.norm(sample, expected):
        flow[:] = 0
    rows, columns = frame.get_inner_slices()
    pitch_px = _POINT_PITCH_MM * frame.px_per_mm
    xs, ys = np.meshgrid(*(np.arange(span.start, span.stop, pitch_px) for span in (columns, rows)))
    shifts = flow[(ys * factor).astype(int), (xs * factor).astype(int)] / factor
    return np.column_stack([xs.ravel(), ys.ravel()]), shifts.reshape(-1, 2)


def _fit_plane(points: Array, values: Array) -> Array:
    """Return the least-squares affine function of `points` that approximates `values`, at each."""
    basis = np.column_stack([points, np.ones(len(points))])
    return np.asarray(basis @ np.linalg.solve(basis.T @ basis, values @ basis))


def _find_band_strain(displacements_mm: Array) -> float | None:
    """Return the largest relative change of scale that extends over a band, if there is one.

    `displacements_mm` is (lanes, bins), relative to a rigid unit.
    """
    strains = np.diff(displacements_mm) / _BIN_MM
    if np.isfinite(strains[0]).sum() < 2 * _MIN_BAND_BINS:
        return None
    strains = np.nan_to_num(strains - np.nanmedian(strains))
    bands = sliding_window_view(strains, _MIN_BAND_BINS, axis=1)  # (lanes, bands, bins)
    by_bin, by_lane = np.median(bands, axis=0), bands.mean(axis=2)
    means = by_bin.mean(axis=1)
    min_strains = np.maximum(_MIN_STRAIN, _MIN_UNIFORMITY * np.abs(means))
    is_band = ((by_bin.T * np.sign(means)).min(axis=0) >= min_strains) & (
        (by_lane * np.sign(means)).min(axis=0) >= min_strains
    )
    return max(means[is_band].tolist(), key=abs, default=None)
