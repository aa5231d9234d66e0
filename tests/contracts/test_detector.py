"""The contract of `Detector`, for every registered detector and a toy one."""

from dataclasses import replace

import numpy as np
import pytest
import torch

from engine.detectors.comparator.noise import fit_noise_model
from engine.detectors.ensemble import DetectorEnsemble
from engine.imaging.geometry import has_box_overlap
from engine.progress import run_to_completion
from engine.registry import DETECTORS, import_components
from engine.results import DefectKind, Verdict
from engine.settings import TeachSettings
from engine.specimen import Defect
from engine.teaching.training_data import TrainingData
from tests.engine.support import inspect_pixels
from tests.engine.toy_components import (
    TOY_DETECTORS,
    ResidualDetector,
    get_press,
    inspect_toy_note,
    register_toy_components,
    reload_recipe,
    teach_toy_recipe,
)

DETECTOR_TYPES = import_components(DETECTORS | TOY_DETECTORS)
SPOT = Defect(DefectKind.SPOT, 4, (70, 20))
for_each_detector = pytest.mark.parametrize("name", DETECTOR_TYPES)


def assert_same_maps(first, second):
    pair = inspect_toy_note(100, defect=SPOT).pair
    np.testing.assert_equal(first.compute_maps(pair).maps, second.compute_maps(pair).maps)


@for_each_detector
def test_each_channel_has_a_finite_map_with_the_frames_aspect_ratio(name):
    recipe = teach_toy_recipe()
    detector, (width, height) = recipe.detectors.members[name], recipe.reference.frame.size
    maps = detector.compute_maps(inspect_toy_note(100).pair).maps
    assert maps.keys() == detector.channels.keys() <= recipe.calibrations.keys()
    for channel, anomaly_map in maps.items():
        assert channel.startswith(name)
        assert anomaly_map.dtype == np.float32 and np.isfinite(anomaly_map).all()
        assert np.divide(*anomaly_map.shape) == pytest.approx(height / width, rel=0.1)


@for_each_detector
def test_a_large_spot_raises_the_score_and_is_a_strongest_candidate(name):
    recipe = teach_toy_recipe()
    good, spotted = inspect_toy_note(100), inspect_toy_note(100, defect=SPOT)
    assert spotted.result.detector_scores[name] > good.result.detector_scores[name]
    frame, candidates = (
        recipe.reference.frame,
        recipe.detectors.detect_anomalies(spotted.pair).candidates,
    )
    x, y = np.multiply(SPOT.centre_mm, frame.px_per_mm) + frame.outline[:2]
    boxes = (candidates[channel][0].box for channel in DETECTOR_TYPES[name].channels)
    assert any(has_box_overlap(box, (x - 4, y - 4, 8, 8)) for box in boxes)


@for_each_detector
def test_fitting_is_deterministic_and_leaves_the_global_generator_unchanged(name):
    reference, pairs = teach_toy_recipe().reference, [inspect_toy_note(n).pair for n in range(5)]
    data = TrainingData(reference, pairs, [], [], [], *fit_noise_model(reference.frame, pairs))
    state, settings = torch.get_rng_state(), TeachSettings(effort=0.01)
    first, second = (run_to_completion(DETECTOR_TYPES[name].fit(data, settings)) for _ in range(2))
    assert_same_maps(first, second)
    assert torch.equal(torch.get_rng_state(), state)


@for_each_detector
def test_a_reloaded_detector_gives_the_same_maps(name, tmp_path):
    recipe = teach_toy_recipe()
    reloaded = reload_recipe(recipe, tmp_path)
    assert_same_maps(reloaded.detectors.members[name], recipe.detectors.members[name])


def test_a_new_detector_gives_findings_after_teach_save_and_load(tmp_path):
    recipe = reload_recipe(teach_toy_recipe(), tmp_path)
    # Disable the other channels, which would give the finding its detector name.
    calibrations = {
        channel: calibration if channel == "residual" else replace(calibration, threshold=1e6)
        for channel, calibration in recipe.calibrations.items()
    }
    pixels = get_press().print_note(100, defect=SPOT).pixels
    result = inspect_pixels(replace(recipe, calibrations=calibrations), pixels)
    assert result.verdict is Verdict.SUSPECT
    assert result.findings[0].detector == "residual"


def test_a_recipe_without_a_registered_detector_loads_and_names_it(tmp_path):
    recipe = teach_toy_recipe()
    members = {name: recipe.detectors.members[name] for name in DETECTORS}
    older = reload_recipe(replace(recipe, detectors=DetectorEnsemble(members)), tmp_path)
    with register_toy_components():
        assert "residual" in older.summary.missing_checks
        scores = inspect_pixels(older, get_press().print_note(0).pixels).detector_scores
    assert "residual" not in scores and "riad" in scores


def test_a_map_that_is_not_finite_raises():
    members = teach_toy_recipe().detectors.members
    nominal = members["residual"].nominal.copy()
    nominal[40, 40] = np.nan
    ensemble = DetectorEnsemble(members | {"residual": ResidualDetector(nominal)})
    with pytest.raises(ValueError, match="residual is not finite"):
        ensemble.detect_anomalies(inspect_toy_note(100).pair)
