"""Verifies the specimen press's metadata, which other tests use as ground truth."""

import csv
from pathlib import Path

import cv2
import numpy as np
import pytest
from PIL import Image
from skimage.color import deltaE_cie76, rgb2lab

from engine.imaging.arrays import Array
from engine.results import DefectKind
from engine.specimen import DEFECT_KINDS, Defect, Note, Plate, Press, PressFault, write_labelled_set

PX_PER_MM = 200 / 25.4


@pytest.fixture(scope="module")
def press() -> Press:
    return Press(dpi=200)


def rectify_note(note: Note, px_per_mm: float = PX_PER_MM) -> Array:
    """Warp the paper to an upright image, using `note.corners`."""
    size_px = np.round(np.array([140, 77]) * px_per_mm).astype(int)
    target = (np.array([(0, 0), (1, 0), (1, 1)]) * size_px - 0.5).astype(np.float32)
    warp = cv2.getAffineTransform(note.corners[:3].astype(np.float32), target)
    return cv2.warpAffine(note.pixels, warp, tuple(size_px)).astype(np.float32)


def make_thumbnail(note: Note) -> Array:
    return cv2.resize(rectify_note(note, note.dpi / 25.4), (140, 77), interpolation=cv2.INTER_AREA)


def isolate_plate(press: Press, seed: int, plate: Plate) -> Array:
    """Return the fraction of light that `plate` absorbs, by printing with and without it."""
    without_plate = rectify_note(press.print_note(seed, fault=PressFault(plate, strength=0)))
    return np.asarray(
        1 - rectify_note(press.print_note(seed)).sum(axis=2) / without_plate.sum(axis=2)
    )


def test_a_note_is_determined_by_its_seed(press: Press) -> None:
    assert np.array_equal(press.print_note(1).pixels, Press().print_note(1).pixels)
    assert abs(make_thumbnail(press.print_note(1)) - make_thumbnail(press.print_note(2))).mean() > 3


def test_another_design_differs_far_more_than_another_note(press: Press) -> None:
    first = make_thumbnail(press.print_note(1))
    other_note = abs(first - make_thumbnail(press.print_note(2))).mean()
    for design_seed in (1, 2):
        other = make_thumbnail(Press(design_seed, dpi=100).print_note(1))
        assert abs(first - other).mean() > 2 * other_note


def test_resolution_does_not_change_the_note(press: Press) -> None:
    low_resolution = make_thumbnail(Press(dpi=100).print_note(1))
    assert abs(low_resolution - make_thumbnail(press.print_note(1))).mean() < 4


@pytest.mark.parametrize("angle_deg", [0, 37, 90, 180])
def test_the_paper_lies_at_its_corners_at_any_angle(press: Press, angle_deg: float) -> None:
    note = press.print_note(3, angle_deg=angle_deg, background=(0, 0, 0))
    rows, columns = np.nonzero(note.pixels.max(axis=2) > 15)
    assert (columns.min(), rows.min()) == pytest.approx(note.corners.min(axis=0), abs=3)
    assert (columns.max(), rows.max()) == pytest.approx(note.corners.max(axis=0), abs=3)
    assert abs(make_thumbnail(note) - make_thumbnail(press.print_note(3)))[1:-1, 1:-1].mean() < 1.5


def test_the_margin_is_unprinted(press: Press) -> None:
    paper = rectify_note(press.print_note(4))
    paper[23:-23, 23:-23] = 255
    assert paper[3:-3, 3:-3].min() > 210


@pytest.mark.parametrize("plate", [Plate.OFFSET, Plate.INTAGLIO])
def test_the_stated_register_matches_the_measured_plate_shift(press: Press, plate: Plate) -> None:
    first, second = (isolate_plate(press, seed, plate) for seed in (5, 6))
    start_px, _ = cv2.phaseCorrelate(first.copy(), second.copy())
    warp = np.column_stack([np.eye(2), start_px]).astype(np.float32)
    _, estimated = cv2.findTransformECC(first, second, warp, cv2.MOTION_EUCLIDEAN)
    centre_px = np.array([70, 38.5]) * PX_PER_MM
    moved_mm = (estimated @ np.append(centre_px, 1) - centre_px) / PX_PER_MM
    before_mm, after_mm = (press.print_note(seed).register_mm[plate] for seed in (5, 6))
    assert moved_mm == pytest.approx(np.subtract(after_mm, before_mm), abs=0.015)


def test_plates_shift_independently_within_tolerance(press: Press) -> None:
    shifts_mm = np.array([list(press.print_note(seed).register_mm.values()) for seed in range(6)])
    assert 0.6 < np.linalg.norm(shifts_mm, axis=2).max() <= 0.8
    assert len(np.unique(shifts_mm)) == shifts_mm.size


def test_a_fault_moves_only_its_plate(press: Press) -> None:
    good = press.print_note(7)
    moved = press.print_note(7, fault=PressFault(Plate.NUMBERING, shift_mm=(2, -1)))
    assert moved.register_mm == good.register_mm | {Plate.NUMBERING: (2, -1)}
    assert 0.005 < (moved.pixels != good.pixels).any(axis=2).mean() < 0.06


def test_a_fault_shifts_the_colour_of_ink_but_not_of_paper(press: Press) -> None:
    tinted = press.print_note(7, fault=PressFault(Plate.OFFSET, colour_shift=(30, 0, 0)))
    change = rectify_note(tinted) - rectify_note(press.print_note(7))
    assert change.max(axis=(0, 1)) == pytest.approx((29, 0, 0), abs=2)
    assert not change[:20].any()


@pytest.mark.parametrize("size_mm", [0.3, 2, 12])
@pytest.mark.parametrize("kind", DEFECT_KINDS)
def test_a_defect_is_visible_and_changes_no_other_pixels(
    press: Press, kind: DefectKind, size_mm: float
) -> None:
    seed = round(10 * size_mm)
    good, defective = press.print_note(seed), press.print_note(seed, defect=Defect(kind, size_mm))
    assert not good.mask.any()
    assert (
        deltaE_cie76(
            rgb2lab(good.pixels[defective.mask]), rgb2lab(defective.pixels[defective.mask])
        ).mean()
        >= 12
    )
    distance_px = cv2.distanceTransform((~defective.mask).astype(np.uint8), cv2.DIST_L2, 3)
    outside_defect = distance_px > 5 + 0.35 * size_mm * PX_PER_MM
    assert not (good.pixels != defective.pixels)[outside_defect].any()


@pytest.mark.parametrize("size_mm", [0.5, 1, 3])
def test_a_bite_is_light_and_of_its_stated_size(press: Press, size_mm: float) -> None:
    note = press.print_note(8, defect=Defect(DefectKind.BITE, size_mm))
    assert 2 * np.sqrt(note.mask.sum() / np.pi) / PX_PER_MM == pytest.approx(size_mm, rel=0.15)
    assert (note.pixels >= press.print_note(8).pixels).all()


def test_a_defect_is_drawn_at_the_requested_position(press: Press) -> None:
    note = press.print_note(
        9, defect=Defect(DefectKind.SPOT, 2, centre_mm=(35, 7.7)), angle_deg=120
    )
    origin, right, _, down = note.corners
    expected_px = origin + 0.25 * (right - origin) + 0.1 * (down - origin)
    assert np.argwhere(note.mask).mean(axis=0)[::-1] == pytest.approx(expected_px, abs=1)


def test_a_corner_tear_exposes_the_background(press: Press) -> None:
    tear = Defect(DefectKind.CREASE_OR_TEAR, 10, centre_mm=(140, 0))
    note = press.print_note(9, defect=tear, background=(0, 0, 200))
    x, y = note.corners[1].round().astype(int)
    assert abs(note.pixels[y - 10 : y + 10, x - 10 : x + 10] - np.array([0, 0, 200])).max() <= 8


@pytest.mark.parametrize(
    ("defect", "reason"),
    [
        (Defect(DefectKind.COLOUR, 1), "use a fault"),
        (Defect(DefectKind.SPOT, 1, (150, 9)), "not on the note"),
    ],
)
def test_an_invalid_defect_is_rejected(press: Press, defect: Defect, reason: str) -> None:
    with pytest.raises(ValueError, match=reason):
        press.print_note(0, defect=defect)


@pytest.mark.parametrize("suffix", [".png", ".tif", ".jpg"])
def test_a_saved_note_keeps_its_resolution(press: Press, tmp_path: Path, suffix: str) -> None:
    press.print_note(0).save(tmp_path / f"note{suffix}")
    with Image.open(tmp_path / f"note{suffix}") as image:
        assert image.info["dpi"] == pytest.approx((200, 200), abs=0.01)


def test_a_set_has_the_mvtec_layout_and_no_note_twice(press: Press, tmp_path: Path) -> None:
    write_labelled_set(
        tmp_path, press, teach_count=2, good_count=1, defects=[Defect(DefectKind.BITE, 1.5)]
    )
    with (tmp_path / "truth.csv").open() as table:
        assert list(csv.reader(table)) == [
            ["file", "kind", "size_mm"],
            ["test/good/000.png", "good", ""],
            ["test/bite/001.png", "bite", "1.5"],
        ]
    assert np.asarray(Image.open(tmp_path / "ground_truth/bite/001_mask.png")).max() == 255
    scans = [*tmp_path.glob("train/good/*"), *tmp_path.glob("test/*/*")]
    assert len({np.asarray(Image.open(scan))[:20].tobytes() for scan in scans}) == 4
