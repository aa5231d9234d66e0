"""Selects a location where a synthetic defect is visible, and renders it there."""

from dataclasses import dataclass

import cv2
import numpy as np

from engine.imaging.arrays import Array
from engine.results import DefectKind
from engine.specimen.canvas import DrawingArea, to_cartesian
from engine.specimen.defect_renderers import (
    RENDERERS,
    DefectContext,
    DefectLayer,
    draw_missing_corner,
)
from engine.specimen.impression import Impression, Window, make_paper_mask
from engine.specimen.layout import (
    FLAG_SIZE_MM,
    NOTE_CENTRE_MM,
    NOTE_SIZE_MM,
    VIGNETTE_RADIUS_MM,
    Layout,
)
from engine.specimen.records import Defect
from engine.specimen.scanner import CORNERS_MM, Scanner

# CIE76. The guaranteed difference is 12; the remainder is a margin for scanner noise.
_MIN_DELTA_E = 14.5
_MAX_ATTEMPTS = 60
_MAX_CORNER_MM = 30.0
_KINDS_THAT_NEED_INK = (DefectKind.BITE, DefectKind.MISSING_PRINT, DefectKind.SMEAR)


@dataclass(frozen=True)
class _Trial:
    window: Window
    pixels: Array
    mask: Array
    delta_e: float


@dataclass(frozen=True)
class DefectInjector:
    """Adds a defect to one note."""

    impression: Impression
    scanner: Scanner
    layout: Layout
    rng: np.random.Generator

    def inject_defect(self, defect: Defect, pixels: Array) -> Array:
        """Draw `defect` into the composited `pixels` in place, and return its bool mask."""
        _validate_defect(defect)
        trial = self._find_visible_trial(defect)
        pixels[trial.window] = trial.pixels
        mask = np.zeros(pixels.shape[:2], bool)
        mask[trial.window] = trial.mask
        return mask

    def _find_visible_trial(self, defect: Defect) -> _Trial:
        paper_mask = make_paper_mask(self.scanner)
        best = self._render_trial(defect, paper_mask, intensity=1)
        for attempt in range(1, _MAX_ATTEMPTS):
            if defect.centre_mm is not None or best.delta_e >= _MIN_DELTA_E:
                break
            trial = self._render_trial(defect, paper_mask, intensity=1 + attempt / 20)
            best = max(best, trial, key=lambda candidate: candidate.delta_e)
        return best

    def _render_trial(self, defect: Defect, paper_mask: Array, *, intensity: float) -> _Trial:
        centre_mm = (
            self._sample_centre_mm(defect)
            if defect.centre_mm is None
            else np.array(defect.centre_mm)
        )
        area = self._make_area(centre_mm, defect.size_mm)
        # The area may extend outside the scan; edge padding gives every image the area's shape.
        window, padding = _clip_window(area, paper_mask.shape)
        impression = _pad_impression(self.impression.crop_window(window), padding)
        layer = self._draw_layer(
            defect, centre_mm, DefectContext(area, impression, defect.size_mm, self.rng, intensity)
        )
        (top, bottom), (left, right) = padding
        inner = (slice(top, area.shape[0] - bottom), slice(left, area.shape[1] - right))
        before = impression.compose_layers()[inner]
        colour = np.broadcast_to(layer.colour, (*area.shape, 3))[inner].astype(np.float32)
        # Pixels that the paper only partly covers count too, or a tear would leave its outline.
        foreground = (before != self.scanner.background).any(axis=2)
        coverage = layer.coverage[inner] * (paper_mask[window] | foreground)
        after = (before + coverage[..., None] * (colour - before) + 0.5).astype(np.uint8)
        # Threshold at half the peak coverage, so that a subpixel defect still gets a mask.
        mask = (coverage > coverage.max() / 2) & paper_mask[window]
        return _Trial(window, after, mask, self._compute_delta_e(before, after, mask))

    def _draw_layer(self, defect: Defect, centre_mm: Array, context: DefectContext) -> DefectLayer:
        if defect.kind is DefectKind.CREASE_OR_TEAR and (centre_mm == CORNERS_MM).all(axis=1).any():
            axes = self.scanner.note_to_px[:2, :2].T / self.scanner.px_per_mm
            edges = np.sign(NOTE_CENTRE_MM - centre_mm)[:, None] * axes
            return draw_missing_corner(context, edges, np.array(self.scanner.background))
        return RENDERERS[defect.kind](context)

    def _sample_centre_mm(self, defect: Defect) -> Array:
        rng = self.rng
        if defect.kind in _KINDS_THAT_NEED_INK:
            return self._sample_inked_centre_mm(defect.size_mm)
        may_be_corner = (
            defect.kind is DefectKind.CREASE_OR_TEAR and defect.size_mm <= _MAX_CORNER_MM
        )
        if may_be_corner and rng.random() < 0.6:
            return np.asarray(rng.choice(CORNERS_MM))
        range_mm = np.maximum(np.array(NOTE_CENTRE_MM) - 1 - defect.size_mm / 2, 0)
        return np.asarray(NOTE_CENTRE_MM + rng.uniform(-range_mm, range_mm))

    def _sample_inked_centre_mm(self, size_mm: float) -> Array:
        rng = self.rng
        range_mm = np.array(FLAG_SIZE_MM) / 2 - 1 - size_mm / 2
        if range_mm.min() > 0 and rng.random() < 0.5:
            return np.asarray(self.layout.flag_mm + rng.uniform(-range_mm, range_mm))
        radius_mm = max(VIGNETTE_RADIUS_MM - 1 - size_mm / 2, 0) * np.sqrt(rng.random())
        return np.asarray(
            self.layout.vignette_mm + to_cartesian(radius_mm, rng.uniform(0, 2 * np.pi, 1))[0]
        )

    def _make_area(self, centre_mm: Array, size_mm: float) -> DrawingArea:
        px_per_mm = self.scanner.px_per_mm
        x_mm, y_mm = ((self.scanner.to_px(centre_mm) + 0.5) / px_per_mm).tolist()
        side_mm = min(2 * size_mm + 3, size_mm + _MAX_CORNER_MM + 3)
        return DrawingArea((x_mm, y_mm), (side_mm, side_mm), px_per_mm)

    def _compute_delta_e(self, before: Array, after: Array, mask: Array) -> float:
        if not mask.any():
            return 0.0
        old, new = (_to_lab(self.scanner.apply_blur(pixels)[mask]) for pixels in (before, after))
        return float(np.linalg.norm(new - old, axis=-1).mean())


def _validate_defect(defect: Defect) -> None:
    if defect.kind not in RENDERERS:
        raise ValueError(
            f"Unsupported defect.kind '{defect.kind}'; for a whole plate, use a fault."
        )
    if defect.size_mm > NOTE_SIZE_MM[0]:
        raise ValueError(f"defect.size_mm {defect.size_mm} exceeds the note's length.")
    if (
        defect.centre_mm
        and (abs(np.subtract(defect.centre_mm, NOTE_CENTRE_MM)) > NOTE_CENTRE_MM).any()
    ):
        raise ValueError(f"{defect.centre_mm} (centre_mm) is not on the note of {NOTE_SIZE_MM} mm.")


def _clip_window(area: DrawingArea, shape: tuple[int, ...]) -> tuple[Window, list[tuple[int, int]]]:
    """Return the window of `area` clipped to `shape`, and the excess at both ends of each axis."""
    spans = list(zip(area.window, shape, strict=True))
    rows, columns = (slice(max(span.start, 0), min(span.stop, side)) for span, side in spans)
    return (rows, columns), [
        (max(-span.start, 0), max(span.stop - side, 0)) for span, side in spans
    ]


def _pad_impression(impression: Impression, padding: list[tuple[int, int]]) -> Impression:
    widths = [*padding, (0, 0)]
    inks = {plate: np.pad(ink, widths, "edge") for plate, ink in impression.inks.items()}
    return Impression(np.pad(impression.paper, widths, "edge"), inks)


def _to_lab(colours: Array) -> Array:
    return cv2.cvtColor(colours[None].astype(np.float32) / 255, cv2.COLOR_RGB2Lab)
