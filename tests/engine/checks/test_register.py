"""The register check's limits, from simulated offsets and distortions of the pose."""

from types import SimpleNamespace

import numpy as np
import pytest

from engine.checks.register import RegisterCheck, RegisterFeatures

DESIGN = SimpleNamespace(get_plate_box=lambda index: (0, 0, 1, 1))
OVERPRINT_SHAPE = np.linspace(-1, 1, 54) ** 3


def simulate_features(rng, *, shift_mm=(0, 0), std_mm=(0.02, 0.02), overprint_std_mm=0.0):
    overprint_mm = rng.normal(0, overprint_std_mm, 2)
    offset_mm = shift_mm + rng.normal(0, std_mm) - overprint_mm
    distortion_mm = np.outer(OVERPRINT_SHAPE, overprint_mm) + rng.normal(0, 0.005, (54, 2))
    return RegisterFeatures(np.tile(offset_mm, (1, 2, 1)), distortion_mm)


def fit_check(rng, **options):
    check = RegisterCheck.fit_limits([simulate_features(rng, **options) for _ in range(22)])
    return RegisterCheck.load_state(check.save_state())


def count_flagged(check, rng, **options):
    units = (simulate_features(rng, **options) for _ in range(50))
    return sum(max(m.score for m in check.measure_unit(DESIGN, unit, ())) >= 1 for unit in units)


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize("options", [{"overprint_std_mm": 0.15}, {"std_mm": (0.02, 0.12)}])
def test_a_moving_overprint_or_one_loose_axis_does_not_hide_a_shift(seed, options):
    rng = np.random.default_rng(seed)
    check = fit_check(rng, **options)
    assert count_flagged(check, rng, **options) == 0
    assert count_flagged(check, rng, shift_mm=(0.25, 0), **options) == 50


def test_repeated_samples_give_no_regression_and_no_limit_by_axis():
    rng = np.random.default_rng(0)
    check = RegisterCheck.fit_limits([simulate_features(rng) for _ in range(16)] * 2)
    assert not check.distortion_weights.any() and np.isinf(check.axis_limits_mm)
