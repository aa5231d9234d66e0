"""Excludes defective teach samples, whose defects the recipe would otherwise accept."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

import cv2
import numpy as np

from engine.checks.base import DesignGeometry
from engine.checks.measurements import ScoredMeasurement
from engine.detectors.base import AnomalyMaps, ChannelSettings
from engine.detectors.calibration import ScoreCalibration
from engine.detectors.candidates import Candidate
from engine.detectors.comparator.detector import Comparator
from engine.detectors.comparator.noise import NoiseModel
from engine.detectors.deviation.detector import DeviationDetector
from engine.detectors.ensemble import MapChannel
from engine.imaging.arrays import Array
from engine.imaging.frame import Frame
from engine.imaging.geometry import Box
from engine.imaging.operations import crop_image, get_size, resize_image
from engine.progress import Job, collect_with_progress
from engine.reasons import Reason
from engine.recipe.summary import SampleSpot
from engine.reference.expected_print import ImagePair
from engine.registry import CHECKS, import_components
from engine.runtime.parallel import map_parallel
from engine.teaching.screening import MAX_OUTLIER_FRACTION, screen_samples
from engine.teaching.teach_set import TeachSet
from engine.teaching.training_data import (
    CheckFeatures,
    TrainingData,
    build_training_data,
    remove_samples,
)
from i18n import Message

_MIN_OUTLIER_SCORE = 3.0
# Exclude only clear outliers: trimming the normal tail would set the threshold too low.
_CHANNELS = {
    name: replace(
        channel,
        false_alarm_rate=channel.false_alarm_rate / 5,
        min_threshold=1.35 * channel.min_threshold,
    )
    for name, channel in (DeviationDetector.channels | Comparator.channels).items()
}
# A sample's strongest spot is shown to the user from this score.
_MIN_SPOT_SCORE = 0.2
_MAX_SPOT_COUNT = 40
_SPOT_MARGIN_MM, _SPOT_IMAGE_PX = 4, 128
_SEARCHED_CANDIDATES_PER_CHANNEL = 6
# The plates are not learned again for a mark that up to this fraction of the training samples
# share. They keep that fraction of its contrast, and the variation model up to 1.5 times as much
# again: 8% in all, while an excluded mark exceeds the lowest threshold by 35%.
_MAX_RETAINED_FRACTION = 1 / 30
# A mark that moves with its plate is shared within about twice this distance.
_MARK_MARGIN_MM = 1.0

type _Marks = Sequence[tuple[float, Candidate]]
"""One sample's candidates by descending score, which is 1 or more for an outlier."""


@dataclass(frozen=True)
class _Screening:
    candidates: dict[str, list[Candidate]]
    """By channel, strongest first."""
    uncleared_mask: Array

    def compute_search_mask(self, frame: Frame) -> Array:
        """Return `uncleared_mask` with the centres of the strongest candidates added."""
        mask = self.uncleared_mask.copy()
        x_scale, y_scale = np.divide(get_size(mask), frame.size)
        for candidates in self.candidates.values():
            for candidate in candidates[:_SEARCHED_CANDIDATES_PER_CHANNEL]:
                x, y, width, height = candidate.box
                mask[int((y + height / 2) * y_scale), int((x + width / 2) * x_scale)] = True
        return mask


def build_clean_training_data(
    teach_set: TeachSet,
) -> Job[tuple[TrainingData, list[tuple[SampleSpot, Array]]]]:
    """Exclude the outliers from `teach_set`; return the rest, and the spots with their images."""
    data = yield from build_training_data(teach_set)
    screenings = yield from _find_sample_candidates(data)
    marks = _score_candidates([screening.candidates for screening in screenings])
    order = sorted(range(len(marks)), key=lambda index: -marks[index][0][0])
    marked = [i for i in order[: int(MAX_OUTLIER_FRACTION * len(order))] if marks[i][0][0] >= 1]
    measured = _find_measurement_outliers(data.reference.geometry, data.check_features)
    reasons = dict.fromkeys(marked, Reason("sample_marked")) | measured
    spots = [
        _build_spot(data, index, marks[index][0][1].box, is_excluded=index in reasons)
        for index in order[:_MAX_SPOT_COUNT]
        if marks[index][0][0] >= _MIN_SPOT_SCORE
    ]
    teach_set.exclude_samples({data.samples[index]: reason for index, reason in reasons.items()})
    screening_by_sample = dict(zip(data.samples, screenings, strict=True))
    if _needs_relearning(data, {index: marks[index] for index in marked}, measured.keys()):
        del data  # Free it first, to halve peak memory.
        data = yield from build_training_data(teach_set)
    else:
        data = remove_samples(data, reasons.keys())
    kept = [screening_by_sample[sample] for sample in data.samples]
    candidates = [screening.candidates for screening in kept[: len(data.training)]]
    search_masks = [screening.compute_search_mask(teach_set.frame) for screening in kept]
    return replace(data, candidates=candidates, search_masks=search_masks), spots


def _needs_relearning(
    data: TrainingData, marks: Mapping[int, _Marks], measured_indices: Collection[int]
) -> bool:
    """Whether the plates could hide the defect of an outlier, given by its index.

    The readers cannot hide a mark: screening found it after they had rendered that very sample.
    """
    frame, training_count = data.reference.frame, len(data.training)
    if any(index < training_count for index in measured_indices):
        return True
    boxes_by_sample = [
        [candidate.box for score, candidate in sample_marks if score >= 1]
        for index, sample_marks in marks.items()
        if index < training_count
    ]
    margin_px = round(_MARK_MARGIN_MM * frame.px_per_mm)
    counts = np.zeros(frame.size[::-1], np.uint8)
    for boxes in boxes_by_sample:
        mask = np.zeros_like(counts)
        for x, y, width, height in boxes:
            padded = x - margin_px, y - margin_px, width + 2 * margin_px, height + 2 * margin_px
            cv2.rectangle(mask, padded, (1,), cv2.FILLED)
        counts += mask
    return bool(counts.max() > _MAX_RETAINED_FRACTION * training_count)


def _build_spot(
    data: TrainingData, index: int, box: Box, *, is_excluded: bool
) -> tuple[SampleSpot, Array]:
    pair, px_per_mm = [*data.training, *data.held_out][index], data.reference.frame.px_per_mm
    return SampleSpot(str(data.samples[index]), box, is_excluded), render_spot(pair, box, px_per_mm)


def _find_sample_candidates(data: TrainingData) -> Job[list[_Screening]]:
    """Return the result for each of `data.samples`."""
    pairs = data.training + data.held_out
    # The statistical detector works below native resolution, where the smallest marks fade.
    general = Comparator.from_general_weights(data.noise_model)
    noise_models = data.fold_noise_models + [data.noise_model] * len(data.held_out)

    def find_candidates(
        inputs: tuple[ImagePair, NoiseModel, AnomalyMaps],
    ) -> _Screening:
        pair, noise_model, output = inputs
        found = DeviationDetector.find_candidates(output, data.reference.frame.size)
        strongest = general.detect_candidates(pair, noise_model, output.uncleared_mask)
        assert output.uncleared_mask is not None
        return _Screening(found | {MapChannel.COMPARATOR: strongest}, output.uncleared_mask)

    inputs = zip(pairs, noise_models, screen_samples(data), strict=True)
    stage, results = Message("Checking the samples"), map_parallel(find_candidates, inputs)
    return (yield from collect_with_progress(stage, results, len(pairs)))


def fit_inlier_calibration(
    strengths: Sequence[Sequence[float]], channel: ChannelSettings
) -> ScoreCalibration:
    """Fit to the samples (one descending list each) that are not outliers against the others."""
    descending = sorted(strengths, key=lambda peaks: -peaks[0])
    # Test the largest count first, so that several outliers cannot mask each other.
    for count in range(int(MAX_OUTLIER_FRACTION * len(descending)), 0, -1):
        calibration = channel.fit_calibration(descending[count:])
        if descending[count - 1][0] > calibration.threshold:
            return calibration
    calibration = channel.fit_calibration(descending)
    return replace(calibration, threshold=max(calibration.threshold, descending[0][0] + 1e-3))


def _score_candidates(candidates: Sequence[Mapping[str, Sequence[Candidate]]]) -> list[_Marks]:
    calibrations = {
        name: fit_inlier_calibration(
            [[candidate.strength for candidate in sample[name]] for sample in candidates], channel
        )
        for name, channel in _CHANNELS.items()
    }
    return [
        sorted(
            (
                (calibrations[name].compute_score(candidate.strength), candidate)
                for name, channel_candidates in sample.items()
                for candidate in channel_candidates
            ),
            key=lambda mark: -mark[0],
        )
        for sample in candidates
    ]


def render_spot(pair: ImagePair, box: Box, px_per_mm: float) -> Array:
    """Return uint8 RGB: the sample around `box`, and to its right the expected print."""
    x, y, width, height = box
    side = max(width, height) + round(2 * _SPOT_MARGIN_MM * px_per_mm)
    square = x + (width - side) // 2, y + (height - side) // 2, side, side
    crops = (crop_image(image, square) for image in (pair.sample, pair.expected))
    return np.hstack([resize_image(crop, (_SPOT_IMAGE_PX,) * 2) for crop in crops])


def _find_measurement_outliers(
    design: DesignGeometry, samples: Sequence[CheckFeatures]
) -> dict[int, Reason]:
    """Return index to reason for the samples far outside leave-one-out limits."""
    check_types = {
        name: check for name, check in import_components(CHECKS).items() if check.excludes_outliers
    }
    reasons: dict[int, Reason] = {}

    def iter_measurements(index: int) -> Iterator[ScoredMeasurement]:
        others = [samples[other] for other in inliers if other != index]
        for name, check_type in check_types.items():
            check = check_type.fit_limits([features[name] for features in others])
            yield from check.measure_unit(design, samples[index][name], ())

    while len(reasons) < int(MAX_OUTLIER_FRACTION * len(samples)):
        inliers = [index for index in range(len(samples)) if index not in reasons]
        entries = ((index, scored) for index in inliers for scored in iter_measurements(index))
        index, scored = max(entries, key=lambda entry: entry[1].score)
        if scored.score < _MIN_OUTLIER_SCORE and not scored.is_plate_missing:
            break
        reasons[index] = scored.measurement.to_reason()
    return reasons
