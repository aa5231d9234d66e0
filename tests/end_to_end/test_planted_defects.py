"""With the real engine, a planted defect reaches the batch's result at the right location.

Findings other than the planted one are dismissed, so a false alarm fails no test.
"""

import shutil
from contextlib import closing
from pathlib import Path

import numpy as np
import pytest

from engine.results import Side
from qc_desktop.services.batches.lifecycle import open_batch, read_batch
from qc_desktop.services.context import get_default_actor
from qc_desktop.services.inspection.ingestion import inspect_files
from qc_desktop.services.review import decisions
from qc_desktop.services.workspace.workspace import Workspace
from tests.support import labels

SHEET_ROWS, SHEET_COLUMNS = 2, 3
# Ignores the spot, which is at about (16, 11) mm in the design frame.
IGNORED_ZONE = "ignore:9,4,14,14"


@pytest.fixture
def actor(label_workspace, run_cli, tmp_path):
    with closing(Workspace(shutil.copytree(label_workspace, tmp_path / "workspace"))) as workspace:
        yield get_default_actor(workspace)


def write_duplex_scans(unit_count, spot_at):
    """Write a front and a back for each unit. `spot_at` is (unit number, side)."""
    for number in range(1, unit_count + 1):
        for index, side in enumerate(Side):
            defect = labels.SPOT if (number, side) == spot_at else None
            pixels = labels.render_label(200 + number, side, defect)
            labels.write_scan(Path(f"scans/{2 * number + index}.png"), pixels)


def render_sheet(side, spot_at=None):
    """`spot_at` is (row, column) from 1, as the scan shows it."""

    def render_cell(row, column):
        defect = labels.SPOT if (row, column) == spot_at else None
        return labels.render_label(300 + 10 * row + column, side, defect)

    rows, columns = range(1, SHEET_ROWS + 1), range(1, SHEET_COLUMNS + 1)
    return np.vstack([np.hstack([render_cell(row, column) for column in columns]) for row in rows])


def find_spots(batch):
    """Return (unit, capture, finding) for each compact finding where `labels.SPOT` is printed."""

    def is_spot(capture, finding):
        corner, size = np.reshape(finding.box, (2, 2))
        offset = corner + size / 2 - np.min(capture.region, axis=0) - labels.SPOT_CENTER_PX
        return np.abs(offset).max() < 8 and size.max() < 40

    return [
        (unit, capture, finding)
        for unit in batch.units
        for capture in unit.captures
        for finding in capture.findings
        if finding.box and is_spot(capture, finding)
    ]


def review_batch(actor, name):
    """Confirm the findings on the spot and dismiss all others."""
    batch = read_batch(actor, name)
    spot_ids = [finding.id for _, _, finding in find_spots(batch)]
    other_ids = [finding.id for finding in batch.findings if finding.id not in spot_ids]
    decisions.dismiss_findings(actor, name, other_ids, reason="False alarm")
    return decisions.confirm_findings(actor, name, spot_ids)


def assert_one_defective_unit_rejects(batch):
    assert sum(entry.defective_count for entry in batch.assessment.classes) == 1
    assert (batch.assessment.result, batch.assessment.blockers) == ("rejected", ())


def test_a_spot_on_a_back_rejects_the_batch_on_its_unit(actor, run_cli):
    write_duplex_scans(3, spot_at=(2, Side.BACK))
    records = run_cli("inspect label scans --batch B --lot-size 3 --json", status=1).records
    assert [(record["unit"], record["side"], record["side_assumed"]) for record in records] == [
        (number, side, False) for number in (1, 2, 3) for side in Side
    ]
    assert records[3]["verdict"] == "suspect"
    batch = review_batch(actor, "B")
    assert {(unit.number, capture.side) for unit, capture, _ in find_spots(batch)} == {(2, "back")}
    assert_one_defective_unit_rejects(batch)


def test_a_spot_on_a_sheets_back_is_reported_at_the_mirrored_column(actor, run_cli):
    pages = render_sheet(Side.FRONT), render_sheet(Side.BACK, spot_at=(2, 1))
    Path("sheet.tif").write_bytes(labels.encode_tiff(pages))
    run_cli("inspect label sheet.tif --batch B --lot-size 6", status=1)
    batch = review_batch(actor, "B")
    assert [[capture.side for capture in unit.captures] for unit in batch.units] == [list(Side)] * 6
    assert {
        (unit.location.row, unit.location.column, capture.side)
        for unit, capture, _ in find_spots(batch)
    } == {(2, 3, "back")}
    assert_one_defective_unit_rejects(batch)


def test_reinspection_finds_a_spot_that_the_earlier_recipe_ignored(actor, run_cli):
    write_duplex_scans(2, spot_at=(2, Side.FRONT))
    run_cli(f"design zones label {IGNORED_ZONE}")
    open_batch(actor, labels.DESIGN, "B", lot_size=2)
    list(inspect_files(actor, "B", sorted(Path("scans").iterdir())))
    assert find_spots(read_batch(actor, "B")) == []
    shutil.rmtree("scans")
    run_cli("design restore label 2")
    run_cli("batch reinspect B C --reason 'Zone removed'")
    batch = review_batch(actor, "C")
    assert {(unit.number, capture.side) for unit, capture, _ in find_spots(batch)} == {(2, "front")}
    assert_one_defective_unit_rejects(batch)
    assert read_batch(actor, "B").state == "replaced"
    run_cli("verify")


def test_measurements_of_the_real_checks_are_stored(actor):
    pixels = labels.render_label(201)
    labels.write_scan(Path("scans/1.png"), pixels)
    open_batch(actor, labels.DESIGN, "B")
    list(inspect_files(actor, "B", [Path("scans/1.png")]))
    (capture,) = read_batch(actor, "B").captures
    by_name = {measurement.name: measurement for measurement in capture.measurements}
    assert {"plate_strength.plate1", "colour.difference", "detail.ratio"} <= by_name.keys()
    assert by_name["plate_strength.plate1"].value == pytest.approx(100, abs=25)
