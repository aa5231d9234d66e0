"""Queries over readings and expected values. Those that run for every scan are prebuilt."""

from collections.abc import Collection, Sequence
from functools import cache
from typing import Any

from sqlalchemy import BindParameter, Integer, Row, bindparam, func, or_, select, union
from sqlalchemy.orm import Session, aliased

from db.prepared_query import PreparedQuery
from db.queries.recipes import select_related_design_ids
from db.schema import (
    BatchRow,
    CaptureRow,
    DesignRow,
    ExpectationRow,
    ReadingRow,
    ScanRow,
    SheetRow,
    UnitRow,
)

_READINGS = (
    select(ReadingRow.capture_id, ReadingRow.value_key)
    .select_from(ReadingRow)
    .join(CaptureRow, CaptureRow.id == ReadingRow.capture_id)
    .join(ScanRow, ScanRow.id == CaptureRow.scan_id)
    .join(UnitRow, UnitRow.id == CaptureRow.unit_id)
)
_ACTIVE_READINGS = _READINGS.where(
    CaptureRow.void_cause.is_(None), ScanRow.void_cause.is_(None), ReadingRow.value_key.is_not(None)
)
_FIELD_READINGS = (
    _ACTIVE_READINGS.add_columns(ReadingRow.value, ReadingRow.corrected_value)
    .add_columns(ReadingRow.is_doubtful, CaptureRow.unit_id, CaptureRow.scan_id)
    .add_columns(UnitRow.sheet_id, UnitRow.sheet_row, UnitRow.sheet_column, SheetRow.column_count)
    .outerjoin(SheetRow, SheetRow.id == UnitRow.sheet_id)
    .where(CaptureRow.side == bindparam("side"), ReadingRow.field == bindparam("field"))
)
_SCAN_IDS = bindparam("scan_ids", type_=Integer, expanding=True)
_IS_IN_BATCH = ReadingRow.batch_id == bindparam("batch_id")
_BATCH_READINGS = _FIELD_READINGS.where(_IS_IN_BATCH).order_by(ReadingRow.capture_id)
_FIRST_TRUSTED_READING = PreparedQuery(
    _BATCH_READINGS.where(
        or_(~ReadingRow.is_doubtful, ReadingRow.corrected_value.is_not(None))
    ).limit(1)
)
_READINGS_WITH_KEYS = PreparedQuery(
    _FIELD_READINGS.where(ReadingRow.value_key.in_(bindparam("keys", expanding=True)), _IS_IN_BATCH)
)
_EXPECTED_FIELDS = PreparedQuery(
    select(ExpectationRow.side, ExpectationRow.field).filter_by(batch_id=bindparam("batch_id"))
)
_CAPTURE_IDS = PreparedQuery(select(CaptureRow.id).where(CaptureRow.scan_id.in_(_SCAN_IDS)))


def list_expectations(session: Session, batch_id: int) -> Sequence[ExpectationRow]:
    query = select(ExpectationRow).filter_by(batch_id=batch_id).order_by(ExpectationRow.id)
    return session.scalars(query).all()


def list_expected_fields(session: Session, batch_id: int) -> list[tuple[str, str]]:
    """Return the (side, field) of each expectation, without loading its list of values."""
    return list(map(tuple, _EXPECTED_FIELDS.fetch_rows(session, {"batch_id": batch_id})))


def list_capture_ids(session: Session, scan_ids: Collection[int]) -> set[int]:
    return {row.id for row in _CAPTURE_IDS.fetch_rows(session, {"scan_ids": list(scan_ids)})}


def list_field_readings(
    session: Session,
    batch_id: int,
    side: str,
    field: str,
    scan_ids: Collection[int] | None,
    *,
    is_unique: bool,
) -> list[Row[Any]]:
    """Return a field's non-voided readings in capture order.

    With `scan_ids`, return only those that the rules need for these scans: the readings of their
    units, and then those with an equal value if `is_unique`, or else the batch's first trusted one.
    """
    params: dict[str, Any] = {"batch_id": batch_id, "side": side, "field": field}
    if scan_ids is None:
        return list(session.execute(_BATCH_READINGS, params))
    related = _prepare_related_readings()
    rows = list(related.fetch_rows(session, params | {"scan_ids": list(scan_ids)}))
    if is_unique:
        keys = list({row.value_key for row in rows})
        rows += _READINGS_WITH_KEYS.fetch_rows(session, params | {"keys": keys})
    else:
        rows += _FIRST_TRUSTED_READING.fetch_rows(session, params)
    return sorted({row.capture_id: row for row in rows}.values(), key=lambda row: row.capture_id)


def list_first_readings(session: Session, batch_id: int, side: str, prefix: str) -> dict[str, int]:
    """Map each field whose name starts with `prefix` to the first non-voided capture with it."""
    query = (
        _ACTIVE_READINGS.with_only_columns(ReadingRow.field, func.min(ReadingRow.capture_id))
        .where(ReadingRow.batch_id == batch_id, CaptureRow.side == side)
        .where(ReadingRow.field.startswith(prefix, autoescape=True))
        .group_by(ReadingRow.field)
    )
    return dict(sorted((field, capture_id) for field, capture_id in session.execute(query)))


def list_captures_without_reading(
    session: Session, batch_id: int, side: str, field: str
) -> Sequence[int]:
    """Return the ids of the non-voided captures that the engine scored, and that lack `field`."""
    read_ids = select(ReadingRow.capture_id).filter_by(batch_id=batch_id, field=field)
    query = (
        select(CaptureRow.id)
        .join(ScanRow, ScanRow.id == CaptureRow.scan_id)
        .where(ScanRow.batch_id == batch_id, ScanRow.void_cause.is_(None))
        .where(CaptureRow.side == side, CaptureRow.void_cause.is_(None))
        .where(CaptureRow.score.is_not(None), CaptureRow.id.not_in(read_ids))
    )
    return session.scalars(query.order_by(CaptureRow.id)).all()


def list_other_batch_matches(
    session: Session, batch: BatchRow, side: str, field: str, scan_ids: Collection[int] | None
) -> Sequence[Row[Any]]:
    """Return the design's readings in other batches that equal one of `batch`, oldest first.

    The field's name counts only within one recipe version, since another may have renamed it.
    """
    query = _prepare_other_batch_matches(is_whole_batch=scan_ids is None)
    params = {"batch_id": batch.id, "design_id": batch.design_id, "recipe_id": batch.recipe_id}
    rows = query.fetch_rows(
        session, {**params, "side": side, "field": field, "scan_ids": list(scan_ids or ())}
    )
    return sorted(rows, key=lambda row: row.capture_id)


def search_readings(
    session: Session, value_key: str, design_id: int | None, limit: int
) -> Sequence[Row[Any]]:
    """Return the captures that have a reading with `value_key`, voided or not, newest first."""
    query = (
        _READINGS.add_columns(UnitRow.number, CaptureRow.scan_id, BatchRow.lot, BatchRow.state)
        .add_columns(BatchRow.name.label("batch"), DesignRow.name.label("design"))
        .add_columns(ScanRow.imported_at)
        .join(BatchRow, BatchRow.id == ReadingRow.batch_id)
        .join(DesignRow, DesignRow.id == BatchRow.design_id)
        .where(ReadingRow.value_key == value_key)
    )
    query = query if design_id is None else query.where(BatchRow.design_id == design_id)
    query = query.distinct().order_by(ReadingRow.capture_id.desc()).limit(limit)
    return session.execute(query).all()


@cache
def _prepare_related_readings() -> PreparedQuery:
    """Select a field's readings on the units of `scan_ids`, and the other units of their sheets."""
    capture, unit, neighbour = aliased(CaptureRow), aliased(UnitRow), aliased(UnitRow)
    own_ids = select(capture.unit_id.label("id")).where(capture.scan_id.in_(_SCAN_IDS))
    sheet_ids = select(unit.sheet_id).where(unit.id.in_(own_ids))
    neighbour_ids = select(neighbour.id).where(
        neighbour.batch_id == bindparam("batch_id"), neighbour.sheet_id.in_(sheet_ids)
    )
    unit_ids = select(union(own_ids, neighbour_ids).subquery().c.id)
    return PreparedQuery(_FIELD_READINGS.where(CaptureRow.unit_id.in_(unit_ids)))


@cache
def _prepare_other_batch_matches(*, is_whole_batch: bool) -> PreparedQuery:
    own, own_capture, own_scan = aliased(ReadingRow), aliased(CaptureRow), aliased(ScanRow)
    parameters: list[BindParameter[Any]] = [*map(bindparam, ("batch_id", "side", "field"))]
    batch_id, side, field = parameters
    return PreparedQuery(
        _ACTIVE_READINGS.add_columns(own.capture_id.label("own_capture_id"), UnitRow.number)
        .add_columns(BatchRow.name, BatchRow.lot, BatchRow.state)
        .join(BatchRow, BatchRow.id == ReadingRow.batch_id)
        .join(own, own.value_key == ReadingRow.value_key)
        .join(own_capture, own_capture.id == own.capture_id)
        .join(own_scan, own_scan.id == own_capture.scan_id)
        .where(own.field == field, own_capture.side == side, CaptureRow.side == side)
        .where(own.batch_id == batch_id if is_whole_batch else own_scan.id.in_(_SCAN_IDS))
        .where(BatchRow.design_id.in_(select_related_design_ids(bindparam("design_id"))))
        .where(BatchRow.id != batch_id)
        .where(or_(ReadingRow.field == field, BatchRow.recipe_id != bindparam("recipe_id")))
        .where(ScanRow.fingerprint != own_scan.fingerprint)
    )
