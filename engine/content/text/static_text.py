"""Tests whether a mark changes what static text says, by reading the text with and without it."""

from collections.abc import Iterator
from dataclasses import dataclass

import cv2
import numpy as np

from engine.content.text.ink import estimate_ink, project_ink, remove_strokes
from engine.content.text.lines import (
    MIN_LINE_LENGTH,
    Line,
    Region,
    find_rows,
    fit_line,
    rotate_box,
)
from engine.content.text.recogniser import Slots, recognise_line, recognise_lines
from engine.imaging.arrays import Array
from engine.imaging.frame import Frame
from engine.imaging.geometry import Box
from engine.imaging.operations import average_channels, downsample_image, get_size, to_density
from engine.reference.expected_print import ImagePair

_MAX_MARK_HEIGHT_MM = 15.0
_MIN_CONTEXT_MM, _MAX_CONTEXT_MM = 10.0, 25.0
_MAX_PX_PER_MM = 12.0
# A taller mark is downsampled to this. Its line's capitals then still have 16 pixels or more.
_MARK_HEIGHT_PX = 36
_MIN_INK_DENSITY = 0.2
_MIN_CONFIDENCE = 0.8
_MIN_CHARACTER_COUNT = 3
_MIN_ALPHANUMERIC_SHARE = 0.5
# In cap heights. A taller mark merely crosses the line.
_MAX_MARK_HEIGHT = 2.2
# A shorter mark is smaller than a full stop.
_MIN_MARK_LENGTH = 0.1
_CONTEXT_MARGIN = 1.5
# In the line's pixels: the same character lies this close in both readings.
_MAX_OFFSET_PX = 3.5


@dataclass(frozen=True)
class _Row:
    """A row of components that may be text, in a view in which it is horizontal."""

    background: Array
    """The density without the row's strokes."""
    ink: Array
    sample: Array
    """uint8 RGB."""


@dataclass(frozen=True)
class _LineCandidate:
    """One of a row's two reading directions. Coordinates are in the view that makes it upright."""

    row: _Row
    rotation_deg: int
    line: Line
    box: Box
    mark: Box

    @property
    def columns(self) -> slice:
        """Most rows of components are not text, so only their own columns are read."""
        (x, _, width, _), mark, margin = self.box, self.mark, _CONTEXT_MARGIN * self.line.cap_height
        left = max(0, round(min(x, mark[0]) - margin))
        return slice(left, round(max(x + width, mark[0] + mark[2]) + margin))

    def resample_coverage(self, coverage: Array) -> Array:
        """Return the recogniser's input for `coverage`, which is in the row's view."""
        upright = cv2.flip(coverage, -1) if self.rotation_deg else coverage
        return self.line.resample_view(upright[:, self.columns])

    def measure_legibility(self, slots: Slots) -> float:
        """Return 0 unless `slots`, the reading of the expected print, are legible text."""
        if len(slots) < _MIN_CHARACTER_COUNT:
            return 0
        (x, _, width, _), xs = self.box, self.columns.start + slots.centres * self.line.step
        present = slots.select((xs > x) & (xs < x + width)).select_present()
        confidences = present.confidences
        legible = present.select(confidences >= _MIN_CONFIDENCE).text
        is_legible = len(legible) >= max(_MIN_CHARACTER_COUNT, 0.6 * len(confidences))
        return float((2 * confidences - 1).sum()) if is_legible and not _is_ornament(legible) else 0


def is_text_changed(frame: Frame, pair: ImagePair, box: Box) -> bool:
    """Test whether the mark in `box` alters, adds or removes a character of a legible line."""
    mark_height = min(box[2:])
    if mark_height > _MAX_MARK_HEIGHT_MM * frame.px_per_mm:
        return False
    context_mm = np.clip(4 * mark_height / frame.px_per_mm, _MIN_CONTEXT_MM, _MAX_CONTEXT_MM)
    context_px = context_mm * frame.px_per_mm
    factor = max(1, int(frame.px_per_mm // _MAX_PX_PER_MM), mark_height // _MARK_HEIGHT_PX)
    entries: list[tuple[_LineCandidate, Array]] = []
    for orientation_deg in (0, 90):
        margins = context_px, context_px / 2
        region = Region.from_padded_box(box, orientation_deg, margins, frame.size)
        x, y, width, height = (value // factor for value in region.to_view_box(box))
        images = map(region.extract_pixels, (pair.expected, pair.sample))
        expected, sample = (downsample_image(image, factor) for image in images)
        mark, max_stroke_px = (x, y, width, height), context_px / factor / 4
        entries += _iter_candidates(expected, sample, mark, max_stroke_px)
    if not entries:
        return False
    candidates, inputs = zip(*entries, strict=True)
    readings = recognise_lines(inputs)
    legibilities = list(map(_LineCandidate.measure_legibility, candidates, readings))
    best = int(np.argmax(legibilities))
    return legibilities[best] > 0 and _is_reading_changed(candidates[best], inputs[best])


def _iter_candidates(
    expected: Array, sample: Array, mark: Box, max_stroke_px: float
) -> Iterator[tuple[_LineCandidate, Array]]:
    """Yield each horizontal line of uint8 `expected` through `mark`, and the recogniser's input."""
    window = np.ones((2 * round(max_stroke_px / 2) + 1,) * 2, np.uint8)
    density = to_density(expected)
    for is_light in (False, True):
        # Levels fall as density rises, and their morphology is several times faster.
        background = to_density(remove_strokes(expected, max_stroke_px, is_light=not is_light))
        strokes = density - background
        contrast = np.abs(average_channels(strokes))
        ink_mask = (contrast > 0.5 * cv2.dilate(contrast, window)) & (contrast > _MIN_INK_DENSITY)
        for components, box in find_rows(ink_mask, mark):
            if lines := list(_fit_directions(components, box, mark, get_size(expected))):
                x, y, width, height = box
                ink = estimate_ink(strokes[y : y + height, x : x + width])
                row, coverage = _Row(background, ink, sample), project_ink(strokes, ink)
                for candidate in (_LineCandidate(row, *entry) for entry in lines):
                    yield candidate, candidate.resample_coverage(coverage)


def _fit_directions(
    components: list[Box], box: Box, mark: Box, size: tuple[int, int]
) -> Iterator[tuple[int, Line, Box, Box]]:
    """Yield the rotation, line and rotated `box` and `mark` of each direction that may be text."""
    max_cap_height = min(box[2] / MIN_LINE_LENGTH, max(mark[2:]) / _MIN_MARK_LENGTH)
    for degrees in (0, 180):
        row_box, mark_box, *row = (
            rotate_box(each, size, degrees) for each in (box, mark, *components)
        )
        line = fit_line(row, row_box, mark_box)
        if line and mark[3] / _MAX_MARK_HEIGHT <= line.cap_height <= max_cap_height:
            yield degrees, line, row_box, mark_box


def _is_reading_changed(candidate: _LineCandidate, expected_input: Array) -> bool:
    row, line, (x, _, width, _) = candidate.row, candidate.line, candidate.mark
    coverage = project_ink(to_density(row.sample) - row.background, row.ink)
    # Each is read by itself, so that no neighbour in the input makes the readings differ.
    expected, sample = map(recognise_line, (expected_input, candidate.resample_coverage(coverage)))
    left = x - candidate.columns.start - 0.5 * line.cap_height
    span = left / line.step, (left + width + line.cap_height) / line.step
    return _has_unmatched(expected, sample, span) or _has_unmatched(sample, expected, span)


def _is_ornament(text: str) -> bool:
    """A row of stars or dots reads as punctuation, with an occasional letter or digit."""
    alphanumeric_count = sum(map(str.isalnum, text))
    return alphanumeric_count < min(_MIN_CHARACTER_COUNT, _MIN_ALPHANUMERIC_SHARE * len(text))


def _has_unmatched(slots: Slots, others: Slots, span: tuple[float, float]) -> bool:
    """Test whether a character of `slots` within `span` has no counterpart in `others`."""
    probabilities = slots.shape_probabilities * slots.presence[:, None]
    other_probabilities = others.shape_probabilities * others.presence[:, None]
    for centre, row in zip(slots.centres, probabilities, strict=True):
        is_near = np.abs(others.centres - centre) <= _MAX_OFFSET_PX
        counterpart = other_probabilities[is_near, row.argmax()].max(initial=0)
        if span[0] <= centre <= span[1] and row.max() - counterpart > 0.5 and counterpart < 0.3:
            return True
    return False
