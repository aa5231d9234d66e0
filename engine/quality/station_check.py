"""Measures a scan of a retained reference sheet against the station's baseline scan of it."""

# The batch screen imports this module, and must open without SciPy.
__lazy_modules__ = ["scipy.ndimage"]

import cv2
import numpy as np
from scipy.ndimage import maximum_filter, median_filter

from engine.imaging.arrays import Array
from engine.imaging.frame import MM_PER_INCH
from engine.quality.reference_alignment import (
    ReferenceSheetError,
    SheetAlignment,
    align_reference_scans,
)
from engine.results import Measurement
from i18n import Message

_MAX_SCALE_ERROR_PERCENT = 0.3
_SHARPNESS_LIMITS_PERCENT = 85, 120
_MAX_TONE_ERROR = 2.0
_MAX_COLOUR_ERROR = 3.0
_MAX_NOISE_RATIO, _NOISE_ALLOWANCE = 1.3, 0.3
_MAX_DUST_COUNT, _MAX_DUST_AREA_MM2 = 4, 0.5
_MAX_STREAK_LEVELS = 8

SHARPNESS_BAND = 0.12, 0.2
"""The spatial frequencies, in cycles per pixel, at which sharpness is measured."""
_CONTRAST_BAND = 0.02, 0.06
_TILE_PX = 64
_MAX_TILE_COUNT = 1500
_MIN_TILE_COUNT = 16
_COLOUR_BLOCK_PX = 24
_TONE_BIN_COUNT = 5
_STREAK_WINDOW_PX = 21
_STREAK_SAMPLE_COUNT = 200
_PRINTED_LINE_ALLOWANCE = 0.15
_DUST_CONTRAST = 30
_MIN_SPECK_AREA_MM2 = 0.02
_POSITION_TOLERANCE_MM = 0.15


def measure_station(baseline: Array, scan: Array, dpi: float) -> tuple[Measurement, ...]:
    """Compare two (height, width, 3) uint8 sRGB scans of one sheet. `dpi` is the baseline's.

    Raises `ReferenceSheetError` if they do not show the same sheet.
    """
    baseline_grey, scan_grey = (cv2.cvtColor(i, cv2.COLOR_RGB2GRAY) for i in (baseline, scan))
    alignment = align_reference_scans(baseline_grey, scan_grey)
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    aligned = cv2.warpAffine(scan, alignment.transform, baseline.shape[1::-1], flags=flags)
    centres, baseline_tiles, scan_tiles = _extract_tiles(baseline_grey, scan_grey, alignment)
    noise_levels = _estimate_noise(baseline_tiles, scan_tiles)
    scale_errors = 100 * (np.linalg.norm(alignment.transform[:, :2], axis=1) - 1)
    sharpness = _measure_sharpness(centres, (baseline_tiles, scan_tiles), noise_levels)
    tone_error, colour_error = _measure_colour(baseline, aligned, alignment.mask)
    # Matching the tone first keeps a change of exposure from counting as dust.
    aligned_grey = cv2.cvtColor(aligned, cv2.COLOR_RGB2GRAY)
    table = _fit_tone_table(baseline_grey, aligned_grey, alignment.mask)
    specks_mm2 = _find_specks(
        baseline_grey, cv2.LUT(aligned_grey, table), alignment.mask, dpi / MM_PER_INCH
    )
    streak = _measure_streak(baseline_grey, cv2.LUT(scan_grey, table), alignment)
    scale_limits = -_MAX_SCALE_ERROR_PERCENT, _MAX_SCALE_ERROR_PERCENT
    max_noise = _MAX_NOISE_RATIO * noise_levels[0] + _NOISE_ALLOWANCE
    return (
        Measurement("station.scale_x", float(scale_errors[0]), "%", *scale_limits),
        Measurement("station.scale_y", float(scale_errors[1]), "%", *scale_limits),
        Measurement("station.sharpness", sharpness, "%", *_SHARPNESS_LIMITS_PERCENT),
        Measurement("station.tone", tone_error, "L*", -_MAX_TONE_ERROR, _MAX_TONE_ERROR),
        Measurement("station.colour", colour_error, "a*b*", None, _MAX_COLOUR_ERROR),
        Measurement("station.noise", noise_levels[1], "levels", None, max_noise),
        Measurement("station.dust_count", len(specks_mm2), "", None, _MAX_DUST_COUNT),
        Measurement("station.dust_area", float(specks_mm2.sum()), "mm²", None, _MAX_DUST_AREA_MM2),
        Measurement("station.streak", streak, "levels", None, _MAX_STREAK_LEVELS),
    )


def _extract_tiles(
    baseline: Array, scan: Array, alignment: SheetAlignment
) -> tuple[Array, Array, Array]:
    """Return (x, y) centres and matching tiles, without resampling: that would blur them."""
    half = _TILE_PX // 2
    step = max(half, int(np.sqrt(np.count_nonzero(alignment.mask) / _MAX_TILE_COUNT)))
    centres = np.argwhere(alignment.mask[::step, ::step])[:, ::-1] * step
    targets = np.rint(centres @ alignment.transform[:, :2].T + alignment.transform[:, 2])
    is_inside = np.ones(len(centres), bool)
    for points, image in ((centres, baseline), (targets, scan)):
        is_inside &= ((points >= half) & (points + half <= image.shape[::-1])).all(axis=1)
    if is_inside.sum() < _MIN_TILE_COUNT:
        raise ReferenceSheetError(
            Message("The reference sheet is too small in the scan to be measured.")
        )

    def crop_tiles(image: Array, points: Array) -> Array:
        corners = points[is_inside].astype(int) - half
        return np.array([image[y : y + _TILE_PX, x : x + _TILE_PX] for x, y in corners], np.float32)

    return centres[is_inside], crop_tiles(baseline, centres), crop_tiles(scan, targets)


def _estimate_noise(baseline_tiles: Array, scan_tiles: Array) -> tuple[float, float]:
    """Return both noise levels, from second differences in the baseline's smoothest tiles."""
    baseline, scan = (
        np.abs(np.diff(np.diff(tiles, 2, axis=1), 2, axis=2)).reshape(len(tiles), -1) / 6
        for tiles in (baseline_tiles, scan_tiles)
    )
    smoothest = np.argsort(baseline.mean(axis=1))[: max(len(baseline) // 5, 4)]
    gaussian_factor = np.sqrt(np.pi / 2)
    return (
        float(gaussian_factor * np.median(baseline[smoothest].mean(axis=1))),
        float(gaussian_factor * np.median(scan[smoothest].mean(axis=1))),
    )


def _measure_sharpness(
    centres: Array, tile_sets: tuple[Array, Array], noise_levels: tuple[float, float]
) -> float:
    """Return the fine contrast in percent of the baseline's, in the quadrant that differs most."""
    frequencies = np.hypot(np.fft.fftfreq(_TILE_PX)[:, None], np.fft.rfftfreq(_TILE_PX))
    window = np.outer(*[np.hanning(_TILE_PX)] * 2)
    quadrants = (centres > np.median(centres, axis=0)) @ (1, 2)
    ratios = []
    for tiles, noise in zip(tile_sets, noise_levels, strict=True):
        spectra = np.fft.rfft2((tiles - tiles.mean(axis=(1, 2), keepdims=True)) * window)
        power = np.abs(spectra) ** 2 / np.sum(window**2) - noise**2
        fine, coarse = (
            np.bincount(quadrants, power[:, (frequencies >= low) & (frequencies < high)].mean(1))
            for low, high in (SHARPNESS_BAND, _CONTRAST_BAND)
        )
        ratios.append(np.maximum(fine, 1e-6) / np.maximum(coarse, 1e-6))
    percentages = 100 * np.sqrt(ratios[1] / ratios[0])
    return float(percentages[np.argmax(np.abs(np.log(percentages / 100)))])


def _measure_colour(baseline: Array, aligned: Array, mask: Array) -> tuple[float, float]:
    """Return the largest L* shift of five tone ranges, and the 95th percentile a*b* distance."""
    size = tuple(max(side // _COLOUR_BLOCK_PX, 1) for side in baseline.shape[1::-1])
    is_inside = cv2.resize(mask * 255, size, interpolation=cv2.INTER_AREA) == 255

    def convert_blocks(image: Array) -> Array:
        means = [
            cv2.resize(channel.astype(np.float32) / 255, size, interpolation=cv2.INTER_AREA)
            for channel in cv2.split(image)
        ]
        blocks: Array = cv2.cvtColor(cv2.merge(means), cv2.COLOR_RGB2Lab)[is_inside]
        return blocks

    expected = convert_blocks(baseline)
    differences = convert_blocks(aligned) - expected
    tone_ranges = np.array_split(np.argsort(expected[:, 0]), _TONE_BIN_COUNT)
    tone_error = max((float(np.median(differences[i, 0])) for i in tone_ranges), key=abs)
    return tone_error, float(np.percentile(np.hypot(*differences[:, 1:].T), 95))


def _fit_tone_table(baseline: Array, aligned: Array, mask: Array) -> Array:
    """Return the lookup table from the scan's grey levels to the baseline's."""
    is_sampled = mask[::4, ::4] > 0
    expected_levels, levels = (
        np.percentile(image[::4, ::4][is_sampled], np.linspace(5, 95, 10))
        for image in (baseline, aligned)
    )
    offsets = np.interp(np.arange(256), levels, expected_levels - levels)
    return np.asarray(np.clip(np.rint(np.arange(256) + offsets), 0, 255), np.uint8)


def _find_specks(baseline: Array, aligned: Array, mask: Array, px_per_mm: float) -> Array:
    """Return the area in mm² of each mark or streak that the baseline does not have nearby."""
    radius = max(round(_POSITION_TOLERANCE_MM * px_per_mm), 1)
    kernel = np.ones((2 * radius + 1,) * 2, np.uint8)
    baseline, matched = (cv2.GaussianBlur(image, (0, 0), 0.6) for image in (baseline, aligned))
    excess = cv2.max(
        cv2.subtract(cv2.erode(baseline, kernel), matched),
        cv2.subtract(matched, cv2.dilate(baseline, kernel)),
    )
    _, _, statistics, _ = cv2.connectedComponentsWithStats(
        np.where(excess > _DUST_CONTRAST, mask, 0)
    )
    areas: Array = statistics[1:, cv2.CC_STAT_AREA] / px_per_mm**2
    specks: Array = areas[areas >= _MIN_SPECK_AREA_MM2]
    return specks


def _measure_streak(baseline: Array, scan: Array, alignment: SheetAlignment) -> float:
    """Return the contrast of the strongest new row or column: dust on a line sensor draws one."""
    expected, mask = (
        cv2.warpAffine(image, alignment.transform, scan.shape[::-1])
        for image in (baseline, alignment.mask)
    )
    # Resampling alters edges, so a printed line along an axis would read as a streak.
    gradient = cv2.morphologyEx(expected, cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8))
    mask[gradient > np.median(gradient[::4, ::4][mask[::4, ::4] > 0])] = 0
    contrasts = [0.0]
    for images in ((scan, expected, mask), (scan.T, expected.T, mask.T)):
        step = max(len(images[0]) // _STREAK_SAMPLE_COUNT, 1)
        actual_rows, expected_rows, is_inside = (image[::step] for image in images)
        lengths = is_inside.sum(axis=0)
        is_long = lengths > lengths.max() / 3
        residuals = np.where(is_inside, actual_rows - expected_rows.astype(np.float32), np.nan)
        new_lines = _compute_line_contrast(np.nanmedian(residuals[:, is_long], axis=0))
        printed = np.nanmedian(np.where(is_inside, expected_rows, np.nan)[:, is_long], axis=0)
        allowance = _PRINTED_LINE_ALLOWANCE * maximum_filter(_compute_line_contrast(printed), 5)
        contrasts.append(np.max(new_lines - allowance))
    return float(max(contrasts))


def _compute_line_contrast(profile: Array) -> Array:
    contrast: Array = np.abs(profile - median_filter(profile, _STREAK_WINDOW_PX))
    return contrast
