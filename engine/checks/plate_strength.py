"""Checks each plate's ink strength."""

from collections.abc import Sequence

import numpy as np

from engine.checks.base import DesignGeometry
from engine.checks.measurements import Quantity, ScoredMeasurement
from engine.checks.tolerances import ToleranceCheck, compute_signed_distances
from engine.imaging.arrays import Array
from engine.imaging.geometry import Box
from engine.reference.expected_print import ImagePair
from engine.registration.alignment import AlignedUnit
from engine.results import DefectKind, Measurement

# An absent foil is registered to the edges of its knockout, which leaves up to 36% of its contrast.
_MISSING_PLATE_RATIO = 0.4


class PlateStrengthCheck(ToleranceCheck):
    is_blur_sensitive = True
    quantity = Quantity.STRENGTH
    bounds = (np.log(1.2), -np.log(_MISSING_PLATE_RATIO))

    @staticmethod
    def extract_features(design: DesignGeometry, unit: AlignedUnit, pair: ImagePair) -> Array:
        """Return (plates, 1): the logarithm of contrast; later plates relative to the first."""
        strengths = np.log(unit.placement.strengths.clip(0.01))
        strengths[1:] -= strengths[0]
        return np.asarray(strengths[:, None])

    def measure_unit(
        self, design: DesignGeometry, features: Array, ignored_boxes: Sequence[Box]
    ) -> list[ScoredMeasurement]:
        distances = self.compute_distances(features, self.tolerance.nominal)
        scores = self.tolerance.compute_scores(distances).tolist()
        limits = [
            (100 / ratio, 100 * ratio) for ratio in np.exp(self.tolerance.max_distance).tolist()
        ]
        return [
            ScoredMeasurement(
                Measurement(f"plate_strength.plate{index + 1}", 100 * ratio, "%", *limits[index]),
                scores[index],
                DefectKind.MISSING_PRINT if ratio < 1 else DefectKind.COLOUR,
                design.get_plate_box(index),
                is_plate_missing=ratio < _MISSING_PLATE_RATIO,
            )
            for index, ratio in enumerate(np.exp(distances).tolist())
        ]

    @staticmethod
    def compute_distances(values: Array, nominal: Array) -> Array:
        return compute_signed_distances(values, nominal)
