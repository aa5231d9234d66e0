"""Learns a design's plates in colour, at native resolution, from aligned good samples."""

from collections.abc import Sequence
from functools import partial

import cv2
import numpy as np
from scipy.ndimage import distance_transform_edt

from engine.imaging.arrays import Array
from engine.imaging.bands import iter_bands
from engine.imaging.die import make_die_mask
from engine.imaging.frame import Frame
from engine.imaging.operations import apply_curve, blur_image, compute_median_image, to_density
from engine.imaging.quantization import quantize_density
from engine.progress import Job, Progress
from engine.reference.expected_print import PlateImages
from engine.reference.ink_plates import assign_ink_layers
from engine.reference.inks import InkRegions
from engine.reference.photometry import compute_tones, fit_tone_curve
from engine.registration.alignment import AlignedUnit
from engine.registration.cut_edges import compute_paper_mask
from engine.registration.plates.unmixing import update_plates
from engine.registration.plates.windows import find_windows, mask_plates
from engine.runtime.parallel import map_parallel
from i18n import Message

_MIN_SAMPLES_PER_STEP = 16
_INITIAL_SAMPLE_COUNT = 10
_MAX_REPEATED_PIXELS = 100_000_000


def learn_plate_images(
    frame: Frame, textures: Array, units: Sequence[AlignedUnit]
) -> Job[PlateImages]:
    stage = Message("Learning the plates in colour")
    yield Progress(stage, 0, 3)
    all_tones = list(map_parallel(lambda unit: compute_tones(frame, unit.pixels), units))
    tones = np.median(all_tones, axis=0)
    curves = [fit_tone_curve(unit_tones, tones) for unit_tones in all_tones]

    def normalize_tones(index: int) -> Array:
        return apply_curve(units[index].pixels, curves[index])

    initial = _estimate_initial_image(
        frame, list(map_parallel(normalize_tones, range(0, len(units), 1 + len(units) // 12)))
    )
    windows = find_windows(frame, textures)
    plates = np.zeros((len(units[0].warps), *initial.shape), np.float32)
    plates[0] = to_density(initial)
    ink_plates = assign_ink_layers(frame, textures, plates, range(1, len(plates)))
    if ink_plates:
        mask_plates(frame, plates, windows, [unit.warps for unit in units])

    def compute_initial_residual(images: PlateImages, index: int) -> Array:
        sample = normalize_tones(index)
        mask = compute_paper_mask(frame, sample, initial, units[index])
        rendered = images.render_print(units[index].warps)
        return _subtract_densities(cv2.copyTo(sample, mask, rendered.copy()), rendered)

    def compute_residual(images: PlateImages, index: int) -> Array:
        pair = images.build_image_pair(frame, units[index])
        return _subtract_densities(pair.sample, pair.expected)

    for step_number, (evaluated, solved) in enumerate(_plan_steps(frame, len(units)), start=1):
        get_residual = partial(
            compute_initial_residual if step_number == 1 else compute_residual,
            PlateImages.from_densities(plates, windows, tones),
        )
        warps = {index: units[index].warps for index in evaluated}
        solved_warps = [units[index].warps for index in solved]
        plates = update_plates(plates, warps, get_residual, solved_warps)
        assign_ink_layers(frame, textures, plates, ink_plates)
        # Last, because an ink's layer may reach beyond its plate's windows, which are not rendered.
        mask_plates(frame, plates, windows, solved_warps)
        yield Progress(stage, step_number, 3)
    plates = quantize_density(plates)
    return PlateImages.from_densities(plates, windows, tones, InkRegions.from_plates(frame, plates))


def _plan_steps(frame: Frame, unit_count: int) -> list[tuple[range, range]]:
    """Return for each step the indices of the units that it evaluates, and that it solves for.

    Each step nearly converges on its subset, so only the last solves for all units. In a large
    set it skips those of the step before, which leaves about 2% more residual.
    """
    indices, subset_size = range(unit_count), max(_MIN_SAMPLES_PER_STEP, unit_count // 2)
    first, second, third = indices[:subset_size], indices[-subset_size:], indices
    is_large = unit_count * frame.size[0] * frame.size[1] > _MAX_REPEATED_PIXELS
    if is_large and unit_count >= 2 * _MIN_SAMPLES_PER_STEP:
        first = indices[:_INITIAL_SAMPLE_COUNT]
        second, third = indices[-_MIN_SAMPLES_PER_STEP:], indices[:-_MIN_SAMPLES_PER_STEP]
    return [(first, first), (second, second), (third, indices)]


def _subtract_densities(sample: Array, expected: Array) -> Array:
    residual = np.empty(sample.shape, np.float32)
    for rows in iter_bands(sample):
        cv2.subtract(to_density(sample[rows]), to_density(expected[rows]), residual[rows])
    return residual


def _estimate_initial_image(frame: Frame, samples: Sequence[Array]) -> Array:
    """Return the median of `samples`, with the background replaced by replicated paper."""
    median = compute_median_image(samples)
    if frame.is_shaped:
        return _extend_paper(frame, median)
    rows, columns = frame.get_inner_slices(1.0)
    width, height = frame.size
    border = rows.start, height - rows.stop, columns.start, width - columns.stop
    inner = np.ascontiguousarray(median[rows, columns])
    estimate = blur_image(
        cv2.copyMakeBorder(inner, *border, cv2.BORDER_REPLICATE), 0.5 * frame.px_per_mm
    )
    estimate[rows, columns] = inner
    return estimate


def _extend_paper(frame: Frame, median: Array) -> Array:
    """Replace each pixel outside the shaped die with the blurred nearest one inside."""
    is_outside = make_die_mask(frame, 1.0) == 0
    rows, columns = distance_transform_edt(is_outside, return_distances=False, return_indices=True)
    blurred = blur_image(median[rows, columns], 0.5 * frame.px_per_mm)
    return np.where(is_outside[..., None], blurred, median)
