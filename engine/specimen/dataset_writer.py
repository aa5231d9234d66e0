"""Labelled sets of specimen notes, in the MVTec AD layout."""

import csv
from collections.abc import Sequence
from pathlib import Path

import numpy as np
from PIL import Image

from engine.runtime.parallel import map_parallel
from engine.specimen.press import Press
from engine.specimen.records import Defect

# Gives sets with different seeds disjoint ranges of note seeds.
_NOTES_PER_SEED = 1_000_000


def write_labelled_set(
    directory: Path | str,
    press: Press,
    *,
    teach_count: int,
    good_count: int,
    defects: Sequence[Defect],
    seed: int = 0,
    suffix: str = ".png",
) -> None:
    """Write train/good, test/<kind>, ground_truth/<kind> and truth.csv. No note appears twice."""
    root = Path(directory)
    first_seed = seed * _NOTES_PER_SEED

    def write_teach_note(index: int) -> None:
        note = press.print_note(first_seed + index)
        note.save(_prepare_path(root, f"train/good/{index:03d}{suffix}"))

    def write_test_note(entry: tuple[int, Defect | None]) -> tuple[str, str, float | str]:
        """Return the note's row in truth.csv."""
        index, defect = entry
        kind = defect.kind.value if defect else "good"
        relative_path = f"test/{kind}/{index:03d}{suffix}"
        note = press.print_note(first_seed + teach_count + index, defect=defect)
        note.save(_prepare_path(root, relative_path))
        if defect:
            mask = Image.fromarray(note.mask.astype(np.uint8) * 255)
            mask.save(_prepare_path(root, f"ground_truth/{kind}/{index:03d}_mask.png"))
        return relative_path, kind, defect.size_mm if defect else ""

    list(map_parallel(write_teach_note, range(teach_count)))
    rows = list(map_parallel(write_test_note, enumerate([*[None] * good_count, *defects])))
    with _prepare_path(root, "truth.csv").open("w", newline="", encoding="utf-8") as csv_file:
        csv.writer(csv_file).writerows([("file", "kind", "size_mm"), *rows])


def _prepare_path(root: Path, name: str) -> Path:
    path = root / name
    path.parent.mkdir(parents=True, exist_ok=True)
    return path
