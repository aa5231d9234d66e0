"""Reads a field that teaching found, and renders its characters into the expected print."""

from dataclasses import dataclass

import cv2
import numpy as np

from engine.content.text.background import Background, get_plate_shift
from engine.content.text.ink import project_ink
from engine.content.text.lines import Line, Region
from engine.content.text.verification import Character, GlyphVerifier, recognise_span
from engine.imaging.arrays import Array
from engine.imaging.geometry import Box
from engine.reference.expected_print import ImagePair

# In cap heights: a line is read this far beyond its outermost characters, to see an added one.
SPAN_MARGIN = 1.2
MIN_POSITION_TOLERANCE = 0.17


@dataclass(frozen=True)
class LineReading:
    characters: list[Character]
    box: Box
    """In the design frame."""
    displaced_index: int | None = None

    @property
    def value(self) -> str:
        return "".join(character.value for character in self.characters)

    @property
    def is_doubtful(self) -> bool:
        return any(character.is_doubtful for character in self.characters)


@dataclass(frozen=True)
class CharacterLayout:
    """The nominal positions of a line's characters."""

    offsets: Array
    """(length,) x in the view, up to a common shift; empty if the length varies."""
    tolerances: Array
    """The largest deviations of a good character in x and y, in pixels."""

    def compute_deviations(self, characters: list[Character]) -> Array:
        """Return (n, 2) x and y from a robust fit of the line; 0 for an unlocated character."""
        deviations = np.zeros((len(characters), 2))
        indices = [i for i, character in enumerate(characters) if character.centre is not None]
        if len(indices) < 3:
            return deviations
        centres = np.array([characters[index].centre for index in indices])
        xs = centres[:, 0].copy()
        centres[:, 0] -= self.offsets[indices] if len(self.offsets) == len(characters) else xs
        first, second = np.nonzero(~np.tri(len(xs), dtype=bool))
        slopes = (centres[second] - centres[first]) / (xs[second] - xs[first]).clip(1)[:, None]
        residuals = centres - xs[:, None] * np.median(slopes, axis=0).clip(-0.03, 0.03)
        deviations[indices] = residuals - np.median(residuals, axis=0)
        deviations[:, 0] /= [character.x_uncertainty for character in characters]
        return deviations

    def find_displaced(self, characters: list[Character]) -> int | None:
        ratios = (np.abs(self.compute_deviations(characters)) / self.tolerances).max(axis=1)
        return int(ratios.argmax()) if (ratios > 1).any() else None


@dataclass(frozen=True)
class TaughtField:
    box: Box
    """That of the proposed `Field`."""
    format: str
    region: Region
    line: Line
    """With the plate at its nominal position."""
    max_shift_px: float
    """How far the line is sought above and below `line`."""
    span: tuple[float, float]
    """The view's columns that are read."""
    background: Background
    verifier: GlyphVerifier
    layout: CharacterLayout

    def locate_line(self, pair: ImagePair) -> tuple[Array, Array, Line, tuple[float, float]]:
        """Return the background's density, the text's density, the line and its span."""
        background = self.background.estimate_density(self.region, pair)
        text = self.region.extract_density(pair.sample) - background
        dx, dy = get_plate_shift(self.region, pair, self.background.window)
        left, right = span = self.span[0] + dx, self.span[1] + dx
        coverage = project_ink(text, self.verifier.glyphs.ink)
        line = Line(self.line.centre_y + dy, self.line.cap_height).align_to_ink(
            coverage[:, max(0, round(left)) : max(0, round(right))], self.max_shift_px
        )
        return background, text, line, span

    def read_field(self, pair: ImagePair, mask: str | None) -> LineReading:
        """Read with the format `mask`, and render the characters into `pair.expected` in place."""
        background, text, line, span = self.locate_line(pair)
        coverage = project_ink(text, self.verifier.glyphs.ink)
        slots = recognise_span(coverage, line, span)
        characters = self.verifier.read_characters(coverage, line, slots, mask)
        rendered = self.verifier.render_characters(text, line, characters)
        self.region.write_density(pair.expected, cv2.add(background, rendered, rendered))
        return LineReading(
            characters,
            compute_line_box(self.region, line, characters) or self.box,
            self.layout.find_displaced(characters),
        )


def compute_line_box(region: Region, line: Line, characters: list[Character]) -> Box | None:
    if not characters:
        return None
    left, right = characters[0].cell[0], characters[-1].cell[2]
    top = line.centre_y + 0.5 - 0.75 * line.cap_height
    return region.to_frame_box((left, top, right - left, 1.5 * line.cap_height))
