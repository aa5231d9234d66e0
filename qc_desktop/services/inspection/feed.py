"""Inspect and store the scans of one source. Each page is committed before it is yielded."""

from collections.abc import Generator, Iterable, Iterator, Sequence
from contextlib import closing
from itertools import groupby

from sqlalchemy.orm import Session

from db.queries.scans import list_file_scans
from db.schema import BatchRow, ScanRow
from engine.results import Side
from qc_desktop.acquisition.source import AcquiredScan
from qc_desktop.domain.batches import FileState
from qc_desktop.rules.roles import Action
from qc_desktop.rules.side_pairing import UnpairedScan
from qc_desktop.services.batches.batch_loader import (
    get_editable_batch,
    load_batch_recipe,
    refresh_open_batch,
)
from qc_desktop.services.batches.lifecycle import apply_switching_state
from qc_desktop.services.content.conflict_sync import sync_content_conflicts
from qc_desktop.services.content.expectations import load_expectations
from qc_desktop.services.context import Actor
from qc_desktop.services.inspection.auto_pairing import add_paired_captures, plan_pairing
from qc_desktop.services.inspection.deduplication import build_scan_task
from qc_desktop.services.inspection.defect_carryover import copy_other_batch_defects
from qc_desktop.services.inspection.file_inspector import ScanTask
from qc_desktop.services.inspection.intake_conflicts import check_pairing_evidence
from qc_desktop.services.inspection.page_inspector import PageInspector, PageResult
from qc_desktop.services.inspection.pending import build_feed_name, find_pending_row
from qc_desktop.services.inspection.repeat_detection import RepeatDetector
from qc_desktop.services.inspection.rescanning import add_rescan_captures
from qc_desktop.services.inspection.row_writer import add_capture, add_scan, get_exclusion_reason
from qc_desktop.services.inspection.side_register import check_side_register
from qc_desktop.services.inspection.stored_results import StoredFile, load_captures
from qc_desktop.services.inspection.unit_assignment import assign_units, load_assignments


class _ScanReader:
    """Iterates over a source's scans, deferring its error until earlier scans are stored."""

    def __init__(self, scans: Iterable[AcquiredScan]) -> None:
        self._scans = iter(scans)
        self.error: Exception | None = None

    def __iter__(self) -> Iterator[AcquiredScan]:
        try:
            yield from self._scans
        except Exception as error:
            self.error = error


class Feed:
    """One run of a source into a batch."""

    def __init__(self, actor: Actor, batch: str, source_id: str) -> None:
        self._actor, self._batch, self.name = actor, batch, build_feed_name(source_id)
        with actor.begin_read(Action.INSPECT) as session:
            row = get_editable_batch(session, batch)
            self._batch_id, self._recipe = row.id, load_batch_recipe(session, row)
            self._repeat_detector = RepeatDetector(session, row)
            expectations = load_expectations(session, row.id)
        self._page_inspector = PageInspector(actor.workspace, self._recipe, expectations)
        # Keyed by feed, so that scans from concurrent runs never pair with each other.
        self._last_scan_ids: dict[str, int] = {}

    def inspect_scans(
        self, scans: Iterable[AcquiredScan], backlog_count: int
    ) -> Generator[StoredFile]:
        self._page_inspector.prepare_workers(backlog_count)
        self._last_scan_ids.clear()
        reader = _ScanReader(scans)
        # A multi-page file may extend an earlier file, so its task is built once that is stored.
        for _, group in groupby(reader, lambda scan: scan.header.page_count > 1):
            with closing(self._page_inspector.inspect_tasks(map(self._build_task, group))) as pages:
                yield from map(self._store_page, pages)
        if reader.error:
            raise reader.error

    def _build_task(self, scan: AcquiredScan) -> ScanTask:
        with self._actor.workspace.database.begin_read() as session:
            return build_scan_task(session, self._actor.store, self._batch_id, scan)

    def _store_page(self, page: PageResult) -> StoredFile:
        with self._actor.begin_write(Action.INSPECT) as session:
            row = get_editable_batch(session, self._batch)
            pending = find_pending_row(session, row, page.scan.path) if page.scan.path else None
            scans = list_file_scans(session, row.id, page.scan.fingerprint, page.number)
            if pending and not page.has_more:
                pending.state = FileState.INSPECTED
            feed = pending.feed if pending else self.name
            unpaired: Sequence[UnpairedScan] = ()
            if not (is_duplicate := bool(scans) or not page.captures):
                scan, unpaired = self._add_page(session, row, page, feed)
                scans = [scan]
                copy_other_batch_defects(session, row, scan)
                self._repeat_detector.check_scan(session, scan)
                sync_content_conflicts(session, row, [scan.id], self._recipe)
                if page.scan.path and not page.scan.side:
                    check_pairing_evidence(session, scan)
                if len(self._recipe.sides) == len(Side):
                    check_side_register(session, row, [scan.id])
                if scan.not_counted:
                    # Its units leave the sample, so a later defective unit may enter it.
                    refresh_open_batch(session, row)
            if pairable_ids := [scan.id for scan in scans if scan.first_side]:
                self._last_scan_ids[feed] = pairable_ids[-1]
            captures = load_captures(session, scans)
        return StoredFile(
            page.scan.name, is_duplicate, captures, not page.has_more, tuple(unpaired)
        )

    def _add_page(
        self, session: Session, row: BatchRow, page: PageResult, feed: str
    ) -> tuple[ScanRow, Sequence[UnpairedScan]]:
        def create_scan(**columns: str | None) -> ScanRow:
            fingerprint = page.scan.fingerprint
            exclusion = get_exclusion_reason(session, row.id, fingerprint) if row.plan else None
            return add_scan(
                session, row, self._actor.name, page, not_counted=exclusion, feed=feed, **columns
            )

        apply_switching_state(session, row)
        if page.partial_scan_id and (
            assignments := load_assignments(session, page.partial_scan_id)
        ):
            add_rescan_captures(session, row, scan := create_scan(), page, assignments)
            return scan, ()
        if len(self._recipe.sides) == len(Side):
            previous_id = self._last_scan_ids.get(feed)
            step, previous = plan_pairing(session, row, page, feed, previous_id)
            scan = create_scan(first_side=step.state.first_side)
            return scan, add_paired_captures(session, row, scan, page, step, previous)
        scan, (side,) = create_scan(), self._recipe.sides
        for index, unit in assign_units(session, row, page.locations):
            add_capture(session, scan, unit, page.captures[index], side)
        return scan, ()
