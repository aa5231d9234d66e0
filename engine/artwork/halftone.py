"""Predicts an ink's halftone dots, and their moiré in the scan, from a few spatial frequencies.

A screen is periodic, and a defect is not, so the frequencies reproduce only a few percent of it.
"""

import cv2
import numpy as np
from scipy import fft

from engine.imaging.arrays import Array
from engine.imaging.operations import blur_image, downsample_image, get_size, resize_image

_MAX_FREQUENCY_COUNT = 8
# The amplitude and phase of each frequency may change over this distance.
_COHERENCE_MM = 1.3
_MIN_CYCLES_PER_MM = 0.6
_MIN_PEAK_RATIO = 5
_MAX_LEVELS = 60
_MIN_AREA_MM2 = 4


def predict_halftone(residual: Array, amplitude: Array, px_per_mm: float) -> Array:
    """Return the periodic part of `residual` that is a multiple of `amplitude`.

    All are (height, width, 3) float32. `amplitude` is the ink's colour where it is a tint.
    """
    channel_sum = np.ones((1, 3))
    energy = cv2.transform(amplitude * amplitude, channel_sum)
    if (energy > 0.05 * energy.max()).sum() < _MIN_AREA_MM2 * px_per_mm**2:
        return np.zeros_like(residual)
    projected = cv2.transform(residual.clip(-_MAX_LEVELS, _MAX_LEVELS) * amplitude, channel_sum)
    shape = [fft.next_fast_len(side, real=True) for side in projected.shape]
    spectrum, sigma_px = fft.rfft2(projected, shape), _COHERENCE_MM * px_per_mm
    rows = fft.fftfreq(shape[0]).astype(np.float32)
    columns = fft.rfftfreq(shape[1]).astype(np.float32)
    passband = np.zeros(spectrum.shape, np.float32)
    for row, column in _find_peaks(spectrum, rows, columns, px_per_mm):
        for sign in (1, -1):
            offsets = (
                (f - sign * f[i] + 0.5) % 1 - 0.5 for f, i in ((rows, row), (columns, column))
            )
            gains = (np.exp(-2 * np.square(np.pi * sigma_px * offset)) for offset in offsets)
            np.maximum(passband, np.outer(*gains), out=passband)
    width, height = get_size(projected)
    filtered = fft.irfft2(spectrum * passband, shape)[:height, :width]
    local_energy = blur_image(downsample_image(energy, 4), sigma_px / 4)
    local_energy = np.maximum(local_energy, 0.1 * energy.max())
    return np.asarray(
        amplitude * (filtered / resize_image(local_energy, (width, height)))[..., None]
    )


def _find_peaks(spectrum: Array, rows: Array, columns: Array, px_per_mm: float) -> list[list[int]]:
    """Return the indices of the strongest narrow peaks. `rows` and `columns` are frequencies."""
    power = cv2.blur(np.square(np.abs(spectrum)), (3, 3))
    side = 1 + 2 * round(0.015 * max(power.shape))
    # The geometric mean, unlike the arithmetic one, is hardly raised by the peak itself.
    background = cv2.exp(cv2.blur(cv2.log(power + 1), (side, side)))
    is_peak = (power > _MIN_PEAK_RATIO * background) & (
        power == cv2.dilate(power, np.ones((side // 2 | 1,) * 2))
    )
    peaks = np.argwhere(is_peak)
    peaks = peaks[
        np.hypot(rows[peaks[:, 0]], columns[peaks[:, 1]]) * px_per_mm > _MIN_CYCLES_PER_MM
    ]
    order = np.argsort(-power[*peaks.T], kind="stable")[:_MAX_FREQUENCY_COUNT]
    return list(peaks[order].tolist())
