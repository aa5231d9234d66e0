"""Checks fine detail per tile, which falls where variable print or foil is absent."""

from collections.abc import Sequence

import numpy as np

from engine.checks.base import DesignGeometry
from engine.checks.cells import (
    compute_cells_box,
    compute_grid_size,
    crop_interior,
    find_cells_in_boxes,
)
from engine.checks.measurements import Quantity, ScoredMeasurement
from engine.checks.tolerances import ToleranceCheck
from engine.imaging.arrays import Array
from engine.imaging.geometry import Box
from engine.imaging.operations import average_channels, blur_image, resize_image
from engine.reference.downsampling import downsample_pair
from engine.reference.expected_print import ImagePair
from engine.registration.alignment import AlignedUnit
from engine.results import DefectKind, Measurement

_TILE_MM = 7


class DetailCheck(ToleranceCheck):
    is_blur_sensitive = True
    quantity = Quantity.DETAIL
    bounds = (np.log(1.5), np.inf)

    @staticmethod
    def extract_features(design: DesignGeometry, unit: AlignedUnit, pair: ImagePair) -> Array:
        """Return (tiles, 1): the logarithm of the mean high-pass magnitude."""
        frame = design.frame
        cells = average_channels(downsample_pair(pair, frame.downscale).sample)
        grey = crop_interior(frame, cells, frame.downscale)
        detail = np.abs(grey - blur_image(grey, 2.5))
        # The offset of 2 levels keeps noise on blank paper from counting as detail.
        log_detail = np.log(resize_image(detail, compute_grid_size(frame, _TILE_MM)) + 2)
        return np.asarray(log_detail.reshape(-1, 1), float)

    def measure_unit(
        self, design: DesignGeometry, features: Array, ignored_boxes: Sequence[Box]
    ) -> list[ScoredMeasurement]:
        distances = self.compute_distances(features, self.tolerance.nominal)
        distances[find_cells_in_boxes(design.frame, _TILE_MM, ignored_boxes)] = 0
        scores = self.tolerance.compute_scores(distances) * (distances < 0)
        tile, score = scores.argmax(), float(scores.max())
        value, limit = (
            100 * np.exp([distances[tile], -self.tolerance.max_distance[tile]])
        ).tolist()
        measurement = Measurement("detail.ratio", value, "%", limit, None)
        box = compute_cells_box(design.frame, _TILE_MM, scores >= min(score, 1))
        return [ScoredMeasurement(measurement, score, DefectKind.MISSING_PRINT, box, is_zonal=True)]

    @staticmethod
    def compute_distances(values: Array, nominal: Array) -> Array:
        delta = values - nominal
        # Subtract the median: focus affects all tiles equally and is not missing print.
        return np.asarray((delta - np.median(delta, axis=-2, keepdims=True))[..., 0])
