"""Detects a unit's cut edges, whose position varies relative to the print."""

import cv2
import numpy as np

from engine.imaging.arrays import Array
from engine.imaging.die import fill_polygon
from engine.imaging.frame import CUT_TOLERANCE_MM, Frame
from engine.registration.alignment import AlignedUnit
from engine.registration.cut_tracing import MAX_BACKING_CHROMA

_SEGMENT_COUNT = 16
_BACKGROUND_CONTRAST = 16.0
_GUARD_MM = 0.15
_GUARD_PX = 2.5
_MAX_WAVINESS_MM = 0.5


def compute_paper_mask(frame: Frame, sample: Array, expected: Array, unit: AlignedUnit) -> Array:
    """Return a uint8 mask, 1 inside the cut, which includes a torn corner.

    A side whose edge was not traced reliably gets a line where `sample` departs from `expected`.
    """
    left, top, right, bottom = frame.outline
    width, height = frame.size
    # A tightly cropped scan may keep one row of backing, which is too thin to trace.
    mask: Array = cv2.threshold(unit.coverage, 0, 1, cv2.THRESH_BINARY)[1]
    if not mask.all():
        mask = cv2.erode(mask, np.ones((5, 5) if frame.die else (3, 3)))
    guard_px = _GUARD_PX + _GUARD_MM * frame.px_per_mm
    is_traced = np.zeros(4, bool)
    if cut_trace := unit.cut:
        is_traced = cut_trace.is_exact | frame.is_shaped
    # Each rotation moves another side to the top; the rotated views write through to `mask`.
    for quarter_turns, border_px in enumerate((top, width - right, height - bottom, left)):
        if is_traced[(quarter_turns + 1) % 4]:
            continue
        depth_px = min(border_px + round(CUT_TOLERANCE_MM * frame.px_per_mm), min(frame.size) // 3)
        band = slice(0, depth_px + max(3, round(frame.px_per_mm)))
        observed, reference, covered = (
            _compute_profiles(image, quarter_turns, band) for image in (sample, expected, mask)
        )
        side = np.rot90(mask, quarter_turns)[band]
        cut = _fit_cut_line(observed - reference, covered, depth_px, side.shape[1])
        scanned = _compute_profiles(unit.pixels, quarter_turns, band)
        if frame.die and _is_band(frame, cut, (observed, scanned), reference, covered):
            cut[:] = 0
        side &= np.arange(len(side))[:, None] >= cut + guard_px
    if cut_trace:
        mask &= fill_polygon(cut_trace.contour, frame.size, inset_px=guard_px)
    return mask


def _is_band(
    frame: Frame, cut: Array, observed: tuple[Array, Array], reference: Array, covered: Array
) -> bool:
    """Test whether what lies outside `cut` is a mark: partly paper, or of a saturated colour.

    `observed` is in the design's tones and as scanned. A colour cast tints grey in only one.
    """
    centres = ((np.arange(_SEGMENT_COUNT) + 0.5) * len(cut) / _SEGMENT_COUNT).astype(int)
    rows = np.arange(len(covered))[:, None]
    is_outside = (rows < cut[centres] - _MAX_WAVINESS_MM * frame.px_per_mm) & (covered > 0.5)
    if not is_outside.any():
        return False
    is_paper = np.abs(observed[0] - reference)[is_outside].max(axis=1) < _BACKGROUND_CONTRAST / 2
    chroma = min(np.ptp(np.median(colours[is_outside], axis=0)) for colours in observed)
    return bool(is_paper.mean() > 0.1 or chroma > MAX_BACKING_CHROMA)


def _compute_profiles(image: Array, quarter_turns: int, band: slice) -> Array:
    """Return (rows, _SEGMENT_COUNT[, 3]) means of `band`, one column per segment."""
    length = image.shape[1 - quarter_turns % 2]
    # `cv2.resize` is fast only for integer factors and unrotated memory order.
    strip = np.rot90(
        np.rot90(image, quarter_turns)[band, : length // _SEGMENT_COUNT * _SEGMENT_COUNT],
        -quarter_turns,
    )
    size = (strip.shape[1], _SEGMENT_COUNT) if quarter_turns % 2 else (_SEGMENT_COUNT, len(strip))
    return np.rot90(cv2.resize(strip, size, interpolation=cv2.INTER_AREA), quarter_turns).astype(
        int
    )


def _fit_cut_line(profiles: Array, covered: Array, depth_px: int, length: int) -> Array:
    """Return the first paper row for each column of a band along the top edge."""
    contrast = np.abs(profiles - np.median(profiles[depth_px:], axis=0)).max(axis=2)
    # Background votes for a deeper cut, paper against; pixels outside the scan count 0.
    votes = (np.minimum(contrast / _BACKGROUND_CONTRAST, 2) - 1) * (covered > 0.5)
    cumulative_votes = np.cumsum(np.vstack([np.zeros(_SEGMENT_COUNT), votes[:depth_px]]), axis=0)
    centres = (np.arange(_SEGMENT_COUNT) + 0.5) * length / _SEGMENT_COUNT
    rows = cumulative_votes.argmax(axis=0)
    # Exclude segments in which the cut is outside the scan or has no contrast.
    if (has_edge := rows > 0).sum() < _SEGMENT_COUNT / 4:
        return np.zeros(length)
    slope, intercept = _fit_repeated_median_line(centres[has_edge], rows[has_edge])
    return np.asarray(np.minimum(intercept + slope * np.arange(length), depth_px))


def _fit_repeated_median_line(xs: Array, ys: Array) -> tuple[float, float]:
    """Return slope and intercept by Siegel's estimator, which tolerates 50% outliers."""
    off_diagonal = ~np.eye(len(xs), dtype=bool)
    slopes = (ys[:, None] - ys)[off_diagonal] / (xs[:, None] - xs)[off_diagonal]
    slope = float(np.median(np.median(slopes.reshape(len(xs), -1), axis=1)))
    return slope, float(np.median(ys - slope * xs))
