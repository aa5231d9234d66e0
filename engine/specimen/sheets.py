"""Scans of several notes: an uncut sheet, or loose notes on the glass."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, replace

import cv2
import numpy as np

from engine.imaging.arrays import Array
from engine.specimen.impression import Window
from engine.specimen.layout import NOTE_SIZE_MM
from engine.specimen.records import MultiNoteScan, Note
from engine.specimen.scanner import CORNERS_MM, Scanner

_JITTER_FRACTION = 0.08


@dataclass(frozen=True)
class Imposition:
    """How notes are arranged on a sheet."""

    rows: int
    columns: int
    gutter_mm: float = 0
    margin_mm: float = 10

    @property
    def size_mm(self) -> tuple[float, float]:
        width, height = (
            self._compute_origin_mm(self.rows, self.columns) + NOTE_SIZE_MM + self.margin_mm
        )
        return float(width), float(height)

    def crop_scanner(self, scanner: Scanner, row: int, column: int) -> tuple[Scanner, Window]:
        """Return the scanner and window of the note at `row` and `column` of the sheet's scan."""
        to_px = scanner.note_to_px.copy()
        to_px[:2, 2] = scanner.to_px(self._compute_origin_mm(row, column))
        corners = replace(scanner, note_to_px=to_px).to_px(CORNERS_MM)
        left, top, width, height = cv2.boundingRect(corners.astype(np.float32))
        to_px[:2, 2] -= (left, top)
        window = slice(top, top + height), slice(left, left + width)
        return replace(scanner, note_to_px=to_px, size_px=(width, height)), window

    def _compute_origin_mm(self, row: int, column: int) -> Array:
        pitch_mm = np.add(NOTE_SIZE_MM, self.gutter_mm)
        return np.asarray(self.margin_mm + pitch_mm * (column - 1, row - 1))


def arrange_loose_notes(notes: Sequence[Note], *, seed: int = 0) -> MultiNoteScan:
    """Compose `notes` into one scan in row-major order, each with its scanned rotation."""
    rng, columns = np.random.default_rng(seed), math.ceil(math.sqrt(len(notes)))
    cell_px = np.max([note.mask.shape for note in notes], axis=0)
    jitter_px = np.ceil(_JITTER_FRACTION * cell_px).astype(int)
    height, width = (cell_px + jitter_px) * (math.ceil(len(notes) / columns), columns)
    pixels = np.empty((height, width, 3), np.uint8)
    pixels[:] = np.median(notes[0].pixels[0], axis=0)
    mask, corners = np.zeros((height, width), bool), []
    for index, note in enumerate(notes):
        centred = (cell_px + jitter_px) * divmod(index, columns) + (cell_px - note.mask.shape) // 2
        top, left = centred + rng.integers(0, jitter_px)
        window = slice(top, top + len(note.mask)), slice(left, left + note.mask.shape[1])
        pixels[window], mask[window] = note.pixels, note.mask
        corners.append(note.corners + np.array([left, top]))
    return MultiNoteScan(pixels=pixels, mask=mask, dpi=notes[0].dpi, corners=np.array(corners))
