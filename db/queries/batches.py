"""Queries over batches, their amendments and the switching events of their designs."""

from collections.abc import Collection, Sequence
from datetime import datetime
from typing import Any

from sqlalchemy import ColumnElement, Row, bindparam, func, select
from sqlalchemy.orm import Session, aliased

from db.identifiers import list_equivalents
from db.prepared_query import PreparedQuery
from db.queries.recipes import select_related_design_ids
from db.schema import (
    AmendmentRow,
    BatchRow,
    DesignRow,
    PendingFileRow,
    ReportRow,
    ScanRow,
    SwitchRow,
)

_BATCH_BY_NAME = select(BatchRow).filter_by(name=bindparam("name"))
_LATER_BATCH = aliased(BatchRow)
_LATER_SUBMISSIONS = PreparedQuery(
    select(_LATER_BATCH.name)
    .join(
        BatchRow,
        (_LATER_BATCH.design_id == BatchRow.design_id) & (_LATER_BATCH.lot == BatchRow.lot),
    )
    .where(BatchRow.id == bindparam("batch_id"), BatchRow.submission > 0)
    .where(_LATER_BATCH.submission > BatchRow.submission)
    .order_by(_LATER_BATCH.submission.desc(), _LATER_BATCH.id.desc())
)


def find_batch(session: Session, name: str) -> BatchRow | None:
    return session.scalar(_BATCH_BY_NAME, {"name": name})


def list_batch_names(session: Session) -> Sequence[str]:
    """Return the names, newest first."""
    return session.scalars(select(BatchRow.name).order_by(BatchRow.id.desc())).all()


def find_latest_batch_id(session: Session) -> int | None:
    return session.scalar(select(func.max(BatchRow.id)))


def list_batches(session: Session, limit: int | None) -> Sequence[Row[BatchRow, str, ReportRow]]:
    """Return (batch, design name, current revision's report or None) rows, newest first."""
    is_current = (ReportRow.batch_id == BatchRow.id) & (ReportRow.revision == BatchRow.revision)
    query = (
        select(BatchRow, DesignRow.name, ReportRow)
        .join(DesignRow, DesignRow.id == BatchRow.design_id)
        .outerjoin(ReportRow, is_current)
    )
    return session.execute(query.order_by(BatchRow.id.desc()).limit(limit)).all()


def list_submissions(session: Session, design_id: int, lot: str) -> Sequence[BatchRow]:
    """Return the batches of `lot` (by identifier key) in order, excluding screenings."""
    conditions = BatchRow.design_id == design_id, BatchRow.submission > 0
    query = select(BatchRow).where(*conditions, _build_lot_filter(session, lot, *conditions))
    return session.scalars(query.order_by(BatchRow.submission, BatchRow.id)).all()


def list_screenings(session: Session, design_id: int, lot: str) -> Sequence[BatchRow]:
    """Return the screenings of `lot` under the design and its copies, oldest first."""
    conditions = (
        BatchRow.design_id.in_(select_related_design_ids(design_id)),
        BatchRow.submission == 0,
        BatchRow.is_first_article.is_not(True),
    )
    query = select(BatchRow).where(*conditions, _build_lot_filter(session, lot, *conditions))
    return session.scalars(query.order_by(BatchRow.id)).all()


def find_resubmission(session: Session, batch_id: int) -> str | None:
    """Return the latest resubmission's name. Decodes no row, so it works on corrupt records."""
    name: str | None = _LATER_SUBMISSIONS.fetch_scalar(session, {"batch_id": batch_id})
    return name


def list_predecessor_ids(session: Session, batch: BatchRow, state: str) -> Sequence[int]:
    """Return the ids of the lot's batches in `state` that are screenings or this submission."""
    conditions = BatchRow.design_id == batch.design_id, BatchRow.state == state
    is_same_lot = _build_lot_filter(session, batch.lot, *conditions)
    query = select(BatchRow.id).where(*conditions, is_same_lot)
    return session.scalars(query.where(BatchRow.submission.in_((0, batch.submission)))).all()


def list_amendments(session: Session, batch_ids: Collection[int]) -> Sequence[AmendmentRow]:
    query = select(AmendmentRow).where(AmendmentRow.batch_id.in_(batch_ids))
    return session.scalars(query.order_by(AmendmentRow.id)).all()


def list_batch_scans(session: Session, batch_id: int) -> Sequence[ScanRow]:
    return session.scalars(select(ScanRow).filter_by(batch_id=batch_id)).all()


def list_batch_files(session: Session, batch_id: int, state: str) -> Sequence[Row[Any]]:
    """Return the enqueued files in `state`, as rows with the attributes of `PendingFileRow`."""
    query = select(*PendingFileRow.label_columns()).where(
        PendingFileRow.batch_id == batch_id, PendingFileRow.state == state
    )
    return session.execute(query.order_by(PendingFileRow.id)).all()


def list_lot_outcomes(
    session: Session, design_id: int
) -> Sequence[Row[int, str, Any, Any, datetime | None, datetime | None]]:
    """Return the switching columns of each lot's first submission, oldest first."""
    query = select(
        BatchRow.id,
        BatchRow.lot,
        BatchRow.outcomes,
        BatchRow.earlier_outcomes,
        BatchRow.first_rejected_at,
        BatchRow.submitted_at,
    ).filter_by(design_id=design_id, submission=1)
    return session.execute(query.order_by(BatchRow.id)).all()


def list_switches(session: Session, design_id: int) -> Sequence[SwitchRow]:
    query = select(SwitchRow).filter_by(design_id=design_id)
    return session.scalars(query.order_by(SwitchRow.id)).all()


def _build_lot_filter(
    session: Session, lot: str, *conditions: ColumnElement[bool]
) -> ColumnElement[bool]:
    """Match every spelling of `lot` among the batches that meet `conditions`."""
    lots = session.scalars(select(BatchRow.lot).where(*conditions).distinct())
    return BatchRow.lot.in_(list_equivalents(lot, lots))
