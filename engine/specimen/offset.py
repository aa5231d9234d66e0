"""The offset plate: rainbow ground, guilloches and the flag panel."""

import numpy as np

from engine.imaging.arrays import Array
from engine.specimen import guilloche
from engine.specimen.canvas import DrawingArea
from engine.specimen.layout import (
    FLAG_SIZE_MM,
    NOTE_CENTRE_MM,
    NOTE_SIZE_MM,
    PRINT_SIZE_MM,
    VIGNETTE_RADIUS_MM,
    Layout,
)
from engine.specimen.tile import Tile


def draw_offset(layout: Layout, px_per_mm: float, rng: np.random.Generator) -> Tile:
    tile = Tile.create_blank(DrawingArea(NOTE_CENTRE_MM, NOTE_SIZE_MM, px_per_mm))
    for draw in (
        _draw_ground,
        _draw_ribbon,
        _draw_rosette,
        _draw_vignette_ground,
        _draw_top_border,
        _draw_flag,
    ):
        draw(tile, layout, rng)
    return tile


def _make_ink_gradient(area: DrawingArea, layout: Layout) -> Array:
    """Return one RGB ink per pixel column, blended across the note as in split-duct printing."""
    palette = layout.palette
    stops_mm = np.array([-66, -30, 2, 32, 66])
    inks = np.array([palette.main, palette.secondary, palette.accent, palette.main, palette.flag])
    channels = [np.interp(area.x_mm[0], stops_mm, channel) for channel in inks.T]
    return np.stack(channels, axis=1).astype(np.float32)


def _draw_ground(tile: Tile, layout: Layout, rng: np.random.Generator) -> None:
    area = DrawingArea(NOTE_CENTRE_MM, PRINT_SIZE_MM, tile.area.px_per_mm)
    x_mm, y_mm = area.x_mm, area.y_mm
    wave_mm = rng.uniform(0.7, 1.3) * np.sin(x_mm / rng.uniform(1.4, 2.4))
    drift_mm = 3 * np.sin(x_mm / 17 + rng.uniform(0, 6))
    mesh = sum(area.draw_lines((y_mm + drift_mm + sign * wave_mm) / 0.95, 0.11) for sign in (1, -1))
    tint = 0.16 + 0.2 * (y_mm / 34.5) ** 2 + 0.1 * (x_mm / 66) ** 4
    coverage = (tint + 0.42 * mesh) * area.draw_box(PRINT_SIZE_MM)
    tile.add_ink(area, coverage, _make_ink_gradient(area, layout))


def _draw_ribbon(tile: Tile, layout: Layout, rng: np.random.Generator) -> None:
    area = DrawingArea(NOTE_CENTRE_MM, PRINT_SIZE_MM, tile.area.px_per_mm)
    x_mm = np.linspace(-66, 66, 400)
    angle = x_mm / rng.uniform(15, 24) + rng.uniform(0, 6)
    paths = [
        np.column_stack([x_mm, 14 + 6 * np.sin(angle) + 8 * np.sin(0.7 * angle + phase)])
        for phase in np.linspace(0, 2.6, 24)
    ]
    tile.add_ink(area, 0.6 * area.draw_curves(paths, 0.11), layout.palette.secondary)


def _draw_rosette(tile: Tile, layout: Layout, rng: np.random.Generator) -> None:
    area = DrawingArea(layout.rosette_mm, (38, 38), tile.area.px_per_mm)
    palette, lobe_count = layout.palette, int(rng.integers(8, 15))
    tile.erase_ink(area, 0.9 * np.clip((18 - area.compute_radius_mm()) / 2.5, 0, 1))
    tile.add_ink(area, 0.4 * np.clip(1 - area.compute_radius_mm() / 16, 0, 1), palette.accent)
    for inner_mm, outer_mm, repeats, curve_count, colour in (
        (13.0, 18.0, 2, 6, palette.main),
        (8.0, 15.0, 1, 11, palette.accent),
        (2.0, 9.0, 1, 5, palette.secondary),
    ):
        modulation = rng.uniform(0.04, 0.09) / repeats
        paths = guilloche.make_rosette(
            inner_mm, outer_mm, lobe_count * repeats, modulation, curve_count
        )
        tile.add_ink(area, area.draw_curves(paths, 0.11), colour)


def _draw_vignette_ground(tile: Tile, layout: Layout, rng: np.random.Generator) -> None:
    """Draw a gradient tint under the vignette, inside a guilloche ring."""
    area = DrawingArea(layout.vignette_mm, (56, 56), tile.area.px_per_mm)
    palette, radius_mm = layout.palette, VIGNETTE_RADIUS_MM
    tile.erase_ink(area, np.clip((radius_mm + 4.5 - area.compute_radius_mm()) / 1.5, 0, 1))
    disc = area.draw_shape(radius_mm - area.compute_radius_mm())
    tile.add_ink(area, disc * 0.45 * np.exp(-(((area.y_mm + 2) / 11) ** 2)), palette.accent)
    tile.add_ink(area, disc * 0.4 * np.clip(abs(area.y_mm + 3) / 16 - 0.3, 0, 1), palette.main)
    paths = guilloche.make_rosette(
        radius_mm + 0.3, radius_mm + 4.4, int(rng.integers(22, 38)), 0.014, 7
    )
    tile.add_ink(area, area.draw_curves(paths, 0.13), palette.main)


def _draw_top_border(tile: Tile, layout: Layout, rng: np.random.Generator) -> None:
    size_mm = (PRINT_SIZE_MM[0], 5.0)
    area = DrawingArea((NOTE_CENTRE_MM[0], 6.5), size_mm, tile.area.px_per_mm)
    knockout = area.draw_curves(guilloche.make_braid(size_mm[0], 4.2, rng.uniform(6, 11), 6), 0.13)
    tile.erase_ink(area, area.draw_box(size_mm))
    tile.add_ink(
        area, 0.9 * area.draw_box(size_mm) * (1 - knockout), _make_ink_gradient(area, layout)
    )


def _draw_flag(tile: Tile, layout: Layout, rng: np.random.Generator) -> None:
    width_mm, height_mm = FLAG_SIZE_MM
    area = DrawingArea(layout.flag_mm, (width_mm + 2, height_mm + 2), tile.area.px_per_mm)
    point_count, direction = int(rng.choice([4, 6, 8])), rng.choice([-1, 1])
    # Stars along an arc: a ring of stars would resemble a real flag.
    star_specs = [
        (-4.8, -2, 3.6),
        (0.6, -3.4, 1.5),
        (4.2, -2.4, 1.25),
        (6.9, -0.5, 1),
        (8.7, 1.7, 0.8),
    ]
    stars = [
        guilloche.make_emblem(size, point_count, 0.35) + np.array([direction * x, y])
        for x, y, size in star_specs
    ]
    wave_mm = area.y_mm - 4.8 - 0.5 * np.sin(area.x_mm / 1.6)
    emblems = area.draw_polygons(*stars) + area.draw_shape(0.2 - abs(abs(wave_mm) - 0.55))
    tile.erase_ink(area, area.draw_box((width_mm + 1.2, height_mm + 1.2)))
    tile.add_ink(area, area.draw_box(FLAG_SIZE_MM) * (1 - emblems), layout.palette.flag)
