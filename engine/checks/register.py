"""Checks each plate's offset from the first plate."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import numpy as np

from engine.checks.base import Check, DesignGeometry
from engine.checks.measurements import Quantity, ScoredMeasurement
from engine.checks.tolerances import Tolerance, compute_limit_score, compute_signed_distances
from engine.imaging.arrays import Array
from engine.imaging.geometry import Box
from engine.recipe.storage import ComponentState
from engine.reference.expected_print import ImagePair
from engine.registration.alignment import AlignedUnit
from engine.results import DefectKind, Measurement

_MIN_LIMIT_MM = 0.15
# Looser register comes from several runs, whose rare offsets one axis alone predicts poorly.
_MAX_AXIS_LIMIT_MM = 0.3
_GRID_SIZE = 9, 6
_MIN_DISTINCT_SAMPLES = 15
# The share of an offset's variance that the distortion must explain. Chance gives about 0.03.
_MIN_EXPLAINED_FRACTION = 0.25


@dataclass(frozen=True)
class RegisterFeatures:
    offsets_mm: Array
    """(plates - 1, 2, xy) at both ends of each plate, from nominal."""
    distortion_mm: Array
    """(grid points, xy): the pose's departure from an affine transform."""


@dataclass(frozen=True)
class RegisterCheck(Check[RegisterFeatures]):
    """An overprint that was not separated from the first plate distorts the pose as it moves.

    Plates beside it then seem to move too. That part of their offset is predicted and removed.
    """

    tolerance: Tolerance
    distortion_weights: Array
    """(plates - 1, 2, grid points): the apparent offset of each end, per mm of distortion."""
    axis_limits_mm: Array
    """(plates - 1, xy) at the centre, as a press may hold register better along one axis.

    Infinite where only the distance is limited; a scalar if the samples were too few.
    """

    @staticmethod
    def extract_features(
        design: DesignGeometry, unit: AlignedUnit, pair: ImagePair
    ) -> RegisterFeatures:
        frame = design.frame
        ends = np.concatenate([design.plate_ends, np.ones((len(unit.warps), 2, 1))], axis=2)
        shifts = design.plate_ends - ends @ unit.warps.transpose(0, 2, 1)
        rows, columns = frame.get_inner_slices()
        axes = map(np.linspace, (columns.start, rows.start), (columns.stop, rows.stop), _GRID_SIZE)
        grid = np.stack(np.meshgrid(*axes), axis=-1).reshape(-1, 2)
        basis = np.column_stack([unit.pose.to_scan(grid), np.ones(len(grid))])
        distortion = basis @ np.linalg.lstsq(basis, grid)[0] - grid
        return RegisterFeatures(shifts[1:] / frame.px_per_mm, distortion / frame.px_per_mm)

    @classmethod
    def fit_limits(cls, samples: Sequence[RegisterFeatures]) -> Self:
        # A short job repeats its few samples, which must not count as more evidence.
        distinct_count = len({features.distortion_mm.tobytes() for features in samples})
        is_sufficient = distinct_count == len(samples) >= _MIN_DISTINCT_SAMPLES
        weights, bounds = _fit_distortion_weights(samples) * is_sufficient, (_MIN_LIMIT_MM, np.inf)
        offsets = [_correct_offsets(features, weights) for features in samples]
        tolerance = Tolerance.from_samples(offsets, _compute_distances, bounds=bounds, axis_count=2)
        if not is_sufficient:
            return cls(tolerance, weights, np.array(np.inf))
        centres = [_compute_centres(entry).reshape(-1, 1) for entry in offsets]
        by_axis = Tolerance.from_samples(centres, compute_signed_distances, bounds=bounds)
        limits = by_axis.max_distance.reshape(-1, 2)
        return cls(tolerance, weights, np.where(limits < _MAX_AXIS_LIMIT_MM, limits, np.inf))

    def measure_unit(
        self, design: DesignGeometry, features: RegisterFeatures, ignored_boxes: Sequence[Box]
    ) -> list[ScoredMeasurement]:
        """Return each plate's distance, and the signed x (right) and y (down) of its centre."""
        corrected = _correct_offsets(features, self.distortion_weights)
        distances = _compute_distances(corrected, self.tolerance.nominal)
        values = np.column_stack([_compute_centres(corrected - self.tolerance.nominal), distances])
        max_distances = self.tolerance.max_distance[:, None]
        limits = np.broadcast_to(max_distances, values.shape).copy()
        limits[:, :2] = np.minimum(self.axis_limits_mm, max_distances)
        return [
            ScoredMeasurement(
                Measurement(
                    f"register.{stem}{index + 2}",
                    value,
                    "mm",
                    None if stem == "plate" else -limit,
                    limit,
                ),
                compute_limit_score(value, limit),
                DefectKind.MISREGISTER,
                design.get_plate_box(index + 1),
                group=f"register.plate{index + 2}",
            )
            for index, row in enumerate(zip(values.tolist(), limits.tolist(), strict=True))
            for stem, value, limit in zip(("x_plate", "y_plate", "plate"), *row, strict=True)
        ]

    def save_state(self) -> ComponentState:
        arrays = self.tolerance.to_arrays(Quantity.REGISTER)
        if self.axis_limits_mm.ndim:
            arrays["register"] = {
                "distortion_weights": self.distortion_weights,
                "axis_limits": self.axis_limits_mm,
            }
        return ComponentState(arrays)

    @classmethod
    def load_state(cls, state: ComponentState) -> Self:
        arrays = state.arrays.get("register", {})
        return cls(
            Tolerance.from_arrays(state.arrays, Quantity.REGISTER),
            arrays.get("distortion_weights", np.zeros(math.prod(_GRID_SIZE))),
            arrays.get("axis_limits", np.array(np.inf)),
        )


def _fit_distortion_weights(samples: Sequence[RegisterFeatures]) -> Array:
    """Regress the offsets on the distortion's first principal component, with both axes pooled."""
    offsets = np.array([features.offsets_mm for features in samples])
    distortions = np.array([features.distortion_mm for features in samples])
    offsets, distortions = offsets - offsets.mean(axis=0), distortions - distortions.mean(axis=0)
    component = np.linalg.eigh(np.einsum("sia,sja->ij", distortions, distortions))[1][:, -1]
    amplitudes = component @ distortions
    energy = np.square(amplitudes).sum() + 1e-12
    slopes = np.einsum("spea,sa->pe", offsets, amplitudes) / energy
    is_explained = slopes**2 * energy > _MIN_EXPLAINED_FRACTION * (offsets**2).sum(axis=(0, 3))
    return np.asarray((slopes * is_explained)[..., None] * component)


def _correct_offsets(features: RegisterFeatures, weights: Array) -> Array:
    """Return (plates - 1, 4): x, y in mm at both ends of each plate."""
    return np.asarray(features.offsets_mm - weights @ features.distortion_mm).reshape(-1, 4)


def _compute_centres(offsets: Array) -> Array:
    return np.asarray(offsets.reshape(-1, 2, 2).mean(axis=1))


def _compute_distances(values: Array, nominal: Array) -> Array:
    delta = values - nominal
    ends = delta.reshape(*delta.shape[:-1], 2, 2)
    return np.asarray(np.linalg.norm(ends, axis=-1).max(axis=-1))
