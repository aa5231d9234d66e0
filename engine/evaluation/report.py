"""Aggregates a recipe's results on labelled images. Importing this module does not load torch."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from engine.evaluation.labelled_set import GOOD_LABEL, LabelledImage
from engine.evaluation.metrics import ConfusionMatrix, compute_auroc, compute_recall_at, compute_roc
from engine.imaging.arrays import Array
from engine.results import DefectKind
from engine.settings import SiameseView, SupportSelection

_SIZE_CLASSES_MM = (0.5, 1, 2, 5)


@dataclass(frozen=True)
class ImageResult:
    image: LabelledImage
    score: float
    """The highest of all units. Infinite if any is uninspectable, which flags the image."""
    score_on_defect: float
    """0 if no finding or patch overlaps the defect."""
    detector_scores: dict[str, float]
    predicted_kind: DefectKind | None
    """The kind of the finding that overlaps the defect."""
    bite_probabilities: dict[tuple[SiameseView, SupportSelection], float]


@dataclass(frozen=True)
class DetectionCount:
    detected_count: int
    total_count: int


@dataclass(frozen=True)
class DetectionMetrics:
    auroc: float
    recall_at_2_percent: float
    at_threshold: ConfusionMatrix
    by_kind: dict[str, DetectionCount]
    by_size: dict[str, DetectionCount]
    roc: list[tuple[float, float]]


@dataclass(frozen=True)
class EvaluationReport:
    combined: DetectionMetrics
    """Metrics of the combined score. A hit must overlap the defect."""
    by_detector: dict[str, DetectionMetrics]
    """Metrics of each detector's unit score, regardless of the peak's location."""
    uninspectable_paths: list[str]
    """Images that are flagged as uninspectable and have no hit."""
    missed_paths: list[str]
    false_alarm_paths: list[str]
    maskless_count: int
    bite_confusion: ConfusionMatrix
    """Bite against other kinds, among the detected defects."""
    kind_confusion: dict[str, dict[DefectKind, int]]
    """For each true kind, the count of each predicted kind."""
    siamese_confusion: dict[SiameseView, dict[SupportSelection, ConfusionMatrix]]
    """Units with a bite against all others, as in the table of Boria et al."""


def build_evaluation_report(
    results: Sequence[ImageResult], components: Sequence[str]
) -> EvaluationReport:
    """`components` names the recipe's detectors and checks."""
    defective = [result for result in results if result.image.kind != GOOD_LABEL]
    kind_pairs = [
        (result.image.kind, result.predicted_kind) for result in defective if result.predicted_kind
    ]
    hit_scores = np.array([result.score_on_defect for result in defective])
    return EvaluationReport(
        combined=_compute_metrics(
            results, np.array([result.score for result in results]), hit_scores
        ),
        by_detector={
            detector: _compute_metrics(
                results, np.array([r.detector_scores.get(detector, 0) for r in results])
            )
            for detector in components
        },
        uninspectable_paths=[
            str(r.image.path) for r in results if np.isinf(r.score) and not r.predicted_kind
        ],
        missed_paths=[str(r.image.path) for r in defective if r.score_on_defect < 1],
        false_alarm_paths=[
            str(r.image.path) for r in results if r.image.kind == GOOD_LABEL and r.score >= 1
        ],
        maskless_count=sum(result.image.mask_path is None for result in defective),
        bite_confusion=ConfusionMatrix.from_labels(
            np.array([kind == DefectKind.BITE for kind, _ in kind_pairs]),
            np.array([predicted is DefectKind.BITE for _, predicted in kind_pairs]),
        ),
        kind_confusion={
            kind: dict(
                Counter(predicted for true_kind, predicted in kind_pairs if true_kind == kind)
            )
            for kind, _ in kind_pairs
        },
        siamese_confusion=_build_siamese_table(
            [result for result in results if result.bite_probabilities]
        ),
    )


def _compute_metrics(
    results: Sequence[ImageResult], scores: Array, hit_scores: Array | None = None
) -> DetectionMetrics:
    is_defective = np.array([result.image.kind != GOOD_LABEL for result in results])
    images = [result.image for result in results if result.image.kind != GOOD_LABEL]
    good, curve = scores[~is_defective], compute_roc(scores[~is_defective], scores[is_defective])
    hit_scores = scores[is_defective] if hit_scores is None else hit_scores
    effective_scores = scores.copy()
    effective_scores[is_defective] = hit_scores
    by_size = sorted(
        zip(images, hit_scores, strict=True), key=lambda pair: pair[0].size_mm or np.inf
    )
    return DetectionMetrics(
        auroc=compute_auroc(curve),
        recall_at_2_percent=compute_recall_at(good, hit_scores, false_alarm_rate=0.02),
        at_threshold=ConfusionMatrix.from_labels(is_defective, effective_scores >= 1),
        by_kind=_count_detections(
            [(image.kind, hit_score) for image, hit_score in zip(images, hit_scores, strict=True)]
        ),
        by_size=_count_detections(
            [(_get_size_class(image.size_mm), hit_score) for image, hit_score in by_size]
        ),
        roc=curve,
    )


def _count_detections(scores: Sequence[tuple[str, float]]) -> dict[str, DetectionCount]:
    detected = Counter(group for group, score in scores if score >= 1)
    return {
        group: DetectionCount(detected[group], total_count)
        for group, total_count in Counter(group for group, _ in scores).items()
    }


def _get_size_class(size_mm: float | None) -> str:
    if not size_mm:
        return "size not stated"
    lower_bounds = [limit for limit in _SIZE_CLASSES_MM if limit <= size_mm]
    return f"from {lower_bounds[-1]:g} mm" if lower_bounds else f"under {_SIZE_CLASSES_MM[0]:g} mm"


def _build_siamese_table(
    results: Sequence[ImageResult],
) -> dict[SiameseView, dict[SupportSelection, ConfusionMatrix]]:
    is_bite = np.array([result.image.kind == DefectKind.BITE for result in results])
    table: dict[SiameseView, dict[SupportSelection, ConfusionMatrix]] = {}
    for view, selection in results[0].bite_probabilities if results else ():
        predicted = np.array([r.bite_probabilities[view, selection] >= 0.5 for r in results])
        table.setdefault(view, {})[selection] = ConfusionMatrix.from_labels(is_bite, predicted)
    return table
