"""Reads a line's characters from two sources of evidence: the recogniser and the field's glyphs."""

from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import compress

import cv2
import numpy as np

from engine.content.text.glyphs import GlyphMatches, GlyphSet, find_cells
from engine.content.text.lines import Line
from engine.content.text.network import UNKNOWN_CHARACTER
from engine.content.text.recogniser import Slots, apply_format, get_homoglyphs, recognise_line
from engine.content.text.untaught import (
    LineWeight,
    copy_character,
    locate_character,
    measure_line_weight,
)
from engine.imaging.arrays import Array
from engine.imaging.operations import blur_image, compute_median

MIN_CONFIDENCE = 0.9
# From the typical to the largest good peak error. Similar glyphs, such as C and G, differ by 0.25.
ERROR_MARGIN = 0.13
# A template of fewer prints has their noise, which the detectors would see as a defect.
_MIN_RELIABLE_COUNT = 3
# Without a reliable template, x is that of the recogniser's output, which varies by glyph.
_X_UNCERTAINTY = 2.0
# Against a matching template, the recogniser needs this confidence to name another character.
_MIN_OVERRULING_CONFIDENCE = 0.98
# An untaught character with this confidence is read if its rivals' templates exclude them.
_MIN_CONTESTED_CONFIDENCE = 0.4
# The typical peak error of a noisy image, in standard deviations of its smoothed noise.
_NOISE_ERROR_RATIO = 6.0
_MAX_NOISE_ERROR = 0.12
_MAX_RIVAL_PROBABILITY = 0.1
_MIN_ERROR_RATIO = 1.3
# With this probability from the recogniser, a closely matching template needs no such ratio.
_MIN_RUNNER_UP_PROBABILITY = 0.25
# A slot with less ink, relative to the line's median, may be a speck: the format decides.
_MIN_SLOT_INK_RATIO, _FAINT_SLOT_PRESENCE = 0.4, 0.92
# Ink strength of good characters. One outside it appears as a difference.
_MIN_GAIN, _MAX_GAIN = 0.7, 1.35


@dataclass(frozen=True)
class Character:
    value: str
    is_doubtful: bool
    cell: Array
    """The left limit, centre and right limit in the view."""
    template: int | None = None
    """The index of the field's glyph, or None if it has none for `value`."""
    centre: Array | None = None
    """x and y in the view, or None if the character could not be located."""
    gain: float = 1.0
    x_uncertainty: float = 1.0
    """The error of `centre`'s x, relative to that with a template of many prints."""
    is_close_match: bool = False
    """Whether it matches its template as closely as good characters typically do."""


@dataclass(frozen=True)
class GlyphVerifier:
    glyphs: GlyphSet
    typical_error: float
    """A peak error that about 95% of good characters stay below."""
    max_error: float
    confusions: frozenset[str] = frozenset()
    """Pairs of a taught character and what the recogniser has read in its place."""
    corrected: str = ""
    """The characters that a user has taught, whatever the recogniser reads in their place."""

    def read_characters(
        self, coverage: Array, line: Line, slots: Slots, mask: str | None
    ) -> list[Character]:
        """Return the characters at `slots`, the recogniser's output for `line` in `coverage`."""
        slots, alphabets = apply_format(slots, mask)
        if not len(slots):
            return []
        cells = find_cells(coverage, line, slots.centres * line.step)
        matches = self.glyphs.match_characters(coverage, line, cells) if self.glyphs else None
        noise_error = _NOISE_ERROR_RATIO * _measure_noise(coverage, line, cells)
        margin = min(max(noise_error - self.typical_error, 0), _MAX_NOISE_ERROR)
        characters = [
            self._choose_character(slots, matches, index, allowed, cell, margin)
            for index, (allowed, cell) in enumerate(zip(alphabets, cells, strict=True))
        ]
        if all(self._has_reliable_template(character.template) for character in characters):
            return characters
        matched = [
            (c.template, c.cell) for c in characters if c.template is not None and not c.is_doubtful
        ]
        weight = measure_line_weight(coverage, line, self.glyphs, matched)
        return [self._check_outline(coverage, line, c, weight) for c in characters]

    def _has_reliable_template(self, index: int | None) -> bool:
        return index is not None and self.glyphs.counts[index] >= _MIN_RELIABLE_COUNT

    def _check_outline(
        self, coverage: Array, line: Line, character: Character, weight: LineWeight
    ) -> Character:
        """Check and locate `character` by its own strokes, unless its template is reliable."""
        if self._has_reliable_template(character.template):
            return character
        y = locate_character(coverage, line, self.glyphs, character.value, character.cell, weight)
        if y is None:
            is_doubtful = character.is_doubtful or not character.is_close_match
            return replace(character, is_doubtful=is_doubtful, x_uncertainty=_X_UNCERTAINTY)
        x = character.cell[1] if character.centre is None else character.centre[0]
        return replace(character, centre=np.array([x, y]), x_uncertainty=_X_UNCERTAINTY)

    def _choose_character(
        self,
        slots: Slots,
        matches: GlyphMatches | None,
        index: int,
        allowed: str | None,
        cell: Array,
        noise_margin: float,
    ) -> Character:
        characters = self.glyphs.characters
        is_allowed, taught = _select_characters(characters, allowed)
        value, confidence = slots.choose_character(index, allowed)
        is_doubtful = confidence < MIN_CONFIDENCE or value == UNKNOWN_CHARACTER
        if matches is None or not taught:
            return Character(value, is_doubtful, cell)
        errors = np.where(is_allowed, matches.errors[index], np.inf)
        best = int(errors.argmin())
        is_confused = (
            characters[best] + value in self.confusions or characters[best] in self.corrected
        )
        homoglyphs = get_homoglyphs(value)
        read_errors = np.where(_select_characters(characters, homoglyphs)[0], errors, np.inf)
        is_untaught = not any(character in taught for character in homoglyphs)
        # The best template is only the nearest one: an untaught D matches a taught O.
        is_reliable = self._has_reliable_template(best)
        peak_errors = matches.peak_errors[index] / self.glyphs.noise_gains
        if is_untaught and _MIN_CONTESTED_CONFIDENCE <= confidence < MIN_CONFIDENCE:
            excluded = self._list_excluded(peak_errors - noise_margin, value, allowed)
            is_doubtful = (
                slots.compute_confidence(index, value, excluded) < MIN_CONFIDENCE
                or value == UNKNOWN_CHARACTER
            )
        if not is_confused and characters[best] not in homoglyphs:
            if is_untaught and (not is_reliable or confidence >= _MIN_OVERRULING_CONFIDENCE):
                return Character(value, is_doubtful, cell)
            # A rare template's noise can make it fit worse than a similar, reliable one.
            read = int(read_errors.argmin())
            is_overruled = not is_reliable or (
                confidence >= _MIN_OVERRULING_CONFIDENCE and not self._has_reliable_template(read)
            )
            if is_overruled and not (is_untaught or is_doubtful):
                best = read
        error = peak_errors[best]
        # An untaught G is close to a taught C, so the recogniser's dissent tightens the limit.
        has_rival = slots.sum_probabilities(index, allowed, taught) > _MAX_RIVAL_PROBABILITY
        limit = self.max_error + noise_margin
        is_match = error <= (self.typical_error if has_rival and not is_confused else limit)
        if is_untaught and not is_match:
            return Character(value, is_doubtful, cell)
        is_close_match = bool(error <= self.typical_error + noise_margin)
        if characters[best] in homoglyphs:
            is_certain = True
        elif is_untaught:
            is_certain = is_confused or confidence < MIN_CONFIDENCE
        else:
            # Noise adds to every template's error, and so lowers their ratio.
            support = slots.sum_probabilities(index, characters[best], value)
            is_certain = read_errors.min() > _MIN_ERROR_RATIO * errors[best] or (
                is_close_match and support >= _MIN_RUNNER_UP_PROBABILITY
            )
        return Character(
            characters[best],
            not (is_match and is_certain) or characters[best] == UNKNOWN_CHARACTER,
            cell,
            best,
            matches.centres[index, best],
            min(max(float(matches.gains[index, best]), _MIN_GAIN), _MAX_GAIN),
            is_close_match=is_close_match,
        )

    def _list_excluded(self, peak_errors: Array, value: str, allowed: str | None) -> str:
        """Return the characters that a print, read as `value`, cannot be."""
        is_mismatch = peak_errors > (self.typical_error + self.max_error) / 2
        characters = np.array(list(self.glyphs.characters))
        excluded = set(characters[is_mismatch]) - set(characters[~is_mismatch])
        # The recogniser confuses J with j; `locate_character` checks the height of a capital.
        if value.isupper() and value.lower() not in (allowed or self.glyphs.characters):
            excluded.add(value.lower())
        return "".join(excluded - {UNKNOWN_CHARACTER})

    def render_characters(self, text: Array, line: Line, characters: list[Character]) -> Array:
        """Return the expected density of `characters`. `text` is the sample less its background.

        A character that has no usable template is copied from `text`, unless it is doubtful.
        """
        glyphs, rendered = self.glyphs, np.zeros_like(text)
        copied, centres = [], []
        for character in characters:
            index = character.template
            if index is not None and self._has_reliable_template(index):
                assert character.centre is not None
                glyphs.add_glyph(rendered, index, character.centre, character.gain)
                centres.append(character.centre)
            elif not character.is_doubtful:
                copied.append(character)
        if centres:
            _match_stroke_weight(rendered, text, line, np.array(centres), glyphs.templates.shape[1])
        for character in copied:
            copy_character(rendered, text, line, character.cell, glyphs.ink)
        return rendered


def _match_stroke_weight(
    rendered: Array, text: Array, line: Line, centres: Array, glyph_px: int
) -> None:
    """Match the focus and stroke weight of `rendered` to `text` in place, with one coefficient.

    `rendered` is zero but for a square of side `glyph_px` at each of `centres` (n, 2).
    """
    sigma_px = max(0.8, 0.05 * line.cap_height)
    margin_px = glyph_px / 2 + 4 * sigma_px + 3
    left, top = (centres.min(axis=0) - margin_px).clip(0).astype(int).tolist()
    right, bottom = (centres.max(axis=0) + margin_px + 1).astype(int).tolist()
    strokes = rendered[top:bottom, left:right]
    detail = strokes - blur_image(strokes, sigma_px)
    residual = text[top:bottom, left:right] - strokes
    weight = float(np.vdot(detail, residual) / (np.vdot(detail, detail) + 1e-6))
    cv2.scaleAdd(detail, min(max(weight, -1), 1), strokes, strokes)


@lru_cache(maxsize=1024)
def _select_characters(characters: str, allowed: str | None) -> tuple[Array, str]:
    """Return which of `characters` are in `allowed` (None allows any), as a mask and as text."""
    is_allowed = [allowed is None or character in allowed for character in characters]
    return np.array(is_allowed, bool), "".join(compress(characters, is_allowed))


def _measure_noise(coverage: Array, line: Line, cells: Array) -> float:
    """Return the robust standard deviation of smoothed `coverage` above and below `cells`."""
    columns = slice(max(0, round(cells[0, 0])), round(cells[-1, 2]) + 1)
    distances = np.abs(np.arange(len(coverage)) - line.centre_y) / line.cap_height
    bands = coverage[(distances > 0.8) & (distances < 1.25), columns]
    if not bands.size:
        return 0.0
    values = blur_image(np.ascontiguousarray(bands), 1.15 * line.step)[::2, ::2]
    return 1.4826 * compute_median(np.abs(values - compute_median(values)))


def recognise_span(coverage: Array, line: Line, span: tuple[float, float]) -> Slots:
    """Return the slots of `line` whose centres are between the view's columns `span`."""
    image = line.resample_view(coverage)
    slots = recognise_line(image)
    xs = slots.centres * line.step
    slots = slots.select((xs >= span[0]) & (xs <= span[1]))
    if not len(slots):
        return slots
    columns = slots.centres.round().astype(int)[:, None] + np.arange(-2, 3)
    peaks = image.max(axis=0).take(columns, mode="clip").max(axis=1)
    max_presence = np.where(peaks < _MIN_SLOT_INK_RATIO * np.median(peaks), _FAINT_SLOT_PRESENCE, 1)
    return replace(slots, presence=np.minimum(slots.presence, max_presence))
