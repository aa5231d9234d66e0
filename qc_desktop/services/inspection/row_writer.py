"""Insert the scan, capture and finding rows of an inspected page."""

from datetime import UTC, datetime
from typing import Any, TypedDict

from sqlalchemy.orm import Session

from db.database import insert_row
from db.queries import recipes as recipe_queries
from db.queries import scans as scan_queries
from db.schema import BatchRow, CaptureRow, FindingRow, ReadingRow, ScanRow, UnitRow
from engine.results import Side
from i18n import Message
from qc_desktop.domain.units import VoidCause
from qc_desktop.services.inspection.finding_columns import Columns
from qc_desktop.services.inspection.page_inspector import PageResult
from qc_desktop.services.inspection.pending import get_station_name
from qc_desktop.services.inspection.result_writer import CaptureData


class DenormalizedColumns(TypedDict):
    """The columns that a finding copies from its capture, scan and unit."""

    batch_id: int
    unit_id: int
    side: str
    sheet_row: int | None
    sheet_column: int | None
    voided: bool


def add_scan(
    session: Session, batch: BatchRow, user: str, page: PageResult, **columns: Any
) -> ScanRow:
    scan = ScanRow(
        batch_id=batch.id,
        file=page.scan.name,
        page=page.number,
        more_pages=page.has_more,
        sha256=page.sha256,
        fingerprint=page.scan.fingerprint,
        is_copy=bool(find_other_batch(session, batch.id, page.scan.fingerprint)),
        imported_by=user,
        imported_at=(now := datetime.now(UTC)),
        station=get_station_name(),
        scanned_at=now,
        **columns,
    )
    return insert_row(session, scan)


def add_capture(
    session: Session, scan: ScanRow, unit: UnitRow, data: CaptureData, default_side: Side
) -> CaptureRow:
    """Insert a capture with its findings and readings. `default_side` applies if it has none."""
    location = data.location
    capture = CaptureRow.from_columns(
        data.columns,
        scan_id=scan.id,
        unit_id=unit.id,
        recipe_id=session.get_one(BatchRow, scan.batch_id).recipe_id,
        side=location.side or default_side,
        side_assumed=location.side is None,
        region=location.region,
    )
    insert_row(session, capture)
    for columns in data.findings:
        add_finding(session, capture, columns)
    for columns in data.readings:
        reading = ReadingRow.from_columns(columns, capture_id=capture.id, batch_id=scan.batch_id)
        insert_row(session, reading)
    return capture


def add_finding(session: Session, capture: CaptureRow, columns: Columns) -> FindingRow:
    proposed = {"proposed_kind": columns["kind"], "proposed_severity": columns["severity"]}
    denormalized = get_denormalized_columns(session, capture)
    return insert_row(
        session, FindingRow.from_columns(denormalized | proposed | columns, capture_id=capture.id)
    )


def get_denormalized_columns(session: Session, capture: CaptureRow) -> DenormalizedColumns:
    unit = session.get_one(UnitRow, capture.unit_id)
    return {
        "batch_id": unit.batch_id,
        "unit_id": unit.id,
        "side": capture.side,
        "sheet_row": unit.sheet_row,
        "sheet_column": unit.sheet_column,
        "voided": bool(capture.void_cause or session.get_one(ScanRow, capture.scan_id).void_cause),
    }


def get_exclusion_reason(session: Session, batch_id: int, fingerprint: str) -> str | None:
    """Return a reason if the file is no random sample: a teach sample, or in another batch."""
    other = find_other_batch(session, batch_id, fingerprint)
    return get_teach_exclusion_reason(session, fingerprint) or (
        other and Message("The file is from batch {other}.", other=other)
    )


def find_other_batch(session: Session, batch_id: int, fingerprint: str) -> str | None:
    return scan_queries.find_other_batch_name(
        session, batch_id, fingerprint, ignored_void_cause=VoidCause.NOT_THIS_LOT
    )


def get_teach_exclusion_reason(session: Session, fingerprint: str) -> str | None:
    is_sample = recipe_queries.is_teach_sample(session, fingerprint)
    return Message("The file is from a teach set.") if is_sample else None
