"""Measures the accuracy of each plate's register at its centre, on the specimen at 482 dpi.

Usage: python benchmarks/register.py
"""

from itertools import permutations

import numpy as np

from engine.imaging.arrays import Array
from engine.io.scan import Scan
from engine.progress import run_to_completion
from engine.registration.plates.block_matching import compute_affine_basis
from engine.registration.plates.fitting import PlateFitter, compute_plate_bounds, extract_texture
from engine.registration.plates.separation import separate_plates
from engine.specimen import Note, Plate, Press
from engine.specimen.scanner import apply_affine, make_rigid_transform
from engine.teaching.frame_estimation import ScanFeatures, estimate_frame
from engine.teaching.scale import ScaleOverride

DPI, TEACH_COUNT, TEST_COUNT = 482, 38, 40


def compute_true_position(note: Note, plate: Plate, point_mm: Array) -> Array:
    return apply_affine(
        make_rigid_transform(note.rotation_deg[plate], note.register_mm[plate]), point_mm
    )[0]


def main() -> None:
    press = Press(4, dpi=DPI)
    notes = [press.print_note(seed) for seed in range(TEACH_COUNT + TEST_COUNT)]
    estimate = estimate_frame(
        [ScanFeatures.from_scan(Scan(note.pixels)) for note in notes], 0, ScaleOverride(DPI, None)
    )
    frame = estimate.frame
    textures = [
        extract_texture(frame, notes[i].pixels, h) for i, h in estimate.homographies.items()
    ]
    fitter = PlateFitter(frame, run_to_completion(separate_plates(frame, textures[:TEACH_COUNT])))
    offsets = np.array(
        [fitter.register_plates(unit_texture).offsets for unit_texture in textures[TEACH_COUNT:]]
    )
    for plate in range(1, len(fitter.plates)):
        centre = compute_plate_bounds(fitter.plates)[plate].mean(axis=0, keepdims=True)
        mm_per_px = frame.downscale / frame.px_per_mm
        measured_mm = (compute_affine_basis(centre, frame.downscaled_size) @ offsets[:, plate])[
            :, 0
        ] * mm_per_px
        point_mm = centre * mm_per_px - np.array(frame.outline[:2]) / frame.px_per_mm
        true_mm = {
            p: np.array([compute_true_position(n, p, point_mm) for n in notes[TEACH_COUNT:]])
            for p in Plate
        }
        errors = {}
        for moving, fixed in permutations(Plate, 2):
            error = measured_mm - (true_mm[moving] - true_mm[fixed])
            # Register is relative to the teach set's nominal, so subtract the constant bias.
            errors[moving, fixed] = np.linalg.norm(error - error.mean(axis=0), axis=1)
        (moving, fixed), error = min(errors.items(), key=lambda item: item[1].mean())
        print(f"{moving} to {fixed}: median {np.median(error):.3f}, worst {error.max():.3f} mm")


if __name__ == "__main__":
    main()
