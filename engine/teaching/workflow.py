"""Teaches a design from good samples."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from engine.artwork.reading import render_artwork
from engine.artwork.records import DEFAULT_DPI, Artwork
from engine.classification.siamese.classifier import SiameseClassifier
from engine.classification.siamese.patch_extractor import PatchExtractor
from engine.classification.siamese.training import train_siamese
from engine.detectors.base import Detector
from engine.detectors.calibration import ScoreCalibration
from engine.detectors.comparator.detector import Comparator
from engine.detectors.ensemble import DetectorEnsemble
from engine.imaging.arrays import Array
from engine.imaging.frame import MM_PER_INCH
from engine.imaging.geometry import Box
from engine.progress import Job, Progress
from engine.quality.capture_limits import CaptureLimits
from engine.recipe.recipe import Recipe
from engine.recipe.summary import SensitivityEffect, TeachSummary
from engine.registry import CHECKS, DETECTORS, import_components
from engine.runtime.memory import release_freed_memory, use_single_arena
from engine.runtime.parallel import limit_library_threads, run_concurrently
from engine.settings import Sensitivity, TeachSettings
from engine.teaching.example_bites import extract_bite_views
from engine.teaching.outliers import build_clean_training_data
from engine.teaching.sample_fingerprints import fingerprint_samples
from engine.teaching.sensitivity import measure_effects
from engine.teaching.short_job.artwork_comparison import compare_with_artwork
from engine.teaching.short_job.from_artwork import teach_from_artwork
from engine.teaching.short_job.from_few_samples import teach_from_few_samples
from engine.teaching.teach_set import TeachSet, build_teach_set
from engine.teaching.training_data import TrainingData
from i18n import Message

_COMPARATOR = "comparator"
_CHECK_PX_PER_MM = 4


def teach_recipe(
    good_paths: Sequence[Path],
    *,
    artwork: Artwork | None = None,
    bite_paths: Sequence[Path] = (),
    dpi: float | None = None,
    width_mm: float | None = None,
    unit_box: Box | None = None,
    settings: TeachSettings = TeachSettings(),
) -> Job[Recipe]:
    """Teach from samples, from `artwork`, or from samples that are then compared with `artwork`.

    For multi-unit scans, `unit_box` marks a unit in `good_paths[0]`. Without samples, `dpi` is the
    resolution that scans will have, and `width_mm` that of an artwork that is an image.
    """
    limit_library_threads()
    use_single_arena()
    if artwork and not good_paths:
        px_per_mm = (dpi or DEFAULT_DPI) / MM_PER_INCH
        rendered = render_artwork(artwork, px_per_mm, width_mm=width_mm)
        return (yield from teach_from_artwork(rendered, settings))
    if artwork:  # An unusable file must not cost the time that teaching takes.
        render_artwork(artwork, _CHECK_PX_PER_MM, width_mm=width_mm)
    teach_set = yield from build_teach_set(
        good_paths, dpi=dpi, width_mm=width_mm, unit_box=unit_box
    )
    if teach_set.is_short:
        recipe = yield from teach_from_few_samples(teach_set, settings)
    else:
        recipe = yield from _teach_from_samples(teach_set, bite_paths, settings)
    if not artwork:
        return recipe
    rendered = render_artwork(artwork, recipe.summary.px_per_mm, width_mm=width_mm)
    return (yield from compare_with_artwork(recipe, rendered))


def _teach_from_samples(
    teach_set: TeachSet, bite_paths: Sequence[Path], settings: TeachSettings
) -> Job[Recipe]:
    frame = teach_set.frame
    data, spots = yield from build_clean_training_data(teach_set)
    fingerprints = fingerprint_samples(data)
    data = replace(data, unrefined_prints=())  # Training needs their memory.
    release_freed_memory()
    extractor = PatchExtractor.from_view(settings.view, frame, data.reference.plate_images.image)
    bite_views, excluded = extract_bite_views(sorted(bite_paths), data, extractor)
    comparator, (other_detectors, siamese) = yield from run_concurrently(
        Comparator.fit(data, settings), _fit_other_models(data, extractor, bite_views, settings)
    )
    detectors = DetectorEnsemble({_COMPARATOR: comparator, **other_detectors})
    checks = {
        name: check_type.fit_limits([features[name] for features in data.check_features])
        for name, check_type in import_components(CHECKS).items()
    }
    calibrations, effects = yield from _calibrate_detectors(detectors, data)
    summary = TeachSummary(
        frame_px=frame.size,
        px_per_mm=frame.px_per_mm,
        unit_mm=frame.unit_mm,
        plate_count=len(teach_set.textures),
        training_count=len(data.training),
        held_out_count=len(data.held_out),
        example_bite_count=len(bite_views),
        excluded=(*teach_set.excluded, *excluded),
        effects=effects,
        sheet=teach_set.sheet,
        taught_cut_limit_mm=checks["cut"].max_margin_limit_mm,
        components=(*detectors.members, *checks, *data.readers.members),
        fields=data.fields,
        spots=tuple(spot for spot, _ in spots),
    )
    capture_limits = CaptureLimits.from_samples(data.training + data.held_out, teach_set.exposures)
    return Recipe(
        settings,
        data.reference,
        detectors,
        siamese,
        calibrations,
        checks,
        capture_limits,
        summary,
        readers=data.readers,
        spot_images=tuple(image for _, image in spots),
        sample_fingerprints=fingerprints,
    )


def _fit_other_models(
    data: TrainingData,
    extractor: PatchExtractor,
    bite_views: Sequence[Array],
    settings: TeachSettings,
) -> Job[tuple[dict[str, Detector], SiameseClassifier]]:
    """Fit the models that train concurrently with the comparator, which takes longest."""
    detectors = {}
    for name, detector_type in import_components(DETECTORS).items():
        if name != _COMPARATOR:
            detectors[name] = yield from detector_type.fit(data, settings)
    siamese = yield from train_siamese(
        data.reference.frame, data.training, extractor, bite_views, settings, data.candidates
    )
    return detectors, siamese


def _calibrate_detectors(
    detectors: DetectorEnsemble, data: TrainingData
) -> Job[tuple[dict[str, ScoreCalibration], dict[Sensitivity, SensitivityEffect]]]:
    frame, pairs = data.reference.frame, data.held_out
    strengths: dict[str, list[list[float]]] = {channel: [] for channel in detectors.channels}
    for index, detector in enumerate(detectors.members.values()):
        for output in detector.iter_calibration_maps(data):
            yield Progress(Message("Setting the thresholds"), index, len(detectors.members))
            for channel, candidates in detector.find_candidates(output, frame.size).items():
                strengths[channel].append([candidate.strength for candidate in candidates])
    calibrations = {
        channel: settings.fit_calibration(strengths[channel])
        for channel, settings in detectors.channels.items()
    }
    peaks = [
        {channel: units[index][0] for channel, units in strengths.items()}
        for index in range(-len(pairs), 0)
    ]
    return calibrations, (yield from measure_effects(frame, detectors, calibrations, pairs, peaks))
