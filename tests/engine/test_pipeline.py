import io

import cv2
import numpy as np
import pytest
from PIL import Image

from engine.checks.register import RegisterCheck
from engine.detectors.comparator import inference
from engine.pipeline import inspect_file
from engine.results import DefectKind, Position, Side, Verdict
from engine.runtime.parallel import map_parallel
from engine.specimen import Defect, Imposition, Plate, Press, PressFault, arrange_loose_notes
from tests.engine.support import inspect_all, inspect_pixels, inspect_unit


def get_findings_on_defect(note, result):
    boxes = ((finding, *finding.box) for finding in result.findings)
    return [f for f, x, y, width, height in boxes if note.mask[y : y + height, x : x + width].any()]


def test_good_notes_are_fit_and_have_every_score(press, recipe):
    results = [inspect_pixels(recipe, press.print_note(seed).pixels) for seed in range(100, 120)]
    assert sum(result.verdict is Verdict.FIT for result in results) >= 18
    for result in results:
        assert (result.score >= 1) == bool(result.findings) == (result.verdict is Verdict.SUSPECT)
        assert 0 < result.riad_score <= result.score
        assert 0 <= result.bite_probability <= 1
        assert {measurement.name for measurement in result.measurements} >= {
            *(f"register.plate{number}" for number in (2, 3, 4)),
            *(f"plate_strength.plate{number}" for number in (1, 2, 3, 4)),
            *("colour.difference", "detail.ratio", "mottle.difference", "shading.difference"),
            "cut.visible_edges",
        }


def test_plate_edges_beyond_the_teach_sets_register_are_rarely_streaks(press, recipe):
    """Without simulated edge errors in training, all five notes score 1.4 or more in float32."""
    notes = (press.print_note(seed) for seed in (101, 139, 145, 146, 155))
    results = [inspect_pixels(recipe, note.pixels) for note in notes]
    for result in results:
        assert max(m.value for m in result.measurements if m.name.startswith("register.")) > 0.8
    assert sum(result.verdict is Verdict.FIT for result in results) >= 4


@pytest.mark.parametrize(
    "defect",
    [
        Defect(DefectKind.BITE, 1.5),
        Defect(DefectKind.SPOT, 1.2),
        Defect(DefectKind.STREAK, 20),
        Defect(DefectKind.SCRIBBLE, 9),
        Defect(DefectKind.STAIN, 5, (45, 52)),  # Not on the foil, where faint colour is normal.
        Defect(DefectKind.MISSING_PRINT, 12),
    ],
    ids=lambda defect: defect.kind,
)
def test_a_defect_is_located_and_classified(press, recipe, defect):
    notes = [press.print_note(seed, defect=defect) for seed in range(130, 133)]
    detections = [
        get_findings_on_defect(note, inspect_pixels(recipe, note.pixels)) for note in notes
    ]
    assert all(detections)
    assert sum(findings[0].kind is defect.kind for findings in detections) >= 2


@pytest.mark.parametrize("size_mm", [1.2, 3])
def test_a_findings_size_is_in_mm(press, recipe, size_mm):
    note = press.print_note(140, defect=Defect(DefectKind.SPOT, size_mm))
    finding = get_findings_on_defect(note, inspect_pixels(recipe, note.pixels))[0]
    assert finding.area_mm2 == pytest.approx(note.mask.sum() * (25.4 / note.dpi) ** 2, rel=0.3)


@pytest.mark.parametrize("at_mm", [(1.5, 1.5), (138.5, 1.5), (138.5, 75.5), (70, 75.5), (1.5, 40)])
def test_a_mark_on_the_unprinted_margin_is_found(press, recipe, at_mm):
    note = press.print_note(141, defect=Defect(DefectKind.SPOT, 1.5, at_mm))
    assert get_findings_on_defect(note, inspect_pixels(recipe, note.pixels))


@pytest.mark.parametrize("corner", [(0, 0), (140, 0), (140, 77), (0, 77)])
def test_a_torn_or_folded_corner_is_missing_paper(press, recipe, corner):
    note = press.print_note(
        142 + corner[0] + corner[1], defect=Defect(DefectKind.CREASE_OR_TEAR, 6, corner)
    )
    findings = get_findings_on_defect(note, inspect_pixels(recipe, note.pixels))
    assert any(f.kind is DefectKind.CREASE_OR_TEAR and f.material_missing for f in findings)


@pytest.mark.parametrize("at_mm", [(25, 63), (120, 35)], ids=["serial", "foil"])
def test_a_scribble_across_variable_print_is_found(press, recipe, at_mm):
    note = press.print_note(143, defect=Defect(DefectKind.SCRIBBLE, 6, at_mm))
    assert get_findings_on_defect(note, inspect_pixels(recipe, note.pixels))


@pytest.mark.parametrize(
    ("angle_deg", "background"),
    [(37, (0, 0, 0)), (90, (255, 255, 255)), (180, (30, 90, 200)), (-121, (150, 110, 70))],
)
def test_neither_rotation_nor_background_changes_the_verdict(press, recipe, angle_deg, background):
    pose = {"angle_deg": angle_deg, "background": background}
    assert inspect_pixels(recipe, press.print_note(101, **pose).pixels).verdict is Verdict.FIT
    note = press.print_note(101, defect=Defect(DefectKind.BITE, 1.5), **pose)
    result = inspect_pixels(recipe, note.pixels)
    assert len(get_findings_on_defect(note, result)) == len(result.findings) == 1


def test_a_higher_resolution_scan_gives_the_same_verdicts(recipe):
    high_dpi_press = Press(0, dpi=300)
    assert inspect_pixels(recipe, high_dpi_press.print_note(101).pixels).verdict is Verdict.FIT
    note = high_dpi_press.print_note(101, defect=Defect(DefectKind.BITE, 1.5))
    assert get_findings_on_defect(note, inspect_pixels(recipe, note.pixels))


@pytest.mark.parametrize("plate", Plate)
def test_a_missing_plate_is_never_fit(press, recipe, plate):
    result = inspect_pixels(
        recipe, press.print_note(150, fault=PressFault(plate, strength=0)).pixels
    )
    missing = [
        f for f in result.findings if f.kind is DefectKind.MISSING_PRINT and f.material_missing
    ]
    assert missing or result.verdict is Verdict.UNINSPECTABLE


@pytest.mark.parametrize(
    ("fault", "detector_name"),
    [
        (PressFault(Plate.OFFSET, strength=0.55), "plate_strength"),
        (PressFault(Plate.INTAGLIO, strength=0.55), "plate_strength"),
        (PressFault(Plate.NUMBERING, strength=0.4), "plate_strength"),
        (PressFault(Plate.OFFSET, shift_mm=(2.8, 0.5)), "register"),
        (PressFault(Plate.OFFSET, colour_shift=(60, -30, -50)), "colour"),
    ],
)
def test_faults_removed_by_normalization_are_measured(press, recipe, fault, detector_name):
    result = inspect_pixels(recipe, press.print_note(151, fault=fault).pixels)
    assert result.verdict is Verdict.SUSPECT
    assert result.detector_scores[detector_name] >= 1


def test_register_is_recovered_within_a_twentieth_of_a_millimetre(press, recipe):
    notes = [press.print_note(seed) for seed in range(160, 170)]
    reference = recipe.reference
    units = [inspect_unit(recipe, note.pixels) for note in notes]
    measured = [
        RegisterCheck.extract_features(reference.geometry, unit.aligned, unit.pair)
        .offsets_mm[0]
        .mean(axis=0)
        for unit in units
    ]
    expected = [
        np.subtract(note.register_mm[Plate.OFFSET], note.register_mm[Plate.INTAGLIO])
        for note in notes
    ]
    errors = np.subtract(measured, expected)
    assert np.abs(errors - errors.mean(axis=0)).max() < 0.05 < np.std(expected)


@pytest.mark.parametrize(
    ("degrade", "reason"),
    [
        (lambda pixels: np.full_like(pixels, 250), "blank"),
        (lambda pixels: pixels[:1, :1], "blank"),
        (lambda _: Press(1, dpi=130).print_note(0).pixels, "another design"),
        (lambda _: Press(3, dpi=130).print_note(0).pixels, "another design"),
        (lambda pixels: pixels[:, ::-1], "mirror image"),
        (lambda pixels: pixels[:, 45:], "cut off"),
        (lambda pixels: cv2.GaussianBlur(pixels, (0, 0), 1.6), "blurred"),
        (lambda pixels: cv2.GaussianBlur(pixels, (0, 0), 5), "blurred"),
        (lambda pixels: cv2.GaussianBlur(pixels, (0, 0), 20), "blurred"),
        (lambda pixels: cv2.blur(pixels, (5, 1)), "blurred"),
        (lambda pixels: cv2.convertScaleAbs(pixels, alpha=0.5), "underexposed"),
        (lambda pixels: cv2.convertScaleAbs(pixels, alpha=0.04), "underexposed"),
        (lambda pixels: cv2.convertScaleAbs(pixels, alpha=1.5), "overexposed"),
        (lambda pixels: cv2.convertScaleAbs(pixels, beta=215), "overexposed"),
        (lambda pixels: pixels[..., [1, 1, 1]], "no colour"),
        (lambda pixels: cv2.resize(pixels, (40, 23), interpolation=cv2.INTER_AREA), "resolution"),
        (lambda _: Press(0, dpi=65).print_note(0).pixels, "resolution"),
    ],
)
def test_a_degraded_scan_is_uninspectable_with_a_reason(press, recipe, degrade, reason):
    result = inspect_pixels(recipe, degrade(press.print_note(101).pixels))
    assert (result.verdict, result.score) == (Verdict.UNINSPECTABLE, None)
    assert reason in str(result.reason)


@pytest.mark.parametrize("sigma_px", [0.5, 0.7, 0.8, 0.9])
def test_slight_blur_is_not_reported_as_a_defect(press, recipe, sigma_px):
    result = inspect_pixels(
        recipe, cv2.GaussianBlur(press.print_note(101).pixels, (0, 0), sigma_px)
    )
    assert result.verdict is Verdict.FIT or "blurred" in str(result.reason)


def test_the_pages_before_a_damaged_one_are_still_inspected(press, recipe):
    first, second = (Image.fromarray(press.print_note(seed).pixels) for seed in (101, 102))
    data = io.BytesIO()
    first.save(data, "TIFF", save_all=True, append_images=[second])
    results = list(inspect_file({Side.FRONT: recipe}, data.getvalue()[:-5000]))
    assert [(result.page, result.verdict) for result in results] == [
        (1, Verdict.FIT),
        (2, Verdict.UNINSPECTABLE),
    ]


def test_a_sheet_yields_every_unit_with_each_defect_at_its_position(press, recipe):
    defects = {
        (1, 1): Defect(DefectKind.BITE, 1.5),
        (2, 4): Defect(DefectKind.STREAK, 20),
        (4, 2): Defect(DefectKind.SPOT, 1.5, (138, 40)),  # Inside the neighbouring unit's frame.
        (6, 3): Defect(DefectKind.SCRIBBLE, 9),
    }
    sheet = press.print_sheet(1, Imposition(6, 4), defects=defects, blank=[(5, 1)], angle_deg=178)
    results = inspect_all(recipe, sheet.pixels)
    cells = [(row, column) for row in range(1, 7) for column in range(1, 5)]
    assert [result.position for result in results] == [Position(*cell, 6, 4) for cell in cells]
    assert {result.side for result in results} == {Side.FRONT}
    results_by_cell = dict(zip(cells, results, strict=True))
    assert {
        cell for cell in cells if get_findings_on_defect(sheet, results_by_cell[cell])
    } == defects.keys()
    assert "blank" in str(results_by_cell[5, 1].reason)
    assert sum(result.verdict is Verdict.FIT for result in results) >= 18


def test_riad_ignores_the_margins_of_units_in_a_sheet(press, recipe):
    results = inspect_all(recipe, press.print_sheet(2, Imposition(2, 2), angle_deg=0).pixels)
    assert max(result.riad_score for result in results) < 0.3


def test_units_cut_off_by_the_scan_edge_are_uninspectable(press, recipe):
    pixels = press.print_sheet(2, Imposition(2, 2), angle_deg=0).pixels
    results = inspect_all(recipe, pixels[:, :-400])
    assert [result.verdict for result in results[::2]] == [Verdict.FIT] * 2
    assert ["cut off" in str(result.reason) for result in results[1::2]] == [True] * 2


def test_loose_notes_are_inspected_and_an_untaught_side_is_reported(press, recipe):
    notes = [
        press.print_note(101, angle_deg=20),
        Press(0, dpi=130, side=Side.BACK).print_note(101, angle_deg=-60),
        press.print_note(102, angle_deg=200, defect=Defect(DefectKind.SPOT, 1.5)),
    ]
    scan = arrange_loose_notes(notes)
    results = inspect_all(recipe, scan.pixels)
    assert [(result.side, result.verdict, result.position) for result in results] == [
        (Side.FRONT, Verdict.FIT, None),
        (None, Verdict.UNINSPECTABLE, None),
        (Side.FRONT, Verdict.SUSPECT, None),
    ]
    assert get_findings_on_defect(scan, results[2])
    assert np.abs(results[2].region - scan.corners[2]).max() < 12


def test_two_units_in_one_scan_each_get_a_result(press, recipe):
    notes = press.print_note(102), press.print_note(102, defect=Defect(DefectKind.SPOT, 3))
    results = inspect_all(recipe, np.vstack([note.pixels for note in notes]))
    assert [result.verdict for result in results] == [Verdict.FIT, Verdict.SUSPECT]


def test_a_unit_gets_the_side_of_the_matching_recipe(press, recipe):
    (result,) = inspect_all(recipe, press.print_note(101).pixels, Side.BACK)
    assert (result.side, result.verdict) == (Side.BACK, Verdict.FIT)


def test_pdf_pages_are_inspected_at_any_rotation(press, recipe):
    good, defective = (
        press.print_note(101, defect=defect) for defect in (None, Defect(DefectKind.BITE, 2))
    )
    data = io.BytesIO()
    pages = [Image.fromarray(np.rot90(defective.pixels))]
    options = {"resolution": 130, "quality": 98, "subsampling": 0}
    Image.fromarray(good.pixels).save(data, "PDF", save_all=True, append_images=pages, **options)
    results = inspect_file({Side.FRONT: recipe}, data.getvalue())
    assert [(result.page, result.verdict) for result in results] == [
        (1, Verdict.FIT),
        (2, Verdict.SUSPECT),
    ]


def test_parallel_and_serial_results_are_equal(press, recipe):
    def inspect_seed(seed):
        result = inspect_pixels(recipe, press.print_note(seed).pixels)
        return result.detector_scores, result.bite_probability, result.evidence.plate_warps.tolist()

    assert list(map_parallel(inspect_seed, range(6))) == list(map(inspect_seed, range(6)))


def test_tiled_inference_matches_untiled_inference(press, recipe, monkeypatch):
    pair = inspect_unit(recipe, press.print_note(101).pixels).pair
    comparator = recipe.detectors.members["comparator"]
    untiled = comparator.compute_maps(pair).maps["comparator"]
    monkeypatch.setattr(inference, "_CPU_TILE_PX", 128)
    assert np.abs(comparator.compute_maps(pair).maps["comparator"] - untiled).max() < 1e-3


def test_the_stored_pose_reproduces_the_aligned_unit(press, recipe):
    pixels = press.print_note(101).pixels
    evidence = inspect_pixels(recipe, pixels).evidence
    restored = type(evidence.pose).from_json(evidence.pose.to_json())
    assert np.array_equal(restored.resample_unit(pixels), evidence.aligned)
