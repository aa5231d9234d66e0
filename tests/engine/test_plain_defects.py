"""Faults that a person sees at a glance. The recipe is taught at the lowest effort."""

from dataclasses import replace
from functools import cache

import cv2
import numpy as np
import pytest

from engine.detectors.ensemble import DetectorEnsemble
from engine.detectors.heat_map import THRESHOLD_LEVEL
from engine.imaging.operations import blur_image, get_size, resize_image, to_uint8
from engine.registry import CHECKS, DETECTORS
from engine.results import DefectKind, Verdict
from engine.specimen import Defect
from tests.engine.support import inspect_all, inspect_pixels, inspect_unit
from tests.engine.toy_components import get_press, teach_toy_recipe

FOIL_MM = 120, 35


@cache
def get_recipe():
    recipe = teach_toy_recipe()
    detectors = DetectorEnsemble({name: recipe.detectors.members[name] for name in DETECTORS})
    return replace(recipe, detectors=detectors, checks={n: recipe.checks[n] for n in CHECKS})


def print_defect(seed, kind, size_mm, centre_mm=None, opacity=1.0):
    """Return a scan with the defect at `opacity`, and the defect's mask."""
    good = get_press().print_note(seed)
    marked = get_press().print_note(seed, defect=Defect(kind, size_mm, centre_mm))
    return cv2.addWeighted(marked.pixels, opacity, good.pixels, 1 - opacity, 0), marked.mask


def has_finding_on(result, mask):
    return any(
        mask[y : y + height, x : x + width].any()
        for x, y, width, height in (finding.box for finding in result.findings)
    )


def test_good_notes_are_fit():
    results = [
        inspect_pixels(get_recipe(), get_press().print_note(n).pixels) for n in range(60, 68)
    ]
    assert sum(result.verdict is Verdict.FIT for result in results) >= 7


@pytest.mark.parametrize("seed", range(5))
def test_a_soft_ragged_grey_mark_is_found(seed):
    rng = np.random.default_rng(seed)
    pixels, mask = print_defect(seed + 40, DefectKind.SPOT, 2.5, (50 + 8 * seed, 20), opacity=0)
    grain = blur_image(rng.random(mask.shape, np.float32), 1) > 0.48
    alpha = 0.5 * blur_image(np.float32(mask & grain), 0.9)[..., None]
    result = inspect_pixels(get_recipe(), to_uint8(pixels + alpha * (70.0 - pixels)))
    assert has_finding_on(result, mask)


@pytest.mark.parametrize("kind", [DefectKind.SPOT, DefectKind.MISSING_PRINT, DefectKind.SCRIBBLE])
@pytest.mark.parametrize("seed", range(2))
def test_a_larger_or_plainer_defect_never_scores_lower(kind, seed):
    centre_mm = tuple(np.random.default_rng(seed).uniform((30, 28), (90, 48)))

    def compute_score(size_mm, opacity):
        pixels, _ = print_defect(seed + 50, kind, size_mm, centre_mm, opacity)
        return inspect_pixels(get_recipe(), pixels).score

    by_size = [compute_score(size_mm, 1) for size_mm in (1.5, 3, 8, 20)]
    by_opacity = [compute_score(3, 0.3), compute_score(3, 0.6), by_size[1]]
    for scores in (by_size, by_opacity):
        assert scores[-1] >= 1
        # The shape is drawn anew for each size, so scores far above the threshold may vary.
        assert (np.array(scores) >= np.maximum.accumulate(scores).clip(max=2)).all(), scores


@pytest.mark.parametrize("seed", range(3))
def test_a_scribble_on_foil_is_found(seed):
    pixels, mask = print_defect(seed + 70, DefectKind.SCRIBBLE, 6, FOIL_MM)
    assert has_finding_on(inspect_pixels(get_recipe(), pixels), mask)


@pytest.mark.parametrize("left", [0.3, 0.5, 0.65])
def test_matte_tape_is_found(left):
    pixels = get_press().print_note(80, angle_deg=0).pixels.copy()
    height, width = pixels.shape[:2]
    tape = np.s_[height // 6 : -height // 6, int(left * width) : int(left * width) + 47]
    pixels[tape] = pixels[tape] * 0.8 + 45
    assert inspect_pixels(get_recipe(), pixels).verdict is Verdict.SUSPECT


@pytest.mark.parametrize("loss", [(0.12, 0.12, 0.12), (0.03, 0.06, 0.14)], ids=["grey", "yellow"])
@pytest.mark.parametrize("centre", [(0.3, 0.4), (0.55, 0.6)])
def test_a_wide_soft_stain_is_not_taken_for_uneven_lighting(loss, centre):
    pixels = get_press().print_note(85, angle_deg=0).pixels
    (height, width), (ys, xs) = pixels.shape[:2], np.indices(pixels.shape[:2])
    radii = np.hypot(xs - centre[0] * width, ys - centre[1] * height) / 45
    stained = to_uint8(pixels * (1 - np.clip(1.3 - radii, 0, 1)[..., None] * loss))
    assert inspect_pixels(get_recipe(), stained).detector_scores["shading"] >= 1
    vignetted = to_uint8(pixels * (1 - 0.3 * (xs / width - 0.5) ** 2)[..., None])
    assert inspect_pixels(get_recipe(), vignetted).detector_scores["shading"] < 1


@pytest.mark.parametrize("name", ["doubling.shifted", "doubling.mirrored"])
def test_a_faint_second_image_is_found(name):
    note = get_press().print_note(86, angle_deg=0)
    (left, top), _, (right, bottom), _ = note.corners.round().astype(int).tolist()
    pixels = note.pixels.copy()
    paper = pixels[top + 4 : bottom - 4, left + 4 : right - 4]
    ink = (1 - paper / np.quantile(paper, 0.9, axis=(0, 1))).clip(0)
    ghost = np.roll(ink, (2, 4), (0, 1)) if name == "doubling.shifted" else ink[:, ::-1]
    paper[:] = to_uint8(paper * (1 - 0.15 * ghost))
    measurements = inspect_pixels(get_recipe(), pixels).measurements
    assert name in [entry.name for entry in measurements if not entry.is_within_limits]


@pytest.mark.parametrize("sigma_px", [4, 8])
def test_faint_blotches_over_the_whole_unit_are_not_taken_for_noise(sigma_px):
    pixels = get_press().print_note(83).pixels
    noise = np.random.default_rng(0).normal(0, 1, pixels.shape[:2]).astype(np.float32)
    gain = np.where(blur_image(noise, sigma_px) > 0, 0.88, 1.0)[..., None]
    assert inspect_pixels(get_recipe(), to_uint8(pixels * gain)).detector_scores["mottle"] >= 1
    noisy = to_uint8(pixels + 5 * noise[..., None])
    assert inspect_pixels(get_recipe(), noisy).detector_scores["mottle"] < 1


@pytest.mark.parametrize(("gap_mm", "result_count"), [(0, 1), (6, 2)])
def test_oversize_paper_is_one_result_and_a_separate_blank_is_another(gap_mm, result_count):
    note = get_press().print_note(84, angle_deg=0, background=(20, 20, 20))
    (_, top), (right, _), (_, bottom), _ = note.corners.round().astype(int).tolist()
    pixels = cv2.copyMakeBorder(note.pixels, 0, 0, 0, 160, cv2.BORDER_REPLICATE)
    start = right - 2 + round(gap_mm * 100 / 25.4)
    pixels[top:bottom, start : start + 72] = 240
    results = inspect_all(get_recipe(), pixels)
    assert len(results) == result_count
    assert gap_mm or DefectKind.MISCUT in {finding.kind for finding in results[0].findings}


def test_a_faint_hairline_is_found_by_its_length():
    pixels = get_press().print_note(81, angle_deg=0).pixels.copy()
    height, width = pixels.shape[:2]
    line = np.s_[height // 2, width // 3 : width // 3 + 130]
    pixels[line] = cv2.subtract(pixels[line], np.full_like(pixels[line], 28))
    (finding,) = inspect_pixels(get_recipe(), pixels).findings
    assert finding.kind is DefectKind.STREAK and finding.length_mm > 20


def test_the_cascade_does_not_clear_a_speck_that_the_screening_missed():
    comparator = get_recipe().detectors.members["comparator"]
    pair = inspect_unit(get_recipe(), print_defect(83, DefectKind.SPOT, 0.7, (70, 20))[0]).pair
    cleared_mask = np.zeros(np.floor_divide(pair.paper_mask.shape, 2), bool)
    screened, exhaustive = (
        comparator.detect_candidates(pair, uncleared_mask=mask)[0] for mask in (cleared_mask, None)
    )
    assert screened.box == exhaustive.box and screened.strength > 0


def test_the_cascade_does_not_clear_a_line_too_faint_for_the_screening_to_flag():
    deviation = get_recipe().detectors.members["deviation"]
    pair = inspect_unit(get_recipe(), print_defect(84, DefectKind.SPOT, 2, (30, 15))[0]).pair
    row, tested_count = len(pair.sample) // 2, 0
    for depth in range(2, 24):
        sample = pair.sample.copy()
        sample[row] = cv2.subtract(sample[row], np.full_like(sample[row], depth))
        output = deviation.compute_maps(replace(pair, sample=sample))
        band = slice(row // 2 - 1, row // 2 + 2)
        if 3.6 < output.maps["deviation_line"][band].max() < 4.8:
            tested_count += 1
            assert output.uncleared_mask[band].any()
    assert tested_count


def test_the_heat_map_reaches_the_threshold_on_each_finding_and_not_on_a_fit_unit():
    good = inspect_pixels(get_recipe(), get_press().print_note(60).pixels)
    assert good.evidence.score_heat.max() < THRESHOLD_LEVEL
    result = inspect_pixels(get_recipe(), print_defect(60, DefectKind.SPOT, 1, (70, 20))[0])
    (finding,) = result.findings
    heat = resize_image(result.evidence.score_heat, get_size(result.evidence.aligned))
    x, y, width, height = cv2.boundingRect(finding.contour)
    assert heat[y : y + height, x : x + width].max() >= THRESHOLD_LEVEL


def test_riads_reconstruction_restores_missing_print_in_its_colour():
    unit = inspect_unit(get_recipe(), print_defect(82, DefectKind.MISSING_PRINT, 6, (40, 38))[0])
    good = inspect_unit(get_recipe(), get_press().print_note(82).pixels).aligned.pixels
    evidence = unit.result.evidence
    is_missing = cv2.absdiff(evidence.aligned, good).max(axis=2) > 50
    assert cv2.absdiff(evidence.reconstruction, good)[is_missing].mean() < 15


@pytest.mark.parametrize("kind", [DefectKind.BITE, DefectKind.SPOT, DefectKind.SCRIBBLE])
def test_the_cascade_finds_the_comparators_strongest_candidate(kind):
    recipe = get_recipe()
    pair = inspect_unit(recipe, print_defect(83, kind, 1.5, (40, 38))[0]).pair
    detection = recipe.detectors.detect_anomalies(pair)
    exhaustive = recipe.detectors.members["comparator"].detect_candidates(pair)[0]
    screened = detection.candidates["comparator"][0]
    assert screened.box == exhaustive.box
    assert screened.strength == pytest.approx(exhaustive.strength, abs=1e-3)
    logits = detection.outputs["comparator"].maps["comparator"]
    assert (logits == logits.min()).mean() > 0.5
