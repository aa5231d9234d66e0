"""Text rendering with sizes in millimetres."""

from functools import lru_cache

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from engine.imaging.arrays import Array
from engine.specimen.canvas import DrawingArea
from engine.specimen.records import Point
from resources import RESOURCE_DIRECTORY

SERIF = "DejaVuSerif-Bold"
SANS = "DejaVuSans-Bold"
MONO = "DejaVuSansMono-Bold"

_CAPITAL_HEIGHT_EM = 0.73


def render_text(
    area: DrawingArea,
    text: str,
    height_mm: float,
    *,
    centre_mm: Point = (0, 0),
    font: str = SERIF,
    width_mm: float | None = None,
    spacing_em: float = 0.0,
) -> Array:
    """Return coverage of centred `text` with cap height `height_mm`, scaled to any `width_mm`."""
    em_px = height_mm * area.px_per_mm / _CAPITAL_HEIGHT_EM
    # Hinting distorts small glyphs differently at each size, so render large and downsample.
    render_px = max(64, round(2 * em_px))
    line = _render_line(text, font, render_px, spacing_em)
    size_px = np.array(line.shape[::-1]) * em_px / render_px
    if width_mm is not None:
        size_px[0] = width_mm * area.px_per_mm
    rounded_px = np.ceil(size_px).astype(int)
    resized = cv2.resize(line, (rounded_px[0], rounded_px[1]), interpolation=cv2.INTER_AREA)
    scale = size_px / rounded_px
    affine = np.column_stack([np.diag(scale), area.to_px(centre_mm) - (size_px - scale) / 2])
    return area.fill_array(cv2.warpAffine(resized, affine, area.shape[::-1])) / 255


def _render_line(text: str, font: str, em_px: int, spacing_em: float) -> Array:
    face = _load_font(font, em_px)
    advances_px = [face.getlength(letter) + spacing_em * em_px for letter in text]
    line = Image.new("L", (round(sum(advances_px)), round(1.3 * em_px)))
    draw = ImageDraw.Draw(line)
    baseline_px = (line.height + _CAPITAL_HEIGHT_EM * em_px) / 2
    starts_px = np.cumsum([spacing_em * em_px / 2, *advances_px[:-1]])
    for letter, start_px in zip(text, starts_px, strict=True):
        draw.text((start_px, baseline_px), letter, fill=255, font=face, anchor="ls")
    return np.asarray(line)


@lru_cache(maxsize=32)
def _load_font(font: str, em_px: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(
        RESOURCE_DIRECTORY / "fonts" / f"{font}.ttf", em_px, layout_engine=ImageFont.Layout.BASIC
    )
