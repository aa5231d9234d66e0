"""Fingerprints the units of a teach set, so that inspection recognizes them in any later scan."""

from collections.abc import Iterator, Sequence
from contextlib import closing
from functools import partial
from pathlib import Path

from engine.errors import UninspectableError
from engine.imaging.fingerprint import compute_fingerprint
from engine.io.scan import Scan, read_bytes, read_pages
from engine.localization.locator import locate_units
from engine.localization.roi import UnitRoi
from engine.progress import Job, Progress
from engine.recipe.recipe import Recipe
from engine.reference.downsampling import downsample_frame
from engine.runtime.parallel import limit_library_threads, map_parallel
from engine.teaching.training_data import TrainingData
from i18n import Message

type _FileUnit = tuple[int, UnitRoi | bytes]
"""The index of a file, and one of its units or that unit's known fingerprint."""


def fingerprint_samples(data: TrainingData) -> dict[tuple[Path, int], bytes | None]:
    """Return the fingerprints of the samples that have a scan each, by its path and page."""
    frame = downsample_frame(data.reference.frame)

    def fingerprint_sample(index: int) -> bytes | None:
        # As inspection would: a training pair is refined by a model that was fitted without it.
        pair = data.reference.variation.refine_pair(frame, data.restore_unrefined_pair(index))
        return compute_fingerprint(frame, pair.sample, pair.expected)

    indices = {
        sample.scan_key: index
        for index, sample in enumerate(data.samples)
        if not (sample.position or sample.unit_number)
    }
    return dict(zip(indices, map_parallel(fingerprint_sample, indices.values()), strict=True))


def fingerprint_files(recipe: Recipe, paths: Sequence[Path]) -> Job[list[bytes]]:
    """Return the concatenated fingerprints of each file's units."""
    limit_library_threads()
    fingerprints = [b""] * len(paths)
    if not recipe.summary.can_fingerprint:
        return fingerprints
    results = map_parallel(partial(_fingerprint_unit, recipe), _iter_units(recipe, paths))
    with closing(results):
        for index, fingerprint in results:
            fingerprints[index] += fingerprint or b""
            yield Progress(Message("Recording the samples"), index, len(paths))
    return fingerprints


def _iter_units(recipe: Recipe, paths: Sequence[Path]) -> Iterator[_FileUnit]:
    layouts = {recipe.reference.template: recipe.summary.sheet}
    for index, path in enumerate(paths):
        try:
            data = read_bytes(path)
        except UninspectableError:  # Removed during teaching, whose result must not be lost.
            continue
        for scan in read_pages(data):
            if not isinstance(scan, Scan):
                continue
            locations = [location for location in locate_units(layouts, scan) if location.match]
            if len(locations) == 1 and (known := recipe.sample_fingerprints.get((path, scan.page))):
                yield index, known
            else:
                yield from ((index, UnitRoi.from_location(item, scan)) for item in locations)


def _fingerprint_unit(recipe: Recipe, item: _FileUnit) -> tuple[int, bytes | None]:
    index, unit = item
    if isinstance(unit, bytes):
        return index, unit
    try:
        pair, _ = recipe.build_image_pair(unit.align_unit(recipe.reference.fitter))
    except UninspectableError:
        return index, None
    return index, recipe.reference.fingerprint_pair(pair)
