import pytest

from qc_desktop.rules.switching import Intervention, LotOutcome, LotRecord, compute_switching_state

OUTCOMES = {"a": LotOutcome.ACCEPTED, "m": LotOutcome.MARGINAL, "r": LotOutcome.REJECTED}
INTERVENTIONS = {"+": Intervention.APPROVE_REDUCED, "!": Intervention.CORRECTIVE_ACTION}
TEN_ACCEPTED = "a" * 10


def parse_events(sequence):
    """Parse one event per character. Each lot uses the regime that the earlier events set."""
    events = []
    for code in sequence:
        strictness = compute_switching_state(events).regime.strictness
        events.append(INTERVENTIONS.get(code) or LotRecord(OUTCOMES[code], strictness))
    return events


@pytest.mark.parametrize(
    ("sequence", "expected"),
    [
        ("", "normal"),
        ("r", "normal"),
        ("rr", "tightened"),
        ("raaar", "tightened"),
        ("raaaar", "normal"),
        ("raaaarr", "tightened"),
        ("rraaaa", "tightened"),
        ("rraaaaa", "normal"),
        ("rraaaaar", "normal"),
        ("rraaaaraaaa", "tightened"),
        ("rrrrrr", "tightened"),
        ("rrrararrar", "stopped"),
        ("rrrrrrraaaaaa", "stopped"),
        ("rrrrrrr!", "tightened"),
        ("rrrrrrr!rrrr", "tightened"),
        ("rrrrrrr!aaaaa", "normal"),
        (TEN_ACCEPTED, "normal"),
        (f"{TEN_ACCEPTED[1:]}+", "normal"),
        (f"{TEN_ACCEPTED}+", "reduced"),
        (f"{TEN_ACCEPTED}r+", "normal"),
        (f"{TEN_ACCEPTED}+aaa", "reduced"),
        (f"{TEN_ACCEPTED}+r", "normal"),
        (f"{TEN_ACCEPTED}+m", "normal"),
        (f"rraaaaa{TEN_ACCEPTED[5:]}+", "normal"),
    ],
)
def test_event_sequence_determines_the_regime(sequence, expected):
    state = compute_switching_state(parse_events(sequence))
    assert ("stopped" if state.is_stopped else state.regime.strictness) == expected


def test_lots_opened_before_tightening_do_not_end_it():
    assert (
        compute_switching_state(parse_events("rr") + parse_events("aaaaa")).regime.strictness
        == "tightened"
    )
