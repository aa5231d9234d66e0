"""A minimal detector and check, and a low-effort recipe that includes them."""

from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import ClassVar
from unittest.mock import patch

import numpy as np

from engine.checks.base import Check
from engine.checks.measurements import ScoredMeasurement
from engine.detectors.base import AnomalyMaps, ChannelSettings, Detector
from engine.imaging.operations import blur_image
from engine.progress import Progress, run_to_completion
from engine.recipe.recipe import Recipe
from engine.recipe.storage import ComponentState
from engine.registry import CHECKS, DETECTORS
from engine.results import DefectKind, Measurement
from engine.settings import TeachSettings
from engine.specimen import Press
from engine.teaching.workflow import teach_recipe
from tests.engine.support import inspect_unit

TOY_DETECTORS = {"residual": f"{__name__}:ResidualDetector"}
TOY_CHECKS = {"green": f"{__name__}:GreenCheck"}


@dataclass(frozen=True)
class ResidualDetector(Detector):
    """The difference from the expected print, relative to its mean on good units."""

    channels: ClassVar = {"residual": ChannelSettings(0.001, 0.5, candidate_threshold=3)}
    nominal: np.ndarray

    @classmethod
    def fit(cls, data, settings):
        yield Progress("Fitting the residual", 0, 1)
        return cls(np.mean([_compute_residual(pair) for pair in data.training], axis=0) + 3)

    def compute_maps(self, pair):
        return AnomalyMaps({"residual": _compute_residual(pair) / self.nominal})

    def save_state(self):
        return ComponentState({"residual": {"nominal": self.nominal}})

    @classmethod
    def load_state(cls, state):
        return cls(state.arrays["residual"]["nominal"])


def _compute_residual(pair):
    return blur_image(np.abs(pair.sample.astype(np.float32) - pair.expected).max(axis=2), 2)


@dataclass(frozen=True)
class GreenCheck(Check):
    """The mean level of the green channel."""

    nominal: float

    @staticmethod
    def extract_features(design, unit, pair):
        return float(unit.pixels[design.frame.get_inner_slices()][..., 1].mean())

    @classmethod
    def fit_limits(cls, samples):
        return cls(float(np.mean(samples)))

    def measure_unit(self, design, features, ignored_boxes):
        limits = self.nominal - 12, self.nominal + 12
        measurement = Measurement("green.mean", features, "levels", *limits)
        score, box = abs(features - self.nominal) / 12, (0, 0, *design.frame.size)
        return [ScoredMeasurement(measurement, score, DefectKind.COLOUR, box)]

    def save_state(self):
        return ComponentState(parameters={"nominal": self.nominal})

    @classmethod
    def load_state(cls, state):
        return cls(state.parameters["nominal"])


@contextmanager
def register_toy_components():
    with patch.dict(DETECTORS, TOY_DETECTORS), patch.dict(CHECKS, TOY_CHECKS):
        yield


@cache
def get_press():
    return Press(0, dpi=100)


@cache
def teach_toy_recipe():
    """Teach with every registered component and both toy components."""
    with register_toy_components(), TemporaryDirectory() as directory:
        paths = [Path(directory, f"{seed}.png") for seed in range(20)]
        for seed, path in enumerate(paths):
            get_press().print_note(seed).save(path)
        return run_to_completion(teach_recipe(paths, settings=TeachSettings(effort=0.01)))


def reload_recipe(recipe, directory):
    with register_toy_components():
        recipe.save(directory)
        return Recipe.load(directory)


@cache
def inspect_toy_note(seed, **options):
    """Return the `InspectedUnit` of `Press.print_note(seed, **options)`."""
    return inspect_unit(teach_toy_recipe(), get_press().print_note(seed, **options).pixels)
