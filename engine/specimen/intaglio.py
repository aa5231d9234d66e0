"""The intaglio plate: the engraved vignette, lettering, numerals and the dark border."""

import cv2
import numpy as np

from engine.imaging.arrays import Array
from engine.specimen import guilloche
from engine.specimen.canvas import DrawingArea
from engine.specimen.layout import NOTE_CENTRE_MM, NOTE_SIZE_MM, VIGNETTE_RADIUS_MM, Layout
from engine.specimen.lettering import SANS, render_text
from engine.specimen.motifs import draw_motif
from engine.specimen.tile import Tile


def draw_intaglio(
    design_seed: int, layout: Layout, px_per_mm: float, rng: np.random.Generator
) -> Tile:
    tile = Tile.create_blank(DrawingArea(NOTE_CENTRE_MM, NOTE_SIZE_MM, px_per_mm))
    for centre_mm, size_mm, draw in (
        (layout.vignette_mm, (47, 47), lambda area: _draw_vignette(area, design_seed, rng)),
        ((layout.value_x_mm, 16), (56, 11), lambda area: _draw_title(area, layout)),
        (layout.rosette_mm, (34, 24), lambda area: _draw_numerals(area, layout)),
        (layout.signature_mm, (22, 14), _draw_signature_line),
        ((layout.side_x_mm, 37.5), (8, 54), lambda area: _draw_side_numerals(area, layout)),
        ((NOTE_CENTRE_MM[0], 69.5), (132, 7), lambda area: _draw_border(area, layout, rng)),
    ):
        area = DrawingArea(centre_mm, size_mm, px_per_mm)
        tile.add_ink(area, np.clip(draw(area), 0, 1), layout.palette.engraving)
    return tile


def _draw_vignette(area: DrawingArea, design_seed: int, rng: np.random.Generator) -> Array:
    radius_mm = VIGNETTE_RADIUS_MM
    motif = draw_motif(design_seed, area, rng) * area.draw_shape(
        radius_mm - 0.7 - area.compute_radius_mm()
    )
    return area.fill_array(
        motif + area.draw_ring(radius_mm - 0.7, 0.2) + area.draw_ring(radius_mm, 0.45)
    )


def _draw_title(area: DrawingArea, layout: Layout) -> Array:
    name = render_text(area, layout.issuer, 3.7, centre_mm=(0, -1.8), width_mm=54, spacing_em=0.06)
    notice = "SPECIMEN  ·  NOT LEGAL TENDER"
    small_print = render_text(
        area, notice, 1.4, centre_mm=(0, 3.2), font=SANS, width_mm=44, spacing_em=0.2
    )
    return area.fill_array(name + small_print + area.draw_box((53, 0.16), (0, 1.3)))


def _draw_numerals(area: DrawingArea, layout: Layout) -> Array:
    glyphs = render_text(area, layout.numerals, 14, width_mm=26)
    shadow = render_text(area, layout.numerals, 14, width_mm=26, centre_mm=(0.7, 0.7))
    distance_mm = (
        cv2.distanceTransform((glyphs > 0.5).astype(np.uint8), cv2.DIST_L2, 5) / area.px_per_mm
    )
    hatching = area.draw_lines(
        (area.y_mm + 0.25 * np.sin(2 * area.x_mm)) / 0.45, 0.76 + area.y_mm / 28
    )
    fill = np.maximum(hatching, area.draw_shape(0.35 - distance_mm))
    shading = area.draw_lines((area.x_mm - area.y_mm) / 0.5, 0.42)
    return area.fill_array(glyphs * fill + (1 - glyphs) * shadow * shading)


def _draw_signature_line(area: DrawingArea) -> Array:
    caption = render_text(
        area, "CHIEF CASHIER", 1.1, centre_mm=(0, 5.4), font=SANS, spacing_em=0.12
    )
    return area.fill_array(caption + area.draw_box((17, 0.12), (0, 4)))


def _draw_side_numerals(area: DrawingArea, layout: Layout) -> Array:
    labels = [
        render_text(area, layout.numerals, 3.8, centre_mm=(0, y_mm), width_mm=7)
        for y_mm in (-23.5, 23.5)
    ]
    return area.fill_array(labels[0] + labels[1])


def _draw_border(area: DrawingArea, layout: Layout, rng: np.random.Generator) -> Array:
    """Return a solid band with a white guilloche pattern and two labels."""
    knockout = area.draw_curves(
        guilloche.make_braid(132, 5.2, rng.uniform(5, 9), 7), 0.12
    ) * area.draw_box((130, 6))
    for label, x_mm in (
        (layout.value_in_words, layout.value_x_mm),
        ("SPECIMEN", layout.vignette_mm[0]),
    ):
        centre_mm = (x_mm - NOTE_CENTRE_MM[0], 0)
        knockout *= 1 - area.draw_box((42, 7), centre_mm)
        knockout += render_text(
            area, label, 3, centre_mm=centre_mm, width_mm=38, spacing_em=1.6 / len(label) ** 0.9
        )
    knockout += area.draw_box((131.2, 6.2)) - area.draw_box((130.9, 5.9))
    return area.fill_array(area.draw_box((132, 7)) * (1 - knockout))
