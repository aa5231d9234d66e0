import csv
import hashlib
import io
import json
from zipfile import ZipFile

import pytest

from engine.progress import run_to_completion
from qc_desktop.rules.acceptance import Disposition
from qc_desktop.services.batches import lifecycle
from qc_desktop.services.reporting.export import export_batch
from qc_desktop.services.review import decisions
from tests.support.environment import DESIGN


def export_files(env, name):
    run_to_completion(export_batch(env.auditor, name, path := env.directory / "export.zip"))
    with ZipFile(path) as archive:
        return {entry: archive.read(entry) for entry in archive.namelist()}


def parse_csv(data):
    return list(csv.DictReader(io.StringIO(data.decode("utf-8-sig"))))


def test_an_export_can_be_read_and_checked_without_the_program(env):
    lifecycle.open_batch(env.inspector, DESIGN, "B", lot_size=2)
    env.inspect_files("B", scans := env.write_scans("major", "fit"))
    decisions.confirm_findings(env.inspector, "B", [1])
    env.submit_batch("B")
    env.sign_batch("B", Disposition.SORT, reason="bite")
    files = export_files(env, "B")
    checksums = dict(
        line.split("  ")[::-1] for line in files.pop("SHA256SUMS").decode().splitlines()
    )
    assert checksums == {name: hashlib.sha256(data).hexdigest() for name, data in files.items()}
    assert files["report.pdf"] == env.save_report("B").read_bytes()
    assert json.loads(files["batch.json"])["batch"]["assessment"]["result"] == "rejected"
    originals = [files[row["stored_as"]] for row in parse_csv(files["captures.csv"])]
    assert originals == [scan.read_bytes() for scan in scans]
    (finding,) = parse_csv(files["findings.csv"])
    assert (finding["status"], finding["area_mm2"]) == ("confirmed", "2.0")
    assert {"findings/1.jpg", "findings/1-expected.jpg"} <= set(files)
    assert parse_csv(files["audit.csv"])[-1]["action"] == "sign"


@pytest.mark.parametrize("text", ["=1+1", "+1", "-1", "@SUM(A1)"])
def test_a_cell_that_looks_like_a_formula_stays_text(env, text):
    env.make_batch(text, "major", "fit")
    decisions.dismiss_findings(env.inspector, text, [1], reason=text)
    files = export_files(env, text)
    assert parse_csv(files["captures.csv"])[0]["batch"] == f"'{text}"
    assert parse_csv(files["audit.csv"])[-1]["reason"] == f"'{text}"


def test_an_export_contains_the_findings_of_a_voided_scan(env):
    env.make_batch("B", "major", "fit")
    decisions.void_scan(env.supervisor, "B", 1, "other lot", repeats_unit=None)
    run_to_completion(export_batch(env.auditor, "B", target := env.directory / "B.zip"))
    with ZipFile(target) as archive:
        (row,) = csv.DictReader(io.StringIO(archive.read("findings.csv").decode("utf-8-sig")))
        assert "findings/1.jpg" in archive.namelist()
    assert (row["severity"], row["voided"]) == ("major", "not a unit of this lot")
