from dataclasses import replace

import cv2
import numpy as np
import pytest

from engine.detectors.comparator.noise import NoiseModel
from engine.imaging.frame import Frame
from engine.imaging.operations import blur_image, from_density, make_corners, resize_image
from engine.imaging.pose import Pose
from engine.registration.plates.fitting import (
    PlateFitter,
    PlateRegistration,
    make_texture_mask,
    remove_bend,
    warp_plate,
)
from engine.registration.plates.unmixing import solve_plates
from engine.registration.plates.windows import find_windows, mask_plates, render_plates

FRAME = Frame((240, 160), (8, 8, 232, 152), 2.0, 1)


def generate_plates_and_warps(seed):
    """Return a full-frame plate and a plate of two patches, with 20 random warps."""
    rng = np.random.default_rng(seed)
    plates = np.stack([blur_image(rng.random((160, 240, 3), np.float32), 1) for _ in range(2)])
    ink_mask = np.zeros((160, 240, 1), np.float32)
    ink_mask[30:60, 30:90] = ink_mask[100:130, 170:210] = 1
    plates[1] = (plates[1] - 0.5) * ink_mask
    warps = np.tile(np.eye(2, 3), (20, 2, 1, 1))
    warps[:, 1, :, 2] = rng.uniform(-3, 3, (20, 2))
    return plates, warps


def render_density(plates, warps):
    return plates[0] + warp_plate(plates[1], warps[1], cv2.INTER_CUBIC)


@pytest.mark.parametrize("seed", range(3))
def test_windowed_rendering_matches_full_frame_rendering(seed):
    plates, warps = generate_plates_and_warps(seed)
    windows = find_windows(FRAME, plates[..., 0])
    rendered = render_plates(plates, windows, warps[0], np.ones(2))
    assert len(windows) == 2
    assert cv2.absdiff(rendered, from_density(render_density(plates, warps[0]))).max() <= 1


@pytest.mark.parametrize("strain", [2e-4, 8e-4, 5e-3])
def test_a_strained_plate_is_rendered_within_a_tenth_of_a_pixel(strain):
    noise = np.random.default_rng(0).random((2, 300, 2400, 3), np.float32)
    plates = np.stack([blur_image(plate, 1) for plate in noise])
    warps = np.array([np.eye(2, 3), [[1 + strain / 2, strain, -2.3], [-strain, 1, 1.6]]])
    rendered = render_plates(plates, np.array([[1, 0, 0, 2400, 300]]), warps, np.ones(2))
    exact, displaced = (
        from_density(render_density(plates, np.add(warps, (0, 0, shift_px))))
        for shift_px in (0, 0.1)
    )
    assert cv2.norm(rendered, exact) < cv2.norm(displaced, exact) / 1.5
    assert cv2.absdiff(rendered, exact).max() <= cv2.absdiff(displaced, exact).max()


@pytest.mark.parametrize("seed", range(3))
def test_unmixed_plates_predict_a_sample_that_they_were_not_fitted_to(seed):
    true_plates, warps = generate_plates_and_warps(seed)
    estimated = solve_plates(
        np.zeros_like(true_plates),
        dict(enumerate(warps[:-1])),
        lambda plates, index: (
            render_density(true_plates, warps[index]) - render_density(plates, warps[index])
        ),
        steps=3,
    )
    estimated = mask_plates(FRAME, estimated, find_windows(FRAME, true_plates[..., 0]), warps)
    error = (render_density(estimated, warps[-1]) - render_density(true_plates, warps[-1]))[
        30:60, 30:90
    ]
    assert error.std() < 0.15 * true_plates[1, 30:60, 30:90].std()
    assert not estimated[1, 100:, :100].any()


@pytest.mark.parametrize("size", [(120, 80), (30, 20), (10, 10), (37, 11)])
def test_repeated_halving_matches_direct_downsampling(size):
    image = from_density(generate_plates_and_warps(0)[0][0])
    expected = cv2.resize(image, size, interpolation=cv2.INTER_AREA)
    assert cv2.absdiff(resize_image(image, size), expected).max() <= 2


def test_a_noise_region_shifts_with_its_plate_but_a_thin_line_does_not():
    noise = np.zeros((160, 240, 2), np.float32)
    noise[40:60, 40:80] = noise[70, 20:100] = noise[120:140, 180:220] = 1
    shifts = np.array([[16, 16, 120, 100, 5, -3]])
    expected = noise.copy()
    expected[37:57, 45:85] = 1
    for spans in (np.s_[0:160, 0:240], np.s_[32:56, 72:200]):
        assert np.array_equal(
            NoiseModel(noise, noise[::8, ::8]).crop_window(spans, shifts).fine, expected[spans]
        )


def test_variable_print_does_not_bend_the_pose():
    corners = make_corners(*FRAME.outline)
    frame = replace(FRAME, px_per_mm=4.0, die=tuple(map(tuple, corners.tolist())))
    plate, content = (
        blur_image(noise, 1.2) * make_texture_mask(frame)
        for noise in np.random.default_rng(0).standard_normal((2, 160, 240), np.float32)
    )
    serial = np.s_[50:110, 30:70]
    plate[serial] *= 4
    texture = plate + 0.05 * content
    texture[serial] = (0.6 * np.roll(plate, 1, axis=1) + 3 * content)[serial]
    registration = PlateFitter(frame, plate[None]).register_plates(texture)
    pose, points = Pose(frame.size, np.eye(3), registration.bend), make_corners(30, 50, 70, 110)
    # With equal weights, the pose follows the variable print by the whole pixel.
    assert np.abs(pose.to_scan(points) - points).max() < 0.6
    assert registration.strengths[0] == pytest.approx(1, abs=0.05)


def test_a_solid_moves_whole_with_a_plate_whose_register_is_loose():
    plates = np.zeros((2, 400, 600, 1), np.float32)
    plates[1, 100:300, 150:450] = 1
    plates[1, ..., 0] = blur_image(plates[1], 3)
    warps = np.tile(np.eye(2, 3), (21, 2, 1, 1))
    warps[:, 1, :, 2] = [*np.random.default_rng(0).normal(0, 8, (20, 2)), (25, 0)]

    def compute_residual(estimated, index):
        return (plates - estimated)[0] + warp_plate((plates - estimated)[1], warps[index, 1])[
            ..., None
        ]

    estimated = solve_plates(
        np.zeros_like(plates), dict(enumerate(warps[:-1])), compute_residual, steps=2
    )
    assert np.abs(compute_residual(estimated, 20)[50:350, 50:550]).max() < 0.04


def test_the_bend_of_a_small_unit_converges_in_few_steps():
    rng, frame = np.random.default_rng(0), Frame.from_unit_size(130, 84, 4)
    frame = replace(frame, die=tuple(map(tuple, make_corners(*frame.outline))))
    texture = blur_image(rng.normal(size=frame.size[::-1]).astype(np.float32), 1.5)
    fitter = PlateFitter(frame, remove_bend(texture, rng.normal(0, 0.15, (24, 2)))[None])
    start = PlateRegistration(np.zeros((24, 2)), np.zeros((1, 3, 2)), np.ones(1))
    early, final = (fitter.refine_registration(texture, start, steps=count) for count in (3, 30))
    assert np.abs(early.bend - final.bend).max() < 0.02


@pytest.mark.parametrize("seed", range(3))
def test_a_displaced_plate_is_not_held_by_fixed_detail_in_its_texture(seed):
    rng, frame = np.random.default_rng(seed), Frame.from_unit_size(400, 200, 4)
    frame = replace(frame, die=tuple(map(tuple, make_corners(*frame.outline))))
    first, ink, detail = (
        blur_image(rng.normal(size=frame.size[::-1]).astype(np.float32), sigma_px)
        for sigma_px in (1.0, 2.0, 0.5)
    )
    mask = np.zeros_like(first)
    mask[70:140, 120:300] = 1
    ink, detail = 8 * ink * mask, detail * mask
    texture = first + detail + np.roll(ink, 8, axis=0)
    registration = PlateFitter(frame, np.stack([first, ink + detail])).register_plates(texture)
    assert registration.offsets[1, 0] == pytest.approx((0, 8), abs=0.3)
    missing = PlateFitter(frame, np.stack([first, ink + detail])).register_plates(first)
    assert missing.strengths[1] < 0.1
