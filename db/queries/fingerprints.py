"""Queries over the print fingerprints of captures and teach samples."""

from collections.abc import Collection, Sequence
from typing import Any

from sqlalchemy import Integer, Row, bindparam, func, select
from sqlalchemy.orm import Session

from db.prepared_query import PreparedQuery
from db.queries.recipes import select_related_design_ids
from db.schema import BatchRow, CaptureRow, RecipeRow, ScanRow, TeachSampleRow, UnitRow

_FINGERPRINTS = (
    select(CaptureRow.id, CaptureRow.print_fingerprint)
    .join(ScanRow)
    .where(CaptureRow.print_fingerprint.is_not(None))
)
_DESIGN_RECIPE_IDS = select(RecipeRow.id).where(
    RecipeRow.design_id.in_(select_related_design_ids(bindparam("design_id")))
)
_LATEST_DESIGN_FINGERPRINTS = PreparedQuery(
    select(CaptureRow.id, CaptureRow.print_fingerprint)
    .where(CaptureRow.id > bindparam("after_id"), CaptureRow.recipe_id.in_(_DESIGN_RECIPE_IDS))
    .where(CaptureRow.print_fingerprint.is_not(None))
    .order_by(CaptureRow.id.desc())
    .limit(bindparam("limit", type_=Integer))
)
_SCAN_FINGERPRINTS = PreparedQuery(
    select(CaptureRow.id, CaptureRow.unit_id, CaptureRow.print_fingerprint)
    .where(CaptureRow.scan_id == bindparam("scan_id"), CaptureRow.print_fingerprint.is_not(None))
    .order_by(CaptureRow.id)
)
_CAPTURE_ORIGINS = PreparedQuery(
    select(CaptureRow.id, CaptureRow.scan_id, CaptureRow.unit_id, UnitRow.number)
    .add_columns(func.coalesce(CaptureRow.void_cause, ScanRow.void_cause).label("void_cause"))
    .add_columns(ScanRow.fingerprint.label("file_fingerprint"), ScanRow.batch_id)
    .add_columns(BatchRow.name.label("batch"), BatchRow.state.label("batch_state"))
    .join_from(CaptureRow, ScanRow)
    .join(UnitRow, UnitRow.id == CaptureRow.unit_id)
    .join(BatchRow, BatchRow.id == ScanRow.batch_id)
    .where(CaptureRow.id.in_(bindparam("ids", expanding=True)))
    .order_by(CaptureRow.id)
)


def list_batch_fingerprints(session: Session, batch_id: int) -> Sequence[Row[int, Any]]:
    """Return (capture id, fingerprint) for the captures of one batch."""
    return session.execute(_FINGERPRINTS.where(ScanRow.batch_id == batch_id)).all()


def list_design_fingerprints(
    session: Session, design_id: int, after_id: int, limit: int
) -> Sequence[Row[int, Any]]:
    """Return (capture id, fingerprint) for a design's latest captures with id above `after_id`."""
    params = {"design_id": design_id, "after_id": after_id, "limit": limit}
    return _LATEST_DESIGN_FINGERPRINTS.fetch_rows(session, params)


def list_teach_fingerprints(session: Session, design_id: int) -> Sequence[str | None]:
    """Return the concatenated fingerprints of each file that has taught the design."""
    query = select(TeachSampleRow.print_fingerprints).join(RecipeRow)
    design_ids = select_related_design_ids(design_id)
    return session.scalars(query.where(RecipeRow.design_id.in_(design_ids))).all()


def list_scan_fingerprints(session: Session, scan_id: int) -> Sequence[Row[int, int, Any]]:
    """Return (capture id, unit id, fingerprint) for the captures of one scan."""
    return _SCAN_FINGERPRINTS.fetch_rows(session, {"scan_id": scan_id})


def list_capture_origins(session: Session, capture_ids: Collection[int]) -> Sequence[Row[Any]]:
    """Return the scan, unit and batch of each of `capture_ids`, oldest first."""
    return _CAPTURE_ORIGINS.fetch_rows(session, {"ids": list(capture_ids)})
