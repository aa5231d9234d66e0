import numpy as np
import pytest

from engine.detectors.comparator.noise import fit_noise_model
from engine.imaging.frame import Frame
from engine.reference.expected_print import ImagePair

FRAME = Frame((240, 400), (10, 10, 230, 390), 6.0, 1)
NO_SHIFTS = np.zeros((0, 6))


def make_pair(seed):
    """Return a grey pair with a noise of 4 levels. The first has a mark across two bands."""
    expected = np.full((400, 240, 3), 150, np.uint8)
    noise = np.random.default_rng(seed).normal(0, 4, (400, 240, 1))
    sample = (expected + noise).round().astype(np.uint8)
    if seed == 0:
        sample[180:204, 100:124] = 50
    return ImagePair(sample, expected, np.ones((400, 240), np.uint8), None, 1, 0, NO_SHIFTS)


def test_a_samples_mark_is_in_every_noise_model_except_that_of_its_fold():
    overall, folds = fit_noise_model(FRAME, [make_pair(seed) for seed in range(20)])
    window = np.s_[184:200, 104:120]
    assert np.median(overall.fine[..., 0]) == pytest.approx(np.hypot(4, 1), rel=0.08)
    assert overall.fine[window][..., 0] == pytest.approx(100 / np.sqrt(21), rel=0.08)
    assert folds[1].fine[window][..., 0] == pytest.approx(100 / np.sqrt(17), rel=0.08)
    assert folds[0].fine[window].max() < 6
    np.testing.assert_equal(folds[1].crop_window(window, NO_SHIFTS).fine, folds[1].fine[window])
    np.testing.assert_equal(folds[1].subsample_fine(3), folds[1].fine[1::3, 1::3])
