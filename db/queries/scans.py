"""Queries over stored scans and their units. Those that run for every scan are prebuilt."""

from collections.abc import Sequence

from sqlalchemy import Integer, Row, bindparam, func, select
from sqlalchemy.orm import Session, aliased

from db.prepared_query import PreparedQuery
from db.queries.recipes import select_related_design_ids
from db.schema import BatchRow, CaptureRow, ScanRow, SheetRow, UnitRow

_FILE_SCANS = select(ScanRow).filter_by(
    batch_id=bindparam("batch_id"), fingerprint=bindparam("fingerprint")
)
_FILE_SCANS_BY_PAGE = PreparedQuery(_FILE_SCANS.order_by(ScanRow.page))
_PAGE_SCANS = PreparedQuery(_FILE_SCANS.filter_by(page=bindparam("page")))
_LAST_PAGE = PreparedQuery(_FILE_SCANS.order_by(ScanRow.page.desc()).limit(1))
_FIRST_IDS = select(func.min(ScanRow.id)).filter_by(fingerprint=bindparam("fingerprint"))
_FIRST_PAGES = select(ScanRow).where(ScanRow.id.in_(_FIRST_IDS.group_by(ScanRow.batch_id)))

_NEWEST_FIRST = select(ScanRow).order_by(ScanRow.id.desc())
_HAS_FEED_PREFIX = func.substr(
    ScanRow.feed, 1, bindparam("prefix_length", type_=Integer)
) == bindparam("feed_prefix")
_LATEST_BY_FILE = PreparedQuery(
    _NEWEST_FIRST.where(_HAS_FEED_PREFIX, ScanRow.file == bindparam("file")).limit(1)
)
_LATEST_FINAL_PAGES = _NEWEST_FIRST.where(
    _HAS_FEED_PREFIX | (ScanRow.batch_id == bindparam("batch_id")), ~ScanRow.more_pages
).limit(bindparam("limit", type_=Integer))

_PAIRABLE = (
    select(ScanRow)
    .filter_by(batch_id=bindparam("batch_id"), feed=bindparam("feed"), void_cause=None)
    .where(ScanRow.first_side.is_not(None))
)
_LATEST_PAIRABLE = _PAIRABLE.order_by(ScanRow.id.desc()).limit(bindparam("limit", type_=Integer))
_LATEST_PAIRABLE_UP_TO = _LATEST_PAIRABLE.where(ScanRow.id <= bindparam("max_id"))

_OTHER_BATCHES = PreparedQuery(
    select(BatchRow.name)
    .join(ScanRow, ScanRow.batch_id == BatchRow.id)
    .where(ScanRow.fingerprint == bindparam("fingerprint"), BatchRow.id != bindparam("batch_id"))
    .where(ScanRow.void_cause.is_distinct_from(bindparam("ignored_void_cause")))
    .order_by(ScanRow.id)
)
_PAGE_COPIES = PreparedQuery(
    select(ScanRow)
    .filter_by(fingerprint=bindparam("fingerprint"), page=bindparam("page"))
    .join(BatchRow, BatchRow.id == ScanRow.batch_id)
    .where(BatchRow.design_id.in_(select_related_design_ids(bindparam("design_id"))))
    .where(ScanRow.id != bindparam("scan_id"))
    .order_by(ScanRow.id)
)
_SCAN_UNITS = (
    select(UnitRow, CaptureRow.id)
    .join(CaptureRow, CaptureRow.unit_id == UnitRow.id)
    .where(CaptureRow.scan_id == bindparam("scan_id"))
    .order_by(CaptureRow.id)
)
_PARTNER = aliased(CaptureRow)
_PARTNER_SCANS = (
    select(ScanRow, CaptureRow.id)
    .select_from(CaptureRow)
    .join(_PARTNER, _PARTNER.unit_id == CaptureRow.unit_id)
    .join(ScanRow, ScanRow.id == _PARTNER.scan_id)
    .where(CaptureRow.scan_id == bindparam("scan_id"), ScanRow.id < bindparam("scan_id"))
    .where(ScanRow.first_side.is_not(None))
    .order_by(CaptureRow.id)
)
_LAST_UNIT_NUMBER = PreparedQuery(
    select(func.max(UnitRow.number)).filter_by(batch_id=bindparam("batch_id"))
)


def list_file_scans(
    session: Session, batch_id: int, fingerprint: str, page: int | None = None
) -> Sequence[ScanRow]:
    """Return a file's scans in the batch, in page order: all, or only that of `page`."""
    params = {"batch_id": batch_id, "fingerprint": fingerprint, "page": page}
    return (_PAGE_SCANS if page else _FILE_SCANS_BY_PAGE).fetch_entities(session, params)


def find_last_page(session: Session, batch_id: int, fingerprint: str) -> ScanRow | None:
    params = {"batch_id": batch_id, "fingerprint": fingerprint}
    return next(iter(_LAST_PAGE.fetch_entities(session, params)), None)


def list_first_pages(session: Session, fingerprint: str) -> Sequence[ScanRow]:
    """Return the earliest scan of a file in each batch that has it."""
    return session.scalars(_FIRST_PAGES, {"fingerprint": fingerprint}).all()


def list_partner_scans(session: Session, scan: ScanRow) -> Sequence[Row[ScanRow, int]]:
    """Return (earlier scan of a feed, capture id in `scan`) for each unit that they share."""
    return session.execute(_PARTNER_SCANS, {"scan_id": scan.id}).all()


def find_latest_by_file(session: Session, feed_prefix: str, file: str) -> ScanRow | None:
    """Return the latest scan of the path `file` in any batch, among feeds with `feed_prefix`."""
    params = {"file": file, "feed_prefix": feed_prefix, "prefix_length": len(feed_prefix)}
    return next(iter(_LATEST_BY_FILE.fetch_entities(session, params)), None)


def list_latest_final_pages(
    session: Session, feed_prefix: str, batch_id: int, limit: int
) -> Sequence[ScanRow]:
    """Return the final pages of the latest files of the batch or of feeds with `feed_prefix`."""
    params = {"feed_prefix": feed_prefix, "prefix_length": len(feed_prefix)}
    return session.scalars(
        _LATEST_FINAL_PAGES, params | {"batch_id": batch_id, "limit": limit}
    ).all()


def list_latest_pairable(
    session: Session, batch_id: int, feed: str, max_id: int | None, limit: int
) -> Sequence[ScanRow]:
    """Return the non-voided scans of `feed` that take part in side pairing, newest first."""
    params = {"batch_id": batch_id, "feed": feed, "max_id": max_id, "limit": limit}
    return session.scalars(_LATEST_PAIRABLE_UP_TO if max_id else _LATEST_PAIRABLE, params).all()


def list_pairable_from(session: Session, first: ScanRow) -> Sequence[ScanRow]:
    """Like `list_latest_pairable`, for the feed of `first` from that scan on, oldest first."""
    query = _PAIRABLE.where(ScanRow.id >= first.id).order_by(ScanRow.id)
    return session.scalars(query, {"batch_id": first.batch_id, "feed": first.feed}).all()


def find_other_batch_name(
    session: Session, batch_id: int, fingerprint: str, ignored_void_cause: str
) -> str | None:
    """Return the name of the first batch other than `batch_id` that contains the file."""
    params = {"fingerprint": fingerprint, "ignored_void_cause": ignored_void_cause}
    name: str | None = _OTHER_BATCHES.fetch_scalar(session, params | {"batch_id": batch_id})
    return name


def list_page_copies(session: Session, scan: ScanRow, design_id: int) -> Sequence[ScanRow]:
    """Return the scans of the same file and page in the design's other batches."""
    params = {"fingerprint": scan.fingerprint, "page": scan.page, "scan_id": scan.id}
    return _PAGE_COPIES.fetch_entities(session, params | {"design_id": design_id})


def list_scan_units(session: Session, scan_id: int) -> Sequence[Row[UnitRow, int]]:
    """Return (unit, capture id) for each capture of the scan, in insertion order."""
    return session.execute(_SCAN_UNITS, {"scan_id": scan_id}).all()


def get_unit_anchors(session: Session, batch_id: int) -> dict[int, int | None]:
    """Map each unit's number to that of the unit whose sample position it shares, if any."""
    query = select(UnitRow.number, UnitRow.beside).filter_by(batch_id=batch_id)
    return dict(session.execute(query).all())


def get_last_unit_number(session: Session, batch_id: int) -> int:
    return _LAST_UNIT_NUMBER.fetch_scalar(session, {"batch_id": batch_id}) or 0


def get_last_sheet_number(session: Session, batch_id: int) -> int:
    return session.scalar(select(func.max(SheetRow.number)).filter_by(batch_id=batch_id)) or 0
