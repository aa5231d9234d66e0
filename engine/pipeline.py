"""The inspection pipeline: read, locate, check quality, register and score each unit."""

import math
from collections.abc import Callable, Generator, Iterable, Iterator, Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from functools import cache, partial
from itertools import chain, islice

import cv2
import numpy as np

from engine.artwork.records import describe_size_mismatch
from engine.errors import UninspectableError
from engine.imaging.arrays import Array
from engine.imaging.frame import MM_PER_INCH
from engine.imaging.geometry import compute_area, compute_overlap
from engine.io.scan import Scan, UnreadablePage, read_pages
from engine.localization.locator import UnitLocation, locate_units
from engine.localization.roi import UnitRoi
from engine.localization.template import Template
from engine.quality.backing import UnitArea
from engine.quality.device_faults import DeviceFaults
from engine.quality.diagnosis import diagnose_localization_failure
from engine.reasons import Reason
from engine.recipe.recipe import Recipe
from engine.reference.downsampling import cache_downsampled_pair
from engine.reference.expected_print import ImagePair
from engine.registration.alignment import AlignedUnit
from engine.results import DefectKind, InspectionResult, Side, Verdict
from engine.runtime.memory import retain_freed_memory
from engine.runtime.parallel import limit_library_threads, map_parallel
from engine.scoring import score_unit

# An unmatched region that lies within a unit's traced cut by this fraction is part of that unit.
_MIN_OVERSIZE_OVERLAP = 0.7
_MAX_ARTWORK_SCALE_ERROR = 0.03


@dataclass(frozen=True)
class InspectedUnit:
    """A result and the intermediate images, which are None if it is uninspectable."""

    result: InspectionResult
    aligned: AlignedUnit | None = None
    pair: ImagePair | None = None


type _Sides = Mapping[Template, Side]
type _Task = Callable[[], InspectedUnit]


def inspect_file(
    recipes: Mapping[Side, Recipe], data: bytes, first_page: int = 1, last_page: int | None = None
) -> Iterator[InspectionResult]:
    """Yield one or more results per page: sheet units by row, then loose units in reading order.

    Thread-safe. An invalid file yields an uninspectable result instead of raising.
    """
    with closing(inspect_units(recipes, data, first_page, last_page)) as units:
        yield from (unit.result for unit in units)


def inspect_units(
    recipes: Mapping[Side, Recipe], data: bytes, first_page: int = 1, last_page: int | None = None
) -> Generator[InspectedUnit, None, None]:
    """Yield the results of `inspect_file` with their intermediate images."""
    limit_library_threads()
    retain_freed_memory()
    pages = islice(read_pages(data, first_page), last_page and last_page - first_page + 1)
    tasks = chain.from_iterable(map(partial(_iter_tasks, recipes), pages))
    if len(first_tasks := list(islice(tasks, 2))) < 2:  # A single unit needs no thread pool.
        yield from (task() for task in first_tasks)
    else:
        yield from map_parallel(lambda task: task(), chain(first_tasks, tasks))


def _iter_tasks(recipes: Mapping[Side, Recipe], scan: Scan | UnreadablePage) -> Iterator[_Task]:
    """Locate the units of `scan` and yield one deferred inspection for each."""
    page = InspectionResult(scan.page, Verdict.UNINSPECTABLE)
    if isinstance(scan, UnreadablePage):
        yield partial(_reject_unit, page, scan.reason)
        return
    # Read once: threads that first use a recipe together may each build its template.
    sides = {recipes[side].reference.template: side for side in Side if side in recipes}
    locations = _locate_units(recipes, sides, scan)
    if not _has_confident_match(locations) and (
        regions := _find_mirrored_units(recipes, sides, scan, locations)
    ):
        for region in regions:
            yield partial(_reject_unit, replace(page, region=region), Reason("scan_mirrored"))
    elif locations:
        tasks = _iter_unit_tasks(recipes, sides, scan, locations)
        has_unmatched = any(location.match is None for location in locations)
        yield from _omit_oversize_regions(locations, tasks) if has_unmatched else tasks
    else:
        frame = next(iter(sides)).frame
        yield partial(_reject_unit, page, diagnose_localization_failure(frame, scan))


def _locate_units(recipes: Mapping[Side, Recipe], sides: _Sides, scan: Scan) -> list[UnitLocation]:
    layouts = {template: recipes[side].summary.sheet for template, side in sides.items()}
    return locate_units(layouts, scan)


def _has_confident_match(locations: Sequence[UnitLocation]) -> bool:
    return any(location.match and location.match.is_confident for location in locations)


def _find_mirrored_units(
    recipes: Mapping[Side, Recipe], sides: _Sides, scan: Scan, locations: Sequence[UnitLocation]
) -> list[Array]:
    """Return each unit's corners in `scan` if it is mirrored. `locations` are its weak matches."""
    flipped = replace(scan, pixels=cv2.flip(scan.pixels, 1))
    flipped_locations = _locate_units(recipes, sides, flipped)
    if not _has_confident_match(flipped_locations):
        return []

    def iter_results(image: Scan, found: Sequence[UnitLocation]) -> Iterator[InspectionResult]:
        return (task().result for task in _iter_unit_tasks(recipes, sides, image, found))

    # With one mirrored plate, the other plates are missing from the mirror image.
    is_rejected = all(result.reason for result in iter_results(scan, locations))
    if not any(
        result.verdict is Verdict.FIT or (is_rejected and _has_only_local_findings(result))
        for result in iter_results(flipped, flipped_locations)
    ):
        return []
    last_column = scan.pixels.shape[1] - 1
    return [location.region * (-1, 1) + (last_column, 0) for location in flipped_locations]


def _has_only_local_findings(result: InspectionResult) -> bool:
    return bool(result.findings) and not any(finding.measurement for finding in result.findings)


def _iter_unit_tasks(
    recipes: Mapping[Side, Recipe], sides: _Sides, scan: Scan, locations: Sequence[UnitLocation]
) -> Iterator[_Task]:
    page = InspectionResult(scan.page, Verdict.UNINSPECTABLE)
    faults: DeviceFaults | None = None
    for location in locations:
        side = sides[location.match.template] if location.match else None
        located = replace(page, side=side, position=location.position, region=location.region)
        if side is None:
            yield partial(_reject_unit, located, Reason("region_unmatched"))
        elif location.has_overlap:
            yield partial(_reject_unit, located, Reason("unit_overlaps"))
        elif reason := _compare_with_artwork_size(recipes[side], location, scan):
            yield partial(_reject_unit, located, reason)
        else:
            roi = UnitRoi.from_location(location, scan)
            px_per_mm = math.sqrt(compute_area(location.region) / math.prod(roi.frame.unit_mm))
            area = UnitArea.from_corners(scan.pixels, location.region, px_per_mm)
            faults = faults or DeviceFaults.from_pixels(scan.pixels, px_per_mm)
            yield partial(_inspect_roi, recipes[side], roi, located, faults, area)


def _compare_with_artwork_size(recipe: Recipe, location: UnitLocation, scan: Scan) -> Reason | None:
    """Alignment takes up any scale, and no sample has shown that the artwork's is the print's."""
    if not (recipe.reference.print_model and scan.dpi and location.is_confident):
        return None
    edges_mm = np.diff(location.region[:3], axis=0) / scan.dpi * MM_PER_INCH
    artwork_mm, print_mm = recipe.summary.unit_mm, np.linalg.norm(edges_mm, axis=1)
    is_scaled = np.abs(print_mm / artwork_mm - 1).max() > _MAX_ARTWORK_SCALE_ERROR
    return describe_size_mismatch(artwork_mm, print_mm.tolist()) if is_scaled else None


def _omit_oversize_regions(
    locations: Sequence[UnitLocation], tasks: Iterable[_Task]
) -> Iterator[_Task]:
    """Yield `tasks`, one per location, except for regions that are a miscut unit's own paper."""
    entries = [(location, cache(task)) for location, task in zip(locations, tasks, strict=True)]
    for location, task in entries:
        neighbours = (
            other_task()
            for other, other_task in entries
            if other.match and other.position is None and _is_adjacent(location, other)
        )
        if location.match or not any(_is_oversize_at(u, location.region) for u in neighbours):
            yield task


def _is_adjacent(location: UnitLocation, unit: UnitLocation) -> bool:
    centre = unit.region.mean(axis=0)
    return compute_overlap(location.region, centre + 2 * (unit.region - centre)) > 0


def _is_oversize_at(unit: InspectedUnit, region: Array) -> bool:
    is_miscut = any(finding.kind is DefectKind.MISCUT for finding in unit.result.findings)
    if not (is_miscut and unit.aligned and unit.aligned.cut):
        return False
    contour = unit.aligned.pose.to_scan(unit.aligned.cut.contour).astype(np.float32)
    paper = cv2.boxPoints(cv2.minAreaRect(contour))
    is_smaller = compute_area(region) < compute_area(paper)
    return is_smaller and compute_overlap(region, paper) > _MIN_OVERSIZE_OVERLAP


def _reject_unit(located: InspectionResult, reason: Reason) -> InspectedUnit:
    return InspectedUnit(replace(located, reason=reason))


def _inspect_roi(
    recipe: Recipe, roi: UnitRoi, located: InspectionResult, faults: DeviceFaults, area: UnitArea
) -> InspectedUnit:
    reference, limits = recipe.reference, recipe.capture_limits
    blur_sensitive = {name for name, check in recipe.checks.items() if check.is_blur_sensitive}
    try:
        faults.check_lost_rows(area)
        # Without a design match, a blank or ink-covered unit would be reported as bad exposure.
        if roi.has_design and not roi.is_cut_off:
            limits.check_exposure(roi.exposure, reference.exposure)
        unit = roi.align_unit(reference.fitter)
        pair, observations = recipe.build_image_pair(unit)
        cache_downsampled_pair(pair, reference.frame.downscale)
        unit = pair.refitted_unit or unit
        limits.check_image_pair(pair)
        result = score_unit(recipe, unit, pair, observations, located)
        faults.check_findings(result.findings, area, roi.frame, unit.pose, pair)
        may_be_blur = any(finding.detector in blur_sensitive for finding in result.findings)
        limits.check_focus(unit, may_be_blur=may_be_blur)
    except UninspectableError as error:
        side = located.side if roi.is_confident else None
        return _reject_unit(replace(located, side=side), error.reason)
    if recipe.summary.can_fingerprint:
        result = replace(result, print_fingerprint=reference.fingerprint_pair(pair))
    return InspectedUnit(result, unit, pair)
