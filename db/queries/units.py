"""Queries over units, their captures and their findings."""

from collections.abc import Iterable, Sequence
from enum import Enum, auto
from typing import Any, NamedTuple

from sqlalchemy import Integer, Row, bindparam, case, distinct, func, select
from sqlalchemy.orm import Session

from db.prepared_query import PreparedQuery
from db.schema import CaptureRow, FindingRow, ReadingRow, ScanRow, SheetRow, UnitRow


class UnitKey(Enum):
    """The table whose ids select the units."""

    BATCH = auto()
    UNIT = auto()
    SCAN = auto()


class UnitDetails(NamedTuple):
    captures: Sequence[Row[Any]]
    """`CaptureRow`'s attributes, with columns of the scan, unit and sheet, in sample order."""
    findings: Sequence[Row[Any]]
    """`FindingRow`'s attributes and the unit's `number`, in id order."""
    readings: Sequence[Row[Any]]
    """`ReadingRow`'s attributes, in id order."""


class UnitSeverities(NamedTuple):
    number: int
    position: int | None
    """1-based among the counted units in sample order; None if the unit is not counted."""
    severities: list[str]


_SAMPLE_ORDER = func.coalesce(UnitRow.beside, UnitRow.number), UnitRow.number
_VOID_COLUMNS = {
    capture_column.key: func.coalesce(capture_column, scan_column).label(capture_column.key)
    for capture_column, scan_column in (
        (CaptureRow.void_cause, ScanRow.void_cause),
        (CaptureRow.void_reason, ScanRow.void_reason),
        (CaptureRow.voided_by, ScanRow.voided_by),
    )
}
_CAPTURES = (
    select(*(_VOID_COLUMNS.get(column.name, column) for column in CaptureRow.label_columns()))
    .add_columns(ScanRow.file, ScanRow.page, ScanRow.sha256, ScanRow.not_counted)
    .add_columns(UnitRow.number, UnitRow.sheet_row, UnitRow.sheet_column)
    .add_columns(SheetRow.number.label("sheet"), SheetRow.row_count, SheetRow.column_count)
    .select_from(UnitRow)
    .join(CaptureRow, CaptureRow.unit_id == UnitRow.id)
    .join(ScanRow, ScanRow.id == CaptureRow.scan_id)
    .outerjoin(SheetRow, SheetRow.id == UnitRow.sheet_id)
    .order_by(*_SAMPLE_ORDER, CaptureRow.id)
)
_FINDINGS = (
    select(*FindingRow.label_columns(), UnitRow.number)
    .select_from(UnitRow)
    .join(CaptureRow, CaptureRow.unit_id == UnitRow.id)
    .join(FindingRow, FindingRow.capture_id == CaptureRow.id)
    .where(FindingRow.status != bindparam("excluded_status"))
    .order_by(FindingRow.id)
)
_READINGS = (
    select(*ReadingRow.label_columns())
    .select_from(UnitRow)
    .join(CaptureRow, CaptureRow.unit_id == UnitRow.id)
    .join(ReadingRow, ReadingRow.capture_id == CaptureRow.id)
    .order_by(ReadingRow.id)
)
_IDS = bindparam("ids", type_=Integer, expanding=True)
_DETAIL_QUERIES = {
    key: [PreparedQuery(query.where(condition)) for query in (_CAPTURES, _FINDINGS, _READINGS)]
    for key, condition in {
        UnitKey.BATCH: UnitRow.batch_id.in_(_IDS),
        UnitKey.UNIT: UnitRow.id.in_(_IDS),
        UnitKey.SCAN: UnitRow.id.in_(
            select(CaptureRow.unit_id).where(CaptureRow.scan_id.in_(_IDS))
        ),
    }.items()
}

# These aggregates must agree with `Unit.is_void` and `Unit.is_counted` in the domain.
_ACTIVE_CAPTURES = (
    select()
    .select_from(UnitRow)
    .join(CaptureRow, CaptureRow.unit_id == UnitRow.id)
    .join(ScanRow, ScanRow.id == CaptureRow.scan_id)
    .where(UnitRow.batch_id == bindparam("batch_id"))
    .where(CaptureRow.void_cause.is_(None), ScanRow.void_cause.is_(None))
)
_ACTIVE_UNIT_COUNT = _ACTIVE_CAPTURES.add_columns(func.count(distinct(UnitRow.id)))
_LARGEST_SCAN = (
    _ACTIVE_CAPTURES.add_columns(ScanRow.id).group_by(ScanRow.id).order_by(func.count().desc())
).limit(1)
_IS_COUNTED = func.min(case((ScanRow.not_counted != "", 0), else_=1))
_POSITION = case((_IS_COUNTED == 1, func.sum(_IS_COUNTED).over(order_by=_SAMPLE_ORDER)))
_SEVERITIES = func.aggregate_strings(
    case((FindingRow.status == bindparam("status"), FindingRow.severity)), ","
)
# One grouping pass: a join of two subqueries becomes quadratic if the planner's estimates are low.
_UNIT_SUMMARIES = (
    _ACTIVE_CAPTURES.add_columns(UnitRow.number, _POSITION.label("position"))
    .add_columns(_SEVERITIES.label("severities"))
    .outerjoin(FindingRow, FindingRow.capture_id == CaptureRow.id)
    .group_by(UnitRow.number, UnitRow.beside)
    .subquery()
)
_UNIT_SEVERITIES = select(_UNIT_SUMMARIES).where(_UNIT_SUMMARIES.c.severities.is_not(None))


def fetch_unit_details(
    session: Session, key: UnitKey, ids: Iterable[int], *, excluded_status: str
) -> UnitDetails:
    """Return the rows of the units that `ids` select, without findings in `excluded_status`."""
    session.flush()
    parameters = {"ids": list(ids), "excluded_status": excluded_status}
    return UnitDetails(*(query.fetch_rows(session, parameters) for query in _DETAIL_QUERIES[key]))


def find_unit(session: Session, batch_id: int, number: int) -> UnitRow | None:
    """Return unit `number`, unless manual pairing has left it without captures."""
    has_captures = select(CaptureRow.id).where(CaptureRow.unit_id == UnitRow.id).exists()
    query = select(UnitRow).filter_by(batch_id=batch_id, number=number)
    return session.scalar(query.where(has_captures))


def count_active_units(session: Session, batch_id: int) -> int:
    """Count the units that have a non-voided capture."""
    session.flush()
    return int(session.scalars(_ACTIVE_UNIT_COUNT, {"batch_id": batch_id}).one())


def find_largest_scan_id(session: Session, batch_id: int) -> int | None:
    """Return the id of the batch's scan with the most non-voided captures."""
    session.flush()
    return session.scalar(_LARGEST_SCAN, {"batch_id": batch_id})


def list_unit_severities(session: Session, batch_id: int, status: str) -> list[UnitSeverities]:
    """Return a record for each unit that has a non-voided finding in `status`."""
    session.flush()
    rows = session.execute(_UNIT_SEVERITIES, {"batch_id": batch_id, "status": status})
    return [UnitSeverities(row.number, row.position, row.severities.split(",")) for row in rows]


def list_capture_findings(session: Session, capture_id: int) -> list[FindingRow]:
    query = select(FindingRow).filter_by(capture_id=capture_id)
    return list(session.scalars(query.order_by(FindingRow.id)))


def list_scan_findings(session: Session, scan_id: int) -> list[FindingRow]:
    query = select(FindingRow).join(CaptureRow, CaptureRow.id == FindingRow.capture_id)
    return list(session.scalars(query.where(CaptureRow.scan_id == scan_id).order_by(FindingRow.id)))
