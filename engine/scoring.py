"""Scores an aligned unit and builds its verdict, findings and evidence."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from itertools import chain
from typing import Any

from engine.checks.base import Check
from engine.checks.measurements import ScoredMeasurement
from engine.classification.findings import (
    add_measured_findings,
    build_content_findings,
    build_map_findings,
    build_reading,
)
from engine.content.reader import FieldObservation
from engine.detectors.ensemble import MapChannel
from engine.detectors.heat_map import render_heat_map
from engine.imaging.operations import to_uint8
from engine.recipe.recipe import Recipe
from engine.reference.expected_print import ImagePair
from engine.reference.photometry import invert_tone_curve
from engine.registration.alignment import AlignedUnit
from engine.results import Evidence, InspectionResult, Verdict
from engine.runtime.parallel import map_on_idle_cores


def score_unit(
    recipe: Recipe,
    unit: AlignedUnit,
    pair: ImagePair,
    observations: Sequence[FieldObservation],
    located: InspectionResult,
) -> InspectionResult:
    """Return `located`, which has the unit's page and location, with the verdict and scores."""
    design = recipe.reference.geometry
    detection = recipe.detectors.detect_anomalies(pair.exclude_boxes(recipe.ignored_boxes))

    def measure_unit(check: Check[Any]) -> list[ScoredMeasurement]:
        features = check.extract_features(design, unit, pair)
        return check.measure_unit(design, features, recipe.ignored_boxes)

    measurements = map_on_idle_cores(measure_unit, list(recipe.checks.values()))
    measured = dict(zip(recipe.checks, measurements, strict=True))

    scores = dict.fromkeys(
        [*recipe.detectors.members, *recipe.checks, *recipe.readers.members], 0.0
    )
    for channel, (strongest, *_) in detection.candidates.items():
        name = recipe.detectors.get_detector_name(channel)
        score = recipe.get_calibration(channel).compute_score(strongest.strength)
        scores[name] = max(scores[name], score)
    for name, entries in measured.items():
        scores[name] = max((scored.score for scored in entries), default=0.0)

    map_findings, patches = build_map_findings(recipe, detection, unit, pair)
    findings = add_measured_findings(map_findings, measured, unit, design.frame.px_per_mm)
    for finding in build_content_findings(observations, unit, design.frame.px_per_mm):
        findings.append(finding)
        scores[finding.detector] = max(scores.get(finding.detector, 0), finding.score)
    order = sorted(range(len(findings)), key=lambda index: -findings[index].score)
    patches = [
        replace(
            patch,
            finding_index=None if patch.finding_index is None else order.index(patch.finding_index),
        )
        for patch in patches
    ]
    riad = detection.outputs["riad"]
    assert riad.reconstruction is not None
    hsv_heat, msgms_heat = (
        to_uint8(riad.maps[channel] * (128 / recipe.get_calibration(channel).threshold))
        for channel in (MapChannel.RIAD_HSV, MapChannel.RIAD_MSGMS)
    )
    return replace(
        located,
        verdict=Verdict.SUSPECT if findings else Verdict.FIT,
        score=max(scores.values()),
        riad_score=scores["riad"],
        bite_probability=max(patch.bite_probability for patch in patches),
        detector_scores=scores,
        findings=tuple(findings[index] for index in order),
        evidence=Evidence(
            pose=unit.pose,
            plate_warps=unit.warps,
            aligned=unit.pixels,
            render_expected=partial(invert_tone_curve, pair.expected, pair.tone_curve),
            reconstruction=invert_tone_curve(riad.reconstruction, pair.tone_curve),
            score_heat=render_heat_map(detection, recipe.get_calibration, design.frame.size),
            hsv_heat=hsv_heat,
            msgms_heat=msgms_heat,
            patches=tuple(patches),
        ),
        measurements=tuple(scored.measurement for scored in chain(*measured.values()))
        + tuple(chain.from_iterable(entry.measurements for entry in observations)),
        readings=tuple(
            build_reading(entry, unit)
            for entry in observations
            if entry.value is not None or entry.field in recipe.summary.fields
        ),
    )
