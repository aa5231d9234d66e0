"""Estimates the number of plates of a design, and their textures, from good samples only."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

import cv2
import numpy as np
from scipy import fft

from engine.imaging.arrays import Array
from engine.imaging.frame import Frame
from engine.imaging.operations import blur_image, estimate_robust_std
from engine.progress import Job, Progress
from engine.registration.plates.block_matching import BlockMatcher
from engine.registration.plates.fitting import (
    PlateFitter,
    PlateRegistration,
    make_texture_mask,
    remove_bend,
    unwarp_image,
    warp_plate,
)
from engine.registration.plates.splitting import has_independent_parts, split_plate
from engine.registration.plates.unmixing import solve_plates
from engine.runtime.parallel import map_parallel
from i18n import Message

MAX_PLATES = 4
# An additional plate must reduce the validation samples' residual energy by this fraction.
_MIN_GAIN = 0.03
# Two print passes whose relative shift varies less than this are modelled as one plate.
_MIN_SHIFT_STD_PX = 0.35
# A real plate is on every unit; one of unstable strength is a spurious fit to variable print.
# Differences of focus between cameras vary a fine plate's strength by up to 0.3.
_MAX_STRENGTH_VARIATION = 0.35
# Rejects a duplicate plate, which can fit print variations but whose shift is not register error.
_MAX_CORRELATION, _MAX_DUPLICATE_SHIFT_MM = 0.18, 6.0
# A copy of the first plate whose sign varies has no overall correlation. Real plates share 0.1.
_MAX_SHARED_FRACTION = 0.4
# Each of two attempts to add a plate starts from the samples at these residual energy quantiles.
_SEED_QUANTILES = ((0.3, 0.5, 0.7), (0.1, 0.4, 0.85))
_MAX_CONVERGENCE_STEPS, _MIN_ENERGY_GROWTH = 8, 1.08
_NOISE_SIGMA_MM = 1.5
_NOISE_FACTOR = 3
_DOMINANCE_FACTOR = 6


@dataclass(frozen=True)
class _Fit:
    plates: Array
    registrations: list[PlateRegistration]
    residuals: list[Array]
    removed_noise: Array
    """What noise suppression removed from each secondary plate."""


def separate_plates(frame: Frame, textures: Sequence[Array]) -> Job[Array]:
    """Return the plates' textures, (plates, height, width) float32, dominant plate first."""
    yield Progress(Message("Separating the plates"), 0, MAX_PLATES)
    textures = _equalize_contrast(textures)
    initial = _Separator(frame, textures).fit_first_plate()
    inliers = _select_inliers(frame, textures, initial)
    validation = [textures[index] for index in inliers[2::5]]
    training = np.delete(inliers, np.s_[2::5])
    separator = _Separator(frame, [textures[index] for index in training])
    fit = separator.refine_fit(initial.plates, [initial.registrations[index] for index in training])
    errors = separator.compute_errors(fit, validation)
    while len(fit.plates) < MAX_PLATES:
        yield Progress("Separating the plates", len(fit.plates), MAX_PLATES)
        for seed_quantiles in _SEED_QUANTILES:
            extended = separator.add_plate(fit, seed_quantiles)
            if np.median(separator.compute_errors(extended, validation) / errors) > 1 - _MIN_GAIN:
                continue
            extended = separator.converge_last_plate(extended)
            if _is_last_plate_valid(frame, extended):
                fit, errors = extended, separator.compute_errors(extended, validation)
                break
        else:
            break
    separator = _Separator(frame, [textures[index] for index in inliers])
    fit = separator.fit_plates(fit.plates)
    for index in range(1, len(fit.plates)):
        if len(fit.plates) < MAX_PLATES and (parts := split_plate(fit.plates, index)) is not None:
            split = separator.fit_plates(parts)
            if has_independent_parts(parts, index, split.registrations):
                fit = separator.fit_plates(split.plates)
    nominal = np.median([registration.strengths for registration in fit.registrations], axis=0)
    return np.asarray(fit.plates * nominal[:, None, None], np.float32)


def _equalize_contrast(textures: Sequence[Array]) -> list[Array]:
    """Scale `textures` to their median energy, so that sharpened, noisy ones do not dominate."""
    energies = np.array([_compute_energy(texture) for texture in textures]).clip(1e-12)
    gains = np.sqrt(np.median(energies) / energies).tolist()
    return [texture * gain for texture, gain in zip(textures, gains, strict=True)]


def _select_inliers(frame: Frame, textures: Sequence[Array], fit: _Fit) -> Array:
    """Return sample indices, excluding any of a similar design, which would bias every plate."""
    correlations = list(
        map(PlateFitter(frame, fit.plates).compute_correlation, textures, fit.registrations)
    )
    return np.flatnonzero(correlations >= 0.6 * np.median(correlations))


def _is_last_plate_valid(frame: Frame, fit: _Fit) -> bool:
    shifts = np.array([registration.offsets[:, 0] for registration in fit.registrations])
    shift_std_px = np.linalg.norm(
        estimate_robust_std(shifts[:, :-1] - shifts[:, -1:]), axis=1
    ).min()
    strengths = np.array([p.strengths[-1] / p.strengths[0] for p in fit.registrations])
    is_stable = estimate_robust_std(strengths) < _MAX_STRENGTH_VARIATION * np.median(strengths)
    is_moving = shift_std_px > _MIN_SHIFT_STD_PX
    is_distinct = _compute_shared_fraction(frame, *fit.plates[[0, -1]]) < _MAX_SHARED_FRACTION
    is_valid = is_moving and is_stable and is_distinct
    return bool(is_valid and not _is_last_plate_duplicate(frame, fit.plates))


def _compute_shared_fraction(frame: Frame, first: Array, plate: Array) -> float:
    """Return the fraction of the energy of `plate` that is locally a multiple of `first`."""
    sigma_px = _NOISE_SIGMA_MM * frame.px_per_mm / frame.downscale
    products, squares = (blur_image(first * other, sigma_px) for other in (plate, first))
    return float((products**2 / (squares + 1e-9)).sum() / (_compute_energy(plate) + 1e-12))


def _is_last_plate_duplicate(frame: Frame, plates: Array) -> bool:
    radius_px = round(_MAX_DUPLICATE_SHIFT_MM * frame.px_per_mm / frame.downscale)
    return any(
        _compute_peak_correlation(plate, plates[-1], radius_px) >= _MAX_CORRELATION
        for plate in plates[:-1]
    )


def _compute_peak_correlation(first: Array, second: Array, radius_px: int) -> float:
    """Return the maximum normalised cross-correlation over shifts of up to `radius_px`."""
    shifts = np.arange(-radius_px, radius_px + 1)
    correlation = fft.irfft2(fft.rfft2(first) * fft.rfft2(second).conj())
    correlation = correlation.take(shifts, 0, mode="wrap").take(shifts, 1, mode="wrap")
    return float(
        np.abs(correlation).max()
        / np.sqrt(_compute_energy(first) * _compute_energy(second) + 1e-20)
    )


def _compute_energy(image: Array) -> float:
    return float(np.vdot(image, image))


class _Separator:
    def __init__(self, frame: Frame, textures: Sequence[Array]) -> None:
        self._frame, self._textures, self._size = frame, textures, frame.downscaled_size
        self._matcher = BlockMatcher(self._size, frame.px_per_mm / frame.downscale)
        self._mask = cv2.erode(make_texture_mask(frame), np.ones((7, 7)))

    def fit_first_plate(self) -> _Fit:
        """Align the samples to their own mean, which sharpens one plate and blurs the others."""
        spectra = list(map_parallel(self._matcher.compute_spectra, self._textures))
        plate = np.mean(self._textures, axis=0)
        for _ in range(3):
            target = self._matcher.compute_spectra(plate)
            bends = list(map_parallel(partial(self._matcher.fit_bend, target), spectra))
            plate = np.mean(self._remove_bends(bends), axis=0)
        registrations = [PlateRegistration(bend, np.zeros((1, 3, 2)), np.ones(1)) for bend in bends]
        return self.refine_fit(plate[None], registrations)

    def add_plate(self, fit: _Fit, seed_quantiles: Sequence[float]) -> _Fit:
        """Return `fit` with one more plate: the mean of the mutually aligned residuals."""
        spectra = list(map_parallel(self._matcher.compute_spectra, fit.residuals))
        by_energy = np.argsort([_compute_energy(residual) for residual in fit.residuals])
        seeds = [int(by_energy[int(quantile * len(by_energy))]) for quantile in seed_quantiles]
        trials = (
            self._average_residuals(fit, spectra, fit.residuals[seed], seed) for seed in seeds
        )
        plate, offsets = max(trials, key=lambda trial: _compute_energy(trial[0]))
        for _ in range(2):
            plate, offsets = self._average_residuals(fit, spectra, plate, None)
        registrations = [
            replace(old, offsets=np.vstack([old.offsets, [new]]))
            for old, new in zip(fit.registrations, offsets, strict=True)
        ]
        plates = np.concatenate([fit.plates, np.zeros_like(plate)[None]])
        # Register again: with the new plate separated, misregistered samples now converge.
        fit = self.fit_plates(self._solve_fit(plates, registrations).plates)
        return self.refine_fit(fit.plates, fit.registrations)

    def converge_last_plate(self, fit: _Fit) -> _Fit:
        """Refit while the last plate gains energy: if it moves little, it separates slowly."""
        for _ in range(_MAX_CONVERGENCE_STEPS):
            energy, fit = _compute_energy(fit.plates[-1]), self.fit_plates(fit.plates)
            has_converged = _compute_energy(fit.plates[-1]) < _MIN_ENERGY_GROWTH * energy
            if has_converged or _is_last_plate_duplicate(self._frame, fit.plates):
                break
        return fit

    def fit_plates(self, plates: Array) -> _Fit:
        """Register every sample to `plates` with no initial estimate, and solve for them again."""
        register_plates = PlateFitter(self._frame, plates).register_plates
        return self._solve_fit(plates, list(map_parallel(register_plates, self._textures)))

    def refine_fit(self, plates: Array, registrations: list[PlateRegistration]) -> _Fit:
        fitter = PlateFitter(self._frame, plates)
        pairs = zip(self._textures, registrations, strict=True)
        return self._solve_fit(
            plates, list(map_parallel(lambda p: fitter.refine_registration(*p, steps=3), pairs))
        )

    def compute_errors(self, fit: _Fit, textures: Sequence[Array]) -> Array:
        """Return the residual energy of each of `textures` under `fit`."""
        fitter, plates = PlateFitter(self._frame, fit.plates), fit.plates.copy()
        # The first plate has the negative of the removed noise, which would count as error.
        for registration in fit.registrations:
            warps = registration.compute_warps(self._size)[1:]
            for noise, warp in zip(fit.removed_noise, warps, strict=True):
                cv2.scaleAdd(warp_plate(noise, warp), 1 / len(fit.residuals), plates[0], plates[0])

        def compute_error(texture: Array) -> float:
            registration = fitter.register_plates(texture)
            sample = remove_bend(texture, registration.bend)
            warps = registration.compute_warps(self._size)
            # Not divided by the gain, which rises as the plates' arbitrary scale drifts.
            return _compute_energy(self._subtract_model(sample, plates, warps)[0])

        return np.array(list(map_parallel(compute_error, textures))).clip(1e-12)

    def _average_residuals(
        self, fit: _Fit, spectra: list[Array], plate: Array, excluded_index: int | None
    ) -> tuple[Array, Array]:
        """Return the mean of the residuals aligned to `plate`, and their median-centred offsets."""
        target = self._matcher.compute_spectra(plate)
        offsets = np.array(
            list(map_parallel(lambda s: self._matcher.fit_affine(target, s), spectra))
        )
        offsets -= np.median(offsets, axis=0)
        warps = replace(fit.registrations[0], offsets=offsets).compute_warps(self._size)
        indices = [index for index in range(len(warps)) if index != excluded_index]
        aligned = map_parallel(
            lambda index: unwarp_image(fit.residuals[index], warps[index]), indices
        )
        return np.asarray(sum(aligned) / len(indices)), offsets

    def _remove_bends(self, bends: Sequence[Array]) -> list[Array]:
        pairs = zip(self._textures, bends, strict=True)
        return list(map_parallel(lambda pair: remove_bend(*pair), pairs))

    def _solve_fit(self, plates: Array, registrations: list[PlateRegistration]) -> _Fit:
        samples = self._remove_bends([registration.bend for registration in registrations])
        warps = [registration.compute_warps(self._size) for registration in registrations]

        def compute_residual(plates: Array, index: int) -> Array:
            residual, gain = self._subtract_model(samples[index], plates, warps[index])
            residual *= 1 / max(gain, 0.7)
            return residual

        solved = solve_plates(plates, dict(enumerate(warps)), compute_residual, steps=2)
        residuals = list(map_parallel(partial(compute_residual, solved), range(len(samples))))
        denoised = self._suppress_noise(solved, residuals)
        return _Fit(denoised, registrations, residuals, solved[1:] - denoised[1:])

    def _suppress_noise(self, plates: Array, residuals: list[Array]) -> Array:
        """Remove the noise that variable print leaves in each plate, which biases registration.

        A secondary plate is attenuated where its energy is at the noise level. Where the residual
        variance is high relative to a plate's energy, only the strongest plate is kept: another
        could deform to fit one variant of a signature, and gain a false region there.
        """
        sigma_px = _NOISE_SIGMA_MM * self._frame.px_per_mm / self._frame.downscale
        squares = np.zeros_like(plates[0])
        for residual in residuals:
            cv2.accumulateSquare(residual, squares)
        variance = blur_image(squares / len(residuals), sigma_px)
        energies = [blur_image(plate**2, sigma_px) + 1e-12 for plate in plates[1:]]
        min_energy = np.minimum(_DOMINANCE_FACTOR * variance, np.max(energies, axis=0, initial=0))
        gains = [
            (1 - _NOISE_FACTOR * variance / len(residuals) / energy).clip(0)
            * (energy >= min_energy)
            for energy in energies
        ]
        return np.stack([plates[0], *(p * s for p, s in zip(plates[1:], gains, strict=True))])

    def _subtract_model(self, sample: Array, plates: Array, warps: Array) -> tuple[Array, float]:
        """Return the residual and gain. Gain and focus are fitted so that they form no plate."""
        model = plates[0].copy()
        for plate, warp in zip(plates[1:], warps[1:], strict=True):
            model += warp_plate(plate, warp)
        regressors, residual = (model, cv2.Laplacian(model, -1)), sample * self._mask
        for regressor in regressors:
            regressor *= self._mask
        products = np.array([[np.vdot(a, b) for b in (*regressors, residual)] for a in regressors])
        weights = np.linalg.lstsq(products[:, :2], products[:, 2])[0].tolist()
        for regressor, weight in zip(regressors, weights, strict=True):
            cv2.scaleAdd(regressor, -weight, residual, residual)
        return residual, weights[0]
