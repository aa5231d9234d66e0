from dataclasses import replace

import pytest

from engine.content.fields import CheckDigit, Field, FieldKind, Scope, validate_fields
from engine.content.formats import escape_literal, matches_format, propose_format
from engine.content.proposals import propose_agreements, propose_rules
from engine.content.reader import FieldObservation
from engine.content.rules import find_violations, has_valid_check_digit, have_same_value
from engine.content.violations import list_violations
from engine.errors import EngineError
from engine.results import DefectKind

TEXT = Field("text1", FieldKind.TEXT, (10, 10, 50, 10), Scope.UNIQUE)
COPY = Field("text2", FieldKind.TEXT, (10, 30, 50, 10), Scope.UNIQUE, agrees_with=("text1",))
CODE = Field("code1", FieldKind.BARCODE, (70, 10, 20, 20), Scope.PER_BATCH)


@pytest.mark.parametrize(
    ("mask", "valid", "invalid"),
    [
        ("[A-L]9{8}[A-NP-Y*]", ["F 54776848 F", "B00000001*"], ["M54776848F", "F5477684F", ""]),
        ("99/9999", ["06/2029"], ["06-2029", "06/20290"]),
        ("X{2,4}9", ["AB1", "A1B22"], ["A1", "ABCDE1", "ABCD"]),
        ("?{3}", ["a-1"], ["ab"]),
        (escape_literal("A9?[x]\\"), ["A9?[x]\\"], ["B1?[x]\\"]),
    ],
)
def test_format_masks(mask, valid, invalid):
    assert all(matches_format(value, mask) for value in valid)
    assert not any(matches_format(value, mask) for value in invalid)


def test_a_proposed_format_generalizes_and_ignores_a_misreading():
    serials = [f"B{index:08}C" for index in range(20)]

    assert propose_format([*serials, "B0000O001C", "B123"]) == "A9{8}A"
    assert propose_format([*serials, "B00000001*"]) == "A9{8}[A-Z*]"
    assert propose_format(["06/2029"]) == "99/9999"
    assert propose_format(["K12", "KL345"]) == "X{3,5}"


@pytest.mark.parametrize(
    ("scheme", "value"),
    [
        (CheckDigit.EURO, "X00025041809"),
        (CheckDigit.EURO, "VA0436214792"),
        (CheckDigit.GTIN, "2001234567893"),
        (CheckDigit.GTIN, "02001234567893"),
        (CheckDigit.LUHN, "79927398713"),
    ],
)
def test_a_check_digit_detects_a_changed_digit(scheme, value):
    assert has_valid_check_digit(value, scheme)
    for index in range(2, len(value)):
        changed = f"{value[:index]}{(int(value[index]) + 2) % 10}{value[index + 1 :]}"
        assert not has_valid_check_digit(changed, scheme)
    assert not has_valid_check_digit("", scheme)


@pytest.mark.parametrize(
    ("element", "encoded", "printed", "is_same"),
    [
        ("17", "290600", "06/2029", True),
        ("17", "290630", "30.06.2029", True),
        ("17", "290630", "2029-06", True),
        ("17", "290630", "JUN 29", True),
        ("17", "290630", "29.06.2029", False),
        ("17", "290600", "06/2030", False),
        ("01", "02001234567893", "2 001234 567893", True),
        ("10", "0123", "123", False),
        (None, "(10)K1", "10 K1", True),
    ],
)
def test_a_code_is_compared_with_its_printed_text(element, encoded, printed, is_same):
    code = replace(CODE, element=element, check_digit=CheckDigit.GTIN if element == "01" else None)

    assert have_same_value(code, encoded, TEXT, printed) == is_same
    assert have_same_value(TEXT, printed, code, encoded) == is_same


@pytest.mark.parametrize(
    ("changes", "values", "expected"),
    [
        ({}, ("A 12", "A12"), {}),
        ({}, ("A12", "A21"), {"text2": "field_disagrees"}),
        ({}, (None, "A12"), {"text1": "field_unreadable"}),
        ({"format": "A99"}, ("112", "A12"), {"text1": "field_format"}),
        ({"check_digit": CheckDigit.LUHN}, ("19", "19"), {"text1": "field_check_digit"}),
        ({"scope": Scope.CONSTANT, "taught_value": "B"}, ("A", "A"), {"text1": "field_unexpected"}),
    ],
)
def test_each_rule_gives_its_reason(changes, values, expected):
    fields = [replace(TEXT, **changes), COPY]

    reasons = find_violations(fields, dict(zip(("text1", "text2"), values, strict=True)))

    assert {name: reason.code for name, reason in reasons.items()} == expected
    assert all(name in str(reason) for name, reason in reasons.items())


def test_a_doubtful_reading_is_a_violation():
    (violation,) = list_violations([FieldObservation(TEXT, "A12", TEXT.box, is_doubtful=True)])

    assert (violation.kind, violation.reason.code) == (DefectKind.WRONG_TEXT, "field_doubtful")
    assert violation.score == 1


def test_scope_check_digit_and_agreement_are_proposed():
    serials = [f"X{number:011}" for number in range(1000, 1200)]
    serials = [value for value in serials if has_valid_check_digit(value, CheckDigit.EURO)]
    lots = [f"K{index:03}" for index in range(20)]
    lot_element = replace(CODE, element="10")

    proposed = propose_rules(TEXT, serials)
    linked = propose_agreements([lot_element, TEXT], [{"code1": v, "text1": v} for v in lots])

    assert (proposed.scope, proposed.check_digit) == (Scope.UNIQUE, CheckDigit.EURO)
    assert propose_rules(TEXT, lots[:3] * 7).scope is Scope.PER_BATCH
    assert propose_rules(TEXT, lots[:1] * 20).scope is Scope.CONSTANT
    assert (linked[1].agrees_with, linked[1].scope) == (("code1",), Scope.PER_BATCH)


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"name": "code1"}, "unique name"),
        ({"box": (90, 10, 50, 10)}, "outside the design"),
        ({"format": "A{2"}, "malformed"),
        ({"scope": Scope.CONSTANT}, "needs a value"),
        ({"agrees_with": ("lot",)}, "'lot', which is not a field"),
        ({"min_grade": 1.5}, "no grade"),
        ({"orientation_deg": 45}, "orientation 45"),
    ],
)
def test_an_invalid_field_is_rejected(changes, message):
    with pytest.raises(EngineError, match=message):
        validate_fields([replace(TEXT, **changes), CODE], (100, 50))
