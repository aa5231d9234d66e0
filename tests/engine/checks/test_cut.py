"""The cut of a rectangular label, taught from tightly cropped scans and inspected on a backing."""

from dataclasses import replace
from functools import cache

import cv2
import numpy as np
import pytest

from engine.classification.findings import add_measured_findings
from engine.imaging.operations import make_corners
from engine.results import DefectKind
from engine.specimen.label import LabelPlate, LabelPress
from engine.teaching.outline import find_outline
from tests.engine.check_harness import CheckHarness

PX_PER_MM = 4
PRESS = LabelPress(0, dpi=25.4 * PX_PER_MM)
# The rounded die is cropped away, and a plain margin is added.
CROP_PX, MARGIN_PX = 2 * PX_PER_MM, 5 * PX_PER_MM
WIDTH, HEIGHT = (round(mm * PX_PER_MM) - 2 * CROP_PX for mm in PRESS.layout.size_mm)
SIZE_MM = (WIDTH + 2 * MARGIN_PX) / PX_PER_MM, (HEIGHT + 2 * MARGIN_PX) / PX_PER_MM
BACKING, PAPER = (20, 20, 20), (247, 246, 242)
BORDER_PX = 25 * PX_PER_MM


def crop_label(seed):
    label = PRESS.print_label(seed, angle_deg=0, register_mm=dict.fromkeys(LabelPlate, (0, 0)))
    left, top = (label.corners[0] + 0.5).round().astype(int) + CROP_PX
    cropped = label.pixels[top : top + HEIGHT, left : left + WIDTH]
    return cv2.copyMakeBorder(cropped, *[MARGIN_PX] * 4, cv2.BORDER_CONSTANT, value=PAPER)


@cache
def get_harness():
    return CheckHarness.from_scans([crop_label(seed) for seed in range(20)], 25.4 * PX_PER_MM)


def cut_label(outline_mm=None, *, seed=30, backing=BACKING):
    """Return the label on `backing`, cut along the polygon `outline_mm` from a larger sheet."""
    sheet = cv2.copyMakeBorder(crop_label(seed), *[BORDER_PX] * 4, cv2.BORDER_CONSTANT, value=PAPER)
    outline_mm = make_corners(0, 0, *SIZE_MM) if outline_mm is None else np.array(outline_mm)
    polygon = np.round((outline_mm * PX_PER_MM + BORDER_PX) * 4).astype(np.int32)
    mask = cv2.fillPoly(np.zeros(np.multiply(sheet.shape[:2], 4), np.uint8), [polygon], 255)
    opacity = cv2.resize(mask, sheet.shape[1::-1], interpolation=cv2.INTER_AREA)[..., None] / 255
    return (sheet * opacity + np.multiply(backing, 1 - opacity)).round().astype(np.uint8)


def list_cut_failures(pixels):
    return {name[4:] for name in get_harness().list_failures(pixels) if name.startswith("cut.")}


@pytest.mark.parametrize("backing", [BACKING, (130, 130, 130), (30, 70, 160)])
def test_a_good_cut_is_measured_and_passes(backing):
    measurements = get_harness().measure_scan(cut_label(backing=backing))
    size_mm = measurements["cut.length"].value, measurements["cut.width"].value
    assert size_mm == pytest.approx(SIZE_MM, abs=0.3)
    assert measurements["cut.visible_edges"].value == 4
    assert all(measurement.is_within_limits for measurement in measurements.values())


def test_without_a_visible_edge_the_cut_is_not_measured():
    for pixels in (crop_label(30), cut_label(backing=PAPER)):
        measured = [m for name, m in get_harness().measure_scan(pixels).items() if "cut." in name]
        assert [(m.name, m.value) for m in measured] == [("cut.visible_edges", 0)]


def add_soft_shadow(pixels, backing, depth):
    """Darken the backing above the label by up to the fraction `depth`, over 4 mm."""
    rows = slice(BORDER_PX - 4 * PX_PER_MM, BORDER_PX)
    gains = 1 - depth * np.linspace(0, 1, 4 * PX_PER_MM)[:, None, None]
    pixels[rows, BORDER_PX:-BORDER_PX] = gains * backing
    return pixels


def test_a_shadow_is_not_compared_on_the_one_side_that_lacks_contrast():
    pixels = cut_label()
    pixels[:BORDER_PX] = 225
    pixels[BORDER_PX - 5 : BORDER_PX, BORDER_PX:-BORDER_PX] = 150
    _, pair = get_harness().build_pair(pixels)
    assert (cv2.absdiff(pair.sample, pair.expected).max(axis=2) > 70).sum() < PX_PER_MM**2


def test_a_neutral_backing_is_not_a_band_of_ink_beside_paper_with_a_colour_cast():
    pixels = cv2.multiply(crop_label(30), (0.85, 0.55, 0.55, 0))
    pixels[:, -2 * PX_PER_MM :] = 150
    _, pair = get_harness().build_pair(pixels)
    assert (cv2.absdiff(pair.sample, pair.expected).max(axis=2) > 40).sum() < 10 * PX_PER_MM**2


def test_the_taught_outline_excludes_a_soft_shadow():
    backing, tint = (150, 150, 150), (0.75, 0.62, 0.6)
    pixels = cut_label(backing=np.divide(backing, tint)) * tint
    pixels = cv2.GaussianBlur(add_soft_shadow(pixels, backing, 0.25), (0, 0), 1)
    print_points = make_corners(0, 0, WIDTH, HEIGHT) + BORDER_PX + MARGIN_PX
    _, top, _, _ = find_outline(pixels, np.ones(pixels.shape[:2]), print_points)
    assert top == pytest.approx(BORDER_PX - 0.5, abs=1)


LENGTH_MM, WIDTH_MM = SIZE_MM
RECTANGLE = make_corners(0, 0, *SIZE_MM)
FAULTS = {
    "shifted across": (np.add(RECTANGLE, (3, 0)), "right_margin", 3),
    "shifted down": (np.add(RECTANGLE, (0, 3)), "top_margin", -3),
    "undersize": (make_corners(2.5, 2.5, LENGTH_MM - 2.5, WIDTH_MM - 2.5), "width", -5),
    "oversize": (make_corners(0, 0, LENGTH_MM + 15, WIDTH_MM), "length", 15),
    "oversize all round": (make_corners(-6, -6, LENGTH_MM + 6, WIDTH_MM + 6), "length", 12),
    "skewed": (RECTANGLE + np.array([(0, -1.3), (0, 1.3), (0, 1.3), (0, -1.3)]), "skew", 2.6),
    "flap": (
        [*RECTANGLE[:2], (LENGTH_MM + 12, 5), (LENGTH_MM, 16), *RECTANGLE[2:]],
        "excess_paper",
        11.5,
    ),
    "strip": ([*RECTANGLE, (0, 46), (2, 46), (2, 8), (0, 8)], "missing_paper", 2),
}


@pytest.mark.parametrize("fault", FAULTS)
def test_a_miscut_fails_with_its_true_size(fault):
    outline_mm, name, change_mm = FAULTS[fault]
    good, bad = (
        get_harness().measure_scan(cut_label(outline))[f"cut.{name}"]
        for outline in (None, outline_mm)
    )
    assert not bad.is_within_limits
    assert bad.value - good.value == pytest.approx(change_mm, abs=0.3, rel=0.1)


@pytest.mark.parametrize("seed", range(30, 42))
@pytest.mark.parametrize("backing", [BACKING, (200, 200, 200)])
def test_a_corner_that_lacks_three_millimetres_is_always_found(seed, backing):
    previous, corner, following, opposite = np.roll(RECTANGLE, seed, axis=0)
    # The new edge is 3 mm long.
    ends = [corner + np.sign(other - corner) * 3 / np.sqrt(2) for other in (previous, following)]
    assert list_cut_failures(cut_label(seed=seed)) == set()
    scan = cut_label([previous, *ends, following, opposite], seed=seed, backing=backing)
    assert list_cut_failures(scan) == {"missing_paper"}


@pytest.mark.parametrize("has_backing", [False, True])
@pytest.mark.parametrize("colour", [(200, 40, 40), (90, 90, 90)])
def test_a_band_along_the_edge_is_compared(colour, has_backing):
    pixels, start = (cut_label(), BORDER_PX) if has_backing else (crop_label(30), 0)
    pixels[start + 30 : start + 190, start : start + 2 * PX_PER_MM] = colour
    _, pair = get_harness().build_pair(pixels)
    differing_mm2 = (cv2.absdiff(pair.sample, pair.expected).max(axis=2) > 80).sum() / PX_PER_MM**2
    assert differing_mm2 > 35


def test_a_set_limit_replaces_the_taught_ones():
    harness, scan = get_harness(), cut_label(np.add(RECTANGLE, (3, 0)))
    relaxed = replace(harness, checks={"cut": harness.checks["cut"].with_limit(4.5)})
    assert list_cut_failures(scan) == {"left_margin", "right_margin"}
    assert relaxed.list_failures(scan) == []


def test_one_miscut_is_one_finding():
    harness = get_harness()
    unit, _ = harness.build_pair(cut_label(FAULTS["undersize"][0]))
    measured = harness.checks["cut"].measure_unit(harness.reference.geometry, unit.cut, ())
    (finding,) = add_measured_findings([], {"cut": measured}, unit, PX_PER_MM)
    assert (finding.kind, finding.score) == (DefectKind.MISCUT, max(m.score for m in measured))


def test_exposure_is_not_colour_but_a_faded_or_heavy_ink_is():
    harness = get_harness()
    for seed in range(30, 33):
        assert harness.list_failures(cv2.convertScaleAbs(crop_label(seed), alpha=0.95)) == []
    density = np.log(PAPER / crop_label(30).clip(1))
    for strength in (0.6, 1.5):
        pixels = (PAPER * np.exp(-strength * density)).clip(0, 255).astype(np.uint8)
        assert any(name.startswith("ink_colour") for name in harness.list_failures(pixels))
