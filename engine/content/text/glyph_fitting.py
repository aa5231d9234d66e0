"""Learns a field's glyphs from the recogniser's readings of the teach samples."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np

from engine.content.formats import propose_format
from engine.content.text.glyphs import (
    GlyphMatches,
    GlyphSet,
    build_glyph_set,
    extract_glyph,
    find_cells,
)
from engine.content.text.ink import estimate_ink, project_ink
from engine.content.text.lines import Line
from engine.content.text.recogniser import Slots, apply_format, get_homoglyphs
from engine.content.text.verification import ERROR_MARGIN, MIN_CONFIDENCE, GlyphVerifier
from engine.imaging.arrays import Array
from engine.runtime.parallel import map_parallel

_ROUND_COUNT = 3
_SAME_GLYPH_ERROR_RATIO = 1.15
_MIN_TYPICAL_ERROR = 0.08


@dataclass(frozen=True)
class TextSample:
    text: Array
    """The density of the view less its background."""
    line: Line
    slots: Slots


@dataclass(frozen=True)
class _Print:
    """One character of one sample."""

    sample: int
    allowed: str | None
    read: str
    confidence: float
    label: str
    cell: Array
    centre: Array


def infer_format(readings: Sequence[Slots]) -> str:
    """Return a format for `readings`, taking O or 0 and I or 1 for what their neighbours are."""
    values = [slots.text for slots in readings]
    values = ["".join(map(_normalize_case, value)) for value in values]
    length = Counter(map(len, values)).most_common(1)[0][0]
    fillers = []
    for column in zip(*(value for value in values if len(value) == length), strict=True):
        distinct = [character for character in column if character not in "0O1I"]
        is_letter = 2 * sum(map(str.isalpha, distinct)) > max(len(distinct), len(column) / 5)
        fillers.append("A" if is_letter else "0")
    return propose_format(
        [
            "".join(f if c in "0O1I" else c for c, f in zip(value, fillers, strict=True))
            if len(value) == length
            else value
            for value in values
        ]
    )


def _normalize_case(character: str) -> str:
    return next((c for c in get_homoglyphs(character) if c.isupper()), character)


def fit_verifier(samples: Sequence[TextSample], mask: str, ink: Array) -> GlyphVerifier | None:
    """Return the glyphs and error limits of `samples`, or None if none has a character."""
    cap_height, prints = samples[0].line.cap_height, _list_prints(samples, mask, ink)
    if not prints:
        return None
    included = np.ones(len(prints), bool)
    for _ in range(_ROUND_COUNT):
        selected = [prints[index] for index in np.flatnonzero(included)]
        patches = [
            extract_glyph(samples[p.sample].text, cap_height, p.cell, p.centre) for p in selected
        ]
        glyphs = build_glyph_set([p.label for p in selected], patches, ink, cap_height)
        glyphs = replace(glyphs, ink=(ink := estimate_ink(glyphs.templates)))
        matches = _match_prints(samples, prints, glyphs)
        # A print matches its own template too well, by the share that it has in it.
        own = [max(glyphs.characters.find(p.label), 0) for p in prints]
        counts = glyphs.counts[own]
        errors = matches.peak_errors[np.arange(len(prints)), own]
        unbiased = (errors / np.sqrt(1 - 1 / counts.clip(2)))[included & (counts > 1)]
        typical_error = max(
            _MIN_TYPICAL_ERROR, *np.quantile(unbiased, [0.9] if unbiased.size else [])
        )
        max_error = typical_error + ERROR_MARGIN
        for index, entry in enumerate(prints):
            best = _select_template(entry, glyphs, matches, index, typical_error)
            included[index] = best is not None and matches.peak_errors[index, best] <= max_error
            if best is not None and included[index]:
                label, centre = glyphs.characters[best], matches.centres[index, best]
                prints[index] = replace(entry, label=label, centre=centre)
        if not included.any():
            return None
    confusions = frozenset(p.label + p.read for p in prints if p.label != p.read)
    # Round to float16, as stored, so that teaching uses the values of a loaded recipe.
    glyphs = replace(glyphs, templates=glyphs.templates.astype(np.float16).astype(np.float32))
    return GlyphVerifier(glyphs, float(typical_error), float(max_error), confusions)


def _list_prints(samples: Sequence[TextSample], mask: str, ink: Array) -> list[_Print]:
    prints = []
    for number, sample in enumerate(samples):
        slots, alphabets = apply_format(sample.slots, mask)
        line = sample.line
        cells = find_cells(project_ink(sample.text, ink), line, slots.centres * line.step)
        for index, allowed in enumerate(alphabets):
            read, confidence = slots.choose_character(index, allowed)
            centre = np.array([cells[index, 1], line.centre_y])
            prints.append(_Print(number, allowed, read, confidence, read, cells[index], centre))
    return prints


def _match_prints(
    samples: Sequence[TextSample], prints: Sequence[_Print], glyphs: GlyphSet
) -> GlyphMatches:
    def match_sample(number: int) -> GlyphMatches:
        cells = np.array([entry.cell for entry in prints if entry.sample == number])
        coverage = project_ink(samples[number].text, glyphs.ink)
        return glyphs.match_characters(coverage, samples[number].line, cells)

    matches = list(map_parallel(match_sample, sorted({entry.sample for entry in prints})))
    return GlyphMatches(
        *map(np.concatenate, zip(*(vars(m).values() for m in matches), strict=True))
    )


def _select_template(
    entry: _Print, glyphs: GlyphSet, matches: GlyphMatches, index: int, typical_error: float
) -> int | None:
    """Return the template of print `index`, which may overrule an uncertain recogniser."""
    options = [
        template
        for template, character in enumerate(glyphs.characters)
        if (entry.allowed is None or character in entry.allowed)
        and (entry.confidence < MIN_CONFIDENCE or character in get_homoglyphs(entry.read))
    ]
    counts = glyphs.counts
    is_own = np.array([character == entry.label for character in glyphs.characters])
    # The print's share in its own template lowers that error.
    errors = matches.errors[index] * np.where(is_own, (counts / (counts - 0.99)) ** 2, 1)
    lowest = errors[options].min(initial=np.inf)
    # Misread prints form a second template of one glyph, so the more frequent one has priority.
    close = [
        template
        for template in options
        if errors[template] <= _SAME_GLYPH_ERROR_RATIO * lowest
        and matches.peak_errors[index, template] <= typical_error
    ]
    if close:
        return max(close, key=lambda template: counts[template])
    return min(options, key=lambda template: matches.errors[index, template], default=None)
