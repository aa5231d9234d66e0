"""Selects and splits the good samples, separates their plates and aligns them."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import groupby
from pathlib import Path

import numpy as np

from engine.errors import UninspectableError
from engine.imaging.arrays import Array
from engine.imaging.frame import Frame
from engine.imaging.geometry import Box
from engine.imaging.operations import compute_median_image
from engine.localization.roi import UnitRoi
from engine.localization.surround import SurroundHistory
from engine.progress import Job, collect_with_progress
from engine.quality.exposure import Exposure
from engine.reasons import Reason
from engine.recipe.summary import ExcludedSample, SheetLayout
from engine.reference.ink_plates import split_ink_plates
from engine.registration.alignment import AlignedUnit
from engine.registration.plates.fitting import PlateFitter, extract_texture
from engine.registration.plates.separation import separate_plates
from engine.teaching.die_learning import learn_die
from engine.teaching.samples import (
    MAX_SAMPLES,
    MIN_SAMPLES,
    LocatedSamples,
    Sample,
    find_samples,
    make_too_few_samples_error,
    map_rois,
    require_enough_samples,
    subsample_evenly,
)
from engine.teaching.scale import ScaleOverride
from i18n import Message

_MAX_MEGAPIXELS = 220
_MAX_SEPARATION_SAMPLES = 40
_INK_SAMPLE_COUNT = 9
_MIN_HELD_OUT = 6
# With fewer scans, holding out complete ones would leave too little variation for training.
_MIN_SHEETS = 8
_MIN_SEPARATION_SCANS = 8


@dataclass(frozen=True)
class TeachSet:
    frame: Frame
    textures: Array
    homographies: dict[Sample, Array]
    """For the samples that are not excluded."""
    held_out: frozenset[Sample]
    """Used to calibrate thresholds, never for training."""
    excluded: list[ExcludedSample]
    sheet: SheetLayout | None = None
    surround_history: SurroundHistory = field(default_factory=dict)
    _exposures: dict[Sample, Exposure] = field(default_factory=dict)

    @property
    def is_short(self) -> bool:
        """Whether it has too few samples to hold any out."""
        return not self.held_out

    @property
    def exposures(self) -> list[Exposure]:
        """For the samples that are not excluded; available after `align_samples`."""
        return [self._exposures[sample] for sample in self.homographies]

    def exclude_samples(self, reasons: dict[Sample, Reason]) -> None:
        for sample, reason in reasons.items():
            del self.homographies[sample]
            self.excluded.append(ExcludedSample.from_reason(str(sample), reason))
        if self.is_short and self.homographies:
            return
        require_enough_samples(len(self.homographies), self.excluded)
        if len(self.held_out & self.homographies.keys()) < _MIN_HELD_OUT // 2:
            raise make_too_few_samples_error(len(self.homographies), self.excluded)

    def align_samples(self) -> Job[dict[Sample, AlignedUnit]]:
        """Align all samples and exclude those that are uninspectable."""
        fitter, samples = PlateFitter(self.frame, self.textures), list(self.homographies)

        def align_roi(roi: UnitRoi) -> tuple[AlignedUnit | Reason, Exposure]:
            try:
                unit = replace(roi.align_unit(fitter), surround_history=self.surround_history)
                return unit, roi.exposure
            except UninspectableError as error:
                return error.reason, roi.exposure

        alignments = map_rois(self.frame, self.homographies, align_roi)
        results = yield from collect_with_progress(
            Message("Aligning the samples"), alignments, len(samples)
        )
        units = {}
        for sample, (unit, exposure) in zip(samples, results, strict=True):
            units[sample], self._exposures[sample] = unit, exposure
        self.exclude_samples(
            {sample: reason for sample, reason in units.items() if isinstance(reason, Reason)}
        )
        return {sample: unit for sample, unit in units.items() if isinstance(unit, AlignedUnit)}


def build_teach_set(
    paths: Sequence[Path], *, dpi: float | None, width_mm: float | None, unit_box: Box | None = None
) -> Job[TeachSet]:
    """`unit_box` marks one unit on the first page of the first path."""
    located = learn_die((yield from find_samples(paths, ScaleOverride(dpi, width_mm), unit_box)))
    frame, homographies = located.frame, located.homographies
    # A sheet's units share their register and ink, so a few sheets do not show how sheets vary.
    has_few_sheets = located.sheet and len(_group_by_scan(list(homographies))) < _MIN_SHEETS
    if has_few_sheets or len(homographies) + len(located.excluded) < MIN_SAMPLES:
        return (yield from _build_short_teach_set(located))
    max_count = int(_MAX_MEGAPIXELS * 1e6 / np.prod(frame.size))
    samples = _sample_stratified(list(homographies), min(max(MIN_SAMPLES, max_count), MAX_SAMPLES))
    held_out = _select_held_out(samples)
    # Textures only register the plates, so held-out samples do not bias the thresholds here.
    # A downscaled texture has less sensor noise, and so needs fewer samples.
    separation_count = max(MIN_SAMPLES, _MAX_SEPARATION_SAMPLES // frame.downscale)
    plate_samples = subsample_evenly(samples, separation_count)
    textures = map_rois(
        frame,
        {sample: homographies[sample] for sample in plate_samples},
        lambda roi: extract_texture(frame, roi.pixels, roi.homography),
    )
    plates = yield from separate_plates(frame, list(textures))
    plates = _add_ink_plates(
        frame,
        plates,
        {
            sample: homographies[sample]
            for sample in subsample_evenly(plate_samples, _INK_SAMPLE_COUNT)
        },
    )
    included = {sample: homographies[sample] for sample in samples}
    held_out_scans = {sample.scan_key for sample in held_out} - {
        sample.scan_key for sample in samples if sample not in held_out
    }
    sheet = located.sheet and replace(located.sheet, held_out_count=len(held_out_scans))
    return TeachSet(
        frame, plates, included, held_out, located.excluded, sheet, located.surround_history
    )


def _build_short_teach_set(located: LocatedSamples) -> Job[TeachSet]:
    samples = _sample_stratified(list(located.homographies), MIN_SAMPLES - 1)
    frame, included = located.frame, {sample: located.homographies[sample] for sample in samples}
    textures = list(
        map_rois(frame, included, lambda roi: extract_texture(frame, roi.pixels, roi.homography))
    )
    if len(_group_by_scan(samples)) >= _MIN_SEPARATION_SCANS:
        plates = _add_ink_plates(frame, (yield from separate_plates(frame, textures)), included)
    else:
        plates = _add_ink_plates(frame, textures[0][None], {samples[0]: included[samples[0]]})
    return TeachSet(
        frame,
        plates,
        included,
        frozenset(),
        located.excluded,
        located.sheet,
        located.surround_history,
    )


def _add_ink_plates(frame: Frame, plates: Array, homographies: dict[Sample, Array]) -> Array:
    fitter = PlateFitter(frame, plates)

    def align_pixels(roi: UnitRoi) -> Array | None:
        with suppress(UninspectableError):  # `align_samples` excludes and names this sample.
            return roi.align_unit(fitter).pixels
        return None

    images = [image for image in map_rois(frame, homographies, align_pixels) if image is not None]
    return split_ink_plates(frame, plates, compute_median_image(images)) if images else plates


def _group_by_scan(samples: Sequence[Sample]) -> list[list[Sample]]:
    return [list(group) for _, group in groupby(samples, lambda sample: sample.scan_key)]


def _sample_stratified(samples: Sequence[Sample], max_count: int) -> list[Sample]:
    """Select up to `max_count` samples, balanced across scans, at random positions."""
    scans, rng = subsample_evenly(_group_by_scan(samples), max_count), np.random.default_rng(0)
    ranks = {
        sample: rank
        for scan in scans
        for sample, rank in zip(scan, rng.permutation(len(scan)), strict=True)
    }
    selected = set(sorted(ranks, key=ranks.__getitem__)[:max_count])
    return [sample for sample in samples if sample in selected]


def _select_held_out(samples: Sequence[Sample]) -> frozenset[Sample]:
    """Hold out complete scans if there are enough, because a sheet's units are correlated."""
    scans = _group_by_scan(samples)
    if len(scans) < _MIN_SHEETS:
        scans = [[sample] for sample in samples]
    target_count = max(_MIN_HELD_OUT, len(samples) // 4)
    splits = (
        frozenset(sample for scan in subsample_evenly(scans[1:], count) for sample in scan)
        for count in range(len(scans) // 4, len(scans))
    )
    by_unit = frozenset(subsample_evenly(samples[1:], target_count))
    return next(
        (split for split in splits if target_count <= len(split) < 1.5 * target_count), by_unit
    )
