"""The contract of `Check`, for every registered check and a toy one."""

import json
import re
from dataclasses import replace
from functools import cache

import cv2
import numpy as np
import pytest

from engine.errors import EngineError
from engine.recipe.recipe import Recipe
from engine.recipe.summary import FORMAT_1_COMPONENTS
from engine.registry import CHECKS, import_components
from engine.results import MEASUREMENT_SCHEMA, Verdict
from engine.specimen import Plate, PressFault
from tests.engine.support import inspect_pixels, inspect_unit
from tests.engine.toy_components import (
    TOY_CHECKS,
    get_press,
    inspect_toy_note,
    register_toy_components,
    reload_recipe,
    teach_toy_recipe,
)

CHECK_TYPES = import_components(CHECKS | TOY_CHECKS)
del CHECK_TYPES["gutter"]  # It measures only sheets: see tests/engine/checks/test_gutter.py.
# Every check must report at least one of these. Add a fault with a new check.
FAULTS = (
    PressFault(Plate.OFFSET, shift_mm=(2.8, 0.5)),
    PressFault(Plate.OFFSET, strength=0.55),
    PressFault(Plate.OFFSET, colour_shift=(60, -60, -50)),
    PressFault(Plate.NUMBERING, strength=0),
    PressFault(Plate.INTAGLIO, shift_mm=(2.2, 0)),
)
for_each_check = pytest.mark.parametrize("name", CHECK_TYPES)


def extract_features(check, unit):
    return check.extract_features(teach_toy_recipe().reference.geometry, unit.aligned, unit.pair)


def measure_unit(check, unit):
    design = teach_toy_recipe().reference.geometry
    return check.measure_unit(design, extract_features(check, unit), ())


@cache
def inspect_doubled_note():
    pixels = get_press().print_note(151).pixels
    doubled = cv2.addWeighted(pixels, 0.85, np.roll(pixels, (2, 4), (0, 1)), 0.15, 0)
    return inspect_unit(teach_toy_recipe(), doubled)


def inspect_faulty_notes():
    return [inspect_doubled_note(), *(inspect_toy_note(151, fault=fault) for fault in FAULTS)]


@for_each_check
def test_a_unit_is_within_the_limits_fitted_to_it(name):
    check_type, units = CHECK_TYPES[name], [inspect_toy_note(seed) for seed in range(8)]
    check = check_type.fit_limits([extract_features(check_type, unit) for unit in units])
    assert all(0 <= scored.score < 1 for unit in units for scored in measure_unit(check, unit))


@for_each_check
def test_a_result_has_the_same_named_measurements_whatever_its_verdict(name):
    check, name_lists = teach_toy_recipe().checks[name], set()
    for unit in (inspect_toy_note(0), *inspect_faulty_notes()):
        measurements = [scored.measurement for scored in measure_unit(check, unit)]
        assert set(measurements) <= set(unit.result.measurements)
        name_lists.add(tuple(measurement.name for measurement in measurements))
        for measurement in measurements:
            stored = json.loads(json.dumps(MEASUREMENT_SCHEMA.to_mapping(measurement)))
            assert MEASUREMENT_SCHEMA.from_mapping(stored) == measurement
    (names,) = name_lists
    assert len(set(names)) == len(names) > 0
    assert all(re.fullmatch(rf"{name}(\.[a-z0-9_]+)+", dotted_name) for dotted_name in names)


@for_each_check
def test_a_measurement_is_outside_its_limits_exactly_when_its_score_reaches_one(name):
    check, units = teach_toy_recipe().checks[name], [inspect_toy_note(0), *inspect_faulty_notes()]
    outcomes = {
        (scored.measurement.is_within_limits, scored.score < 1)
        for unit in units
        for scored in measure_unit(check, unit)
    }
    assert outcomes == {(True, True), (False, False)}


@for_each_check
def test_a_reloaded_check_gives_the_same_measurements(name, tmp_path):
    recipe = teach_toy_recipe()
    check, reloaded = recipe.checks[name], reload_recipe(recipe, tmp_path).checks[name]
    for unit in inspect_faulty_notes():
        assert measure_unit(reloaded, unit) == measure_unit(check, unit)


def test_a_new_check_gives_findings_after_teach_save_and_load(tmp_path):
    recipe = reload_recipe(teach_toy_recipe(), tmp_path)
    result = inspect_pixels(recipe, get_press().print_note(151, fault=FAULTS[2]).pixels)
    (finding,) = (finding for finding in result.findings if finding.detector == "green")
    assert result.verdict is Verdict.SUSPECT
    assert finding.score == result.detector_scores["green"] >= 1
    assert finding.measurement in result.measurements
    assert re.fullmatch(r"green.mean is \S+ levels \(limits .+\)\.", str(finding.measurement))


def test_a_recipe_without_a_registered_check_loads_and_names_it(tmp_path):
    recipe = teach_toy_recipe()
    checks = {name: check for name, check in recipe.checks.items() if name in FORMAT_1_COMPONENTS}
    older = reload_recipe(replace(recipe, checks=checks), tmp_path)
    with register_toy_components():
        assert "green" in older.summary.missing_checks
        assert recipe.summary.missing_checks == ()
        scores = inspect_pixels(older, get_press().print_note(0).pixels).detector_scores
    assert "green" not in scores and "colour" in scores


def test_a_recipe_with_an_unknown_component_is_rejected(tmp_path):
    teach_toy_recipe().save(tmp_path)
    with pytest.raises(EngineError, match=r"does not know \(residual, green\)\. Upgrade"):
        Recipe.load(tmp_path)
    # A reader of format 1 would skip the components.
    assert json.loads((tmp_path / "recipe.json").read_bytes())["format_version"] > 1
