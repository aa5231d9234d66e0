"""Subpixel registration of known plates to one unit."""

import math
from dataclasses import dataclass, replace

import cv2
import numpy as np

from engine import kernels
from engine.imaging.arrays import Array
from engine.imaging.die import make_die_mask
from engine.imaging.frame import CUT_TOLERANCE_MM, Frame
from engine.imaging.operations import (
    average_areas,
    average_channels,
    blur_image,
    compute_median,
    get_size,
    make_scaling,
    to_density,
    to_uint8,
)
from engine.imaging.pose import BEND_REGULARIZATION, BEND_TERM_COUNT, Pose, compute_bend_basis
from engine.registration.plates.block_matching import BlockMatcher
from engine.registration.plates.normal_equations import NormalEquations

_POINTS_PER_PLATE, _FORMAT_1_POINTS_PER_PLATE = 2500, 4000
_TEXTURE_MM = 0.8
_NOISE_CELL_MM = 4
# The unit's median error counts as this many points in each cell.
_PRIOR_POINT_COUNT = 4
_CONVERGENCE_PX = 0.04
_MAX_STEPS = 7
# Of the first plate's strength. A plate at the wrong position, or a missing one, reaches about 0.4.
_MIN_MATCHED_STRENGTH = 0.55
_MIN_GROUP_COUNT = 600


@dataclass(frozen=True)
class PlateRegistration:
    """In pixels of the downsampled frame. The first plate is fixed; `bend` deforms the paper."""

    bend: Array
    """(n, 2) weights of the bend basis."""
    offsets: Array
    """(plates, 3, 2): a plate's pixel p maps to about p + compute_affine_basis(p) @ offsets."""
    strengths: Array
    """(plates,) ink strength relative to the teach set."""

    def compute_warps(self, size: tuple[int, int], scale: int = 1) -> Array:
        """Return (plates, 2, 3) transforms from the frame, of `size` and `scale`, to each plate."""
        width, height = size
        to_basis = np.array(
            [[0, 0, 1], [2 / width, 0, 1 / width - 1], [0, 2 / height, 1 / height - 1]]
        )
        return np.asarray(np.eye(2, 3) - scale * self.offsets.transpose(0, 2, 1) @ to_basis)


def warp_plate(
    plate: Array,
    affine: Array,
    interpolation: int = cv2.INTER_LINEAR,
    size: tuple[int, int] | None = None,
) -> Array:
    """Resample `plate` into the frame; `affine` maps frame to plate coordinates."""
    flags = interpolation | cv2.WARP_INVERSE_MAP
    return cv2.warpAffine(plate, affine, size or get_size(plate), None, flags, cv2.BORDER_REPLICATE)


def unwarp_image(image: Array, affine: Array, interpolation: int = cv2.INTER_LINEAR) -> Array:
    """Resample `image` from frame to plate coordinates."""
    return cv2.warpAffine(image, affine, image.shape[1::-1], None, interpolation)


def extract_texture(frame: Frame, pixels: Array, homography: Array) -> Array:
    """Return high-pass float32 density in the downsampled frame, with the cut edges masked."""
    to_scan = homography @ make_scaling(frame.downscale, frame.downscale)
    grey = average_channels(pixels)
    if (factor := int(Pose.from_homography(frame.downscaled_size, to_scan).scale + 0.3)) > 1:
        width, height = (side // factor for side in get_size(grey))
        grey = average_areas(grey[: height * factor, : width * factor], (width, height))
        to_scan = make_scaling(1 / factor, 1 / factor) @ to_scan
    flags, grey = cv2.INTER_CUBIC | cv2.WARP_INVERSE_MAP, np.asarray(grey, np.float32)
    small = cv2.warpPerspective(
        grey, to_scan, frame.downscaled_size, None, flags, cv2.BORDER_REPLICATE
    )
    density = to_density(to_uint8(small))
    coarse = blur_image(density, max(2.0, _TEXTURE_MM * frame.px_per_mm / frame.downscale))
    return np.asarray((blur_image(density, 0.7) - coarse) * make_texture_mask(frame))


def make_texture_mask(frame: Frame) -> Array:
    mask = np.zeros(frame.downscaled_size[::-1], np.float32)
    rows, columns = (
        slice(s.start // frame.downscale, s.stop // frame.downscale)
        for s in frame.get_inner_slices()
    )
    mask[rows, columns] = 1
    if frame.is_shaped:  # The cut would otherwise be registered as if it were print.
        mask *= make_die_mask(frame, CUT_TOLERANCE_MM, frame.downscale)
    return mask


def remove_bend(image: Array, bend: Array) -> Array:
    return Pose(image.shape[1::-1], np.eye(3), bend).resample_unit(image)


def compute_plate_bounds(plates: Array) -> Array:
    """Return (plates, 2, 2): the top left and bottom right of the bulk of each plate's texture."""
    cumulative = [np.cumsum((plates**4).sum(axis=axis), axis=1) for axis in (1, 2)]
    bounds = [
        [(s < quantile * s[:, -1:]).sum(axis=1) for s in cumulative] for quantile in (0.03, 0.97)
    ]
    return np.asarray(np.transpose(bounds, (2, 0, 1)), float)


class PlateFitter:
    """Fits plate textures, (plates, height, width) float32, to a unit's texture."""

    def __init__(self, frame: Frame, plates: Array) -> None:
        self.plates = plates
        self._size = frame.downscaled_size
        matcher = BlockMatcher(self._size, frame.px_per_mm / frame.downscale)
        self._matchers = [matcher, *map(matcher.select_printed_blocks, plates[1:])]
        self._spectra = list(map(BlockMatcher.compute_spectra, self._matchers, plates))
        # The fourth channel is padding, to fill a vector.
        self._gradients = [
            np.dstack([plate, *np.gradient(plate)[::-1], np.zeros_like(plate)]) for plate in plates
        ]
        valid_mask = cv2.erode(make_texture_mask(frame), np.ones((9, 9)))
        # Only a recipe of format 1 has no die. Its thresholds were set with equally weighted cells.
        self._is_format_1 = not frame.die
        count = _FORMAT_1_POINTS_PER_PLATE if self._is_format_1 else _POINTS_PER_PLATE
        points = np.concatenate(
            [_sample_edge_points(gradients, valid_mask, count) for gradients in self._gradients]
        )
        cell_px = round(_NOISE_CELL_MM * frame.px_per_mm / frame.downscale)
        # A small unit's bend varies within a cell, so the normal equations subdivide those.
        division_count = math.ceil(cell_px * math.sqrt(_MIN_GROUP_COUNT / math.prod(self._size)))
        cell_keys, group_keys = (
            (points.astype(int) * count // cell_px) @ (1, count * self._size[0])
            for count in (1, division_count)
        )
        order = np.lexsort([group_keys, cell_keys])
        self._points = np.ascontiguousarray(points[order].T)
        # The first plate is fixed, and the points are whole pixels.
        self._first_samples = self._gradients[0][*self._points[::-1].astype(int)]
        self._cell_sizes = np.unique_counts(cell_keys).counts
        self._cell_starts = np.cumulative_sum(self._cell_sizes, include_initial=True)
        # A row for each term, so that numpy's inner loops run along the points.
        self._basis = np.ascontiguousarray(
            compute_bend_basis(points[order], self._size).T, np.float32
        )
        group_starts = np.flatnonzero(np.diff(group_keys[order], prepend=-1, append=-1))
        self._equations = NormalEquations(self._basis, group_starts, len(plates))

    def register_plates(self, texture: Array) -> PlateRegistration:
        matcher = self._matchers[0]
        bend = matcher.fit_bend(self._spectra[0], matcher.compute_spectra(texture))
        registration = PlateRegistration(
            bend, np.zeros((len(self.plates), 3, 2)), np.ones(len(self.plates))
        )
        residual = remove_bend(texture, bend) if len(self.plates) > 1 else texture
        spectra = {}
        for index, matcher in enumerate(self._matchers[1:], start=1):
            warped = self.plates[index - 1]
            if index > 1:
                warped = warp_plate(warped, registration.compute_warps(self._size)[index - 1])
            gain = np.vdot(residual, warped) / (np.vdot(warped, warped) + 1e-9)
            cv2.scaleAdd(warped, -float(gain), residual, residual)
            spectra[index] = self._spectra[index], matcher.compute_spectra(residual)
            registration.offsets[index] = matcher.fit_affine(*spectra[index])
        refined = self.refine_registration(texture, registration, steps=_MAX_STEPS)
        # A plate that is far out of register may match its trace in the first plate more closely.
        for index in np.flatnonzero(_find_weak_plates(refined)).tolist():
            offsets = refined.offsets.copy()
            offsets[index] = self._matchers[index].fit_affine(
                *spectra[index], rejected=registration.offsets[index]
            )
            retried = replace(refined, offsets=offsets)
            retried = self.refine_registration(texture, retried, steps=_MAX_STEPS)
            refined = refined if _find_weak_plates(retried)[index] else retried
        return refined

    def refine_registration(
        self, texture: Array, registration: PlateRegistration, *, steps: int
    ) -> PlateRegistration:
        for _ in range(steps):
            registration, previous = self._run_iteration(texture, registration), registration
            updates = registration.bend - previous.bend, registration.offsets - previous.offsets
            if max(np.abs(update).max() for update in updates) < _CONVERGENCE_PX:
                break
        return registration

    def compute_correlation(self, texture: Array, registration: PlateRegistration) -> float:
        """Return the correlation between `texture` and the registered plates."""
        observed, plates = self._sample_points(texture, registration)
        model = registration.strengths.clip(0) @ plates[..., 0]
        return float(observed @ model / (np.linalg.norm(observed) * np.linalg.norm(model) + 1e-9))

    def _sample_points(
        self, texture: Array, registration: PlateRegistration
    ) -> tuple[Array, Array]:
        """Sample `texture` (points,), and the plates with their gradients (plates, points, 4)."""
        coordinates = self._points + registration.bend.T.astype(np.float32) @ self._basis
        kernels.sample_texture(texture, coordinates, observed := np.empty_like(coordinates[:1]))
        plates = np.empty((len(self.plates), observed.size, 4), np.float32)
        warps = registration.compute_warps(self._size).astype(np.float32)
        plates[0] = self._first_samples
        for index in range(1, len(plates)):
            kernels.sample_plate(self._gradients[index], warps[index], self._points, plates[index])
        return observed[0], plates

    def _run_iteration(self, texture: Array, registration: PlateRegistration) -> PlateRegistration:
        """Run one robust Gauss-Newton step on the bend, offsets and strengths jointly."""
        observed, plates = self._sample_points(texture, registration)
        strengths = registration.strengths.astype(np.float32)
        residual = observed - (strengths @ plates.reshape(len(plates), -1))[::4]
        weights = self._compute_weights(np.abs(residual))
        equations = self._equations.build_system(plates, strengths.clip(0.3), weights, residual)
        return _apply_step(registration, *equations)

    def _compute_weights(self, errors: Array) -> Array:
        """Weigh down outliers, and cells of variable print, which would otherwise bend the pose."""
        median = compute_median(errors) + 2.5e-7
        sums = np.add.reduceat(errors, self._cell_starts[:-1]) + _PRIOR_POINT_COUNT * median
        means = (sums / (self._cell_sizes + _PRIOR_POINT_COUNT)).clip(median / 2)
        scales = median if self._is_format_1 else means.astype(np.float32).repeat(self._cell_sizes)
        return np.asarray(median / np.sqrt(scales**2 + np.square(errors / 4)))


def _find_weak_plates(registration: PlateRegistration) -> Array:
    """Return (plates,) bool. The first plate is never weak."""
    strengths = registration.strengths
    return np.asarray(strengths < min(_MIN_MATCHED_STRENGTH * strengths[0], strengths[0]))


def _apply_step(
    registration: PlateRegistration, normal: Array, gradient: Array
) -> PlateRegistration:
    """Solve the regularized normal equations, and add the solution to `registration`."""
    plate_count = len(registration.strengths)
    base_weight = (normal[0, 0] + normal[BEND_TERM_COUNT, BEND_TERM_COUNT]) / 2 + 1e-9
    regularization, current = np.zeros((2, len(normal)))
    regularization[: 2 * BEND_TERM_COUNT] = np.tile(BEND_REGULARIZATION, 2) * 5e-5 * base_weight
    current[: 2 * BEND_TERM_COUNT] = registration.bend.T.ravel()
    for plate in range(1, plate_count):
        # Regularise scale and rotation towards zero: a narrow plate barely constrains them.
        first = 2 * BEND_TERM_COUNT + 6 * (plate - 1)
        strain = first + np.array([1, 2, 4, 5])
        regularization[strain] = 2e-3 * (normal[first, first] + normal[first + 3, first + 3])
        current[strain] = registration.offsets[plate, 1:].T.ravel()
    damping = np.diag(regularization + 1e-5 * base_weight)
    step = np.linalg.solve(normal + damping, -gradient - regularization * current)
    bend, offsets, strengths = np.split(step, [2 * BEND_TERM_COUNT, len(step) - plate_count])
    offsets = np.concatenate([np.zeros(6), offsets]).reshape(plate_count, 2, 3).transpose(0, 2, 1)
    return PlateRegistration(
        registration.bend + bend.reshape(2, -1).T,
        registration.offsets + offsets,
        registration.strengths + strengths,
    )


def _sample_edge_points(gradients: Array, valid_mask: Array, count: int) -> Array:
    """Return a deterministic sample (count, 2) of pixels, denser at strong `gradients`."""
    cumulative = np.cumsum(
        (np.square(gradients[..., 1:]).sum(axis=2) + 1e-12) ** 0.75 * valid_mask, dtype=float
    )
    indices = np.searchsorted(cumulative, np.linspace(0, cumulative[-1], count + 2)[1:-1])
    return np.column_stack(np.divmod(indices, valid_mask.shape[1])[::-1]).astype(np.float32)
