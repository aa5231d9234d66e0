"""Checks each zone for blotches and bands that are too faint to be marks, but cover most of it."""

from collections.abc import Sequence

import cv2
import numpy as np

from engine.checks.base import DesignGeometry
from engine.checks.cells import (
    compute_grid_size,
    downsample_interior,
    find_cells_in_boxes,
)
from engine.checks.measurements import ScoredMeasurement
from engine.checks.tolerances import UpperLimitCheck
from engine.checks.zones import measure_max_zone
from engine.imaging.arrays import Array
from engine.imaging.frame import CELL_PX
from engine.imaging.geometry import Box
from engine.imaging.operations import blur_image, compute_median
from engine.reference.downsampling import downsample_pair
from engine.reference.expected_print import ImagePair
from engine.registration.alignment import AlignedUnit
from engine.results import DefectKind

_ZONE_MM = 40
# Averaging over this size removes sensor noise and paper grain.
_CELL_MM = 0.5


class MottleCheck(UpperLimitCheck):
    is_blur_sensitive = True
    quantity = "mottle"
    bounds = (4.5, np.inf)

    @staticmethod
    def extract_features(design: DesignGeometry, unit: AlignedUnit, pair: ImagePair) -> Array:
        """Return (zones, 1): the median difference from the expected print, in levels."""
        frame = design.frame
        cell_px = max(1, round(_CELL_MM * frame.px_per_mm))
        if cell_px > CELL_PX:  # The frame's sides are multiples of `CELL_PX`.
            cell_px = CELL_PX * round(cell_px / CELL_PX)
        small = downsample_pair(pair, frame.downscale)
        sample, expected = (
            downsample_interior(frame, image, cell_px) for image in (small.sample, small.expected)
        )
        red, green, blue = cv2.split(np.abs(blur_image(sample - expected, 0.8)))
        levels = np.maximum(np.maximum(red, green), blue)
        column_count, row_count = compute_grid_size(frame, _ZONE_MM)
        rows = np.array_split(levels, row_count)
        zones = (zone for row in rows for zone in np.array_split(row, column_count, axis=1))
        return np.array([[compute_median(zone)] for zone in zones], float)

    def measure_unit(
        self, design: DesignGeometry, features: Array, ignored_boxes: Sequence[Box]
    ) -> list[ScoredMeasurement]:
        is_ignored = find_cells_in_boxes(design.frame, _ZONE_MM, ignored_boxes)
        levels = np.where(is_ignored, 0, features[:, 0])
        return [
            measure_max_zone(
                design.frame,
                _ZONE_MM,
                self.tolerance,
                levels,
                name="mottle.difference",
                unit="levels",
                kind=DefectKind.STAIN,
            )
        ]
