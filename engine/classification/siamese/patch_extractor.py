"""Extracts the Siamese classifier's input views from a unit."""

from dataclasses import dataclass
from typing import Self

import cv2
import numpy as np

from engine.imaging.arrays import Array
from engine.imaging.frame import Frame
from engine.imaging.geometry import Box
from engine.imaging.operations import crop_image, get_size, resize_image
from engine.settings import SiameseView

_PATCH_MM = 4.0
_VIEW_SIZES = {
    SiameseView.PATCH: (32, 32),
    SiameseView.WHOLE_HIGH: (896, 528),
    SiameseView.WHOLE_MEDIUM: (448, 264),
    SiameseView.WHOLE_LOW: (299, 176),
    SiameseView.ZONE: (352, 224),
}


@dataclass(frozen=True)
class PatchExtractor:
    size: tuple[int, int]
    fixed_box: Box | None
    """None if the view is centred on each candidate."""
    min_side_px: int

    @classmethod
    def from_view(cls, view: SiameseView, frame: Frame, image: Array) -> Self:
        box = None if view is SiameseView.PATCH else (0, 0, *frame.size)
        if view is SiameseView.ZONE:
            box = _find_solid_zone(image, _VIEW_SIZES[view])
        return cls(_VIEW_SIZES[view], box, round(_PATCH_MM * frame.px_per_mm))

    def compute_box(self, candidate: Box) -> Box:
        if self.fixed_box:
            return self.fixed_box
        x, y, width, height = candidate
        side = max(self.min_side_px, 2 * width, 2 * height)
        return x + (width - side) // 2, y + (height - side) // 2, side, side

    def extract_view(self, sample: Array, expected: Array, box: Box) -> Array:
        return self.build_view(crop_image(sample, box), crop_image(expected, box))

    def build_view(self, sample: Array, expected: Array) -> Array:
        """Return (height, width, 6) uint8: `sample`, and (`sample` - `expected`) / 2 + 128."""
        sample, expected = resize_image(sample, self.size), resize_image(expected, self.size)
        return np.dstack([sample, cv2.addWeighted(sample, 0.5, expected, -0.5, 128)])


def _find_solid_zone(image: Array, size: tuple[int, int]) -> Box:
    """Return the box with the most solid colour, in place of the flag zone of Boria et al."""
    width = get_size(image)[0] // 5
    height = min(width * size[1] // size[0], len(image))
    chroma = cv2.erode(np.ptp(image, axis=2), np.ones((5, 5))).astype(np.float32)
    sums = cv2.boxFilter(chroma, -1, (width, height), anchor=(0, 0), borderType=cv2.BORDER_CONSTANT)
    x, y = cv2.minMaxLoc(sums)[3]
    return x, y, width, height
