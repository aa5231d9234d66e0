"""Solves for the plate images, given each plate's warp in each sample."""

from collections.abc import Callable, Collection, Mapping
from functools import partial
from itertools import combinations

import cv2
import numpy as np
from scipy import fft

from engine.imaging.arrays import Array
from engine.imaging.bands import map_bands
from engine.imaging.geometry import make_translation
from engine.imaging.operations import make_corners
from engine.imaging.translation import add_warped_image
from engine.runtime.parallel import map_on_idle_cores, map_parallel

# Assigns to the first plate the low frequencies that the shifts cannot separate. That part does
# not move, and errs in proportion to a unit's shift, so a plate that moves further has less ridge.
_RIDGE_RANGE = 0.003, 0.04
_MAX_RIDGE_SHIFT_STD_PX = 2.5
# The mixing matrices of this many rows of frequencies fit in the CPU's cache.
_BAND_PX = 32


def solve_plates(
    plates: Array,
    warps: Mapping[int, Array],
    compute_residual: Callable[[Array, int], Array],
    *,
    steps: int,
) -> Array:
    """Return `plates`, (plates, height, width[, channels]) float32, refined by least squares.

    `warps` maps the index of each sample to use to its warps. `compute_residual(plates, index)`
    returns that sample minus the model.
    """
    for _ in range(steps):
        plates = update_plates(plates, warps, partial(compute_residual, plates), warps.values())
    return plates


def update_plates(
    plates: Array,
    warps: Mapping[int, Array],
    compute_residual: Callable[[int], Array],
    all_warps: Collection[Array],
) -> Array:
    """Take a recursive least-squares step towards the solution for the samples of `all_warps`.

    Only the samples in `warps` are evaluated: `plates` must be the solution for any others, whose
    gradients then sum to zero.
    """
    gradient = np.zeros_like(plates)
    errors = map_parallel(compute_residual, warps)
    for error, sample_warps in zip(errors, warps.values(), strict=True):
        map_bands(partial(_add_gradients, gradient, error, sample_warps), error)
    _solve_in_place(gradient.reshape(*plates.shape[:3], -1), np.array([*all_warps]))
    gradient += plates
    return gradient


def _solve_in_place(gradient: Array, warps: Array) -> None:
    """Replace `gradient`, (plates, height, width, channels), with the least-squares step."""
    plate_count, height, width, channel_count = gradient.shape
    spectra = np.empty((channel_count, plate_count, height, width // 2 + 1), np.complex64)
    planes = list(np.ndindex(channel_count, plate_count))
    shifts = _compute_shifts(warps, width, height)
    ridges = _compute_ridges(shifts)
    x_phases = {
        (p, q): _compute_phases(shifts[q, :, 0] - shifts[p, :, 0], fft.rfftfreq(width))
        for p, q in combinations(range(plate_count), 2)
    }

    def transform_plane(index: tuple[int, ...]) -> None:
        spectra[index] = fft.rfft2(gradient[index[1], ..., index[0]])

    def solve_band(rows: slice) -> None:
        # A shift is a phase ramp, so each spatial frequency has its own mixing matrix.
        band, frequencies = spectra[:, :, rows], fft.fftfreq(height)[rows]
        mixing = np.empty((plate_count, *band.shape[1:]), np.complex64)
        for p in range(plate_count):
            mixing[p, p] = len(warps) * (1 + ridges[p])
        for (p, q), x_phase in x_phases.items():
            y_phase = _compute_phases(shifts[q, :, 1] - shifts[p, :, 1], frequencies)
            mixing[p, q] = y_phase.T @ x_phase * (len(warps) / len(x_phase))
            mixing[q, p] = mixing[p, q].conj()
        _eliminate_in_place(mixing, band.swapaxes(0, 1))

    def invert_plane(index: tuple[int, ...]) -> None:
        gradient[index[1], ..., index[0]] = fft.irfft2(spectra[index], s=(height, width))

    map_on_idle_cores(transform_plane, planes)
    map_on_idle_cores(solve_band, [slice(y, y + _BAND_PX) for y in range(0, height, _BAND_PX)])
    map_on_idle_cores(invert_plane, planes)


def _add_gradients(gradient: Array, error: Array, warps: Array, rows: slice) -> None:
    """Add one sample's `error`, resampled to each plate's coordinates, to `rows` of `gradient`."""
    gradient[0, rows] += error[rows]
    for total, warp in zip(gradient[1:], warps[1:], strict=True):
        to_frame = cv2.invertAffineTransform(warp) @ make_translation(0, rows.start)
        add_warped_image(total[rows], error, to_frame, 1, cv2.BORDER_CONSTANT)


def _compute_shifts(warps: Array, width: int, height: int) -> Array:
    """Return (plates, n, 2): the shifts of `warps` (samples, plates, 2, 3) at four points each.

    They approximate the affine warps well enough for each step to remove most of the error.
    """
    points = make_corners(0.2, 0.2, 0.8, 0.8) * (width, height)
    warped = np.einsum("npij,kj->pnki", warps, np.column_stack([points, np.ones(4)]))
    return np.asarray(warped - points).reshape(len(warped), -1, 2)


def _compute_ridges(shifts: Array) -> list[float]:
    """Return each plate's ridge, from its least movement against another plate."""
    variances = (shifts[:, None] - shifts).var(axis=2).sum(axis=2)
    np.fill_diagonal(variances, np.inf)
    ridges = _RIDGE_RANGE[1] * _MAX_RIDGE_SHIFT_STD_PX**2 / variances.min(axis=1).clip(1e-9)
    return [0.0, *ridges[1:].clip(*_RIDGE_RANGE).tolist()]


def _compute_phases(shifts: Array, frequencies: Array) -> Array:
    angles = (2 * np.pi * np.outer(shifts, frequencies)).astype(np.float32)
    return np.asarray(np.cos(angles) + 1j * np.sin(angles))


def _eliminate_in_place(matrices: Array, vectors: Array) -> None:
    """Solve over the leading axes by Gauss-Jordan; LAPACK would loop over millions of matrices.

    The matrices are positive definite, so no pivoting is needed. `vectors` becomes the solution.
    """
    for step, row in enumerate(matrices):
        scale, rest = 1 / row[step].real, slice(step + 1, None)
        row[rest] *= scale
        vectors[step] *= scale
        for index, other in enumerate(matrices):
            if index != step:
                other[rest] -= other[step] * row[rest]
                vectors[index] -= other[step] * vectors[step]
