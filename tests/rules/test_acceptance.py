from math import comb

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.results import DefectKind, Side, Verdict
from qc_desktop.domain.severity import Severity
from qc_desktop.domain.units import Capture, FindingStatus, RecordedFinding, Unit
from qc_desktop.errors import OperationRejectedError
from qc_desktop.rules.acceptance import (
    Disposition,
    OutOfSampleDefect,
    assess_batch,
    check_disposition,
    get_switching_outcomes,
)
from qc_desktop.rules.plans import BatchPlan, ClassPlan, Regime
from qc_desktop.rules.sampling import InspectionLevel, SamplingPlan, Strictness, get_standard_plan

MAJOR, MINOR = Severity.MAJOR, Severity.MINOR


def make_plan(major=(4, 1, 2), minor=(6, 2, 3), lot_size=10_000):
    regime = Regime(Strictness.NORMAL, "")
    numbers_by_class = {MAJOR: major, MINOR: minor}
    classes = (
        ClassPlan(severity, 1.0, regime, SamplingPlan(*numbers))
        for severity, numbers in numbers_by_class.items()
    )
    return BatchPlan(lot_size, InspectionLevel.II, tuple(classes))


def make_unit(number, spec):
    """`spec` is "fit", "uninspectable", or severities joined by "+"; "?" marks one unreviewed."""
    if spec in ("fit", "uninspectable"):
        return Unit(number, (Capture(number, number, "", 1, "", Side.FRONT, Verdict(spec)),))
    findings = tuple(
        RecordedFinding(
            0, number, Side.FRONT, status, DefectKind.BITE, severity, DefectKind.BITE, severity
        )
        for token in spec.split("+")
        for status in [FindingStatus.UNREVIEWED if "?" in token else FindingStatus.CONFIRMED]
        for severity in [Severity(token.strip("?"))]
    )
    capture = Capture(number, number, "", 1, "", Side.FRONT, Verdict.SUSPECT, findings=findings)
    return Unit(number, (capture,))


def assess_specs(specs, batch_plan=None, sides=(Side.FRONT,)):
    units = [make_unit(number, spec) for number, spec in enumerate(specs.split(), start=1)]
    return assess_batch(units, batch_plan or make_plan(), sides)


def get_defective_counts(assessment):
    return [class_result.defective_count for class_result in assessment.classes]


@pytest.mark.parametrize(
    ("specs", "expected"),
    [
        ("fit fit fit fit fit fit", "accepted"),
        ("fit fit fit fit fit", "undecided"),
        ("major minor minor tolerated fit fit", "accepted"),
        ("major major", "rejected"),
        ("major major?", "undecided"),
        ("minor minor minor uninspectable", "rejected"),
        ("fit fit fit fit fit tolerated?", "undecided"),
        ("fit fit fit fit fit fit minor?", "undecided"),
        ("fit fit fit fit fit fit uninspectable", "undecided"),
        ("fit fit fit fit fit fit fit critical", "rejected"),
    ],
)
def test_rejection_needs_confirmed_defects_and_acceptance_no_blockers(specs, expected):
    assert assess_specs(specs).result == expected


def test_no_class_is_accepted_while_the_batch_has_blockers():
    assert {
        class_result.result for class_result in assess_specs("fit fit fit fit fit").classes
    } == {"undecided"}


def test_a_unit_counts_once_in_its_worst_class():
    assert get_defective_counts(assess_specs("major+major+minor minor+minor fit fit fit fit")) == [
        0,
        1,
        1,
    ]


def test_a_defect_beyond_its_sample_counts_in_the_next_lower_class_that_includes_it():
    assessment = assess_specs("fit fit fit fit major fit major minor")
    assert get_defective_counts(assessment) == [0, 0, 1]
    assert assessment.out_of_sample == (
        OutOfSampleDefect(5, MAJOR, MINOR),
        OutOfSampleDefect(7, MAJOR, None),
        OutOfSampleDefect(8, MINOR, None),
    )


def test_a_minor_defect_never_counts_as_major():
    assert get_defective_counts(assess_specs("fit fit minor fit", make_plan(minor=(2, 0, 1)))) == [
        0,
        0,
        0,
    ]


def test_a_unit_with_one_of_two_sides_is_incomplete():
    assessment = assess_specs("fit fit fit fit fit fit", sides=list(Side))
    assert assessment.result == "undecided"
    assert "side is missing" in assessment.blockers[0]


def test_a_sample_larger_than_its_lot_is_not_accepted():
    assert assess_specs("fit " * 7, make_plan(lot_size=6)).result == "undecided"


def test_a_screening_has_no_result():
    assert assess_batch([make_unit(1, "critical")], None, [Side.FRONT]).result is None


def test_a_count_between_ac_and_re_is_accepted_but_marginal():
    assessment = assess_specs("major fit fit fit fit fit", make_plan(major=(4, 0, 2)))
    assert assessment.result == "accepted"
    assert get_switching_outcomes(assessment) == {MAJOR: "marginal", MINOR: "accepted"}


def test_a_critical_defect_counts_for_switching():
    assert get_switching_outcomes(assess_specs("critical fit fit fit fit fit"))[MAJOR] == "rejected"


@pytest.mark.parametrize(("letter", "probability"), [("K", 0.9513), ("P", 0.9826)])
def test_acceptance_probability_matches_the_published_value(letter, probability):
    plan = get_standard_plan(letter, 0.65, Strictness.NORMAL)
    n, defect_rate = plan.sample_size, 0.0065
    batch_plan = make_plan(major=(n, plan.accept, plan.reject))
    accepted_counts = [
        count
        for count in range(30)
        if assess_specs("major " * count + "fit " * (n - count), batch_plan).result == "accepted"
    ]
    total = sum(
        comb(n, count) * defect_rate**count * (1 - defect_rate) ** (n - count)
        for count in accepted_counts
    )
    assert total == pytest.approx(probability, abs=5e-5)


UNIT_SPECS = st.lists(
    st.sampled_from(["fit", "minor", "major", "critical", "major?", "uninspectable"])
)


@settings(derandomize=True, deadline=None)
@given(UNIT_SPECS, UNIT_SPECS)
def test_additional_units_never_reverse_a_rejection(first, extra):
    before, after = assess_specs(" ".join(first)), assess_specs(" ".join(first + extra))
    assert all(
        later >= earlier
        for earlier, later in zip(
            get_defective_counts(before), get_defective_counts(after), strict=True
        )
    )
    assert after.result == "rejected" or before.result != "rejected"


@pytest.mark.parametrize(
    ("specs", "disposition", "reason", "approver", "expected_message"),
    [
        ("fit", "reject", "why", "", "undecided"),
        ("critical", "release", "why", "", "only as a concession"),
        ("critical", "concession", "why", "", "name its approver"),
        ("critical", "concession", "", "the customer", "Give a reason"),
        ("critical", "sort", "", "", "Give a reason"),
        ("fit " * 6, "concession", "why", "the customer", "needs no concession"),
        ("fit " * 6 + "major", "release", "", "", "beyond the sample"),
    ],
)
def test_disposition_must_be_valid_for_the_result(
    specs, disposition, reason, approver, expected_message
):
    with pytest.raises(OperationRejectedError, match=expected_message):
        check_disposition(assess_specs(specs), Disposition(disposition), reason, approver)
