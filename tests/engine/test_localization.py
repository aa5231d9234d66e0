"""Unit localization, with templates made from one printed note and no trained network."""

from functools import cache
from itertools import product

import cv2
import numpy as np
import pytest
from PIL import Image

from engine.imaging.frame import Frame
from engine.imaging.geometry import transform_points
from engine.imaging.operations import make_corners
from engine.imaging.pose import Pose
from engine.io.scan import Scan
from engine.localization import search
from engine.localization.locator import locate_units
from engine.localization.template import Template
from engine.quality.diagnosis import diagnose_localization_failure
from engine.recipe.summary import SheetLayout
from engine.results import Position, Side
from engine.specimen import NOTE_SIZE_MM, Imposition, Press, arrange_loose_notes

DPI = 100
PX_PER_MM = DPI / 25.4
WHITE = (255, 255, 255)


@cache
def get_press(side=Side.FRONT, design=0):
    return Press(design, dpi=DPI, side=side)


@cache
def get_template(side):
    note = get_press(side).print_note(0)
    frame = Frame.from_unit_size(*np.multiply(NOTE_SIZE_MM, PX_PER_MM), PX_PER_MM)
    homography, _ = cv2.findHomography(make_corners(*frame.outline), note.corners)
    return Template(frame, Pose.from_homography(frame.size, homography).resample_unit(note.pixels))


def locate_in_pixels(pixels, layout=None, dpi=None):
    return locate_units(
        {get_template(side): layout for side in Side}, Scan(np.ascontiguousarray(pixels), dpi)
    )


def assert_corners(locations, corners, scale=1):
    """Assert the regions within 2.5 mm: plate register shifts the print on the paper."""
    assert len(locations) == len(corners)
    errors = np.array([location.region for location in locations]) - corners
    assert np.linalg.norm(errors, axis=2).max() < 2.5 * PX_PER_MM * scale


def assert_sheet(locations, rows, columns, unmatched=()):
    cells = list(product(range(1, rows + 1), range(1, columns + 1)))
    assert [location.position for location in locations] == [
        Position(*cell, rows, columns) for cell in cells
    ]
    assert {
        cell for cell, location in zip(cells, locations, strict=True) if not location.has_design
    } == set(unmatched)


@pytest.mark.parametrize("side", Side)
@pytest.mark.parametrize(("angle_deg", "scale"), [(1, 1), (-92, 1), (180, 1.7), (88, 0.8)])
def test_a_single_unit_and_its_side_are_found_without_landmarks(
    side, angle_deg, scale, monkeypatch
):
    monkeypatch.delattr(search, "extract_features")
    note = get_press(side).print_note(1, angle_deg=angle_deg)
    (location,) = locate_in_pixels(cv2.resize(note.pixels, None, fx=scale, fy=scale))
    assert (location.match.template, location.position) == (get_template(side), None)
    assert_corners([location], [note.corners * scale], scale)


def test_misregister_is_rarely_fitted_as_perspective():
    units = [
        locate_in_pixels(get_press().print_note(seed).pixels)[0].match for seed in range(1, 21)
    ]
    assert sum(unit.homography[2, :2].any() for unit in units) <= 4


@pytest.mark.parametrize("design", [2, 5])
def test_another_design_is_not_a_confident_match(design):
    assert not any(
        location.is_confident
        for location in locate_in_pixels(get_press(design=design).print_note(1).pixels)
    )


def test_a_textured_background_is_not_detected_as_a_unit():
    note = get_press().print_note(1, angle_deg=0)
    noise = np.random.default_rng(0).integers(60, 160, (90, 30, 3), dtype=np.uint8)
    pixels = cv2.resize(noise, (1100, 800))
    unit = note.pixels[18:-18, 18:-18]
    pixels[200 : 200 + unit.shape[0], 300 : 300 + unit.shape[1]] = unit
    assert_corners(locate_in_pixels(pixels), [note.corners + np.array([282, 182])])


@pytest.mark.parametrize(
    ("imposition", "angle_deg", "background"),
    [
        (Imposition(3, 2), None, None),
        (Imposition(3, 2, margin_mm=0), 180, WHITE),
        (Imposition(2, 3, gutter_mm=8, margin_mm=25), 91, WHITE),
        (Imposition(3, 2, gutter_mm=3), -141, None),
        (Imposition(1, 2), 0, None),
        (Imposition(2, 2, gutter_mm=10), 0, None),
    ],
)
def test_rows_and_columns_are_those_of_the_upright_sheet(imposition, angle_deg, background):
    sheet = get_press().print_sheet(1, imposition, angle_deg=angle_deg, background=background)
    locations = locate_in_pixels(sheet.pixels)
    assert_sheet(locations, imposition.rows, imposition.columns)
    assert_corners(locations, sheet.corners)


def test_a_sheet_of_sixty_is_found_at_an_unknown_scale():
    sheet = get_press(Side.BACK).print_sheet(1, Imposition(10, 6), angle_deg=3)
    locations = locate_in_pixels(cv2.resize(sheet.pixels, None, fx=0.75, fy=0.75))
    assert_sheet(locations, 10, 6)
    assert_corners(locations, sheet.corners * 0.75)
    assert {location.match.template for location in locations} == {get_template(Side.BACK)}


def test_rows_may_be_printed_head_to_head():
    sheet = get_press().print_sheet(1, Imposition(3, 2), angle_deg=0)
    (left, top), (right, bottom) = sheet.corners[[2, 3], [0, 2]].round().astype(int)
    middle_row = sheet.pixels[top:bottom, left:right]
    middle_row[:] = middle_row[::-1, ::-1].copy()
    locations = locate_in_pixels(sheet.pixels)
    assert_sheet(locations, 3, 2)
    assert_corners(locations[2:4], np.roll(sheet.corners[2:4], 2, axis=1))


def test_a_sheet_is_found_with_perspective_and_non_square_pixels():
    sheet = get_press().print_sheet(1, Imposition(4, 3))
    homography = np.array([[1, 0.06, 0], [0, 1.02, 0], [0, 7e-5, 1]])
    locations = locate_in_pixels(
        cv2.warpPerspective(sheet.pixels, homography, sheet.mask.shape[::-1])
    )
    assert_sheet(locations, 4, 3)
    # The worst of 48 corners is 1.3 to 3.3 mm out, depending on the template's last level.
    expected = [transform_points(homography, corners) for corners in sheet.corners]
    assert_corners(locations, expected, scale=1.5)
    assert_sheet(locate_in_pixels(sheet.pixels.repeat(2, axis=0), dpi=(DPI, 2 * DPI)), 4, 3)


@pytest.mark.parametrize("background", [None, WHITE])
@pytest.mark.parametrize(
    "blank",
    [
        [(1, 1), (2, 2)],
        [(2, 1), (2, 2), (2, 3)],
        [(1, 1), (1, 2), (1, 3)],
        [(1, 3), (2, 3), (3, 3), (3, 1), (3, 2)],
    ],
    ids=["two", "inner row", "outer row", "outer row and column"],
)
def test_blank_positions_stay_in_the_grid(blank, background):
    sheet = get_press().print_sheet(2, Imposition(3, 3), blank=blank, background=background)
    locations = locate_in_pixels(sheet.pixels)
    assert_sheet(locations, 3, 3, unmatched=blank)
    assert_corners(locations, sheet.corners)


def test_an_outer_row_of_another_design_stays_in_the_grid():
    options = {"imposition": Imposition(3, 2), "angle_deg": 0}
    pixels = get_press().print_sheet(2, **options).pixels
    other = get_press(design=2).print_sheet(2, **options)
    top = round(other.corners[4, 0, 1])
    pixels[top:-30] = other.pixels[top:-30]
    assert_sheet(locate_in_pixels(pixels), 3, 2, unmatched=[(3, 1), (3, 2)])


@pytest.mark.parametrize("visible_mm", [15, 40, 65])
def test_a_row_cut_by_the_scans_edge_is_counted(visible_mm):
    sheet = get_press().print_sheet(3, Imposition(3, 2), angle_deg=0)
    top = round(sheet.corners[2, 0, 1] - visible_mm * PX_PER_MM)
    locations = locate_in_pixels(sheet.pixels[top:])
    assert [
        (location.position.row, location.position.row_count) for location in locations[::2]
    ] == [
        (1, 3),
        (2, 3),
        (3, 3),
    ]
    assert_corners(locations[2:], sheet.corners[2:] - (0, top))


@pytest.mark.parametrize("background", [None, WHITE])
def test_the_taught_layout_restores_a_row_that_lies_outside_the_scan(background):
    sheet = get_press().print_sheet(3, Imposition(3, 2), angle_deg=0, background=background)
    top = round(sheet.corners[2, 0, 1])
    assert_sheet(
        locate_in_pixels(sheet.pixels[top:], SheetLayout(3, 2)), 3, 2, unmatched=[(1, 1), (1, 2)]
    )


def test_the_taught_layout_restores_blank_positions_around_one_unit():
    blank = [(1, 1), (1, 2), (2, 1), (3, 1), (3, 2)]
    sheet = get_press().print_sheet(2, Imposition(3, 2, gutter_mm=3), blank=blank)
    assert_sheet(locate_in_pixels(sheet.pixels, SheetLayout(3, 2)), 3, 2, unmatched=blank)


@pytest.mark.parametrize("background", [None, WHITE])
def test_a_single_note_in_a_large_scan_gets_no_sheet_position(background):
    note = get_press().print_note(1, background=background).pixels
    pixels = np.pad(note, ((400, 400), (400, 400), (0, 0)), "edge")
    assert [location.position for location in locate_in_pixels(pixels, SheetLayout(2, 2))] == [None]


def test_a_partial_sheet_is_not_extended_to_the_taught_layout():
    assert_sheet(
        locate_in_pixels(get_press().print_sheet(3, Imposition(2, 2)).pixels, SheetLayout(6, 4)),
        2,
        2,
    )


def test_a_margin_wider_than_a_unit_adds_no_row_to_a_taught_sheet():
    sheet = get_press().print_sheet(3, Imposition(2, 2, margin_mm=80))
    assert_sheet(locate_in_pixels(sheet.pixels, SheetLayout(2, 2)), 2, 2)


@pytest.mark.parametrize("background", [None, WHITE])
def test_loose_notes_of_both_sides_are_found_at_any_angle(background):
    sides = [Side.FRONT, Side.BACK, Side.BACK, Side.FRONT, Side.FRONT]
    angles = np.random.default_rng(0).uniform(0, 360, len(sides))
    notes = [
        get_press(side).print_note(seed, angle_deg=angle, background=background)
        for seed, (side, angle) in enumerate(zip(sides, angles, strict=True))
    ]
    scan = arrange_loose_notes(notes)
    locations = locate_in_pixels(scan.pixels)
    assert_corners(locations, scan.corners)
    assert [(location.match.template, location.position) for location in locations] == [
        (get_template(side), None) for side in sides
    ]


def test_aligned_loose_notes_form_no_grid_and_no_extra_unit():
    first, second, third = (get_press().print_note(seed, angle_deg=0).pixels for seed in range(3))
    background = np.full_like(first, first[0, 0])
    locations = locate_in_pixels(
        np.vstack([np.hstack([first, second]), np.hstack([third, background])])
    )
    assert [(location.has_design, location.position) for location in locations] == [
        (True, None)
    ] * 3


@pytest.mark.parametrize("background", [None, WHITE])
@pytest.mark.parametrize("kind", ["foreign", "blank"])
def test_an_unmatched_note_sized_object_is_reported(kind, background):
    unmatched = get_press(design=2).print_note(1, angle_deg=25, background=background)
    if kind == "blank":
        cv2.fillConvexPoly(unmatched.pixels, unmatched.corners.astype(np.int32), (240, 236, 225))
    scan = arrange_loose_notes([get_press().print_note(1, background=background), unmatched])
    unit, other = locate_in_pixels(scan.pixels)
    assert (unit.is_confident, other.is_confident) == (True, False)
    assert other.region.mean(axis=0) == pytest.approx(scan.corners[1].mean(axis=0), abs=30)


@pytest.mark.parametrize("trace", ["shadow", "mottle", "none"])
def test_a_blank_unit_on_a_lid_of_the_papers_colour_is_reported(trace):
    lid = (246, 243, 233)
    notes = [get_press().print_note(n, angle_deg=4 * n, background=lid) for n in range(2)]
    blank, rng = notes[1], np.random.default_rng(0)
    levels, corners = np.zeros(blank.mask.shape, np.float32), blank.corners.astype(np.int32)
    if trace == "shadow":
        cv2.polylines(levels, [corners[1:]], False, -20)
    elif trace == "mottle":
        mottle = cv2.resize(rng.normal(0, 1.5, (50, 90)), levels.shape[::-1])
        levels = mottle * cv2.fillConvexPoly(levels, corners, 1)
    blank.pixels[:] = np.clip(lid + rng.normal(levels, 2)[..., None] + 0.5, 0, 255)
    arranged = arrange_loose_notes(notes).pixels
    pixels = cv2.copyMakeBorder(arranged, *[30] * 4, cv2.BORDER_CONSTANT, value=lid)
    is_matched = [location.is_confident for location in locate_in_pixels(pixels)]
    assert is_matched == ([True] if trace == "none" else [True, False])


def test_an_unmatched_object_touching_the_only_unit_is_reported():
    unit, unmatched = (
        get_press(design=n).print_note(1, angle_deg=0).pixels[18:-18, 18:-18] for n in (0, 2)
    )
    assert [
        location.is_confident for location in locate_in_pixels(np.vstack([unit, unmatched]))
    ] == [True, False]


def test_an_ink_covered_note_beside_another_is_reported():
    unit = get_press().print_note(1, angle_deg=0).pixels[18:-18, 18:-18]
    pair = np.vstack([unit, np.full_like(unit, 15)])
    assert (
        len(locate_in_pixels(np.pad(pair, ((60, 60), (60, 60), (0, 0)), constant_values=255))) == 2
    )


def test_the_fill_corners_of_a_rotated_image_are_not_reported():
    image = np.pad(get_press().print_note(1).pixels, ((40, 40), (40, 40), (0, 0)), "edge")
    rotated = Image.fromarray(image).rotate(20, Image.BICUBIC, expand=True, fillcolor=WHITE)
    assert len(locate_in_pixels(np.asarray(rotated))) == 1


def test_coincidentally_aligned_notes_do_not_suppress_the_others():
    paper = tuple(
        np.quantile(get_press().print_note(0).pixels, 0.95, axis=(0, 1)).astype(int).tolist()
    )
    cells = []
    for seed, angle_deg in enumerate((0, 25, 25, 0)):
        note = get_press().print_note(seed, angle_deg=angle_deg, background=paper).pixels
        padding = np.subtract((560, 800, 3), note.shape)
        cells.append(np.pad(note, np.column_stack([padding // 2, padding - padding // 2]), "edge"))
    locations = locate_in_pixels(np.vstack([np.hstack(cells[:2]), np.hstack(cells[2:])]))
    assert [(location.has_design, location.position) for location in locations] == [
        (True, None)
    ] * 4


@pytest.mark.parametrize("visible_mm", [30, 70])
def test_a_partially_visible_second_note_is_reported(visible_mm):
    first, second = get_press().print_note(1).pixels, get_press().print_note(2).pixels[::-1, ::-1]
    assert (
        len(locate_in_pixels(np.hstack([first, second[:, : round(visible_mm * PX_PER_MM)]]))) == 2
    )


def locate_overlapping_notes(top):
    pixels = np.pad(
        get_press().print_note(1, angle_deg=0).pixels, ((0, 300), (0, 200), (0, 0)), "edge"
    )
    upper = get_press().print_note(2, angle_deg=0).pixels[18:-18, 18:-18]
    pixels[top : top + upper.shape[0], 180 : 180 + upper.shape[1]] = upper
    return locate_in_pixels(pixels)


def test_overlapping_notes_are_flagged():
    assert [location.has_overlap for location in locate_overlapping_notes(298)] == [True, True]


@pytest.mark.parametrize("top", [285, 250, 200])
def test_a_note_that_is_covered_further_is_flagged_or_unmatched(top):
    lower, *others = locate_overlapping_notes(top)
    assert others
    assert lower.has_overlap or lower.match is None


@pytest.mark.parametrize("seed", range(4))
def test_every_unit_with_its_centre_in_a_random_sheet_crop_is_located(seed):
    rng = np.random.default_rng(seed)
    imposition = Imposition(*rng.integers(3, 5, 2), gutter_mm=rng.choice([0, 2, 9]))
    sheet = get_press().print_sheet(seed, imposition, angle_deg=rng.uniform(0, 360))
    size = np.array(sheet.mask.shape[::-1])
    first, last = (rng.uniform(*span, 2) * size for span in ((0, 0.3), (0.7, 1)))
    (left, top), (right, bottom) = first.astype(int), last.astype(int)
    locations = locate_in_pixels(sheet.pixels[top:bottom, left:right])
    centres = sheet.corners.mean(axis=1)
    visible = centres[((centres > first) & (centres < last)).all(axis=1)] - (left, top)
    located = np.array([location.region.mean(axis=0) for location in locations])
    assert np.linalg.norm(visible[:, None] - located, axis=2).min(axis=1).max() < 3 * PX_PER_MM


@pytest.mark.parametrize("shape", [(1, 1), (1, 5000), (40_000, 3), (33, 31)])
def test_a_scan_of_any_shape_is_searched(shape):
    noise = np.random.default_rng(0).integers(0, 256, (*shape, 3), dtype=np.uint8)
    assert locate_in_pixels(noise) == []
    assert diagnose_localization_failure(get_template(Side.FRONT).frame, Scan(noise))
