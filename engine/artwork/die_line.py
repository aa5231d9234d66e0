"""Traces the outline that a die line encloses."""

import cv2
import numpy as np

from engine.imaging.arrays import Array

_MIN_LEVEL = 12
_MAX_GAP_MM = 0.5
# Removes dimension lines and arrows that touch the outline.
_MIN_PART_MM = 2.0
_MIN_AREA_MM2 = 25
_VERTEX_TOLERANCE_MM = 0.08


def trace_die_line(strokes: Array, px_per_mm: float) -> Array | None:
    """Return the clockwise (n, 2) vertices in mm, or None if the uint8 `strokes` enclose nothing.

    Creases and windows inside the outline are ignored.
    """
    gap_px, part_px = (1 + 2 * round(mm * px_per_mm / 2) for mm in (_MAX_GAP_MM, _MIN_PART_MM))
    mask = np.pad(strokes > _MIN_LEVEL, part_px).astype(np.uint8)
    closed = cv2.morphologyEx(mask, cv2.MORPH_CLOSE, np.ones((gap_px, gap_px)))
    filled = cv2.fillPoly(np.zeros_like(mask), _find_outlines(closed), (1,))
    body = cv2.morphologyEx(filled, cv2.MORPH_OPEN, np.ones((part_px, part_px)))
    outline = max(_find_outlines(body), key=cv2.contourArea, default=None)
    if outline is None or cv2.contourArea(outline) < _MIN_AREA_MM2 * px_per_mm**2:
        return None
    # The cut follows the middle of the stroke. A filled shape has no stroke.
    body = cv2.fillPoly(np.zeros_like(mask), [outline], (1,))
    depths_px = cv2.distanceTransform(body, cv2.DIST_L2, 5)
    if cv2.bitwise_and(mask, body).sum() < body.sum() / 2:
        inset_px = np.median(depths_px[(mask > 0) & (depths_px > 0) & (depths_px < px_per_mm)])
        body = (depths_px >= inset_px).astype(np.uint8)
    outline = max(_find_outlines(body), key=cv2.contourArea)
    vertices = cv2.approxPolyDP(outline, _VERTEX_TOLERANCE_MM * px_per_mm, closed=True)
    # OpenCV traces outer contours anticlockwise.
    return np.asarray((vertices.reshape(-1, 2)[::-1] - part_px + 0.5) / px_per_mm)


def _find_outlines(mask: Array) -> list[Array]:
    return list(cv2.findContours(mask, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_NONE)[0])
