"""Seeded property tests of the side pairing state machine."""

import random
from dataclasses import dataclass
from itertools import product

import pytest

from engine.results import Position, Side
from qc_desktop.rules.pairing_state import PairingState, advance_pairing
from qc_desktop.rules.side_pairing import get_opposite_side
from qc_desktop.rules.unit_matching import ScanLocation

SEEDS = range(300)
UNREADABLE = [ScanLocation(None, is_unreadable=True)]
LAYOUTS = (1, 1), (1, 3), (2, 2), (2, 3)


@dataclass(frozen=True)
class SimulatedScan:
    item: int
    """The index of the physical sheet or set of loose notes."""
    locations: list[ScanLocation]
    stated_side: Side | None = None
    is_after_gap: bool = False


def make_locations(side, layout):
    """Return a sheet's locations or, if `layout` has one row, those of loose notes."""
    rows, columns = layout
    return [
        ScanLocation(
            side,
            Position(row + 1, column + 1, rows, columns) if rows > 1 else None,
            tuple((column + x, row + y) for x, y in ((0, 0), (1, 0), (1, 1), (0, 1))),
        )
        for row, column in product(range(rows), range(columns))
    ]


def run_feed(scans):
    """Return each scan's step, and the indexes of the scans that paired with the previous one."""
    state, steps = PairingState(), []
    for scan in scans:
        options = {"stated_side": scan.stated_side, "is_after_gap": scan.is_after_gap}
        steps.append(step := advance_pairing(state, scan.locations, **options))
        state = step.state
    return steps, [index for index, step in enumerate(steps) if step.pairs]


def list_true_pairs(scans):
    return [index for index in range(1, len(scans)) if scans[index - 1].item == scans[index].item]


def test_any_sequence_stores_every_location_and_reports_every_abandoned_capture():
    for seed in SEEDS:
        rng, state = random.Random(seed), PairingState()
        for _ in range(20):
            readable = make_locations(rng.choice(list(Side)), rng.choice(LAYOUTS))
            locations = UNREADABLE if rng.random() < 0.2 else readable
            stated_side = rng.choice([None, None, *Side]) if seed % 2 else None
            is_after_gap = rng.random() < 0.1
            step = advance_pairing(
                state, locations, stated_side=stated_side, is_after_gap=is_after_gap
            )
            assert {new for new, _ in step.sides} == set(range(len(locations))), seed
            accounted = sorted([*(old for _, old in step.pairs), *step.unpaired_previous])
            assert accounted == list(range(step.previous_count)), seed
            assert step.previous_count >= len(state.open_captures), seed
            for (new, old), side in step.sides.items():
                assert locations[new].side in (None, side), seed
                assert old is None or side is not state.captures[0].side, seed
            assert not (step.pairs and (is_after_gap or step.state.open_captures)), seed
            state = step.state
            is_resolved = len({*step.unpaired_new, *(new for new, _ in step.pairs)})
            assert state.open_captures or is_resolved == len(locations), seed


@pytest.mark.parametrize("first_side", Side)
def test_isolated_missing_or_unreadable_scans_never_shift_later_pairs(first_side):
    for seed in SEEDS:
        rng, scans = random.Random(seed), []
        for item in range(9):
            layout = rng.choice(LAYOUTS)
            sides = first_side, get_opposite_side(first_side)
            pair = [SimulatedScan(item, make_locations(side, layout)) for side in sides]
            if item % 2:
                index = rng.randrange(2)
                pair[index : index + 1] = rng.choice([[], [SimulatedScan(item, UNREADABLE)]])
            scans += pair
        steps, paired = run_feed(scans)
        assert paired == list_true_pairs(scans), seed
        assert not any(steps[i].unpaired_previous or steps[i].unpaired_new for i in paired), seed


def test_stated_sides_and_gaps_pair_exactly_the_two_sides_of_one_item():
    """Any scan may be lost, and any item may be fed upside down."""
    for seed in SEEDS:
        rng, scans, is_after_gap = random.Random(seed), [], False
        for item in range(9):
            for stated_side, side in zip(Side, rng.sample(list(Side), 2), strict=True):
                if not (is_lost := rng.random() < 0.3):
                    locations = make_locations(side, (1, 1))
                    scans.append(SimulatedScan(item, locations, stated_side, is_after_gap))
                is_after_gap = is_lost
        assert run_feed(scans)[1] == list_true_pairs(scans), seed
