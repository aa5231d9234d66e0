"""Each kernel agrees with NumPy or OpenCV, at any size and memory layout."""

import os
import subprocess
import sys

import cv2
import numpy as np
import pytest
from scipy import ndimage

from engine import kernels
from engine.detectors.candidates import find_candidates, find_highest_peaks
from engine.detectors.riad.losses import compute_hsv_difference
from engine.imaging.operations import (
    RGB_TO_OPPONENT,
    apply_curve,
    average_areas,
    average_channels,
    blur_image,
    compute_opponent_difference,
    from_density,
    to_density,
)
from engine.imaging.pose import Pose, compute_bend_basis
from engine.imaging.translation import translate_image
from engine.registration.plates.normal_equations import NormalEquations

for_each_seed = pytest.mark.parametrize("seed", range(12))


def generate_image(rng, shape=None, dtype=np.uint8):
    """Return a contiguous, cropped, reversed or read-only image, from one pixel upwards."""
    height, width, *channels = shape or (*(1 + rng.integers(0, rng.choice([4, 150]), 2)), 3)
    parent = rng.integers(0, 256, (height + 2, 2 * width, *channels)).astype(dtype)
    views = parent[:height, :width].copy(), parent[2:, width:], parent[:1:-1, ::-2]
    image = views[rng.integers(3)]
    image.flags.writeable = bool(rng.integers(2))
    return image


@for_each_seed
def test_changes_of_levels_equal_numpy(seed):
    rng = np.random.default_rng(seed)
    image = generate_image(rng)
    other, curve = generate_image(rng, image.shape), generate_image(rng, (256, 1, 3))
    assert np.array_equal(average_channels(image), image.mean(axis=2).round())
    assert np.array_equal(apply_curve(image, curve), curve[image, 0, [0, 1, 2]])
    expected = (image.astype(float) - other) @ RGB_TO_OPPONENT.T
    np.testing.assert_allclose(compute_opponent_difference(image, other), expected, atol=1e-3)

    mask, target = (rng.random(image.shape[:2]) > 0.02).view(np.uint8), other.copy()
    kernels.copy_outside_mask(image, mask, target)
    assert np.array_equal(target, np.where(mask[..., None], other, image))

    matrix, band = rng.normal(0.3, 0.3, (3, 4)).astype(np.float32), image.copy()
    gains = rng.uniform(0.8, 1.2, (2, *image.shape[1:])).astype(np.float32)
    kernels.recolour_rows(matrix, gains, np.full(len(image), 0.25, np.float32), band)
    expected = (image @ matrix[:, :3].T + matrix[:, 3]) * (0.75 * gains[0] + 0.25 * gains[1])
    np.testing.assert_allclose(band, expected.clip(0, 255), atol=0.51)


def test_every_level_survives_conversion_to_density_and_the_rest_saturates():
    levels = np.arange(256, dtype=np.uint8)[None]
    assert np.array_equal(from_density(to_density(levels)), levels)
    assert from_density(np.array([[-50, -0.1, 3.5, 1e9]])).tolist() == [[255, 255, 0, 0]]


@for_each_seed
@pytest.mark.parametrize("dtype", [np.uint8, np.float32])
def test_area_averages_equal_opencv(seed, dtype):
    rng = np.random.default_rng(seed)
    height, width = rng.integers(1, 600, 2)
    image = generate_image(rng, (height, width, rng.integers(1, 5)), dtype)
    size = int(rng.integers(1, width + 1)), int(rng.integers(1, height + 1))
    expected = cv2.resize(image.astype(np.float32), size, interpolation=cv2.INTER_AREA)
    # OpenCV drops an overlap of less than a thousandth of a pixel.
    np.testing.assert_allclose(average_areas(image, size), expected, atol=0.3)


@pytest.mark.parametrize("factor", [1, 2, 3, 7])
def test_averaged_differences_leave_the_padding_alone(factor):
    rng = np.random.default_rng(factor)
    first, second = (generate_image(rng, (5 * factor, 9 * factor, 3)) for _ in range(2))
    kernels.average_differences(first, second, factor, means := np.zeros((6, 10, 3), np.float32))
    expected = (first.astype(float) - second).reshape(5, factor, 9, factor, 3).mean(axis=(1, 3))
    np.testing.assert_allclose(means, np.pad(expected, ((0, 1), (0, 1), (0, 0))), atol=1e-3)


@for_each_seed
@pytest.mark.parametrize("border_type", [cv2.BORDER_CONSTANT, cv2.BORDER_REPLICATE])
def test_translation_equals_opencv_at_and_beyond_every_edge(seed, border_type):
    rng = np.random.default_rng(seed)
    image, size = generate_image(rng, dtype=np.float32), rng.integers(1, 40, 2).tolist()
    for shift in rng.uniform(-np.add(image.shape[1::-1], 5), np.add(size, 5), (30, 2)):
        affine = np.column_stack([np.eye(2), shift])
        expected = cv2.warpAffine(image.copy(), affine, size, None, cv2.INTER_CUBIC, border_type)
        actual = translate_image(image, shift, border_type, size)
        np.testing.assert_allclose(actual, expected, atol=0.02)


@for_each_seed
def test_resampling_equals_opencv_at_any_angle_and_outside_the_scan(seed):
    rng = np.random.default_rng(seed)
    image, size = generate_image(rng), tuple(rng.integers(1, 200, 2).tolist())
    affine = cv2.getRotationMatrix2D(rng.uniform(0, 60, 2), rng.uniform(0, 360), 1.1)
    flags = cv2.INTER_CUBIC | cv2.WARP_INVERSE_MAP
    expected = cv2.warpAffine(image.copy(), affine, size, None, flags, cv2.BORDER_REPLICATE)
    actual = Pose.from_homography(size, np.vstack([affine, (0, 0, 1)])).resample_unit(image)
    assert cv2.absdiff(actual, expected).max() <= 1


@pytest.mark.parametrize("seed", range(40))
def test_resampling_a_nearly_upright_bent_unit_equals_opencv(seed):
    """Such rows take two passes. A unit on the edge of the scan mixes both ways in one row."""
    rng = np.random.default_rng(seed)
    shape = (260, 420, 3)[: rng.integers(2, 4)]
    image = blur_image(rng.normal(128, 150, shape).astype(np.float32), 1.2).clip(0, 255)
    image = image.astype(rng.choice([np.uint8, np.float32]))
    size, angle_deg = tuple(rng.integers(130, 400, 2).tolist()), rng.uniform(-7, 7) * (seed > 0)
    affine = cv2.getRotationMatrix2D((200, 130), angle_deg, rng.uniform(0.88, 1.12) if seed else 1)
    homography = np.vstack([affine, (*rng.normal(0, 2e-5 * (seed > 0), 2), 1)])
    pose = Pose(size, homography, rng.normal(0, 0.03 * (seed % 3), (24, 2)))
    points = np.indices(size, float).T
    coordinates = pose.to_scan(points.reshape(-1, 2)).reshape(points.shape).astype(np.float32)
    expected = cv2.remap(
        image.astype(np.float32), coordinates, None, cv2.INTER_CUBIC, None, cv2.BORDER_REPLICATE
    )
    errors = np.abs(pose.resample_unit(image).clip(0, 255) - expected.clip(0, 255))
    assert errors.max() < 3
    assert errors.mean() < 0.35


@pytest.mark.parametrize("value", [np.nan, np.inf, -np.inf, 1e30])
def test_invalid_coordinates_stay_within_the_image(value):
    image, band = np.full((10, 30), 7, np.uint8), np.zeros((1, 50), np.uint8)
    coordinates = np.full((2, 2, 50), value, np.float32)
    kernels.remap_rows(image, coordinates, np.zeros(1, np.float32), band)
    assert (band == 7).all()


def test_mismatched_shapes_and_an_output_that_would_be_copied_raise():
    image = np.zeros((8, 8, 3), np.uint8)
    with pytest.raises(AssertionError):
        compute_opponent_difference(image, image[:4])
    with pytest.raises(ValueError, match="copy"):
        kernels.average_rgb(image, np.zeros((8, 16), np.uint8)[:, ::2])


def test_detail_responses_equal_opencv():
    grey = generate_image(np.random.default_rng(0), (40, 70))
    levels = grey.astype(np.float32)
    fine, coarse = (ndimage.gaussian_filter(levels, sigma, mode="nearest") for sigma in (0.9, 2.2))
    gradients = (ndimage.correlate1d(levels, [-0.5, 0, 0.5], a, mode="nearest") for a in (1, 0))
    limits = np.tile(np.array([[0, 0, 120], [255, 255, 130]], np.uint8), 70)
    for plane, response in enumerate([levels - fine, fine - coarse, *gradients]):
        weights, band = np.zeros((2, 4, 70), np.float32), np.full((40, 70, 3), 128, np.uint8)
        weights[:, plane] = 0.5
        kernels.add_detail(grey, 0, weights, np.zeros(40, np.float32), limits, band)
        np.testing.assert_allclose(band[..., 0], 128 + response / 2, atol=0.7)
        assert np.array_equal(band[..., 2], band[..., 0].clip(120, 130))


@pytest.mark.parametrize(("iteration_count", "min_error", "max_error"), [(0, 1, 9), (3, 0, 0.5)])
def test_huber_iterations_keep_a_mark_out_of_the_fit(iteration_count, min_error, max_error):
    rng = np.random.default_rng(0)
    components = np.linalg.qr(rng.normal(size=(2, 1728, 8)))[0].swapaxes(1, 2).astype(np.float32)
    tiles = np.vecmat(rng.normal(0, 50, (2, 8)).astype(np.float32), components)
    clean = np.hstack(tiles.reshape(2, 24, 24, 3))
    fitted, scales = clean.copy(), np.ones((2, 8), np.float32)
    fitted[5:8, 30:33] += 100
    kernels.fit_tiles(components, scales, 1000 * scales, iteration_count, fitted)
    np.testing.assert_allclose(fitted[:, :24], clean[:, :24], atol=1e-3)
    assert min_error <= np.abs(fitted - clean).max() < max_error


@pytest.mark.parametrize("plate_count", [1, 3, 4])
def test_normal_equations_equal_the_jacobians_when_each_cell_is_one_position(plate_count):
    rng = np.random.default_rng(0)
    points = rng.uniform(0, 100, (40, 2)).repeat(5, axis=0)
    basis = compute_bend_basis(points, (100, 100)).T.astype(np.float32)
    samples = rng.normal(size=(plate_count, 200, 4)).astype(np.float32)
    gains, weights, residual = (rng.random(n, np.float32) for n in (plate_count, 200, 200))
    gradients = (samples[..., 1:3] * gains[:, None, None]).swapaxes(1, 2)
    affine_basis = np.vstack([np.ones(200), ((points + 0.5) / 50 - 1).T])
    jacobian = weights * np.vstack(
        [basis * row for row in gradients.sum(axis=0)]
        + [affine_basis * row for plate in gradients[1:] for row in plate]
        + [-samples[..., 0]]
    )
    equations = NormalEquations(basis, np.arange(0, 201, 5), plate_count)
    matrix, gradient = equations.build_system(samples, gains, weights, residual)
    np.testing.assert_allclose(matrix, jacobian @ jacobian.T, atol=1e-3)
    np.testing.assert_allclose(gradient, jacobian @ (weights * residual), atol=1e-3)


@for_each_seed
def test_the_highest_peaks_are_the_sorted_local_maxima(seed):
    values = generate_image(np.random.default_rng(seed), (60, 150), np.float32) // (1 + 9 * seed)
    is_peak = (values == ndimage.maximum_filter(values, 15)) & (values > values.min())
    order = np.argsort(-values[is_peak], kind="stable")
    assert np.array_equal(find_highest_peaks(values, 8), np.argwhere(is_peak)[order[:8], ::-1])


@pytest.mark.parametrize(("distance_px", "count"), [(7, 1), (8, 2), (90, 2)])
def test_candidates_merge_up_to_seven_pixels_apart(distance_px, count):
    values = np.zeros((100, 200), np.float32)
    values[3, 50], values[3 + distance_px, 50 + distance_px] = 5, 4
    assert len(find_candidates(values, (200, 100), threshold=1)) == count


def test_hsv_difference_equals_that_from_opencv():
    first, second = np.random.default_rng(0).random((2, 30, 41, 3), np.float32)
    first[0], second[1] = 0, 0.5
    (h1, s1, v1), (h2, s2, v2) = (
        cv2.split(cv2.cvtColor(image, cv2.COLOR_RGB2HSV)) for image in (first, second)
    )
    hue = np.minimum(abs(h1 - h2), 360 - abs(h1 - h2)) / 180 * np.minimum(s1 * v1, s2 * v2)
    expected = hue + abs(s1 - s2) * np.minimum(v1, v2) + abs(v1 - v2)
    np.testing.assert_allclose(compute_hsv_difference(first, second), expected, atol=1e-4)


def test_a_later_process_loads_every_kernel_without_compiling():
    program = "from engine.kernels import *"
    environment = os.environ | {"NUMBA_DEBUG_CACHE": "1"}
    log = subprocess.check_output([sys.executable, "-c", program], env=environment, text=True)
    assert "data loaded" in log
    assert "data saved" not in log
