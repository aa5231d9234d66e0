"""A rectangular raster of one plate, with operations to add and erase ink."""

from dataclasses import dataclass

import cv2
import numpy as np

from engine.imaging.arrays import Array
from engine.specimen.canvas import DrawingArea


@dataclass(frozen=True)
class Tile:
    area: DrawingArea
    pixels: Array
    """(height, width, 3) uint8 RGB transmittance: 255 where there is no ink."""

    @classmethod
    def create_blank(cls, area: DrawingArea) -> "Tile":
        return cls(area, np.full((*area.shape, 3), 255, np.uint8))

    def add_ink(self, area: DrawingArea, coverage: Array, colour: Array) -> None:
        """Overprint `colour`: one RGB transmittance, or one for each column of `area`."""
        pixels = self._get_region(area)
        for channel in range(3):
            transmittance = 1 - coverage * (1 - colour[..., channel])
            pixels[..., channel] = pixels[..., channel] * transmittance + 0.5

    def erase_ink(self, area: DrawingArea, coverage: Array) -> None:
        pixels = self._get_region(area)
        for channel in range(3):
            pixels[..., channel] = 255.5 - (255 - pixels[..., channel]) * (1 - coverage)

    def apply_blur(self, sigma_px: float) -> "Tile":
        return Tile(self.area, cv2.GaussianBlur(self.pixels, (0, 0), sigma_px))

    def _get_region(self, area: DrawingArea) -> Array:
        top, left = area.top_px - self.area.top_px, area.left_px - self.area.left_px
        return self.pixels[top : top + area.shape[0], left : left + area.shape[1]]
