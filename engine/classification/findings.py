"""Converts candidates and measurements that reach their thresholds to findings."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import partial

import cv2
import numpy as np

from engine.checks.measurements import ScoredMeasurement
from engine.classification.defect_kinds import ShapeFeatures, classify_defect, measure_shape
from engine.content.fields import FieldKind, Scope
from engine.content.reader import FieldObservation
from engine.content.text.static_text import is_text_changed
from engine.content.violations import list_violations
from engine.detectors.candidates import Candidate
from engine.detectors.ensemble import Detection
from engine.imaging.arrays import Array
from engine.imaging.geometry import Box, has_box_overlap
from engine.imaging.operations import make_corners
from engine.recipe.recipe import Recipe
from engine.reference.expected_print import ImagePair
from engine.registration.alignment import AlignedUnit
from engine.results import DefectKind, Finding, Patch, Reading


@dataclass
class _ScoredCandidate:
    channel: str
    candidate: Candidate
    score: float


def build_map_findings(
    recipe: Recipe, detection: Detection, unit: AlignedUnit, pair: ImagePair
) -> tuple[list[Finding], list[Patch]]:
    """Return findings and their Siamese patches; without findings, the top candidate's patch."""
    entries: list[_ScoredCandidate] = []
    for channel, candidates in detection.candidates.items():
        strengths = np.array([candidate.strength for candidate in candidates])
        scores = recipe.get_calibration(channel).compute_scores(strengths).tolist()
        entries += map(partial(_ScoredCandidate, channel), candidates, scores)
    px_per_mm = recipe.reference.frame.px_per_mm
    flagged = _merge_overlapping(
        (entry, measure_shape(entry.candidate, unit, pair, px_per_mm))
        for entry in entries
        if entry.score >= 1
    )
    if not flagged:
        strongest = max(entries, key=lambda entry: entry.score)
        return [], recipe.siamese.classify_candidates(pair, [strongest.candidate.box])
    patches = recipe.siamese.classify_candidates(
        pair, [_compute_bounding_box(shape.contour) for _, shape in flagged]
    )
    findings = [
        Finding(
            kind=DefectKind.WRONG_TEXT
            if _changes_text(recipe, pair, shape)
            else classify_defect(shape, patch.bite_probability),
            detector=recipe.detectors.get_detector_name(entry.channel),
            score=entry.score,
            contour=shape.contour,
            box=_compute_scan_box(unit, shape.contour),
            area_mm2=shape.area_mm2,
            length_mm=shape.length_mm,
            bite_probability=patch.bite_probability,
            material_missing=shape.is_background,
        )
        for (entry, shape), patch in zip(flagged, patches, strict=True)
    ]
    return findings, [replace(patch, finding_index=index) for index, patch in enumerate(patches)]


def add_measured_findings(
    map_findings: list[Finding],
    measured: Mapping[str, list[ScoredMeasurement]],
    unit: AlignedUnit,
    px_per_mm: float,
) -> list[Finding]:
    """Return `map_findings` in order, then findings for `measured` (by check) outside limits."""
    findings = list(map_findings)
    entries = [(name, scored) for name in measured for scored in measured[name]]
    missing_plate_boxes = {scored.box for _, scored in entries if scored.is_plate_missing}
    by_score = sorted((scored for _, scored in entries), key=lambda scored: scored.score)
    group_maxima = {scored.group: scored for scored in by_score if scored.group}
    for name, scored in entries:
        if scored.group and scored is not group_maxima[scored.group]:
            continue
        is_redundant = scored.kind is DefectKind.MISREGISTER and scored.box in missing_plate_boxes
        if scored.score < 1 or is_redundant:
            continue
        finding = _build_measured_finding(name, scored, unit, px_per_mm)
        causes = (index for index, other in enumerate(map_findings) if _is_cause_of(other, finding))
        cause_index = next(causes, None) if scored.is_zonal or scored.is_paper_missing else None
        if cause_index is None:
            findings.append(finding)
        elif finding.score > findings[cause_index].score:
            findings[cause_index] = replace(findings[cause_index], score=finding.score)
    return findings


def build_content_findings(
    observations: Sequence[FieldObservation], unit: AlignedUnit, px_per_mm: float
) -> list[Finding]:
    """Return one finding for each per-unit rule that `observations` violate."""
    return [
        replace(
            _build_box_finding(
                violation.kind,
                violation.reader_name,
                violation.score,
                violation.box,
                unit,
                px_per_mm,
            ),
            violation=violation.reason,
        )
        for violation in list_violations(observations)
    ]


def build_reading(observation: FieldObservation, unit: AlignedUnit) -> Reading:
    field = observation.field
    return Reading(
        field=field.name,
        value=observation.value,
        expected=field.taught_value if field.scope is Scope.CONSTANT else None,
        grade=observation.grade,
        box=_compute_scan_box(unit, _make_contour(observation.box)),
        is_doubtful=observation.is_doubtful,
        grade_remark=observation.grade_remark,
    )


def _build_measured_finding(
    check_name: str, scored: ScoredMeasurement, unit: AlignedUnit, px_per_mm: float
) -> Finding:
    return replace(
        _build_box_finding(scored.kind, check_name, scored.score, scored.box, unit, px_per_mm),
        measurement=scored.measurement,
        material_missing=scored.is_plate_missing or scored.is_paper_missing,
    )


def _build_box_finding(
    kind: DefectKind, detector: str, score: float, box: Box, unit: AlignedUnit, px_per_mm: float
) -> Finding:
    _, _, width, height = box
    contour = _make_contour(box)
    return Finding(
        kind=kind,
        detector=detector,
        score=score,
        contour=contour,
        box=_compute_scan_box(unit, contour),
        area_mm2=width * height / px_per_mm**2,
        length_mm=max(width, height) / px_per_mm,
    )


def _make_contour(box: Box) -> Array:
    x, y, width, height = box
    return make_corners(x, y, x + width - 1, y + height - 1).astype(np.int32)


def _is_cause_of(map_finding: Finding, measured: Finding) -> bool:
    """Test whether `map_finding` is large enough to account for the zonal finding `measured`."""
    if measured.material_missing and not map_finding.material_missing:
        return False
    is_large = map_finding.area_mm2 > measured.area_mm2 / 20
    return is_large and has_box_overlap(map_finding.box, measured.box)


def _merge_overlapping(
    entries: Iterable[tuple[_ScoredCandidate, ShapeFeatures]],
) -> list[tuple[_ScoredCandidate, ShapeFeatures]]:
    """Merge overlapping candidates of different channels, keeping the highest score.

    The earliest gives the contour, unless a later one covers much more of the mark.
    """
    merged: list[tuple[_ScoredCandidate, ShapeFeatures]] = []
    for entry, shape in entries:
        overlapping = [
            index
            for index, (other, _) in enumerate(merged)
            if other.channel != entry.channel
            and has_box_overlap(other.candidate.box, entry.candidate.box)
        ]
        if not overlapping:
            merged.append((entry, shape))
        elif shape.energy > 2 * sum(merged[index][1].energy for index in overlapping):
            for index in reversed(overlapping):
                entry.score = max(entry.score, merged.pop(index)[0].score)
            merged.insert(overlapping[0], (entry, shape))
        else:
            earliest = merged[overlapping[0]][0]
            earliest.score = max(earliest.score, entry.score)
    return merged


def _changes_text(recipe: Recipe, pair: ImagePair, shape: ShapeFeatures) -> bool:
    return (
        FieldKind.TEXT in recipe.readers.members
        and not shape.is_background
        and is_text_changed(recipe.reference.frame, pair, _compute_bounding_box(shape.contour))
    )


def _compute_bounding_box(points: Array) -> Box:
    x, y, width, height = cv2.boundingRect(points)
    return x, y, width, height


def _compute_scan_box(unit: AlignedUnit, contour: Array) -> Box:
    width, height = unit.scan_size
    points = unit.pose.to_scan(contour.astype(float)).round().clip(0, (width - 1, height - 1))
    return _compute_bounding_box(points.astype(np.int32))
