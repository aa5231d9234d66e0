"""Scans of a small label, cropped from the specimen note, which the real engine teaches quickly."""

import io
from collections.abc import Iterable
from functools import cache
from pathlib import Path

import numpy as np
from PIL import Image, ImageOps

from engine.results import DefectKind, Side
from engine.settings import RiadSettings, TeachSettings
from engine.specimen import Defect, Press

DESIGN = "label"
DPI = 100
TYPICAL_SEED = 0
"""The seed of a good sample."""
SETTINGS = TeachSettings(effort=0.02, riad=RiadSettings(width=2, side_px=48))
SPOT = Defect(DefectKind.SPOT, 4, (20, 20))
SPOT_CENTER_PX = 59, 39
"""x, y from the top left corner of the label."""
# Recipe size and teaching time scale with design size.
_LABEL_PX = np.s_[40:120, 20:148]


@cache
def _get_press(side: Side) -> Press:
    return Press(dpi=DPI, side=side)


def render_label(seed: int, side: Side = Side.FRONT, defect: Defect | None = None) -> np.ndarray:
    note = _get_press(side).print_note(seed, defect=defect, angle_deg=0)
    left, top = note.corners[0].round().astype(int)
    return note.pixels[top:, left:][_LABEL_PX]


def write_scan(path: Path, pixels: np.ndarray) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    _add_backing(pixels).save(path, dpi=(DPI, DPI))
    return path


def write_good_scans(directory: Path, side: Side) -> list[Path]:
    return [write_scan(directory / f"{seed}.png", render_label(seed, side)) for seed in range(22)]


def encode_tiff(pages: Iterable[np.ndarray]) -> bytes:
    first, *others = map(_add_backing, pages)
    first.save(file := io.BytesIO(), "TIFF", save_all=True, append_images=others, dpi=(DPI, DPI))
    return file.getvalue()


def _add_backing(pixels: np.ndarray) -> Image.Image:
    return ImageOps.expand(Image.fromarray(pixels), 12, "#202020")
