"""Checks the mean colour of each zone."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import cv2
import numpy as np
from skimage.color import deltaE_ciede2000

from engine.checks.base import Check, DesignGeometry
from engine.checks.cells import (
    compute_grid_size,
    downsample_interior,
    find_cells_in_boxes,
)
from engine.checks.measurements import Quantity, ScoredMeasurement
from engine.checks.tolerances import Tolerance
from engine.checks.zones import measure_max_zone
from engine.imaging.arrays import Array
from engine.imaging.frame import CELL_PX, Frame
from engine.imaging.geometry import Box
from engine.imaging.operations import resize_image
from engine.recipe.storage import ComponentState
from engine.reference.downsampling import downsample_pair
from engine.reference.expected_print import ImagePair
from engine.reference.photometry import invert_tone_curve
from engine.registration.alignment import AlignedUnit
from engine.results import DefectKind

_ZONE_MM = 20
_MAX_EXPOSURE_GAIN = 1.08
BOUNDS_DELTA_E = (3.0, np.inf)
# As scanned, and after exposure normalization, which is stable under changing light.
_QUANTITIES = Quantity.COLOUR, Quantity.BALANCE


@dataclass(frozen=True)
class ColourCheck(Check[Array]):
    tolerances: tuple[Tolerance, ...]
    """In the order of `_QUANTITIES`."""
    max_exposure_gain: float = 1.0
    """The change of exposure that is not a change of colour; 1 in a recipe of format 1."""

    @staticmethod
    def extract_features(design: DesignGeometry, unit: AlignedUnit, pair: ImagePair) -> Array:
        """Return (quantities, zones, 3) CIELAB."""
        frame, scanned = design.frame, unit.pixels
        if frame.is_shaped:  # The backing shows within the zones.
            scanned = invert_tone_curve(pair.sample, pair.tone_curve)
        normalized = downsample_pair(pair, frame.downscale).sample
        return np.stack([_measure_zone_colours(frame, image) for image in (scanned, normalized)])

    @classmethod
    def fit_limits(cls, samples: Sequence[Array]) -> Self:
        return cls(
            tuple(
                Tolerance.from_samples(colours, compute_delta_e, bounds=BOUNDS_DELTA_E)
                for colours in zip(*samples, strict=True)
            ),
            _MAX_EXPOSURE_GAIN,
        )

    def measure_unit(
        self, design: DesignGeometry, features: Array, ignored_boxes: Sequence[Box]
    ) -> list[ScoredMeasurement]:
        is_ignored = find_cells_in_boxes(design.frame, _ZONE_MM, ignored_boxes)
        scanned, normalized = features
        if self.max_exposure_gain > 1:
            scanned = _compensate_exposure(
                scanned, self.tolerances[0].nominal, self.max_exposure_gain
            )
        measured = (
            _measure_colour_difference(design.frame, tolerance, colours, is_ignored)
            for tolerance, colours in zip(self.tolerances, (scanned, normalized), strict=True)
        )
        return [max(measured, key=lambda scored: scored.score)]

    def save_state(self) -> ComponentState:
        gain = self.max_exposure_gain
        parameters = {"max_exposure_gain": gain} if gain > 1 else {}
        scanned, normalized = map(Tolerance.to_arrays, self.tolerances, _QUANTITIES)
        return ComponentState(scanned | normalized, parameters)

    @classmethod
    def load_state(cls, state: ComponentState) -> Self:
        tolerances = tuple(Tolerance.from_arrays(state.arrays, name) for name in _QUANTITIES)
        return cls(tolerances, state.parameters.get("max_exposure_gain", 1.0))


def _compensate_exposure(colours: Array, nominal: Array, max_gain: float) -> Array:
    """Scale the CIELAB `colours` by the one RGB gain that brings most zones to `nominal`."""
    levels, target = (
        cv2.cvtColor(lab[None].astype(np.float32), cv2.COLOR_Lab2RGB) for lab in (colours, nominal)
    )
    gain = np.clip(np.median(target / levels.clip(0.01)), 1 / max_gain, max_gain)
    return np.asarray(cv2.cvtColor(levels * float(gain), cv2.COLOR_RGB2Lab)[0], float)


def _measure_colour_difference(
    frame: Frame, tolerance: Tolerance, colours: Array, is_ignored: Array
) -> ScoredMeasurement:
    distances = np.where(is_ignored, 0, compute_delta_e(colours, tolerance.nominal))
    return measure_max_zone(
        frame,
        _ZONE_MM,
        tolerance,
        distances,
        name="colour.difference",
        unit="CIEDE2000",
        kind=DefectKind.COLOUR,
    )


def _measure_zone_colours(frame: Frame, pixels: Array) -> Array:
    cells = downsample_interior(frame, pixels, CELL_PX)
    means = resize_image(cells, compute_grid_size(frame, _ZONE_MM))
    return cv2.cvtColor(means / 255, cv2.COLOR_RGB2Lab).reshape(-1, 3).astype(float)


def compute_delta_e(values: Array, nominal: Array) -> Array:
    return np.asarray(deltaE_ciede2000(np.broadcast_to(nominal, values.shape), values))
