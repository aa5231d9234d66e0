"""Normalizes exposure, lighting and focus. `checks.measurements` measures what this removes."""

import cv2
import numpy as np

from engine import kernels
from engine.imaging.arrays import Array
from engine.imaging.bands import UpsampledMap, map_bands
from engine.imaging.die import make_die_mask
from engine.imaging.frame import CELL_PX, CUT_TOLERANCE_MM, Frame
from engine.imaging.operations import (
    apply_curve,
    average_areas,
    average_channels,
    blur_image,
    compute_median,
    downsample_image,
    resize_image,
    to_uint8,
)

_QUANTILES = np.concatenate([[0.005], np.linspace(0.02, 0.98, 25), [0.995]])
_LIGHTING_SIGMA_MM = 9.0
_FOCUS_SIGMA_MM = 4.0
_FULL_RANGE = np.array([[0, 0, 0], [255, 255, 255]], np.uint8)


def compute_tones(frame: Frame, pixels: Array) -> Array:
    """Return (n, 3) level quantiles of the unit, downsampled to be independent of focus."""
    inner, cell_px = frame.get_inner_slices(), max(2, round(0.7 * frame.px_per_mm))
    cells = downsample_image(pixels[inner], cell_px)
    if frame.is_shaped:
        die_mask = make_die_mask(frame, CUT_TOLERANCE_MM)[inner]
        cells = cells[downsample_image(die_mask, cell_px) > 0][None]
    # A stable sort of uint8 is a radix sort, and several times faster than `np.quantile`.
    levels = np.sort(np.reshape(cv2.split(cells), (3, -1)), kind="stable").T
    fractions, ranks = np.modf(_QUANTILES * (len(levels) - 1))
    lower, upper = (levels.take(ranks.astype(int) + step, axis=0, mode="clip") for step in (0, 1))
    return np.asarray(lower + fractions[:, None] * (upper - lower))


def fit_tone_curve(tones: Array, target: Array) -> Array:
    """Fit the (256, 1, 3) uint8 lookup table that maps `tones` to `target`."""
    levels = np.linspace(0, 1, 256)
    curves = []
    for source_levels, target_levels in zip(tones.T / 255, target.T / 255, strict=True):
        # Ridge regularization reduces the fit to a gain if the design has too few tones.
        terms = np.vander(source_levels, 3)
        weights = np.linalg.solve(
            terms.T @ terms + np.diag([1e-3, 1e-9, 3e-4]), terms.T @ target_levels
        )
        clamped = levels.clip(source_levels[0], source_levels[-1])
        slope = np.clip(np.polyval(np.polyder(weights), clamped), 0.5, 2)
        curves.append(
            np.maximum.accumulate(np.polyval(weights, clamped) + slope * (levels - clamped))
        )
    return to_uint8(np.stack(curves, axis=-1)[:, None] * 255)


def invert_tone_curve(pixels: Array, curve: Array) -> Array:
    inverse = [np.searchsorted(channel, np.arange(256)) for channel in curve[:, 0].T]
    return apply_curve(pixels, np.stack(inverse, axis=-1)[:, None].clip(0, 255).astype(np.uint8))


def match_colours(frame: Frame, expected: Array, sample: Array, paper_mask: Array) -> Array:
    """Adjust `expected` in place to the saturation and lighting of `sample`, and return it."""
    cell_px = CELL_PX * frame.downscale
    grid = frame.size[0] // cell_px, frame.size[1] // cell_px
    source, target = average_areas(expected, grid), average_areas(sample, grid)
    valid_mask = (average_areas(paper_mask, grid) > 0.998).astype(np.float32)[..., None]
    terms = np.dstack([source, np.full_like(valid_mask, 100)])
    weights, gain = valid_mask, np.ones_like(source)
    for _ in range(3):
        weighted = (terms * weights).reshape(-1, 4).T
        normal_matrix = weighted @ terms.reshape(-1, 4) + 2 * valid_mask.sum() * np.eye(4)
        matrix = np.eye(4, 3) + np.linalg.solve(
            normal_matrix, weighted @ (target / gain - source).reshape(-1, 3)
        )
        fitted = (terms @ matrix).astype(np.float32)
        sigma = _LIGHTING_SIGMA_MM * frame.px_per_mm / cell_px
        gain = (blur_image(weights * fitted * target, sigma) + 1) / (
            blur_image(weights * fitted**2, sigma) + 1
        )
        weights = valid_mask * _compute_cauchy_weights(
            np.linalg.norm(target - fitted * gain, axis=2, keepdims=True)
        )
    colour_matrix = np.ascontiguousarray((matrix * [[1], [1], [1], [100]]).T, np.float32)
    gains = UpsampledMap(gain[:, None], frame.size)
    map_bands(
        lambda rows: kernels.recolour_rows(
            colour_matrix, *gains.upsample_band(rows), expected[rows]
        ),
        expected,
    )
    return expected


def match_detail(
    frame: Frame,
    expected: Array,
    sample: Array,
    paper_mask: Array,
    level_range: Array = _FULL_RANGE,
) -> tuple[Array, float]:
    """Adjust `expected` in place to the local focus and contrast of `sample`.

    Return it and the sharpness: the fraction of the design's fine detail that `sample` has.
    `level_range` is (2, 3) uint8: the lowest and highest RGB levels that the scan can represent.
    """
    step, cell_px = frame.downscale, CELL_PX * frame.downscale
    grey, sparse = average_channels(expected), np.s_[:: 3 * step, :: 3 * step]
    error_scale = _compute_error_scale(cv2.absdiff(average_channels(sample[sparse]), grey[sparse]))
    cells = np.zeros((len(grey) // cell_px, grey.shape[1] // cell_px, 5, 4), np.float32)

    def add_band_moments(rows: slice) -> None:
        band_cells = cells[rows.start // cell_px : rows.stop // cell_px]
        kernels.add_detail_moments(
            grey, sample, paper_mask, rows.start, step, error_scale, band_cells
        )

    map_bands(add_band_moments, expected, multiple_px=cell_px)
    moments = _smooth_moments(frame, cells)
    global_moments = moments.mean(axis=(0, 1))
    local_moments = moments + 0.1 * global_moments
    weights = np.linalg.solve(
        local_moments[..., :-1] + np.eye(len(global_moments)), local_moments[..., -1:]
    )[..., 0]
    limits = np.tile(level_range, frame.size[0])
    planes = UpsampledMap(weights.swapaxes(1, 2)[..., None], frame.size)
    map_bands(
        lambda rows: kernels.add_detail(
            grey, rows.start, *planes.upsample_band(rows), limits, expected[rows]
        ),
        expected,
    )
    return expected, 1 + float(global_moments[0, -1] / (global_moments[0, 0] + 1))


def _smooth_moments(frame: Frame, moments: Array) -> Array:
    """Average the cells' (5, 4) `moments` over `_FOCUS_SIGMA_MM`, as (4, 5) on a coarser grid."""
    step_px = max(_FOCUS_SIGMA_MM * frame.px_per_mm / 1.5, CELL_PX * frame.downscale)
    grid = round(frame.size[0] / step_px), round(frame.size[1] / step_px)
    sigma = _FOCUS_SIGMA_MM * frame.px_per_mm / step_px
    columns = (
        blur_image(resize_image(column, grid), sigma) for column in np.unstack(moments, axis=2)
    )
    return np.stack(list(columns), axis=3)


def _compute_cauchy_weights(error: Array) -> Array:
    """Return weights that keep outliers (defects, serial numbers) from biasing a fit."""
    return np.asarray(1 / (1 + np.square(error / _compute_error_scale(error[::3, ::3]))))


def _compute_error_scale(errors: Array) -> float:
    """Return the error that has half the weight in a robust fit."""
    return 4 * compute_median(errors) + 2
