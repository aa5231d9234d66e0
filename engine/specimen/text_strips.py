"""Simulated scans of a single line of text, already aligned, in any font."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import cv2
import numpy as np
from PIL import Image, ImageDraw, ImageFont

from engine.imaging.arrays import Array
from engine.imaging.frame import Frame
from engine.imaging.operations import blur_image, downsample_image, to_uint8
from engine.reference.expected_print import ImagePair

_OVERSAMPLING = 3
_WIDTH_PX, _HEIGHT_PX = 360, 80
_PX_PER_MM = 7.0


@dataclass(frozen=True)
class TextStrip:
    font_path: Path
    cap_height_px: float = 17
    orientation_deg: int = 0
    has_pattern: bool = False
    """Whether wavy lines are printed under the text."""
    paper: tuple[int, int, int] = (240, 236, 225)
    ink: tuple[int, int, int] = (40, 35, 45)

    @property
    def frame(self) -> Frame:
        size = (_HEIGHT_PX, _WIDTH_PX) if self.orientation_deg % 180 else (_WIDTH_PX, _HEIGHT_PX)
        return Frame(size, (0, 0, *size), _PX_PER_MM, 1)

    def draw_text(self, text: str) -> Array:
        """Return upright float32 coverage, oversampled. Each character has the same pitch."""
        image = Image.new("L", (_WIDTH_PX * _OVERSAMPLING, _HEIGHT_PX * _OVERSAMPLING))
        baseline = (_HEIGHT_PX + self.cap_height_px) * _OVERSAMPLING / 2
        for index, character in enumerate(text):
            columns = self.get_columns(index)
            origin = (columns.start + columns.stop) / 2, baseline
            ImageDraw.Draw(image).text(origin, character, 255, self._font, anchor="ms")
        return np.asarray(image, np.float32) / 255

    def get_columns(self, index: int) -> slice:
        """Return the columns of character `index` in the result of `draw_text`."""
        pitch = round(1.12 * self._font.getlength("H"))
        return slice(40 * _OVERSAMPLING + index * pitch, 40 * _OVERSAMPLING + (index + 1) * pitch)

    def scan_print(self, coverage: Array, seed: int) -> Array:
        """Return uint8 RGB of `coverage`, with varying position, ink spread, focus and noise."""
        rng = np.random.default_rng(seed)
        shift = np.column_stack([np.eye(2), rng.normal(0, 0.6 * _OVERSAMPLING, 2)])
        coverage = blur_image(cv2.warpAffine(coverage, shift, coverage.shape[::-1]), 1)
        coverage = downsample_image(coverage ** rng.uniform(0.85, 1.15), _OVERSAMPLING)
        coverage = coverage[..., None] * rng.uniform(0.92, 1)
        levels = (self._background * (1 - coverage) + coverage * self.ink).astype(np.float32)
        noisy = blur_image(levels, rng.uniform(0.45, 0.65)) + rng.normal(0, 3, levels.shape)
        return np.ascontiguousarray(np.rot90(to_uint8(noisy), self.orientation_deg // 90))

    def build_teach_pairs(self, texts: Sequence[str]) -> list[ImagePair]:
        """Return one pair for each of `texts`, with their mean as the expected print."""
        samples = [self.scan_print(self.draw_text(text), seed) for seed, text in enumerate(texts)]
        expected = to_uint8(np.mean(samples, axis=0))
        return [build_pair(sample, expected) for sample in samples]

    @cached_property
    def _font(self) -> ImageFont.FreeTypeFont:
        cap_height = -ImageFont.truetype(self.font_path, 200).getbbox("H", anchor="ls")[1]
        size = 200 * self.cap_height_px * _OVERSAMPLING / cap_height
        return ImageFont.truetype(self.font_path, size)

    @cached_property
    def _background(self) -> Array:
        rows, columns = np.indices((_HEIGHT_PX, _WIDTH_PX, 1))[:2]
        lines = np.sin(0.9 * rows + 4 * np.sin(columns / 13)).clip(0) * self.has_pattern
        return np.asarray(self.paper * (1 - lines * (0.45, 0.3, 0.15)))


def build_pair(sample: Array, expected: Array) -> ImagePair:
    """Return a pair of copies of two aligned images that are all paper."""
    curve = np.tile(np.arange(256, dtype=np.uint8)[:, None, None], 3)
    paper_mask = np.ones(sample.shape[:2], np.uint8)
    return ImagePair(sample.copy(), expected.copy(), paper_mask, curve, 1.0, 0.0, np.empty((0, 6)))
