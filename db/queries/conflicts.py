"""Queries over conflicts."""

from collections.abc import Collection, Sequence

from sqlalchemy import Row, bindparam, func, select
from sqlalchemy.orm import Session

from db.prepared_query import PreparedQuery
from db.schema import CaptureRow, ConflictRow, ScanRow, UnitRow

_CONFLICTS = select(ConflictRow).filter_by(batch_id=bindparam("batch_id")).order_by(ConflictRow.id)
_SCAN_CONFLICTS = PreparedQuery(
    _CONFLICTS.join(CaptureRow).where(CaptureRow.scan_id.in_(bindparam("scan_ids", expanding=True)))
)
_IS_VOIDED = func.coalesce(CaptureRow.void_cause, ScanRow.void_cause).is_not(None)
_CAPTURE_UNITS = PreparedQuery(
    select(CaptureRow.id, UnitRow.number, _IS_VOIDED)
    .select_from(CaptureRow)
    .join(UnitRow)
    .join(ScanRow)
    .where(CaptureRow.id.in_(bindparam("ids", expanding=True)))
)


def list_conflicts(
    session: Session, batch_id: int, scan_ids: Collection[int] | None = None
) -> Sequence[ConflictRow]:
    """Return a batch's conflicts: all, or those whose subject is in one of `scan_ids`."""
    if scan_ids is None:
        return session.scalars(_CONFLICTS, {"batch_id": batch_id}).all()
    params = {"batch_id": batch_id, "scan_ids": list(scan_ids)}
    return _SCAN_CONFLICTS.fetch_entities(session, params)


def list_capture_units(
    session: Session, capture_ids: Collection[int]
) -> Sequence[Row[int, int, bool]]:
    """Return (capture id, unit number, whether it is voided) for each of `capture_ids`."""
    return _CAPTURE_UNITS.fetch_rows(session, {"ids": list(capture_ids)})
