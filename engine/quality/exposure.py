"""Measures exposure, and tests for under- and overexposure."""

from dataclasses import dataclass
from typing import Self

import cv2
import numpy as np

from engine.imaging.arrays import Array
from engine.imaging.frame import Frame
from engine.imaging.geometry import make_translation
from engine.reasons import Reason

CLIPPED_LEVEL = 254
_PROBE_GRID = 64, 40


@dataclass(frozen=True)
class Exposure:
    """Exposure statistics that ink does not affect: white level, clipping and chroma."""

    white_level: float
    """The 98th percentile of the unit's grey levels."""
    clipped_fraction: float
    """The fraction of channel values that are `CLIPPED_LEVEL` or above."""
    chroma: int
    """The maximum difference between the channels of a pixel."""

    @classmethod
    def from_pixels(cls, frame: Frame, pixels: Array, homography: Array) -> Self:
        rows, columns = frame.get_inner_slices()
        steps = np.divide((columns.stop - columns.start, rows.stop - rows.start), _PROBE_GRID)
        to_scan = homography @ make_translation(columns.start, rows.start) @ np.diag([*steps, 1])
        flags = cv2.INTER_NEAREST | cv2.WARP_INVERSE_MAP
        probes = cv2.warpPerspective(
            pixels, to_scan, _PROBE_GRID, None, flags, cv2.BORDER_REPLICATE
        )
        white, clipped = np.quantile(probes.mean(axis=2), 0.98), (probes >= CLIPPED_LEVEL).mean()
        return cls(float(white), float(clipped), int(np.ptp(probes, axis=2).max()))


def diagnose_exposure(
    white_level: float,
    clipped_fraction: float,
    *,
    min_white_level: float,
    max_clipped_fraction: float,
) -> Reason | None:
    if white_level < min_white_level:
        return Reason("underexposed")
    return Reason("overexposed") if clipped_fraction > max_clipped_fraction else None
