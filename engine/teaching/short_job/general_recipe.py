"""Builds a recipe whose detectors, thresholds and limits are general, and not fitted to samples."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

import numpy as np

from engine.checks.base import Check
from engine.checks.colour import ColourCheck
from engine.checks.cut import CutCheck
from engine.checks.ink_colour import InkColourCheck
from engine.checks.register import RegisterCheck
from engine.checks.tolerances import Tolerance, ToleranceCheck
from engine.classification.siamese.classifier import SiameseClassifier
from engine.classification.siamese.patch_extractor import PatchExtractor
from engine.classification.siamese.training import train_siamese
from engine.content.ensemble import ReaderEnsemble
from engine.content.fields import Field
from engine.detectors.base import Detector
from engine.detectors.calibration import ScoreCalibration
from engine.detectors.comparator.detector import Comparator
from engine.detectors.comparator.noise import fit_noise_model
from engine.detectors.deviation.detector import DeviationDetector
from engine.detectors.ensemble import DetectorEnsemble
from engine.progress import Job, collect_with_progress
from engine.quality.capture_limits import CaptureLimits
from engine.recipe.recipe import Recipe
from engine.recipe.summary import TeachBasis, TeachSummary
from engine.reference.expected_print import ImagePair
from engine.reference.model import ReferenceModel
from engine.registry import CHECKS, DETECTORS, import_components
from engine.runtime.parallel import map_parallel, run_concurrently
from engine.settings import SiameseView, TeachSettings
from engine.teaching.samples import MIN_SAMPLES
from engine.teaching.sensitivity import measure_effects
from engine.teaching.short_job.general_noise import GeneralNoise
from engine.teaching.training_data import CheckFeatures, TrainingData
from i18n import Message

# Set on the tuning designs of benchmarks/artwork.py. Another channel has its `min_threshold`.
_THRESHOLDS = {
    "comparator": 5.0,
    "deviation_medium": 9.0,
    "deviation_coarse": 8.0,
    "deviation_line": 9.0,
    "riad_hsv": 25.0,
    "riad_msgms": 25.0,
}
# Inks that few samples do not separate move against each other, which tints long edges.
_FEW_SAMPLE_THRESHOLDS = _THRESHOLDS | {
    "comparator": 6.5,
    "deviation_fine": 12.0,
    "deviation_line": 16.0,
}
_PAIR_COUNT, _SIAMESE_PAIR_COUNT = 5, 3
# Simulated noise has little for the networks to learn.
_MAX_EFFORT = 0.15


def fit_general_checks(
    samples: Sequence[CheckFeatures], min_limits: Mapping[str, float]
) -> dict[str, Check[Any]]:
    """Fit the checks that `samples` have features for, with at least `min_limits`, by check name.

    The samples are repeated to a whole teach set: the prediction limits of two or three would be
    too wide to find anything.
    """
    repeated = list(samples) * -(-MIN_SAMPLES // len(samples))
    return {
        name: _widen_limits(
            check_type.fit_limits([features[name] for features in repeated]),
            min_limits.get(name, 0),
        )
        for name, check_type in import_components(CHECKS, samples[0]).items()
    }


def build_general_recipe(
    basis: TeachBasis,
    reference: ReferenceModel,
    clean: ImagePair,
    noise: GeneralNoise,
    *,
    checks: dict[str, Check[Any]],
    capture_limits: CaptureLimits,
    readers: ReaderEnsemble,
    fields: Sequence[Field],
    settings: TeachSettings,
) -> Job[Recipe]:
    """`clean.expected` is the design's expected print."""
    frame = reference.frame
    settings = replace(settings, effort=min(settings.effort, _MAX_EFFORT), view=SiameseView.PATCH)
    pairs = yield from collect_with_progress(
        Message("Simulating good units"),
        map_parallel(partial(noise.simulate_pair, frame, clean), range(_PAIR_COUNT)),
        _PAIR_COUNT,
    )
    noise_model, fold_models = fit_noise_model(frame, pairs)
    data = TrainingData(reference, pairs, [], [], [], noise_model, fold_models)
    comparator = Comparator.from_general_weights(noise_model)

    def fit_detectors() -> Job[DetectorEnsemble]:
        members: dict[str, Detector] = {}
        for name, detector_type in import_components(DETECTORS).items():
            if detector_type is Comparator:
                members[name] = comparator
            elif detector_type is DeviationDetector:  # At native resolution, for the smallest text.
                members[name] = DeviationDetector.from_samples(replace(frame, downscale=1), pairs)
            else:
                members[name] = yield from detector_type.fit(data, settings)
        return DetectorEnsemble(members)

    extractor = PatchExtractor.from_view(settings.view, frame, clean.expected)
    siamese: SiameseClassifier
    siamese, detectors = yield from run_concurrently(
        train_siamese(frame, pairs[:_SIAMESE_PAIR_COUNT], extractor, (), settings), fit_detectors()
    )
    thresholds = _THRESHOLDS if basis is TeachBasis.ARTWORK else _FEW_SAMPLE_THRESHOLDS
    calibrations = {
        name: ScoreCalibration(
            thresholds.get(name, channel.min_threshold), channel.prior_scale, false_alarm_rate=0
        )
        for name, channel in detectors.channels.items()
    }
    effects = yield from measure_effects(frame, detectors, calibrations, pairs, peaks=())
    cut = checks["cut"]
    assert isinstance(cut, CutCheck)
    summary = TeachSummary(
        frame_px=frame.size,
        px_per_mm=frame.px_per_mm,
        unit_mm=frame.unit_mm,
        plate_count=len(reference.textures),
        training_count=0,
        held_out_count=0,
        example_bite_count=0,
        excluded=(),
        effects={key: replace(effect, false_alarm_rate=None) for key, effect in effects.items()},
        taught_cut_limit_mm=cut.max_margin_limit_mm,
        components=(*detectors.members, *checks, *readers.members),
        fields=tuple(fields),
        basis=basis,
    )
    return Recipe(
        settings,
        reference,
        detectors,
        siamese,
        calibrations,
        checks,
        capture_limits,
        summary,
        readers=readers,
    )


def _widen_limits(check: Check[Any], min_limit: float) -> Check[Any]:
    def widen_tolerance(tolerance: Tolerance) -> Tolerance:
        return replace(tolerance, max_distance=np.maximum(tolerance.max_distance, min_limit))

    if isinstance(check, ToleranceCheck | InkColourCheck | RegisterCheck):
        return replace(check, tolerance=widen_tolerance(check.tolerance))
    if isinstance(check, ColourCheck):
        return replace(check, tolerances=tuple(map(widen_tolerance, check.tolerances)))
    if isinstance(check, CutCheck):
        limits_mm = {name: max(mm, min_limit) for name, mm in check.limits_mm.items()}
        return replace(check, limits_mm=limits_mm)
    return check
