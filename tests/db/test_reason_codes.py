"""Reasons are stored as codes with parameters, and rendered when they are read."""

import errno

import pytest

from engine.errors import EngineError, UninspectableError
from engine.reasons import Reason
from engine.results import InspectionResult, Verdict
from qc_desktop.services.review import decisions
from tests.services.test_export import export_files, parse_csv
from tests.support.pdf import read_pdf_text

BRACES = "{0.__class__} {detail} %s {"


def inspect_with_reason(env, reason):
    env.engine.fixed_results = [InspectionResult(1, Verdict.UNINSPECTABLE, reason)]
    return env.make_batch("B", "fit", lot_size=2).captures[0]


def test_code_is_stored_without_text_and_parameters_stay_literal(anon_env):
    capture = inspect_with_reason(anon_env, Reason("file_unreadable", {"detail": BRACES}))
    assert capture.reason == f"The file cannot be read ({BRACES})."
    (stored,) = anon_env.run_sql("SELECT reason, reason_code FROM captures")
    assert tuple(stored) == (None, "file_unreadable")
    (row,) = parse_csv(export_files(anon_env, "B")["captures.csv"])
    assert (row["reason"], row["reason_code"]) == (capture.reason, "file_unreadable")


@pytest.mark.only_on("sqlite")
@pytest.mark.parametrize(
    ("reason", "expected"),
    [
        (Reason("foil_missing"), "foil_missing"),
        (Reason("foil_missing", {"side": BRACES}), f"foil_missing, side={BRACES}"),
        (Reason("scan_too_small"), "scan_too_small"),
        (Reason("scan_too_small", {"dpi": "high"}), "scan_too_small, dpi=high"),
        (Reason("scan_too_small", {"dpi": None}), "scan_too_small, dpi=None"),
    ],
)
def test_reason_from_a_newer_version_displays_as_its_code(anon_env, reason, expected):
    assert inspect_with_reason(anon_env, reason).reason == expected
    assert reason.code in read_pdf_text(anon_env.save_report("B"))


def test_finding_of_an_unknown_check_can_be_reviewed(anon_env):
    anon_env.make_batch("B", "major", "fit")
    anon_env.run_sql("UPDATE findings SET detector = 'foil', reason_code = 'foil.area'")
    (finding,) = decisions.confirm_findings(anon_env.inspector, "B", [1]).findings
    assert (finding.size_text, finding.origin_text) == ("foil.area", "the foil detector")
    assert "foil.area" in read_pdf_text(anon_env.save_report("B"))


def test_old_english_is_displayed_and_copied(anon_env):
    anon_env.make_batch("B", "uninspectable", lot_size=5)
    anon_env.run_sql(
        "UPDATE captures SET reason = 'Old {text}.', reason_code = NULL, reason_parameters = NULL"
    )
    batch = decisions.record_visual_check(anon_env.inspector, "B", 1, None, "torn", unit_count=2)
    assert [(c.reason, c.reason_code) for c in batch.captures] == [("Old {text}.", None)] * 2


def test_units_of_an_unreadable_scan_share_its_code(anon_env):
    anon_env.make_batch("B", "uninspectable", lot_size=5)
    decisions.record_visual_check(anon_env.inspector, "B", 1, None, "torn", unit_count=2)
    stored = anon_env.run_sql("SELECT reason, reason_code FROM captures")
    assert list(map(tuple, stored)) == [(None, "design_not_found")] * 2


@pytest.mark.only_on("sqlite")
@pytest.mark.parametrize(
    ("error", "code", "expected_start"),
    [
        (KeyError(), "unexpected_error_logged", "Something unexpected went wrong (KeyError)."),
        (EngineError(BRACES), "inspection_failed", f"{BRACES} Scan it again"),
        (OSError(errno.EIO, "I/O error"), "inspection_failed", "I/O error. Check the path"),
        (UninspectableError(Reason("scan_blank")), "scan_blank", "The scan is blank"),
    ],
)
def test_engine_error_becomes_a_code(anon_env, error, code, expected_start):
    def raise_error(_finding):
        raise error

    anon_env.engine.transform_finding = raise_error
    (capture,) = anon_env.make_batch("B", "major", lot_size=2).captures
    assert capture.reason_code == code
    assert capture.reason.startswith(expected_start)
