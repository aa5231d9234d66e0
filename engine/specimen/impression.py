"""Renders paper and plates in scan pixels as separate layers, so that a defect can alter one."""

from dataclasses import dataclass

import cv2
import numpy as np

from engine.imaging.arrays import Array
from engine.specimen.canvas import to_cartesian
from engine.specimen.layout import NOTE_SIZE_MM
from engine.specimen.records import Colour, Plate, Point, PressFault
from engine.specimen.scanner import CORNERS_MM, Scanner, apply_affine, make_rigid_transform
from engine.specimen.tile import Tile

type Window = tuple[slice, slice]

_MAX_SHIFT_MM = 0.8
_MAX_ROTATION_DEG = 0.04
_DENSITY_VARIATION = 0.07
_PAPER_RGB = np.array([247, 244, 234])
_WHITE = (255, 255, 255)


@dataclass(frozen=True)
class Impression:
    """Every image is (height, width, 3) uint8 RGB."""

    paper: Array
    """Includes the scanner's background."""
    inks: dict[Plate, Array]
    """Transmittance."""

    def crop_window(self, window: Window) -> "Impression":
        inks = {plate: ink[window] for plate, ink in self.inks.items()}
        return Impression(self.paper[window], inks)

    def compose_layers(self, *, exclude: tuple[Plate, ...] = ()) -> Array:
        pixels = self.paper.copy()
        for plate, ink in self.inks.items():
            if plate not in exclude:
                cv2.multiply(pixels, ink, pixels, scale=1 / 255)
        return pixels


@dataclass(frozen=True)
class PlatePass:
    """The register, density and colour shift of one plate on one note."""

    shift_mm: Point
    rotation_deg: float
    density: float
    colour_shift: Colour = (0, 0, 0)


def sample_plate_pass(
    plate: Plate, fault: PressFault | None, rng: np.random.Generator
) -> PlatePass:
    x_mm, y_mm = to_cartesian(_MAX_SHIFT_MM * rng.random(), rng.uniform(0, 2 * np.pi, 1))[
        0
    ].tolist()
    rotation_deg = rng.uniform(-_MAX_ROTATION_DEG, _MAX_ROTATION_DEG)
    density = 1 + rng.uniform(-_DENSITY_VARIATION, _DENSITY_VARIATION)
    if fault is None or fault.plate is not plate:
        return PlatePass((x_mm, y_mm), rotation_deg, density)
    shift_mm = fault.shift_mm or (x_mm, y_mm)
    return PlatePass(shift_mm, rotation_deg, density * fault.strength, fault.colour_shift)


def render_paper(
    scanner: Scanner, rng: np.random.Generator, size_mm: Point = NOTE_SIZE_MM
) -> Array:
    base_colour = _PAPER_RGB * rng.uniform(0.98, 1.01) + rng.uniform(-1, 1, 3)
    shape_mm = round(size_mm[1]), round(size_mm[0])
    mottle = (
        np.clip(base_colour + rng.normal(0, 1.1, (*shape_mm, 1)), 0, 255).round().astype(np.uint8)
    )
    width_px, height_px = (round(side_mm * scanner.px_per_mm) for side_mm in size_mm)
    sheet = cv2.resize(mottle, (width_px, height_px))
    x_mm, y_mm = size_mm[0] / width_px, size_mm[1] / height_px
    to_scan = scanner.note_to_px @ np.array([[x_mm, 0, x_mm / 2], [0, y_mm, y_mm / 2], [0, 0, 1]])
    paper = cv2.warpAffine(sheet, to_scan[:2], scanner.size_px, borderValue=scanner.background)
    return np.asarray(paper)


def render_ink(tiles: list[Tile], plate_pass: PlatePass, scanner: Scanner) -> Array:
    ink = np.full((*scanner.size_px[::-1], 3), 255, np.uint8)
    plate_to_px = scanner.note_to_px @ make_rigid_transform(
        plate_pass.rotation_deg, plate_pass.shift_mm
    )
    for tile in tiles:
        _render_tile(ink, tile, plate_to_px, plate_pass)
    if np.hypot(*plate_pass.shift_mm) > _MAX_SHIFT_MM:
        ink[~make_paper_mask(scanner)] = 255
    return ink


def make_paper_mask(scanner: Scanner) -> Array:
    """Return (height, width) bool, true on the note's paper."""
    mask = np.zeros(scanner.size_px[::-1], np.uint8)
    cv2.fillConvexPoly(mask, scanner.to_px(CORNERS_MM).round().astype(np.int32), 1)
    return mask.view(bool)


def _render_tile(ink: Array, tile: Tile, plate_to_px: Array, plate_pass: PlatePass) -> None:
    """Draw `tile` into `ink`, resampling only its bounding box: most tiles are small."""
    area = tile.area
    to_mm = np.array([[1, 0, area.left_px + 0.5], [0, 1, area.top_px + 0.5], [0, 0, 0]])
    to_scan = plate_to_px @ (to_mm / area.px_per_mm + np.diag([0, 0, 1]))
    corners_px = apply_affine(to_scan, CORNERS_MM / NOTE_SIZE_MM * area.shape[::-1])
    left, top = np.maximum(corners_px.min(axis=0), 0).astype(int)
    right, bottom = np.maximum(corners_px.max(axis=0), 0).astype(int)
    target = ink[top:bottom, left:right]
    if target.size:
        to_scan[:2, 2] -= (left, top)
        warped = cv2.warpAffine(tile.pixels, to_scan[:2], target.shape[1::-1], borderValue=_WHITE)
        cv2.min(target, _adjust_ink(warped, plate_pass), target)


def _adjust_ink(pixels: Array, plate_pass: PlatePass) -> Array:
    table = np.round(255 * np.linspace(0, 1, 256) ** plate_pass.density).astype(np.uint8)
    pixels = cv2.LUT(pixels, table)
    if not any(plate_pass.colour_shift):
        return pixels
    coverage = np.minimum((255 - pixels.min(axis=2, keepdims=True)) / np.float32(200), 1)
    shifted = pixels + coverage * np.array(plate_pass.colour_shift, np.float32)
    return np.asarray(np.clip(shifted + 0.5, 0, 255), np.uint8)
