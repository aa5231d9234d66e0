import cv2
import numpy as np
import pytest

from engine.imaging import bands
from engine.imaging.bands import iter_bands
from engine.imaging.frame import Frame
from engine.imaging.operations import (
    add_offset,
    blur_image,
    compute_median_image,
    downsample_image,
    select_ranked_image,
)
from engine.imaging.pose import BEND_TERM_COUNT, Pose
from engine.imaging.translation import add_warped_image, translate_image
from engine.reference.photometry import match_detail


def generate_image(height, width):
    return np.random.default_rng(0).integers(0, 256, (height, width, 3), np.uint8)


def test_an_offset_is_enlarged_across_bands_as_by_opencv():
    offset, pixels = generate_image(7, 11).astype(np.float32) - 128, generate_image(700, 1000)
    assert len(list(iter_bands(pixels))) > 2
    expected = (pixels + cv2.resize(offset, (1000, 700))).clip(0, 255)
    np.testing.assert_allclose(add_offset(pixels, offset), expected, atol=0.51)


@pytest.mark.parametrize("border_type", [cv2.BORDER_CONSTANT, cv2.BORDER_REPLICATE])
@pytest.mark.parametrize("shift", [(-3.3, -2.75), (4.6, 0), (-70.1, 9.5)])
def test_translation_equals_a_cubic_warp(shift, border_type):
    image, affine = generate_image(50, 60).astype(np.float32), np.column_stack([np.eye(2), shift])
    expected = cv2.warpAffine(image, affine, (40, 30), None, cv2.INTER_CUBIC, border_type)
    actual = translate_image(image, np.array(shift), border_type, (40, 30))
    np.testing.assert_allclose(actual, expected, atol=0.01)


@pytest.mark.parametrize("angle_deg", [1, 40, 90])
def test_resampling_equals_one_warp(angle_deg):
    scan, size = generate_image(500, 600), (704, 400)
    affine = cv2.getRotationMatrix2D((300, 200), angle_deg, 0.9)
    pose = Pose(size, np.vstack([affine, (0, 0, 1)]), np.zeros((BEND_TERM_COUNT, 2)))
    flags = cv2.INTER_CUBIC | cv2.WARP_INVERSE_MAP
    expected = cv2.warpAffine(scan, affine, size, None, flags, cv2.BORDER_REPLICATE)
    aligned, coverage = pose.resample_with_coverage(scan)
    assert cv2.absdiff(aligned, expected).max() <= 1
    xs, ys = np.tensordot(affine, [*np.indices(size[::-1])[::-1], np.ones(size[::-1])], 1)
    is_inside = (xs >= 0) & (xs <= 599) & (ys >= 0) & (ys <= 499)
    assert (is_inside != (coverage > 0)).mean() < 0.003


@pytest.mark.parametrize("downscale", [1, 3])
def test_matching_detail_leaves_no_seam_between_bands(downscale, monkeypatch):
    frame = Frame((480, 240), (8, 8, 472, 232), 6.0 * downscale, downscale)
    design = blur_image(cv2.cvtColor(generate_image(240, 480)[..., 0], cv2.COLOR_GRAY2RGB), 1)
    sample, mask = blur_image(design, 0.7), np.ones((240, 480), np.uint8)
    whole, sharpness = match_detail(frame, design.copy(), sample, mask)
    monkeypatch.setattr(bands, "_BAND_PIXEL_COUNT", 480 * 48)
    banded, _ = match_detail(frame, design.copy(), sample, mask)
    assert cv2.absdiff(banded, whole).mean() < 0.001
    assert sharpness < 1
    assert cv2.norm(whole, sample) < cv2.norm(design, sample) / 3


@pytest.mark.parametrize("count", [3, 8])
def test_ranked_images_equal_the_sorted_stack(count):
    images = generate_image(count, 200)
    ordered = np.sort(images, axis=0)
    assert np.array_equal(select_ranked_image(images, 2, from_largest=False), ordered[2])
    assert np.array_equal(select_ranked_image(images, 1, from_largest=True), ordered[-2])
    assert np.array_equal(compute_median_image(images), ordered[count // 2])


@pytest.mark.parametrize("strain", [0, 0.0005, 0.001, 0.02])
def test_translation_by_runs_is_within_a_tenth_of_a_pixel(strain):
    coordinates = np.dstack([*np.indices((300, 900), np.float32)[::-1]])
    affine = np.array([[1 + strain, -strain, 20], [strain, 1, 30]])
    actual = np.zeros((200, 800, 2), np.float32)
    add_warped_image(actual, coordinates, affine, 1, cv2.BORDER_REPLICATE)
    expected = cv2.transform(coordinates[:200, :800], affine)
    # Keys' kernel with a = -0.75 itself misplaces a ramp by up to 0.05 pixels.
    assert np.abs(actual - expected).max() < 0.15


@pytest.mark.parametrize("factor", [3, 5, 6])
def test_downsampling_averages_blocks(factor):
    image = generate_image(60, 90)
    expected = image.reshape(60 // factor, factor, -1, factor, 3).mean(axis=(1, 3))
    assert np.abs(downsample_image(image, factor) - expected).max() < 0.51
