"""Separation from 20 samples, composed from the plates of a simulated note."""

from functools import cache

import cv2
import numpy as np
import pytest

from engine.imaging.frame import Frame
from engine.imaging.operations import blur_image, from_density, to_density
from engine.progress import run_to_completion
from engine.registration.plates.fitting import PlateFitter, extract_texture, warp_plate
from engine.registration.plates.separation import separate_plates
from engine.specimen import Plate, Press, PressFault

PX_PER_MM = 3
FRAME = Frame.from_unit_size(120 * PX_PER_MM, 56 * PX_PER_MM, PX_PER_MM)


@cache
def get_plate_density(plate):
    press = Press(0, dpi=25.4 * PX_PER_MM)
    whole, without = (
        to_density(press.print_note(0, fault=fault, angle_deg=0).pixels)
        for fault in (None, PressFault(plate, strength=0))
    )
    return (whole - without)[20 : 20 + FRAME.size[1], 20 : 20 + FRAME.size[0]]


def compose_texture(layers, shifts_px, contrast=1.0, noise=0.0):
    density = get_plate_density(Plate.INTAGLIO) + sum(
        warp_plate(layer, np.column_stack([np.eye(2), -shift]), cv2.INTER_CUBIC)
        for layer, shift in zip(layers, shifts_px, strict=True)
    )
    pixels = from_density(np.float32(0.2 + contrast * density + noise))
    return extract_texture(FRAME, pixels, np.eye(3))


def test_a_plate_that_moves_little_is_separated_from_mixed_cameras():
    rng, layers = np.random.default_rng(0), [get_plate_density(Plate.OFFSET)]
    textures = [
        compose_texture(
            layers,
            rng.normal(0, 0.7, (1, 2)),
            contrast,
            blur_image(rng.normal(0, 0.1 * contrast**2, (*FRAME.size[::-1], 1)), 0.5)[..., None],
        )
        for contrast in rng.uniform(0.5, 1.5, 20)
    ]
    plates = run_to_completion(separate_plates(FRAME, textures))
    assert len(plates) == 2
    first, second = (
        PlateFitter(FRAME, plates).register_plates(compose_texture(layers, shifts)).offsets[1, 0]
        for shifts in np.array([[(0, 0)], [(3, -2)]])
    )
    assert second - first == pytest.approx([3, -2], abs=0.75)


@pytest.mark.parametrize(("independent_count", "plate_count"), [(0, 2), (4, 3)])
def test_distant_parts_get_separate_plates_if_some_samples_move_them_apart(
    independent_count, plate_count
):
    rng, layers = np.random.default_rng(0), np.zeros((2, *FRAME.size[::-1], 3), np.float32)
    for layer, (text, x) in zip(layers, [("K7", 40), ("W4", 270)], strict=True):
        ink = cv2.putText(np.zeros(layer.shape, np.uint8), text, (x, 100), 0, 1.3, (255,) * 3, 2)
        layer[:] = blur_image(ink / 255, 0.6)
    shifts_px = rng.normal(0, 1.5, (20, 1, 2)).repeat(2, axis=1)
    shifts_px[:independent_count, 1] += (2, 1.5)
    textures = [compose_texture(layers, shifts) for shifts in shifts_px]
    assert len(run_to_completion(separate_plates(FRAME, textures))) == plate_count
