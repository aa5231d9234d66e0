"""Fits a `TaughtField` to a candidate line: glyphs and background, each from the other."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import cv2
import numpy as np

from engine.content.text.background import fit_background, get_plate_shift, select_window
from engine.content.text.corrections import FieldSamples
from engine.content.text.discovery import MIN_LENGTH, Candidate, LineSample
from engine.content.text.glyph_fitting import TextSample, fit_verifier, infer_format
from engine.content.text.glyphs import extract_glyph
from engine.content.text.ink import project_ink
from engine.content.text.lines import Line, Region
from engine.content.text.recogniser import get_homoglyphs
from engine.content.text.taught_field import (
    MIN_POSITION_TOLERANCE,
    SPAN_MARGIN,
    CharacterLayout,
    LineReading,
    TaughtField,
)
from engine.content.text.verification import (
    MIN_CONFIDENCE,
    Character,
    GlyphVerifier,
    recognise_span,
)
from engine.imaging.arrays import Array
from engine.imaging.frame import Frame
from engine.imaging.geometry import Box
from engine.imaging.quantization import quantize_density
from engine.reference.expected_print import ImagePair
from engine.runtime.parallel import map_parallel

# A plate that is further out of register takes its text out of the field's region.
_MAX_PLATE_SHIFT_MM = 2.0
_MIN_FIXED_LENGTH_FRACTION = 0.8
_MIN_CONFIDENT_FRACTION = 0.65
_MAX_STORED_CAP_HEIGHT_PX = 24
# Text that reads the same more often than this is static, and the rest are misreadings.
_MAX_MODE_FRACTION = 0.85


def fit_field(frame: Frame, pairs: Sequence[ImagePair], candidate: Candidate) -> TaughtField | None:
    """Return None if the line is illegible, or the same on all of `pairs`."""
    readings = list(zip(pairs, map_parallel(candidate.read_sample, pairs), strict=True))
    readings = [(pair, sample) for pair, sample in readings if len(sample.slots) >= MIN_LENGTH]
    if 2 * len(readings) < len(pairs) or not _is_variable([s.slots.text for _, s in readings]):
        return None
    region = _select_region(frame, candidate, [sample for _, sample in readings])
    view_box = candidate.region.to_view_box(region.box)
    texts = map_parallel(candidate.extract_text, (pair for pair, _ in readings))
    samples = [_crop_sample(t, s, view_box) for t, (_, s) in zip(texts, readings, strict=True)]
    field = _fit_models(region, [pair for pair, _ in readings], samples, candidate.ink)
    if field is None:
        return None
    # The fitted background gives cleaner readings, and those give cleaner glyphs.
    del samples  # Free them first, to halve peak memory.
    ink = field.verifier.glyphs.ink
    samples = list(map_parallel(partial(_locate_text, field), pairs))
    confidences = np.concatenate([sample.slots.select_present().confidences for sample in samples])
    is_legible = (confidences >= MIN_CONFIDENCE).sum() > _MIN_CONFIDENT_FRACTION * len(confidences)
    return _fit_models(region, pairs, samples, ink) if is_legible else None


def collect_samples(field: TaughtField, pairs: Sequence[ImagePair]) -> FieldSamples:
    """Read `pairs` without modifying them, and keep what a user needs to correct the readings."""
    cap_height, ink = field.line.cap_height, field.verifier.glyphs.ink
    scale = min(1.0, _MAX_STORED_CAP_HEIGHT_PX / cap_height)
    lines, images, patches = [], [], []
    for pair, sample in zip(pairs, map_parallel(partial(_locate_text, field), pairs), strict=True):
        text, line = sample.text, sample.line
        if not (characters := _read_sample(field.verifier, sample, field.format)):
            continue
        lines.append(LineReading(characters, field.box))
        view = np.ascontiguousarray(field.region.get_view(pair.sample))
        images.append(cv2.resize(view, None, None, scale, scale, cv2.INTER_AREA))
        for character in characters:
            cell, centre = character.cell, np.array([character.cell[1], line.centre_y])
            patch = project_ink(extract_glyph(text, cap_height, cell, centre), ink)
            patches.append(cv2.resize(patch, None, None, scale, scale, cv2.INTER_AREA))
    return FieldSamples(
        field.box,
        field.region.orientation_deg,
        tuple(line.value for line in lines),
        tuple(line.is_doubtful for line in lines),
        np.array(images),
        quantize_density(np.array(patches, np.float32)),
    )


def _locate_text(field: TaughtField, pair: ImagePair) -> TextSample:
    _, text, line, span = field.locate_line(pair)
    coverage = project_ink(text, field.verifier.glyphs.ink)
    return TextSample(text, line, recognise_span(coverage, line, span))


def _is_variable(values: Sequence[str]) -> bool:
    shapes = Counter(
        "".join(get_homoglyphs(c)[0] for c in value if c.isalnum()) for value in values
    )
    return max(shapes.values()) < _MAX_MODE_FRACTION * len(values)


def _select_region(frame: Frame, candidate: Candidate, samples: Sequence[LineSample]) -> Region:
    """Return the part of the candidate's region that has the text, wherever its plate lies."""
    cap_height, shift_px = candidate.line.cap_height, _MAX_PLATE_SHIFT_MM * frame.px_per_mm
    ends = np.array([sample.slots.centres[[0, -1]] * sample.line.step for sample in samples])
    left, right = np.quantile(ends[:, 0], 0.2), np.quantile(ends[:, 1], 0.8)
    centre_y = np.median([sample.line.centre_y for sample in samples])
    dx, dy = (SPAN_MARGIN + 0.75) * cap_height + shift_px, 1.25 * cap_height + shift_px
    box = candidate.region.to_frame_box((left - dx, centre_y - dy, right - left + 2 * dx, 2 * dy))
    return Region(box, candidate.region.orientation_deg)


def _crop_sample(text: Array, sample: LineSample, box: Box) -> TextSample:
    x, y, width, height = box
    line = replace(sample.line, centre_y=sample.line.centre_y - y)
    slots = replace(sample.slots, centres=sample.slots.centres - x / line.step)
    is_inside = (slots.centres > 0) & (slots.centres * line.step < width - 1)
    return TextSample(text[y : y + height, x : x + width].copy(), line, slots.select(is_inside))


def _fit_models(
    region: Region, pairs: Sequence[ImagePair], samples: Sequence[TextSample], ink: Array
) -> TaughtField | None:
    mask = infer_format([sample.slots.select_present() for sample in samples])
    if (verifier := fit_verifier(samples, mask, ink)) is None:
        return None
    readings = map_parallel(partial(_read_sample, verifier, mask=mask), samples)
    read = [
        (pair, sample, characters)
        for pair, sample, characters in zip(pairs, samples, readings, strict=True)
        if len(characters) >= MIN_LENGTH
    ]
    values = ["".join(character.value for character in characters) for _, _, characters in read]
    if 2 * len(read) < len(pairs) or not _is_variable(values):
        return None
    pairs, cap_height = [pair for pair, _, _ in read], verifier.glyphs.cap_height
    # The centres of each line's first and last characters, and its own.
    extents = np.array([(cs[0].cell[1], cs[-1].cell[1], s.line.centre_y) for _, s, cs in read])
    window = select_window(region, pairs, extents[:, [0, 2]])
    extents -= np.array([get_plate_shift(region, pair, window) for pair in pairs])[:, [0, 0, 1]]
    low, (left, right, centre_y), high = np.quantile(extents, [0.05, 0.5, 0.95], axis=0)
    texts = list(map_parallel(lambda entry: _render_all(verifier, *entry[1:]), read))
    top = centre_y + 0.5 - 0.75 * cap_height
    return TaughtField(
        region.to_frame_box(
            (left - 0.75 * cap_height, top, right - left + 1.5 * cap_height, 1.5 * cap_height)
        ),
        mask,
        region,
        Line(float(centre_y), cap_height),
        float(high[2] - low[2] + 0.4 * cap_height),
        (float(low[0] - SPAN_MARGIN * cap_height), float(high[1] + SPAN_MARGIN * cap_height)),
        fit_background(region, pairs, texts, window, 0.6 * cap_height),
        verifier,
        _fit_layout([characters for _, _, characters in read], cap_height),
    )


def _read_sample(verifier: GlyphVerifier, sample: TextSample, mask: str) -> list[Character]:
    coverage = project_ink(sample.text, verifier.glyphs.ink)
    return verifier.read_characters(coverage, sample.line, sample.slots, mask)


def _render_all(verifier: GlyphVerifier, sample: TextSample, characters: list[Character]) -> Array:
    """Render `characters`, copying the doubtful ones so that none is taken for background."""
    accepted = [
        replace(c, is_doubtful=False, template=None) if c.is_doubtful else c for c in characters
    ]
    return verifier.render_characters(sample.text, sample.line, accepted)


def _fit_layout(lines: Sequence[list[Character]], cap_height: float) -> CharacterLayout:
    length, count = Counter(map(len, lines)).most_common(1)[0]
    offsets = np.empty(0)
    if count >= _MIN_FIXED_LENGTH_FRACTION * len(lines):
        xs = np.array(
            [
                [c.cell[1] if c.centre is None else c.centre[0] for c in characters]
                for characters in lines
                if len(characters) == length
            ]
        )
        offsets = np.median(xs - xs.mean(axis=1, keepdims=True), axis=0)
    layout = CharacterLayout(offsets, np.ones(2))
    largest = [np.abs(layout.compute_deviations(characters)).max(axis=0) for characters in lines]
    tolerances = 2.5 * np.quantile(largest, 0.85, axis=0)
    return replace(layout, tolerances=tolerances.clip(MIN_POSITION_TOLERANCE * cap_height))
