"""Measures the strokes of one character without a template, relative to its own contrast."""

from dataclasses import dataclass

import cv2
import numpy as np

from engine.content.text.ink import pad_image
from engine.imaging.arrays import Array
from engine.imaging.operations import blur_image

# As fractions of the character's contrast.
_STROKE_LEVEL, _EDGE_LEVEL = 0.3, 0.55
_MIN_CONTRAST = 0.02
# In cap heights.
_NOISE_SIGMA = 0.035


@dataclass(frozen=True)
class Outline:
    """The connected component of a patch that has the most ink. Lengths are in pixels."""

    top: float
    bottom: float
    stroke_width: float
    ink_fraction: float
    """The component's share of the patch's ink."""
    contrast: float
    """The coverage of a typical stroke, above that of the background."""
    mask: Array

    @property
    def height(self) -> float:
        return self.bottom - self.top


def measure_outline(coverage: Array, cap_height: float) -> Outline | None:
    """Return None if the patch `coverage` has no ink."""
    if not coverage.size:
        return None
    patch = blur_image(np.ascontiguousarray(coverage), max(0.5, _NOISE_SIGMA * cap_height))
    patch -= np.sort(patch, axis=None)[patch.size * 3 // 10]
    contrast = float(np.sort(patch.max(axis=1))[-min(len(patch), round(0.5 * cap_height))])
    if contrast < _MIN_CONTRAST:
        return None
    patch /= contrast
    labels: Array = cv2.connectedComponents((patch > _STROKE_LEVEL).astype(np.uint8))[1]
    # Faint components are noise or residual background, and count for little.
    masses = np.bincount(labels.ravel(), np.square((patch - _STROKE_LEVEL).clip(0)).ravel())
    mask = labels == masses.argmax()
    dilated = cv2.dilate(mask.view(np.uint8), np.ones((3, 3), np.uint8))
    strokes = pad_image(patch.clip(0) * dilated, (1, 1, 1, 1))
    rows = strokes.max(axis=1)
    level = _EDGE_LEVEL * min(1, rows.max())
    ends, steps = np.flatnonzero(rows > level)[[0, -1]], np.array([-1, 1])
    top, bottom = ends - 1 + steps * (rows[ends] - level) / (rows[ends] - rows[ends + steps])
    # Each edge of a stroke adds the same total variation, however wide the stroke is.
    saturated = strokes.clip(max=1)
    gradient_y, gradient_x = np.gradient(saturated)
    stroke_width = 2 * saturated.sum() / cv2.magnitude(gradient_x, gradient_y).sum()
    ink_fraction = masses.max() / masses.sum()
    return Outline(top, bottom, float(stroke_width), ink_fraction, contrast, mask)


def has_cap_height(character: str) -> bool:
    return character.isupper() or character.isdigit()
