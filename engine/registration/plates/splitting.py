"""Splits a plate whose affine warp has combined two distant print passes."""

from collections.abc import Sequence

import numpy as np

from engine.imaging.arrays import Array
from engine.imaging.operations import get_size
from engine.registration.plates.block_matching import compute_affine_basis
from engine.registration.plates.fitting import PlateRegistration

# Paper does not stretch or turn this much between passes, so the parts move independently.
_MAX_STRAIN = 0.005
_MIN_RELATIVE_SHIFT_PX = 1.0
_MIN_STRAINED_FRACTION = 0.1
# The gap between the parts, as a fraction of the frame's side, and its share of the energy.
_MIN_GAP_FRACTION, _MAX_GAP_ENERGY = 0.2, 0.03
# A serial number is faint in a plate, which has the mean of its values.
_MIN_PART_ENERGY = 0.07


def split_plate(plates: Array, index: int) -> Array | None:
    """Return `plates` with the second part of plate `index` appended, or None if it has one."""
    if (parts := _split_at_gap(plates[index])) is None:
        return None
    return np.stack([*plates[:index], parts[0], *plates[index + 1 :], parts[1]])


def has_independent_parts(
    plates: Array, index: int, registrations: Sequence[PlateRegistration]
) -> bool:
    """Test whether plate `index` and the last plate move too differently to be one pass."""
    centres = np.array([_compute_centroid(part) for part in plates[[index, -1]]])
    first, second = compute_affine_basis(centres, get_size(plates[0]))
    shifts = [first @ entry.offsets[index] - second @ entry.offsets[-1] for entry in registrations]
    distances_px = np.linalg.norm(shifts - np.median(shifts, axis=0), axis=1)
    limit_px = max(_MAX_STRAIN * np.hypot(*np.ptp(centres, axis=0)), _MIN_RELATIVE_SHIFT_PX)
    return bool(np.mean(distances_px > limit_px) > _MIN_STRAINED_FRACTION)


def _split_at_gap(plate: Array) -> tuple[Array, Array] | None:
    """Return the parts of `plate` on either side of a wide, empty band of columns or rows."""
    for axis in (1, 0):
        energy = np.square(plate).sum(axis=1 - axis)
        cumulative = np.cumsum(energy) / (energy.sum() + 1e-20)
        gap_px = round(_MIN_GAP_FRACTION * len(energy))
        before, after = cumulative[:-gap_px], cumulative[gap_px:]
        gap_energies = np.where(np.minimum(before, 1 - after) > _MIN_PART_ENERGY, after - before, 1)
        if gap_energies.min() < _MAX_GAP_ENERGY:
            is_first = np.indices(plate.shape)[axis] < gap_energies.argmin() + gap_px // 2
            return plate * is_first, plate * ~is_first
    return None


def _compute_centroid(plate: Array) -> Array:
    """Return the x and y of the centre of the energy of `plate`."""
    energy = np.square(plate)
    return np.asarray((np.indices(plate.shape)[::-1] * energy).sum(axis=(1, 2)) / energy.sum())
