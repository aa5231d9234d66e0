"""Inspect a batch's stored scans again, and match the results to its stored captures."""

from collections.abc import Generator, Sequence
from dataclasses import replace
from functools import partial

from db.blob_store import BlobCategory, BlobStore
from engine.reasons import Reason
from qc_desktop.acquisition.source import run_source
from qc_desktop.acquisition.stored_batch import StoredBatchSource
from qc_desktop.domain.batches import Batch
from qc_desktop.rules.unit_matching import ScanLocation, compute_region_distance, match_locations
from qc_desktop.services.inspection.file_inspector import ScanTask
from qc_desktop.services.inspection.page_inspector import PageInspector, PageResult
from qc_desktop.services.inspection.result_writer import CaptureData


def inspect_stored_pages(
    store: BlobStore, batch: Batch, inspector: PageInspector
) -> Generator[PageResult]:
    inspector.prepare_workers(len({c.sha256 for unit in batch.units for c in unit.captures}))
    source = StoredBatchSource(batch, partial(store.get_blob, BlobCategory.SCANS))
    scans = (scan for result in run_source(source) for scan in result.scans)
    return inspector.inspect_tasks(ScanTask(scan, scan.first_page) for scan in scans)


def match_captures(
    captures: Sequence[CaptureData], old: Sequence[ScanLocation]
) -> tuple[list[CaptureData], list[tuple[int, int]]]:
    """Return `captures` and their index pairs with `old`; pad misses as uninspectable."""
    padded = list(captures)
    pairs = match_locations([data.location for data in padded], old, compute_region_distance)
    for j in sorted(set(range(len(old))) - {j for _, j in pairs}):
        pairs.append((len(padded), j))
        reason = Reason("unit_not_found_again")
        padded.append(CaptureData.make_uninspectable(replace(old[j], position=None), reason))
    return padded, pairs
