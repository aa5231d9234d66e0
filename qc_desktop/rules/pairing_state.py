"""The state machine that pairs each scan of a feed with the previous one as its other side.

A feed's first scan sets `first_side`. Only that side starts a pair, so pairing resynchronizes
after a missing scan.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from engine.results import Side
from qc_desktop.rules.side_pairing import get_opposite_side, get_scan_side
from qc_desktop.rules.unit_matching import ScanLocation, has_unknown_layout, match_opposite_side


@dataclass(frozen=True)
class CaptureState:
    location: ScanLocation
    side: Side
    """The recognized side, or else the assumed one."""
    is_paired: bool


@dataclass(frozen=True)
class PairingState:
    first_side: Side | None = None
    """None before the feed's first scan."""
    captures: tuple[CaptureState, ...] = ()
    """Those of the feed's latest scan."""

    @property
    def open_captures(self) -> tuple[CaptureState, ...]:
        """`captures` if their other side is expected next, else none."""
        starts_pair = any(capture.side is self.first_side for capture in self.captures)
        is_open = starts_pair and not any(capture.is_paired for capture in self.captures)
        return self.captures if is_open else ()


@dataclass(frozen=True)
class PairingStep:
    """A transition. New indexes refer to the scan's locations, previous ones to the captures."""

    state: PairingState
    """The state after the scan."""
    previous_count: int
    """The previous scan's open units. An unreadable scan is expanded to the new scan's count."""
    pairs: Sequence[tuple[int, int]]
    """(new index, previous index)."""
    sides: Mapping[tuple[int, int | None], Side]
    """The side of each capture to store, keyed by (new index, previous index or None)."""
    unpaired_previous: Sequence[int]
    unpaired_new: Sequence[int]
    """Excludes locations whose other side may still follow."""


def advance_pairing(
    state: PairingState,
    locations: Sequence[ScanLocation],
    *,
    stated_side: Side | None = None,
    is_after_gap: bool = False,
) -> PairingStep:
    """Return the transition from `state` for a scan with `locations`, which must not be empty.

    A `stated_side` of `FRONT` always starts a pair, and `BACK` never does. `is_after_gap` means
    that scans were lost since the previous one.
    """
    previous, recognized_side = state.open_captures, get_scan_side(locations)
    pairs: list[tuple[int, int]] = []
    is_new_pair = is_after_gap or stated_side is Side.FRONT or recognized_side is state.first_side
    if previous and not is_new_pair:
        if has_unknown_layout([capture.location for capture in previous]):
            previous += previous[:1] * (len(locations) - len(previous))
        pairs = match_opposite_side(locations, [capture.location for capture in previous])

    first_side = state.first_side or recognized_side or Side.FRONT
    if stated_side and not pairs:
        shown_side = recognized_side or stated_side
        first_side = shown_side if stated_side is Side.FRONT else get_opposite_side(shown_side)
    second_side = get_opposite_side(first_side)
    is_second = bool(pairs) or stated_side is Side.BACK

    unmatched = _list_absent_indexes(len(locations), [new for new, _ in pairs])
    sides: dict[tuple[int, int | None], Side] = {
        (new, old): locations[new].side or get_opposite_side(previous[old].side)
        for new, old in pairs
    }
    for new in unmatched:
        sides[new, None] = locations[new].side or (second_side if is_second else first_side)
    captures = (
        CaptureState(locations[new], sides[new, old], is_paired=old is not None)
        for new, old in sorted(sides)
    )
    return PairingStep(
        PairingState(first_side, tuple(captures)),
        len(previous),
        pairs,
        sides,
        unpaired_previous=_list_absent_indexes(len(previous), [old for _, old in pairs]),
        unpaired_new=unmatched if is_second or recognized_side is second_side else [],
    )


def _list_absent_indexes(count: int, indexes: Sequence[int]) -> list[int]:
    return [index for index in range(count) if index not in indexes]
