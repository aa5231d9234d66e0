"""Coarse plate registration, to within a pixel, by block correlation."""

from copy import copy
from typing import Self

import cv2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from scipy import fft

from engine import kernels
from engine.imaging.arrays import Array
from engine.imaging.pose import BEND_REGULARIZATION, compute_bend_basis, normalize_points
from engine.imaging.spectra import invert_spectrum

_BLOCK_MM = 20
_SEARCH_RADIUS_MM = 3.0
_HYPOTHESIS_COUNT = 300
_PEAK_RADIUS_PX = 3
# The maximum scale change or rotation of a hypothesis. Between plates it is small; with more,
# two small, distant plates could be fitted as one.
_MAX_PAPER_STRAIN = 0.015
_MAX_PLATE_STRAIN = 0.003
# Of the strongest block's. A block with less energy has none of the plate's print.
_MIN_ENERGY_FRACTION = 0.02
# Enough for a plate's affine transform. The strongest of each few neighbours is kept.
_MAX_PLATE_BLOCK_COUNT = 20


def compute_affine_basis(points: Array, size: tuple[int, int]) -> Array:
    """Return the displacement fields 1, x and y (n, 3) at the pixel positions `points` (n, 2)."""
    return np.column_stack([np.ones(len(points)), normalize_points(points, size)])


class BlockMatcher:
    """Fits basis weights such that a plate's pixel p is at p + basis(p) @ weights."""

    def __init__(self, size: tuple[int, int], px_per_mm: float) -> None:
        self._size = size
        self._block_px = int(np.clip(16 * round(_BLOCK_MM * px_per_mm / 16), 32, 128))
        self._block_px = min(self._block_px, min(size))
        self._radius_px = min(round(_SEARCH_RADIUS_MM * px_per_mm), self._block_px // 3)
        xs, ys = (
            np.linspace(0, side - self._block_px, -(-side // self._block_px) + 1).astype(int)
            for side in size
        )
        self._origins = np.stack(np.meshgrid(xs, ys), axis=-1).reshape(-1, 2)
        self._centres = self._origins + (self._block_px - 1) / 2
        # Tukey's window: flat, but for a cosine over the outer 15% at each end.
        edge_distance = 0.5 - np.abs(np.linspace(-0.5, 0.5, self._block_px, dtype=np.float32))
        taper = np.sin(np.pi / 2 * np.minimum(edge_distance / 0.15, 1)) ** 2
        self._window = np.outer(taper, taper)
        rng = np.random.default_rng(0)
        self._triples = rng.random((_HYPOTHESIS_COUNT, 3))

    def select_printed_blocks(self, plate: Array) -> Self:
        """Return a matcher of only the blocks in which the texture `plate` has print."""
        energies = np.square(self._extract_blocks(plate)).sum(axis=(1, 2))
        indices = np.flatnonzero(energies >= _MIN_ENERGY_FRACTION * energies.max())
        groups = np.array_split(indices, min(len(indices), _MAX_PLATE_BLOCK_COUNT))
        indices = np.array([group[energies[group].argmax()] for group in groups])
        matcher = copy(self)
        matcher._origins, matcher._centres = self._origins[indices], self._centres[indices]
        return matcher

    def compute_spectra(self, image: Array) -> Array:
        """Return each block's spectrum, half whitened to sharpen the correlation peaks."""
        spectra = fft.rfft2(self._extract_blocks(image))
        spectra *= 1 / np.sqrt(np.abs(spectra) + 1e-3)
        return np.asarray(spectra)

    def fit_affine(self, plate: Array, image: Array, rejected: Array | None = None) -> Array:
        """Return (3, 2) affine basis weights, away from any `rejected` ones.

        `plate` and `image` come from `compute_spectra`.
        """
        basis = compute_affine_basis(self._centres, self._size)
        surfaces = self._correlate_blocks(plate, image)
        if rejected is not None:
            centres = np.round(basis @ rejected + self._radius_px).astype(int).tolist()
            for surface, centre in zip(surfaces, centres, strict=True):
                cv2.circle(surface, centre, _PEAK_RADIUS_PX, (0,), cv2.FILLED)
        regularization = np.array([1e-6, 0.05, 0.05])
        return self._fit_weights(surfaces, basis, regularization, _MAX_PLATE_STRAIN)

    def fit_bend(self, plate: Array, image: Array) -> Array:
        """Return (n, 2) bend basis weights. Both arguments come from `compute_spectra`."""
        basis = compute_bend_basis(self._centres, self._size)
        regularization = 1e-3 * BEND_REGULARIZATION + 1e-6
        return self._fit_weights(
            self._correlate_blocks(plate, image), basis, regularization, _MAX_PAPER_STRAIN
        )

    def _extract_blocks(self, image: Array) -> Array:
        side = self._block_px
        blocks: Array = sliding_window_view(image, (side, side))[*self._origins.T[::-1]]
        blocks *= self._window
        return blocks

    def _correlate_blocks(self, plate: Array, image: Array) -> Array:
        shifts = np.arange(-self._radius_px, self._radius_px + 1)
        return invert_spectrum(image * plate.conj(), self._block_px, shifts, shifts)

    def _fit_weights(
        self, surfaces: Array, basis: Array, regularization: Array, max_strain: float
    ) -> Array:
        predicted = self._find_consensus(surfaces, max_strain)
        for radius in (3, 2, 1):
            shifts, heights = self._find_local_peaks(surfaces, predicted, radius)
            confidence = heights.clip(0) ** 2 / (1 + np.square(shifts - predicted).sum(axis=1) / 4)
            weighted = basis.T * (confidence / (confidence.sum() + 1e-20))
            weights = np.linalg.solve(weighted @ basis + np.diag(regularization), weighted @ shifts)
            predicted = basis @ weights
        return weights

    def _find_consensus(self, surfaces: Array, max_strain: float) -> Array:
        """Return each block's shift (n, 2) under the affine hypothesis with the most support.

        Line patterns are periodic, so a single block's highest peak may be off by a period.
        """
        count, side, _ = surfaces.shape
        flat = np.vstack([surfaces.reshape(count, -1), surfaces.sum(axis=0).ravel()])
        peaks = np.column_stack(np.divmod(flat.argmax(axis=1), side)[::-1])
        cumulative = np.cumsum(flat[:count].max(axis=1).clip(1e-12).astype(float) ** 2)
        triples = np.searchsorted(cumulative, self._triples * cumulative[-1])
        basis = compute_affine_basis(self._centres, self._size)
        solvable = triples[np.abs(np.linalg.det(basis[triples])) > 0.02]
        affines = np.linalg.solve(basis[solvable], peaks[solvable])
        strain = np.abs(affines[:, 1:]).max(axis=2) / np.array(self._size) * 2
        fields = np.concatenate(
            [
                np.repeat(peaks[:, None], count, axis=1),
                basis @ affines[strain.max(axis=1, initial=0) < max_strain],
            ]
        )
        best = kernels.find_best_field(surfaces, fields.astype(np.float32))
        return np.asarray(fields[best] - self._radius_px, dtype=float)

    def _find_local_peaks(self, surfaces: Array, shifts: Array, radius: int) -> tuple[Array, Array]:
        """Return the subpixel position and height of each peak within `radius` of `shifts`."""
        centres = (shifts + self._radius_px).astype(np.float32)
        peaks = np.empty((len(surfaces), 3), np.float32)
        kernels.find_local_peaks(surfaces, centres, radius, peaks)
        return peaks[:, :2].astype(float) - self._radius_px, peaks[:, 2]
