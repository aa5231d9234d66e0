"""Queries over designs, their recipe versions and their teach samples."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass

from sqlalchemy import (
    BindParameter,
    ColumnElement,
    Row,
    Select,
    bindparam,
    exists,
    func,
    or_,
    select,
)
from sqlalchemy.orm import Session, aliased

from db.prepared_query import PreparedQuery
from db.schema import (
    BatchRow,
    CaptureRow,
    DesignRow,
    DraftState,
    FindingRow,
    RecipeRow,
    RecipeSideRow,
    ScanRow,
    TeachSampleRow,
    UnitRow,
)

type CaptureRows = Sequence[Row[str, int, int, str, int, str]]
"""(batch name, unit number, capture id, scan hash, page, evidence hash), newest first."""

_TEACH_SAMPLES = PreparedQuery(select(TeachSampleRow.id).filter_by(sha256=bindparam("sha256")))


@dataclass(frozen=True)
class CaptureCriteria:
    """Selects the non-voided captures with evidence of one side of a design."""

    design_id: int
    side: str
    excluded_batch_state: str


def list_designs(session: Session) -> Sequence[DesignRow]:
    return session.scalars(select(DesignRow).order_by(DesignRow.name)).all()


def find_design(session: Session, name: str) -> DesignRow | None:
    return session.scalar(select(DesignRow).filter_by(name=name))


def find_design_with_model(session: Session, models: Collection[str]) -> DesignRow | None:
    query = select(DesignRow).join(RecipeRow).join(RecipeSideRow)
    return session.scalar(query.where(RecipeSideRow.model.in_(models)).order_by(DesignRow.id))


def select_related_design_ids(design_id: int | BindParameter[int]) -> Select[int]:
    """Build a subquery for `design_id`, its origin and all copies of that origin."""
    own, other = aliased(DesignRow), aliased(DesignRow)
    is_related = func.coalesce(own.origin_id, own.id) == func.coalesce(other.origin_id, other.id)
    return select(other.id).join(own, is_related).where(own.id == design_id)


def list_related_design_ids(session: Session, design_id: int) -> Sequence[int]:
    return session.scalars(select_related_design_ids(design_id)).all()


def get_teach_samples(session: Session, design_id: int) -> dict[str, str | None]:
    """Return the print fingerprints of the design's teach files, by file hash."""
    query = select(TeachSampleRow.sha256, TeachSampleRow.print_fingerprints).join(RecipeRow)
    query = query.where(RecipeRow.design_id.in_(select_related_design_ids(design_id)))
    return dict(session.execute(query.order_by(TeachSampleRow.id)).all())


def get_recipe(session: Session, design_id: int, version: int) -> RecipeRow:
    return session.scalars(select(RecipeRow).filter_by(design_id=design_id, version=version)).one()


def find_current_recipe(session: Session, design_id: int) -> RecipeRow | None:
    """Return the version that a new batch gets. Must agree with `RecipeRow.is_approved`."""
    state = RecipeRow.draft_state
    return _find_last_recipe(session, design_id, state.is_(None) | (state == DraftState.APPROVED))


def find_draft(session: Session, design_id: int) -> RecipeRow | None:
    """Return the last version if it is pending. Any later version supersedes a draft."""
    row = _find_last_recipe(session, design_id)
    return row if row and row.draft_state == DraftState.PENDING else None


def get_last_version(session: Session, design_id: int) -> int:
    """Return the highest version number, including drafts, or 0."""
    return row.version if (row := _find_last_recipe(session, design_id)) else 0


def list_recipe_sides(session: Session, recipe_id: int) -> Sequence[RecipeSideRow]:
    return session.scalars(select(RecipeSideRow).filter_by(recipe_id=recipe_id)).all()


def get_first_side_with_model(
    session: Session, design: str, side: str, model: str
) -> RecipeSideRow:
    """Return the side as teaching stored it, before any edit."""
    query = select(RecipeSideRow).filter_by(side=side, model=model).join(RecipeRow).join(DesignRow)
    query = query.where(DesignRow.name == design).order_by(RecipeRow.version)
    return session.scalars(query.limit(1)).one()


def list_versions(session: Session, design_id: int) -> Sequence[Row[RecipeRow, int]]:
    """Return (version, batch count) rows, newest first."""
    return session.execute(
        select(RecipeRow, func.count(BatchRow.id))
        .outerjoin(BatchRow, BatchRow.recipe_id == RecipeRow.id)
        .where(RecipeRow.design_id == design_id)
        .group_by(RecipeRow.id)
        .order_by(RecipeRow.version.desc())
    ).all()


def is_teach_sample(session: Session, sha256: str) -> bool:
    return bool(_TEACH_SAMPLES.fetch_rows(session, {"sha256": sha256}))


def find_scan_with_finding(
    session: Session, hashes: Collection[str], status: str
) -> Row[str, str] | None:
    """Return (scan hash, batch name) for a scan among `hashes` with a finding in `status`."""
    return session.execute(
        select(ScanRow.sha256, BatchRow.name)
        .join(CaptureRow, CaptureRow.scan_id == ScanRow.id)
        .join(FindingRow, FindingRow.capture_id == CaptureRow.id)
        .join(BatchRow, BatchRow.id == ScanRow.batch_id)
        .where(FindingRow.status == status, ScanRow.sha256.in_(hashes))
    ).first()


def list_captures_by_status(
    session: Session, criteria: CaptureCriteria, status: str, excluded_statuses: Collection[str]
) -> CaptureRows:
    """Return one row per finding in `status`.

    A finding in `excluded_statuses` on any scan of the unit, or on the same page in another batch,
    excludes the capture.
    """
    finding, capture, scan = aliased(FindingRow), aliased(CaptureRow), aliased(ScanRow)
    is_excluded = finding.capture_id == capture.id, finding.status.in_(excluded_statuses)
    same_page = scan.fingerprint == ScanRow.fingerprint, scan.page == ScanRow.page
    has_excluded_finding = or_(
        exists().where(*is_excluded, capture.unit_id == UnitRow.id),
        exists().where(*is_excluded, *same_page, capture.scan_id == scan.id, scan.id != ScanRow.id),
    )
    return _list_captures(session, criteria, FindingRow.status == status, ~has_excluded_finding)


def list_captures_by_top_finding(
    session: Session, criteria: CaptureCriteria, status: str, kind: str
) -> CaptureRows:
    """Return the captures whose top-scoring anomaly has `status` and `kind`."""
    other = aliased(FindingRow)
    is_outscored = exists().where(
        other.capture_id == CaptureRow.id,
        other.measurement.is_(None),
        other.reason_code.is_(None),
        other.score > FindingRow.score,
    )
    is_match = FindingRow.status == status, FindingRow.kind == kind, FindingRow.score.is_not(None)
    return _list_captures(session, criteria, *is_match, ~is_outscored)


def _find_last_recipe(
    session: Session, design_id: int, *conditions: ColumnElement[bool]
) -> RecipeRow | None:
    query = select(RecipeRow).filter_by(design_id=design_id).where(*conditions)
    return session.scalar(query.order_by(RecipeRow.version.desc()).limit(1))


def _list_captures(
    session: Session, criteria: CaptureCriteria, *conditions: ColumnElement[bool]
) -> CaptureRows:
    return session.execute(
        select(BatchRow.name, UnitRow.number, CaptureRow.id)
        .add_columns(ScanRow.sha256, ScanRow.page, CaptureRow.evidence)
        .select_from(FindingRow)
        .join(CaptureRow, CaptureRow.id == FindingRow.capture_id)
        .join(ScanRow, ScanRow.id == CaptureRow.scan_id)
        .join(UnitRow, UnitRow.id == CaptureRow.unit_id)
        .join(BatchRow, BatchRow.id == FindingRow.batch_id)
        .where(BatchRow.design_id == criteria.design_id)
        .where(BatchRow.state != criteria.excluded_batch_state, CaptureRow.side == criteria.side)
        .where(CaptureRow.evidence.is_not(None), ~FindingRow.voided, *conditions)
        .order_by(CaptureRow.id.desc())
    ).all()
