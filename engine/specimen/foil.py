"""The foil stripe: a fixed facet pattern with a random reflection on each note."""

import numpy as np

from engine.specimen import guilloche
from engine.specimen.canvas import DrawingArea
from engine.specimen.layout import FOIL_SIZE_MM, NOTE_CENTRE_MM, Layout
from engine.specimen.lettering import SANS, render_text
from engine.specimen.tile import Tile


class Foil:
    def __init__(self, layout: Layout, px_per_mm: float, rng: np.random.Generator) -> None:
        area = DrawingArea((layout.foil_x_mm, NOTE_CENTRE_MM[1]), (11, 71), px_per_mm)
        emblem = guilloche.make_emblem(3.6, int(rng.choice([4, 6, 8])), 0.35)
        symbols = area.draw_polygons(*(emblem + np.array([0, y_mm]) for y_mm in (-22, 0, 22)))
        for y_mm in (-11, 11):
            symbols += render_text(
                area, layout.numerals, 3.8, centre_mm=(0, y_mm), font=SANS, width_mm=7
            )
        chevrons = area.draw_lines((area.y_mm + abs(area.x_mm)) / rng.uniform(1.2, 2), 0.5)
        stripe = area.draw_box(FOIL_SIZE_MM)
        border = stripe - area.draw_box((FOIL_SIZE_MM[0] - 0.7, FOIL_SIZE_MM[1] - 0.7))
        self._area = area
        self._stripe = stripe
        self._facet_phase = 0.35 * chevrons * (1 - symbols) + 2.2 * symbols
        self._brightness = (0.76 - 0.06 * chevrons) * (1 - symbols) * (1 - 0.3 * border) + symbols

    def render_tile(self, rng: np.random.Generator) -> Tile:
        area, tile = self._area, Tile.create_blank(self._area)
        phase_ramp = area.y_mm * rng.uniform(0.12, 0.25) + area.x_mm * rng.uniform(-0.25, 0.25)
        hue = phase_ramp + self._facet_phase + rng.uniform(0, 2 * np.pi)
        glare = 1 + 0.17 * np.sin(1.7 * phase_ramp + rng.uniform(0, 2 * np.pi))
        brightness, saturation = self._brightness * glare, rng.uniform(0.07, 0.15)
        for channel in range(3):
            reflectance = np.minimum(
                brightness * (1 + saturation * np.cos(hue + 2.094 * channel)), 1
            )
            tile.pixels[..., channel] = 255.5 - 255 * self._stripe * (1 - reflectance)
        return tile
