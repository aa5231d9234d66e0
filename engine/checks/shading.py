"""Checks for soft stains of 1 to 3 cm, which the expected print takes for uneven lighting."""

from collections.abc import Sequence

import cv2
import numpy as np

from engine.checks.base import DesignGeometry
from engine.checks.cells import compute_grid_size, find_cells_in_boxes
from engine.checks.measurements import ScoredMeasurement
from engine.checks.tolerances import ToleranceCheck
from engine.checks.zones import measure_max_zone
from engine.imaging.arrays import Array
from engine.imaging.geometry import Box
from engine.imaging.operations import RGB_TO_OPPONENT, blur_image, to_density
from engine.reference.expected_print import ImagePair
from engine.reference.shading_points import CELL_MM, POINTS_PER_SIDE, sample_cell_points
from engine.registration.alignment import AlignedUnit
from engine.results import DefectKind

_STAIN_SIGMA_MM, _LIGHTING_SIGMA_MM = 2.5, 12.0
# The interquartile range of the excess density in a cell of static print.
_TYPICAL_RANGE = 0.05
_TO_PERCENT = 100 * RGB_TO_OPPONENT * np.array([[1], [1.5], [1.5]], np.float32)


class ShadingCheck(ToleranceCheck):
    quantity = "shading"
    bounds = (5.0, np.inf)

    @staticmethod
    def extract_features(design: DesignGeometry, unit: AlignedUnit, pair: ImagePair) -> Array:
        """Return (cells, 3): the band-passed excess density, in lightness and two colours."""
        assert pair.rendered_points is not None
        frame, (column_count, row_count) = design.frame, compute_grid_size(design.frame, CELL_MM)
        shape = row_count, POINTS_PER_SIDE, column_count, POINTS_PER_SIDE, -1
        excess = to_density(sample_cell_points(frame, pair.sample))
        excess -= to_density(pair.rendered_points)
        points = excess.reshape(shape).transpose(0, 2, 4, 1, 3)
        points = np.sort(points.reshape(row_count, column_count, 3, -1))
        lower, medians, upper = (points[..., POINTS_PER_SIDE**2 * n // 4] for n in (1, 2, 3))
        paper_mask = sample_cell_points(frame, pair.paper_mask).reshape(shape).min(axis=(1, 3))
        # The outermost cells are left out, because a lifted edge lies in shadow.
        is_inside = cv2.erode(paper_mask, np.ones((3, 3)), borderValue=(0,))
        # Variable print spreads a cell's values, whereas a soft stain shifts them all.
        weights = is_inside / np.square(1 + (upper - lower).mean(axis=2) / _TYPICAL_RANGE)
        stain, lighting = (
            blur_image(medians * weights[..., None], sigma_mm / CELL_MM)
            / (blur_image(weights, sigma_mm / CELL_MM)[..., None] + 1e-6)
            for sigma_mm in (_STAIN_SIGMA_MM, _LIGHTING_SIGMA_MM)
        )
        shading = cv2.transform((stain - lighting) * is_inside[..., None], _TO_PERCENT)
        return np.asarray(shading.reshape(-1, 3), float)

    def measure_unit(
        self, design: DesignGeometry, features: Array, ignored_boxes: Sequence[Box]
    ) -> list[ScoredMeasurement]:
        distances = self.compute_distances(features, self.tolerance.nominal)
        is_ignored = find_cells_in_boxes(design.frame, CELL_MM, ignored_boxes)
        distances[is_ignored | ~features.any(axis=1)] = 0
        return [
            measure_max_zone(
                design.frame,
                CELL_MM,
                self.tolerance,
                distances,
                name="shading.difference",
                unit="%",
                kind=DefectKind.STAIN,
            )
        ]

    @staticmethod
    def compute_distances(values: Array, nominal: Array) -> Array:
        return np.asarray(np.linalg.norm(values - nominal, axis=-1))
