"""Unit locations within a scan, and the matching of units between two scans."""

import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from statistics import fmean

from engine.results import Position, Side
from qc_desktop.domain.units import Capture, Corners, Unit

type DistanceFunction = Callable[["ScanLocation", "ScanLocation"], float | None]
"""Returns None if the two locations cannot belong to the same unit."""


@dataclass(frozen=True)
class ScanLocation:
    side: Side | None
    """None if the side was not recognized."""
    position: Position | None = None
    """As seen from the front of the sheet."""
    region: Corners | None = None
    is_unreadable: bool = False
    """Whether this is a placeholder for a page in which no unit was located."""

    @property
    def centre(self) -> tuple[float, ...]:
        return tuple(map(fmean, zip(*self.region or (), strict=True)))


def get_scan_location(unit: Unit, capture: Capture) -> ScanLocation:
    location = unit.location
    position = (
        Position(location.row, location.column, location.rows, location.columns)
        if location
        else None
    )
    side = None if capture.side_assumed else capture.side
    return ScanLocation(side, position, capture.region, capture.is_unreadable)


def to_front_position(position: Position | None, side: Side | None) -> Position | None:
    if position and side is Side.BACK:
        return replace(position, column=position.column_count + 1 - position.column)
    return position


def get_sheet_layout(locations: Sequence[ScanLocation]) -> tuple[int, int] | None:
    """Return (rows, columns) if the scan shows an uncut sheet, else None."""
    return next(
        ((s.position.row_count, s.position.column_count) for s in locations if s.position), None
    )


def has_unknown_layout(locations: Sequence[ScanLocation]) -> bool:
    """Return whether all `locations` are unreadable and have no sheet position."""
    return all(location.is_unreadable and not location.position for location in locations)


def match_locations(
    new: Sequence[ScanLocation], old: Sequence[ScanLocation], distance_fn: DistanceFunction
) -> list[tuple[int, int]]:
    """Return (new, old) index pairs, nearest first. A lone placeholder matches all of `old`."""
    if has_unknown_layout(new) and len(new) == 1:
        return [(0, index) for index in range(len(old))]
    candidates = (
        (separation, i, j)
        for i, a in enumerate(new)
        for j, b in enumerate(old)
        if (separation := distance_fn(a, b)) is not None
    )
    pairs: dict[int, int] = {}
    for _, i, j in sorted(candidates):
        if i not in pairs and j not in pairs.values():
            pairs[i] = j
    return list(pairs.items())


def match_opposite_side(
    new: Sequence[ScanLocation], old: Sequence[ScanLocation]
) -> list[tuple[int, int]]:
    """Match sheet units by position, and loose units as if each was flipped in place."""
    if get_sheet_layout(new) != get_sheet_layout(old) and not (
        has_unknown_layout(new) or has_unknown_layout(old)
    ):
        return []
    # If the unit counts differ, the nearest unit may be another one, so bound the distance.
    distance_fn = compute_distance if len(new) == len(old) else compute_bounded_distance

    def compute_opposite_distance(a: ScanLocation, b: ScanLocation) -> float | None:
        return None if a.side and a.side is b.side else distance_fn(a, b)

    return match_locations(new, old, compute_opposite_distance)


def compute_bounded_distance(a: ScanLocation, b: ScanLocation) -> float | None:
    """Return the distance, or None if it is half the unit's shorter edge or more."""
    distance = compute_distance(a, b)
    if distance and a.region and b.region:
        top_left, top_right, bottom_right, _ = a.region
        return (
            distance
            if distance
            < min(math.dist(top_left, top_right), math.dist(top_right, bottom_right)) / 2
            else None
        )
    return distance


def compute_region_distance(a: ScanLocation, b: ScanLocation) -> float | None:
    """Compare by region only: two inspections of one image may number its cells differently."""
    if a.region and b.region:
        return compute_bounded_distance(replace(a, position=None), replace(b, position=None))
    return compute_distance(a, b)


def compute_distance(a: ScanLocation, b: ScanLocation) -> float | None:
    if a.position and b.position:
        cells = {(p.row, p.column) for p in (a.position, b.position)}
        return 0 if len(cells) == 1 else None
    if not (a.region and b.region):
        return math.inf
    return None if a.position or b.position else math.dist(a.centre, b.centre)
