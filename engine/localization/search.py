"""Unit search: a cascade of matching strategies in order of increasing cost."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from itertools import compress

import numpy as np

from engine.imaging.arrays import Array
from engine.imaging.frame import MM_PER_INCH
from engine.imaging.geometry import compute_area, compute_overlap, make_rotation
from engine.imaging.operations import make_scaling
from engine.localization.pyramid import ImagePyramid
from engine.localization.sift import SEARCH_SIDE_PX, extract_features, match_instances
from engine.localization.template import Template, TemplateMatch

# Fractions of the scan's width or height, whichever is limiting.
_FILL_FRACTIONS = 1.02 * 0.93 ** np.arange(7)
# A proposal within this correlation of the best may have the correct side or orientation.
_AMBIGUITY_MARGIN = 0.12
# Fractions of a unit's area.
_PARTIAL_OVERLAP, _DUPLICATE_OVERLAP, _FULLY_VISIBLE = 0.08, 0.5, 0.9
_MAX_FAILURES = 5
_FINE_SIDE_PX, _FINE_KEYPOINT_COUNT = 1800, 9000
# Of the scan area. The coarse keypoint search finds units this large, so the fine one is skipped.
_LARGE_UNIT_FRACTION = 0.08

type _ScaleProvider = Callable[[Template, ImagePyramid, int], Iterable[float]]


def search_units(
    templates: Sequence[Template], pyramid: ImagePyramid
) -> Iterator[list[TemplateMatch]]:
    """Yield all matches so far, best first, after each change. The caller may stop early."""
    matches: list[TemplateMatch] = []
    large_area_px = _LARGE_UNIT_FRACTION * pyramid.size[0] * pyramid.size[1]
    for strategy in (
        partial(_match_templates, _get_nominal_scale, 90),
        partial(_match_templates, _compute_fill_scales, 90),
        partial(_match_templates, _get_nominal_scale, 6),
        partial(_match_keypoints, SEARCH_SIDE_PX, None),
        fine_strategy := partial(_match_keypoints, _FINE_SIDE_PX, _FINE_KEYPOINT_COUNT),
    ):
        if strategy is fine_strategy and any(
            match.is_confident and compute_area(match.region) > large_area_px for match in matches
        ):
            return
        previous, matches = (
            matches,
            _confirm_matches(strategy(templates, pyramid), matches, pyramid),
        )
        if added := [match for match in matches if match not in previous]:
            yield matches
            anchor = max(added, key=lambda match: match.correlation)
            previous, matches = (
                matches,
                _confirm_matches(
                    _find_parallel_matches(anchor, templates, pyramid), matches, pyramid
                ),
            )
            if set(matches) != set(previous):
                yield matches


def _match_templates(
    get_scales: _ScaleProvider,
    step_degrees: int,
    templates: Sequence[Template],
    pyramid: ImagePyramid,
) -> list[TemplateMatch]:
    proposal_lists = (
        template.find_coarse_matches(
            pyramid, pyramid.aspect_transform @ make_rotation(degrees) @ make_scaling(scale, scale)
        )
        for template in templates
        for degrees in range(0, 180, step_degrees)
        for scale in get_scales(template, pyramid, degrees)
    )
    return [proposal for proposals in proposal_lists for proposal in proposals]


def _match_keypoints(
    side_px: int, max_keypoints: int | None, templates: Sequence[Template], pyramid: ImagePyramid
) -> list[TemplateMatch]:
    features = extract_features(pyramid, side_px, max_keypoints=max_keypoints)
    return [
        TemplateMatch(template, match.homography, 1)
        for template in templates
        for match in match_instances(template.features, features, pyramid.aspect_transform)
    ]


def _get_nominal_scale(template: Template, pyramid: ImagePyramid, _degrees: int) -> Iterable[float]:
    """Return the scale given by the scan's dpi; without a dpi, assume the teach set's."""
    return [pyramid.dpi[0] / MM_PER_INCH / template.frame.px_per_mm if pyramid.dpi else 1]


def _compute_fill_scales(
    template: Template, pyramid: ImagePyramid, degrees: int
) -> Iterable[float]:
    """Return the scales at which one unit fills most of the scan."""
    scan_size = pyramid.size / pyramid.aspect_transform.diagonal()[:2]
    scales = scan_size / (template.size[::-1] if degrees else template.size)
    return list(scales.min() * _FILL_FRACTIONS) if scales.max() < 2 * scales.min() else []


def _find_parallel_matches(
    anchor: TemplateMatch, templates: Sequence[Template], pyramid: ImagePyramid
) -> list[TemplateMatch]:
    """Return proposals at the scale and rotation of `anchor`, as on a sheet."""

    def compute_affine(template: Template) -> Array:
        scale = anchor.template.frame.px_per_mm / template.frame.px_per_mm
        return np.asarray(anchor.affine @ make_scaling(scale, scale))

    return [
        proposal
        for template in templates
        for proposal in template.find_coarse_matches(pyramid, compute_affine(template))
    ]


def _confirm_matches(
    proposals: Iterable[TemplateMatch], confirmed: Sequence[TemplateMatch], pyramid: ImagePyramid
) -> list[TemplateMatch]:
    """Merge `confirmed` with the accepted `proposals`, keeping the best match per location."""
    confident = [
        match
        for match in confirmed
        if match.is_confident and match.visible_fraction > _FULLY_VISIBLE
    ]
    selected = _suppress_non_maxima(
        match for match in proposals if not _find_overlapping(match, confident)
    )
    candidates, matches = [*confirmed, *_refine_matches(selected, pyramid)], list[TemplateMatch]()
    for match in sorted(
        candidates, key=lambda match: -match.correlation * match.visible_fraction**0.5
    ):
        # An ornament that repeats, or is on both sides, gives false matches overlapping the unit.
        may_overlap = match.is_confident and match.visible_fraction > _FULLY_VISIBLE
        if not _find_overlapping(
            match, matches, _DUPLICATE_OVERLAP if may_overlap else _PARTIAL_OVERLAP
        ):
            matches.append(match)
    return matches


def _refine_matches(
    proposals: Iterable[TemplateMatch], pyramid: ImagePyramid
) -> Iterator[TemplateMatch]:
    """Yield the accepted refinements of `proposals` (best first) until consecutive ones fail."""
    failure_count = 0
    for proposal in proposals:
        if (match := proposal.template.refine_match(pyramid, proposal.homography)).is_accepted:
            failure_count = 0
            yield match
        elif (failure_count := failure_count + 1) == _MAX_FAILURES:
            return


def _suppress_non_maxima(proposals: Iterable[TemplateMatch]) -> Iterator[TemplateMatch]:
    """Yield the best proposal per location, and close ones of another side or rotation."""
    selected: list[TemplateMatch] = []
    for proposal in sorted(proposals, key=lambda match: -match.correlation):
        if not any(
            _is_dominant(stronger, proposal) for stronger in _find_overlapping(proposal, selected)
        ):
            selected.append(proposal)
            yield proposal


def _is_dominant(stronger: TemplateMatch, proposal: TemplateMatch) -> bool:
    top_edges = [match.region[1] - match.region[0] for match in (stronger, proposal)]
    is_duplicate = stronger.template is proposal.template and np.dot(*top_edges) > 0.9 * np.prod(
        np.linalg.norm(top_edges, axis=1)
    )
    return bool(is_duplicate) or stronger.correlation > proposal.correlation + _AMBIGUITY_MARGIN


def _find_overlapping(
    match: TemplateMatch, others: Sequence[TemplateMatch], min_overlap: float = _DUPLICATE_OVERLAP
) -> list[TemplateMatch]:
    if not others:
        return []
    regions = np.array([other.region for other in others])
    low, high = match.region.min(axis=0), match.region.max(axis=0)
    boxes_intersect = ((regions.min(axis=1) < high) & (regions.max(axis=1) > low)).all(axis=1)
    nearby = compress(others, boxes_intersect)
    return [other for other in nearby if compute_overlap(match.region, other.region) > min_overlap]
