import csv

import pytest

from qc_desktop.errors import OperationRejectedError
from qc_desktop.rules.plans import (
    RESUBMISSION_REGIME,
    SAMPLED_CLASSES,
    ClassSpec,
    PlanSpec,
    build_batch_plan,
)
from qc_desktop.rules.sampling import (
    InspectionLevel,
    SamplingPlan,
    Strictness,
    build_custom_plan,
    get_code_letter,
    get_standard_plan,
)
from tests.support.reference_data import get_reference_file


def test_plans_match_all_reference_vectors():
    with get_reference_file("sampling_vectors.csv").open() as file:
        rows = list(csv.DictReader(file))
    assert len(rows) == 3240
    for row in rows:
        letter = get_code_letter(int(row["lot_size"]), InspectionLevel(row["level"]))
        plan = get_standard_plan(letter, float(row["aql"]), Strictness(row["severity"]))
        expected = SamplingPlan(*(int(row[name]) for name in ("sample_size", "accept", "reject")))
        assert (letter, plan) == (row["code_letter"], expected), row


@pytest.mark.parametrize(
    ("letter", "aql", "strictness", "expected"),
    [
        ("K", 0.65, "normal", (125, 2, 3)),
        ("P", 0.65, "normal", (800, 10, 11)),
        ("P", 0.65, "tightened", (800, 8, 9)),
        ("K", 0.65, "reduced", (50, 1, 3)),
        ("G", 0.65, "normal", (20, 0, 1)),  # An arrow up.
        ("H", 0.65, "normal", (80, 1, 2)),  # An arrow down.
        ("Q", 2.5, "normal", (500, 21, 22)),
        ("A", 10, "tightened", (8, 1, 2)),
    ],
)
def test_an_arrow_leads_to_another_plan_and_its_sample_size(letter, aql, strictness, expected):
    assert get_standard_plan(letter, aql, Strictness(strictness)) == SamplingPlan(*expected)


def test_a_lot_size_on_a_boundary_belongs_to_the_lower_letter():
    letters = [get_code_letter(size, InspectionLevel.II) for size in (2, 8, 9, 500_000, 500_001)]
    assert letters == list("AABPQ")


def test_a_sample_is_never_larger_than_its_lot():
    assert get_standard_plan("A", 0.65, Strictness.NORMAL).clamp_to_lot(5) == SamplingPlan(5, 0, 1)


def test_a_resubmission_tightens_a_custom_plan_too():
    spec = PlanSpec(major=ClassSpec(0.65, build_custom_plan(200, 3, 5)))
    major, _ = build_batch_plan(
        spec, 5000, dict.fromkeys(SAMPLED_CLASSES, RESUBMISSION_REGIME)
    ).classes
    assert (major.aql, major.plan) == (None, SamplingPlan(200, 2, 3))


@pytest.mark.parametrize("numbers", [(10, 2, 2), (10, -1, 1), (3, 3, 4), (0, 0, 1)])
def test_invalid_custom_plan_is_rejected(numbers):
    with pytest.raises(OperationRejectedError, match="Ac < Re"):
        build_custom_plan(*numbers)


def test_values_outside_the_tables_are_rejected():
    with pytest.raises(OperationRejectedError, match="lot size"):
        get_code_letter(1, InspectionLevel.II)
    with pytest.raises(OperationRejectedError, match=r"AQL 0\.5"):
        get_standard_plan("K", 0.5, Strictness.NORMAL)
