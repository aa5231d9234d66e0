"""Find the pages of a file that a batch already contains, so none is counted twice."""

import io
from dataclasses import replace
from itertools import count
from pathlib import Path

from sqlalchemy.orm import Session

from db.blob_store import BlobCategory, BlobStore
from db.queries import scans as scan_queries
from db.schema import BatchRow, ScanRow
from engine.io.file_changes import PageOverlap, find_page_overlap, is_same_page
from engine.io.scan import read_header
from engine.reasons import Reason
from qc_desktop.acquisition import spool
from qc_desktop.acquisition.files import SpooledScan
from qc_desktop.acquisition.source import AcquiredScan
from qc_desktop.domain.units import VoidCause
from qc_desktop.services.inspection.file_inspector import ScanTask
from qc_desktop.services.inspection.pending import build_feed_name

_RECENT_FILE_COUNT = 3


def find_next_page(session: Session, batch_id: int, fingerprint: str) -> int | None:
    """Return the file's first page that is not in the batch, or None if all are."""
    last = scan_queries.find_last_page(session, batch_id, fingerprint)
    if last is None:
        return 1
    return last.page + 1 if last.more_pages else None


def is_left_by_other_batch(
    session: Session, batch_id: int, fingerprint: str, directory: Path
) -> bool:
    """Return whether another batch has read the file from `directory` and answers for it."""
    rows = [
        r for r in scan_queries.list_first_pages(session, fingerprint) if r.batch_id != batch_id
    ]
    is_misfiled = all(row.void_cause == VoidCause.NOT_THIS_LOT for row in rows)
    return not is_misfiled and any(
        _is_accounted_for(session, batch_id, row)
        and Path(row.file).resolve().is_relative_to(directory)
        for row in rows
    )


def mark_repeated_page(session: Session, batch_id: int, scan: AcquiredScan) -> AcquiredScan:
    """Return `scan` as unreadable if it is a device's page with the bytes of another page.

    Each page stands for a sheet, so none may be skipped as a duplicate: blank ones can be equal.
    """
    if not isinstance(scan, SpooledScan) or not scan.data:
        return scan
    stored = scan_queries.find_last_page(session, batch_id, scan.fingerprint)
    if stored:
        is_repeated = Path(stored.file).parts[-2:] != scan.path.parts[-2:]
    else:
        is_repeated = spool.has_earlier_copy(scan.path)
    return replace(scan, data=b"", read_error=Reason("page_repeated")) if is_repeated else scan


def build_scan_task(
    session: Session, store: BlobStore, batch_id: int, scan: AcquiredScan
) -> ScanTask:
    scan = mark_repeated_page(session, batch_id, scan)
    page = find_next_page(session, batch_id, scan.fingerprint)
    # Only a file can have an earlier version.
    is_new_file = page == 1 and scan.path and not scan.read_error
    if is_new_file and (version := _find_earlier_version(session, store, batch_id, scan)):
        earlier, common = version
        rows = scan_queries.list_file_scans(session, batch_id, earlier.fingerprint)
        partial_scan_ids = {row.page: row.id for row in rows if row.page in common.completed}
        first_page = next(page for page in count(1) if page not in common.repeated)
        return ScanTask(scan, first_page, partial_scan_ids, common.repeated)
    return ScanTask(scan, page and max(page, scan.first_page))


def _is_accounted_for(session: Session, batch_id: int, scan: ScanRow) -> bool:
    """Return False if batch `batch_id` is a lot and `scan` a screening's, which decides nothing."""
    other = session.get_one(BatchRow, scan.batch_id)
    return bool(other.plan) or not session.get_one(BatchRow, batch_id).plan


def _find_earlier_version(
    session: Session, store: BlobStore, batch_id: int, scan: AcquiredScan
) -> tuple[ScanRow, PageOverlap] | None:
    """Match `scan` by file name or, if it has gained pages, against the latest files."""
    prefix = build_feed_name("")  # The same path at another station is a different file.
    same_name = scan_queries.find_latest_by_file(session, prefix, scan.name)
    page_count = scan.header.page_count
    recent = (
        scan_queries.list_latest_final_pages(session, prefix, batch_id, _RECENT_FILE_COUNT)
        if page_count > 1
        else ()
    )
    for row in sorted(set(filter(None, (same_name, *recent))), key=lambda row: -row.id):
        if row.fingerprint == scan.fingerprint:
            return None
        # A scanner may keep appending pages to one file across batches.
        has_new_pages = page_count > row.page and _is_accounted_for(session, batch_id, row)
        if has_new_pages or (row is same_name and row.batch_id == batch_id):
            old = store.get_blob(BlobCategory.SCANS, row.sha256)
            if row is same_name or is_same_page(old, scan.data, 1):
                old_count = row.page if row.more_pages else read_header(io.BytesIO(old)).page_count
                common = find_page_overlap(old, old_count, scan.data)
                if common.repeated or common.completed:
                    return row, common
    return None
