"""One renderer per defect kind."""

from collections.abc import Callable
from dataclasses import dataclass

import cv2
import numpy as np

from engine.imaging.arrays import Array
from engine.results import DefectKind
from engine.specimen.canvas import DrawingArea, to_cartesian
from engine.specimen.impression import Impression
from engine.specimen.records import Plate

_DARK_INKS = np.array([(28, 28, 34), (30, 40, 110), (120, 26, 34), (62, 44, 28)], np.float32)
_STAIN_TINTS = np.array([(0.9, 0.8, 0.55), (0.8, 0.74, 0.62), (0.92, 0.76, 0.68)], np.float32)
_ANGLES = np.linspace(0, 2 * np.pi, 96, endpoint=False)


@dataclass(frozen=True)
class DefectContext:
    """The inputs for rendering one defect, in the scan's axes."""

    area: DrawingArea
    impression: Impression
    size_mm: float
    rng: np.random.Generator
    intensity: float
    """At least 1; increased when a faint kind of defect is not visible."""


@dataclass(frozen=True)
class DefectLayer:
    coverage: Array
    """(height, width) float32 from 0 to 1."""
    colour: Array
    """The colour at full coverage: one RGB value, or an image."""


def _draw_bite(context: DefectContext) -> DefectLayer:
    """Remove, within a blob, the ink of the plate whose removal is most visible."""
    coverage = context.area.draw_polygons(_make_blob(context, roughness=0.2))
    variants = [
        context.impression.compose_layers(exclude=(plate,))
        for plate in Plate
        if plate != Plate.FOIL
    ]
    return DefectLayer(
        coverage, max(variants, key=lambda pixels: (pixels.sum(axis=2) * coverage).sum())
    )


def _draw_missing_print(context: DefectContext) -> DefectLayer:
    return DefectLayer(
        context.area.draw_polygons(_make_blob(context, roughness=0.13)), context.impression.paper
    )


def _draw_spot(context: DefectContext) -> DefectLayer:
    return DefectLayer(
        context.area.draw_polygons(_make_blob(context, roughness=0.08)), _choose_dark_ink(context)
    )


def _draw_streak(context: DefectContext) -> DefectLayer:
    width_mm = context.rng.uniform(0.12, 0.2) * context.intensity
    return DefectLayer(
        context.area.draw_curves([_make_stroke(context, bend=0.02)], width_mm),
        _choose_dark_ink(context),
    )


def _draw_scribble(context: DefectContext) -> DefectLayer:
    time = np.linspace(0, 1, 300)[:, None, None]
    rates, phases = context.rng.uniform(4, 24, (2, 3)), context.rng.uniform(0, 2 * np.pi, (2, 3))
    path = np.sin(rates * time + phases).sum(axis=2)
    path -= (path.min(axis=0) + path.max(axis=0)) / 2
    width_mm = min(context.rng.uniform(0.2, 0.3), context.size_mm / 4) * context.intensity
    coverage = context.area.draw_curves(
        [path * context.size_mm / np.ptp(path, axis=0).max()], width_mm
    )
    return DefectLayer(coverage, _choose_dark_ink(context))


def _draw_stain(context: DefectContext) -> DefectLayer:
    blob = context.area.draw_polygons(_make_blob(context, roughness=0.15))
    coverage = cv2.GaussianBlur(blob, (0, 0), 0.09 * context.size_mm * context.area.px_per_mm)
    tint = context.rng.choice(_STAIN_TINTS) ** (0.8 * context.intensity)
    return DefectLayer(coverage, context.impression.compose_layers() * tint)


def _draw_smear(context: DefectContext) -> DefectLayer:
    """Draw the darkest nearby ink as streaks that fade in one direction."""
    area, printed = context.area, context.impression.compose_layers()
    cos, sin = to_cartesian(1, context.rng.uniform(0, 2 * np.pi, 1))[0].tolist()
    u = (area.x_mm * cos + area.y_mm * sin) / (context.size_mm / 2)
    v = (area.y_mm * cos - area.x_mm * sin) / (context.size_mm / 4)
    streaks = np.interp(v, np.linspace(-1, 1, 12), context.rng.uniform(0.7, 1, 12))
    coverage = np.clip(4 * (1.1 - np.hypot(u, v)), 0, 1) * streaks * (0.78 - 0.18 * u)
    colours = printed.reshape(-1, 3)
    ink_colour = colours[colours.sum(axis=1).argmin()] / context.intensity
    return DefectLayer(area.fill_array(coverage), np.minimum(printed, ink_colour))


def _draw_crease(context: DefectContext) -> DefectLayer:
    """Draw a line of bare paper next to a darkened line."""
    path_mm = _make_stroke(context, bend=0.04)
    offset_mm = (path_mm[-1] - path_mm[0])[::-1] * (1, -1) / context.size_mm * 0.22
    ridge = context.area.draw_curves([path_mm], 0.22 * context.intensity)
    valley = context.area.draw_curves([path_mm + offset_mm], 0.22 * context.intensity)
    coverage = np.minimum(ridge + valley, 1)
    ridge_weight = (ridge / np.maximum(ridge + valley, 1e-6))[..., None]
    darkened = context.impression.compose_layers() * (0.45 / context.intensity)
    return DefectLayer(
        coverage, ridge_weight * context.impression.paper + (1 - ridge_weight) * darkened
    )


def draw_missing_corner(context: DefectContext, edges: Array, background: Array) -> DefectLayer:
    """Draw a torn or folded corner. `edges` is (2, 2): unit vectors along the paper's sides."""
    angle = context.rng.uniform(0.6, np.pi / 2 - 0.6)
    first_mm, second_mm = edges * context.size_mm * np.array([[np.cos(angle)], [np.sin(angle)]])
    edge_mm = np.linspace(first_mm, second_mm, 24)
    is_folded = context.rng.random() < 0.5
    if not is_folded:
        edge_mm[1:-1] += context.rng.normal(0, 0.015 * context.size_mm, (22, 2))
    # Extend the polygon outside the paper, to remove its anti-aliased edge too.
    outside_mm = np.array([second_mm - edges[0], -edges.sum(axis=0), first_mm - edges[1]])
    removed = context.area.draw_polygons(np.vstack([edge_mm, outside_mm]))
    if not is_folded:
        return DefectLayer(removed, background)
    fold = (second_mm - first_mm) / context.size_mm
    tip_mm = 2 * (first_mm - fold * (first_mm @ fold))
    flap = context.area.draw_polygons(np.array([first_mm, tip_mm, second_mm]))
    colour = background + flap[..., None] * (np.array([212, 208, 197]) - background)
    return DefectLayer(np.minimum(removed + flap, 1), colour)


def _make_blob(context: DefectContext, *, roughness: float) -> Array:
    """Return an irregular outline with the area of a disc of diameter `context.size_mm`."""
    harmonics = np.arange(2, 9)[:, None]
    amplitudes = context.rng.uniform(0.3, 1, harmonics.shape) * 2 / harmonics
    waves = amplitudes * np.sin(
        harmonics * _ANGLES + context.rng.uniform(0, 2 * np.pi, harmonics.shape)
    )
    radius = np.exp(roughness * waves.sum(axis=0))
    # Filling a polygon also inks its outline, which adds a little to the radius.
    radius_mm = context.size_mm / 2 - min(0.11 / context.area.px_per_mm, context.size_mm / 4)
    return to_cartesian(radius * radius_mm / np.sqrt(np.mean(radius**2)), _ANGLES)


def _make_stroke(context: DefectContext, *, bend: float) -> Array:
    u = np.linspace(-0.5, 0.5, 40)
    v = bend * context.rng.uniform(-1, 1) * np.sin(context.rng.uniform(3, 7) * u)
    cos, sin = to_cartesian(1, context.rng.uniform(0, np.pi, 1))[0]
    return np.asarray(context.size_mm * np.column_stack([u, v]) @ [[cos, sin], [-sin, cos]])


def _choose_dark_ink(context: DefectContext) -> Array:
    return np.asarray(context.rng.choice(_DARK_INKS))


RENDERERS: dict[DefectKind, Callable[[DefectContext], DefectLayer]] = {
    DefectKind.BITE: _draw_bite,
    DefectKind.SPOT: _draw_spot,
    DefectKind.STREAK: _draw_streak,
    DefectKind.SCRIBBLE: _draw_scribble,
    DefectKind.STAIN: _draw_stain,
    DefectKind.SMEAR: _draw_smear,
    DefectKind.CREASE_OR_TEAR: _draw_crease,
    DefectKind.MISSING_PRINT: _draw_missing_print,
}
DEFECT_KINDS = tuple(RENDERERS)
