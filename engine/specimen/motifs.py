"""Engraved vignette motifs, defined by a tone and a line phase at every point."""

import numpy as np

from engine.imaging.arrays import Array
from engine.specimen.canvas import DrawingArea
from engine.specimen.records import Point

_PITCH_MM = 0.45


class Scene:
    """Shapes painted from back to front. Lines follow the contours of each shape's `phase_mm`."""

    def __init__(self, area: DrawingArea) -> None:
        self.area = area
        self._tone = area.fill_array(0)
        self._phase_mm = area.fill_array(area.y_mm)

    def paint_shape(self, shape: Array, tone: Array | float, phase_mm: Array | None = None) -> None:
        self._tone += shape * (tone - self._tone)
        if phase_mm is not None:
            np.copyto(self._phase_mm, phase_mm, where=shape > 0.5)

    def paint_outlined(self, distance_mm: Array, tone: Array | float, phase_mm: Array) -> None:
        """Paint the shape where the signed `distance_mm` is positive, with a solid outline."""
        self.paint_shape(self.area.draw_shape(distance_mm + 0.16), 1)
        self.paint_shape(self.area.draw_shape(distance_mm), tone, phase_mm)

    def render_lines(self) -> Array:
        return self.area.draw_lines(self._phase_mm / _PITCH_MM, self._tone)


def draw_motif(design_seed: int, area: DrawingArea, rng: np.random.Generator) -> Array:
    scene = Scene(area)
    (_draw_lighthouse, _draw_dahlia, _draw_mountain_lake)[design_seed % 3](scene, rng)
    return scene.render_lines()


def _draw_lighthouse(scene: Scene, rng: np.random.Generator) -> None:
    area, direction = scene.area, float(rng.choice([-1, 1]))
    x_mm = direction * rng.uniform(4, 7)
    _draw_sky(scene, rng, (-direction * 11, 3))
    beam_mm = 0.16 * abs(area.x_mm - x_mm) + 0.5 - abs(area.y_mm + 12.6)
    scene.paint_shape(np.clip(beam_mm * 2, 0, 1), 0.02)
    _draw_water(scene, rng, 6.5, -direction * 11)
    _draw_tower(scene, x_mm)
    _draw_peak(scene, rng, (x_mm + direction * 7, 7.5), 0.7, 17, 0.25)
    _draw_peak(scene, rng, (x_mm - direction, 8.5), 0.55, 17.5, 0.25)
    _draw_boat(scene, (-direction * 8, 11.5))


def _draw_mountain_lake(scene: Scene, rng: np.random.Generator) -> None:
    area = scene.area
    _draw_sky(scene, rng, (int(rng.choice([-1, 1])) * 10, -11))
    for x_mm, y_mm in ((-14, -5), (13, -4), (0, -13), (-8, -1), (17, 2)):
        summit_mm = (x_mm + rng.uniform(-2, 2), y_mm + rng.uniform(-1.5, 1.5))
        _draw_peak(scene, rng, summit_mm, rng.uniform(0.9, 1.25), 12, 0)
    _draw_water(scene, rng, 8, 0)
    shore_mm = area.y_mm - 21 + 0.028 * area.x_mm**2
    scene.paint_outlined(shore_mm, 0.6, shore_mm)
    for trunk_mm in (-19, -15.5, -11.5, 13, 17.5):
        _draw_pine(scene, (trunk_mm, 17.5 - 0.9 * abs(trunk_mm) + rng.uniform(-2, 1)))


def _draw_dahlia(scene: Scene, rng: np.random.Generator) -> None:
    area = scene.area
    radius_mm, angle = area.compute_radius_mm(), area.compute_angle()
    petal_count, twist = int(rng.integers(11, 17)), rng.uniform(-0.015, 0.015)
    scene.paint_shape(area.fill_array(1), 0.72, radius_mm)
    for row, outer_mm in enumerate((22.3, 18.8, 15.2, 11.8, 8.7, 6.0)):
        lateral = 2 * abs(
            ((angle + twist * radius_mm) * petal_count / (2 * np.pi) + row / 2) % 1 - 0.5
        )
        distance_mm = outer_mm * (1 - 0.3 * lateral**2.2) - radius_mm
        shade = 0.08 + 0.6 * np.clip(distance_mm / (0.3 * outer_mm), 0, 1.2) ** 2
        vein = 0.35 * np.exp(-((lateral / 0.07) ** 2))
        scene.paint_outlined(distance_mm, shade + vein, distance_mm)
    seed_pattern = np.sin(13 * angle + 4 * radius_mm) * np.sin(8 * angle - 4 * radius_mm)
    scene.paint_outlined(3.4 - radius_mm, 0.55 + 0.45 * seed_pattern, radius_mm)


def _draw_sky(scene: Scene, rng: np.random.Generator, sun_mm: Point) -> None:
    area = scene.area
    clouds = area.generate_noise(rng, 5, 13) + 0.4 * area.generate_noise(rng, 14, 30)
    glow = np.clip((area.compute_radius_mm(sun_mm) - 3) / 22, 0, 1)
    rays = 0.05 * np.cos(22 * area.compute_angle(sun_mm)) * (1 - glow)
    tone = 0.1 + glow * (0.27 - 0.08 * clouds) + rays
    scene.paint_shape(area.fill_array(1), tone, area.y_mm + 0.13 * clouds)
    scene.paint_outlined(3.8 - area.compute_radius_mm(sun_mm), 0, area.y_mm)


def _draw_water(
    scene: Scene, rng: np.random.Generator, horizon_mm: float, reflection_x_mm: float
) -> None:
    area = scene.area
    proximity = np.clip((area.y_mm - horizon_mm) / 14, 0, 1)
    ripples = area.generate_noise(rng, 16, 60)
    reflection = np.exp(-(((area.x_mm - reflection_x_mm) / (3 + 4 * proximity)) ** 2))
    tone = 0.44 + 0.14 * proximity + 0.13 * ripples - 0.36 * reflection
    wave_mm = 0.45 * proximity * np.sin(1.1 * area.x_mm + 1.3 * area.y_mm)
    scene.paint_outlined(area.y_mm - horizon_mm, tone, area.y_mm + wave_mm)


def _draw_peak(
    scene: Scene,
    rng: np.random.Generator,
    summit_mm: Point,
    slope: float,
    base_y_mm: float,
    base_tone: float,
) -> None:
    area = scene.area
    x_mm, y_mm = area.x_mm - summit_mm[0], area.y_mm - summit_mm[1]
    noise = area.generate_noise(rng, 18, 14) + 0.45 * area.generate_noise(rng, 50, 40)
    distance_mm = np.minimum(y_mm - slope * abs(x_mm), base_y_mm - area.y_mm) + 0.4 * noise
    shadow = area.draw_shape(x_mm + 0.17 * y_mm * noise)
    tone = base_tone + 0.08 + 0.014 * y_mm + 0.42 * shadow + 0.06 * noise
    scene.paint_outlined(
        distance_mm, tone, 0.7 * (y_mm + x_mm * (1 - 2 * (shadow > 0.5))) + 0.12 * noise
    )


def _draw_tower(scene: Scene, centre_x_mm: float) -> None:
    area = scene.area
    x_mm, y_mm = area.x_mm - centre_x_mm, area.y_mm
    half_width_mm = np.maximum(2.8 + 0.08 * y_mm, 1)
    lateral = np.clip(x_mm / half_width_mm, -1, 1)
    phase_mm = y_mm - 0.6 * np.sqrt(1 - lateral**2)
    bands = area.draw_shape(2 * np.sin((phase_mm + 0.9 * lateral) * 0.85))
    wall_mm = np.minimum(half_width_mm - abs(x_mm), 11 - abs(y_mm - 1))
    scene.paint_outlined(wall_mm, 0.03 + 0.2 * (lateral + 0.4) ** 2 + 0.58 * bands, phase_mm)
    scene.paint_outlined(np.minimum(1.5 - abs(x_mm), 1.9 - abs(y_mm + 12.2)), 0.16, x_mm / 2)
    scene.paint_outlined(np.minimum(2.7 - abs(x_mm), 0.55 - abs(y_mm + 10.6)), 0.55, x_mm)
    scene.paint_outlined(np.minimum(y_mm + 16.6 - 1.15 * abs(x_mm), -14.2 - y_mm), 0.85, x_mm)
    for window_y_mm in (-6, -1, 4):
        scene.paint_shape(area.draw_box((0.7, 1.3), (centre_x_mm - 0.3, window_y_mm)), 1)


def _draw_boat(scene: Scene, centre_mm: Point) -> None:
    x_mm, y_mm = scene.area.x_mm - centre_mm[0], scene.area.y_mm - centre_mm[1]
    sails_mm = np.minimum(0.42 * (y_mm + 6.5) - abs(x_mm), np.minimum(-0.4 - y_mm, abs(x_mm) - 0.1))
    scene.paint_outlined(sails_mm, 0.03 + 0.14 * (x_mm > 0), x_mm + 0.3 * y_mm)
    scene.paint_outlined(np.minimum(0.35 - abs(y_mm - 0.5), 3.2 - y_mm - abs(x_mm)), 1, y_mm)


def _draw_pine(scene: Scene, tip_mm: Point) -> None:
    x_mm, y_mm = scene.area.x_mm - tip_mm[0], scene.area.y_mm - tip_mm[1]
    half_width_mm = y_mm * (0.14 + 0.12 * ((y_mm - 0.4 * abs(x_mm)) / 1.3 % 1))
    distance_mm = np.minimum(half_width_mm - abs(x_mm), 13 - y_mm)
    scene.paint_outlined(distance_mm, 0.68 + 0.25 * (x_mm > 0), y_mm - 0.7 * abs(x_mm))
