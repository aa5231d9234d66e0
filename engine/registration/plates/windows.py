"""The frame windows in which each secondary plate prints; only those are warped and stored."""

from collections.abc import Sequence

import cv2
import numpy as np

from engine.imaging.arrays import Array
from engine.imaging.bands import map_bands
from engine.imaging.frame import CUT_TOLERANCE_MM, Frame
from engine.imaging.geometry import make_translation
from engine.imaging.operations import blur_image, from_density
from engine.imaging.translation import add_warped_image

# Textures exclude the area near the cut, but a plate may extend to the frame's edge.
_MARGIN_MM = 2 * CUT_TOLERANCE_MM
_FADE_START_MM, _FADE_MM = 4.0, 3.0
_MIN_ENERGY_FRACTION = 0.02


def find_windows(frame: Frame, textures: Array) -> Array:
    """Return (n, 5): plate, left, top, right and bottom. One plate's windows do not overlap."""
    px_per_mm = frame.px_per_mm / frame.downscale
    kernel = np.ones((1 + 2 * round(_MARGIN_MM * px_per_mm),) * 2, np.uint8)
    border, windows = round(CUT_TOLERANCE_MM * px_per_mm), []
    for plate, texture in enumerate(textures[1:], start=1):
        energy = blur_image(texture**2, px_per_mm)
        ink_mask = cv2.dilate(
            (energy >= _MIN_ENERGY_FRACTION * energy.max()).astype(np.uint8), kernel
        )
        # Extend a window near the frame's edge to that edge, so that it does not fade on paper.
        ink_mask = np.pad(ink_mask[border:-border, border:-border], border, mode="edge")
        windows += [(plate, *(frame.downscale * edges)) for edges in _find_disjoint_boxes(ink_mask)]
    return np.array(windows, int).reshape(-1, 5)


def _find_disjoint_boxes(mask: Array) -> Array:
    while True:
        stats = cv2.connectedComponentsWithStats(mask)[2][1:]
        if (stats[:, 2] * stats[:, 3] == stats[:, 4]).all():
            return np.hstack([stats[:, :2], stats[:, :2] + stats[:, 2:4]])
        for x, y, width, height, _ in stats:
            mask[y : y + height, x : x + width] = 1


def render_plates(
    plates: Array, windows: Array, warps: Array, strengths: Array, scale: float = 1
) -> Array:
    """Return the uint8 RGB composite of `plates` times `scale`, each under its entry of `warps`."""
    image = np.empty(plates.shape[1:], np.uint8)

    def render_band(rows: slice) -> None:
        density = plates[0, rows].astype(np.float32)
        for plate, left, top, right, bottom in windows.tolist():
            roi = density[max(top - rows.start, 0) : max(bottom - rows.start, 0), left:right]
            if roi.size:
                affine = warps[plate] @ make_translation(left, max(top, rows.start))
                add_warped_image(roi, plates[plate], affine, strengths[plate], cv2.BORDER_REPLICATE)
        from_density(density, scale=scale, out=image[rows])

    map_bands(render_band, image)
    return image


def mask_plates(frame: Frame, plates: Array, windows: Array, warps: Sequence[Array]) -> Array:
    """Fade each secondary plate to zero towards the edges of its `windows`, in place.

    The removed density is added to the first plate, blurred by the deviation of the plate's shift.
    A hard edge would move with the plate and appear as a line.
    """
    shift_std_px = np.std(np.array(warps) @ [*np.divide(frame.size, 2), 1], axis=0).clip(0.3)
    for plate in range(1, len(plates)):
        window_mask = np.zeros(plates.shape[1:3], np.uint8)
        for _, left, top, right, bottom in windows[windows[:, 0] == plate]:
            window_mask[top:bottom, left:right] = 1
        if window_mask.all():
            continue
        depth_mm = (
            np.asarray(cv2.distanceTransform(window_mask, cv2.DIST_C, 3), np.float32)
            / frame.px_per_mm
        )
        fade_weights = ((_FADE_START_MM - depth_mm) / _FADE_MM).clip(0, 1)
        removed = plates[plate] * cv2.cvtColor(fade_weights, cv2.COLOR_GRAY2RGB)
        plates[plate] -= removed
        plates[0] += cv2.blur(removed, 1 + 2 * np.round(1.7 * shift_std_px[plate]).astype(int))
    return plates
