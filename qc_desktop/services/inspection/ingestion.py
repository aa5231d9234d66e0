"""Inspect scans into a batch. Each scan is committed before its result is yielded."""

from collections.abc import Generator, Sequence
from contextlib import closing
from pathlib import Path

from db.queries.scans import list_file_scans
from i18n import Message
from qc_desktop.acquisition.files import FileSource
from qc_desktop.acquisition.source import ScanSource, SourceStatus, run_source
from qc_desktop.errors import OperationRejectedError
from qc_desktop.rules.roles import Action
from qc_desktop.services import validation
from qc_desktop.services.batches.batch_loader import get_editable_batch, load_batch_recipe
from qc_desktop.services.batches.unit_loader import load_active_unit
from qc_desktop.services.content.conflict_sync import sync_content_conflicts
from qc_desktop.services.content.expectations import load_expectations
from qc_desktop.services.context import Actor
from qc_desktop.services.inspection.defect_carryover import copy_other_batch_defects
from qc_desktop.services.inspection.feed import Feed
from qc_desktop.services.inspection.pending import (
    enqueue_files,
    withdraw_files,
)
from qc_desktop.services.inspection.repeat_detection import RepeatDetector
from qc_desktop.services.inspection.rescanning import (
    add_rescan,
    inspect_rescan,
)
from qc_desktop.services.inspection.row_writer import get_exclusion_reason
from qc_desktop.services.inspection.stored_results import StoredFile, load_captures
from qc_desktop.services.review.decision_log import DecisionLog


def inspect_source(
    actor: Actor, batch: str, source: ScanSource
) -> Generator[StoredFile | SourceStatus]:
    """Run `source` until it ends or this generator is closed.

    Yields the status of each fetch, then its stored scans. Files that are not reached stay pending
    and block submission.
    """
    feed = Feed(actor, batch, source.source_id)
    with closing(run_source(source)) as results:
        for result in results:
            if result.new_paths:
                enqueue_files(actor, batch, result.new_paths, feed.name)
            if result.withdrawn_paths:
                withdraw_files(actor, batch, result.withdrawn_paths)
            yield result.status
            backlog_count = max(len(result.new_paths), len(result.status.incoming_files))
            yield from feed.inspect_scans(result.scans, backlog_count)


def inspect_files(actor: Actor, batch: str, files: Sequence[Path]) -> Generator[StoredFile]:
    with closing(inspect_source(actor, batch, FileSource(files, actor.name))) as events:
        yield from (event for event in events if isinstance(event, StoredFile))


def rescan_unit(
    actor: Actor, batch: str, number: int, file: Path, unit_count: int | None = None, *, reason: str
) -> StoredFile:
    """Add `file` as a rescan of unit `number` or its sheet: one side, or both as two pages.

    `unit_count` is the number of units in the unreadable original scan, if `file` shows only the
    first.
    """
    with actor.begin_read(Action.INSPECT) as session:
        row = get_editable_batch(session, batch)
        load_active_unit(session, row, number)
        recipe, repeat_detector = load_batch_recipe(session, row), RepeatDetector(session, row)
        expectations = load_expectations(session, row.id)
    reason = validation.clean_reason(reason)
    first, *others = inspect_rescan(actor.workspace, recipe, expectations, file)
    with actor.begin_write(Action.INSPECT, reason) as session:
        row, fingerprint = get_editable_batch(session, batch), first.scan.fingerprint
        if existing := load_captures(session, list_file_scans(session, row.id, fingerprint)):
            if all(entry.unit.number != number for entry in existing):
                owner = existing[0].unit.number
                raise OperationRejectedError(
                    Message(
                        "That file is already the scan of unit {owner}. Scan unit {number}.",
                        owner=owner,
                        number=number,
                    )
                )
            return StoredFile(first.scan.name, True, existing)
        if exclusion := get_exclusion_reason(session, row.id, fingerprint):
            raise OperationRejectedError(
                Message(
                    "{exclusion} Scan unit {number} itself again.",
                    exclusion=exclusion,
                    number=number,
                )
            )
        log = DecisionLog(session, actor, row, reason)
        scans = [add_rescan(log, number, first, unit_count)]
        scans += (add_rescan(log, number, page, None) for page in others)
        for scan in scans:
            copy_other_batch_defects(session, row, scan)
            repeat_detector.check_scan(session, scan)
        sync_content_conflicts(session, row)
        return StoredFile(first.scan.name, False, load_captures(session, scans))
