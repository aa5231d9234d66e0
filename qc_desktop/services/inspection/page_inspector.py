"""Schedule files over the cores and store their blobs, without writing rows."""

import math
from collections.abc import Generator, Iterable, Iterator, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing
from dataclasses import dataclass, replace
from enum import Enum, auto
from itertools import chain, groupby, pairwise

from db.blob_store import BlobCategory, BlobStore, hash_bytes
from engine.io.page import MAX_MEGAPIXELS
from engine.reasons import Reason
from engine.runtime.device import ComputeDevice, device_selector
from engine.runtime.parallel import map_parallel
from qc_desktop.acquisition.source import AcquiredScan
from qc_desktop.domain.batches import RecipeVersion
from qc_desktop.domain.readings import Expectation
from qc_desktop.rules.unit_matching import ScanLocation
from qc_desktop.services.inspection.file_inspector import FileInspector, PageCaptures, ScanTask
from qc_desktop.services.inspection.result_writer import CaptureData
from qc_desktop.services.inspection.worker_pool import worker_pool
from qc_desktop.services.workspace.workspace import Workspace

# One larger scan per core would not fit in memory.
_MAX_PARALLEL_MEGAPIXELS = 20
# Two such scans take no more memory than the largest one.
_MAX_OVERLAPPED_MEGAPIXELS = MAX_MEGAPIXELS / 2
_WRITER_COUNT = 2
# A shorter run would be over before the worker processes have loaded the recipe.
_MIN_FILE_COUNT_FOR_WORKERS = 24
# A worker's peak memory: its libraries, and the recipe and images for each pixel of the frames.
_WORKER_BASE_BYTES, _WORKER_BYTES_PER_PIXEL = 600e6, 100


class _Schedule(Enum):
    PARALLEL = auto()
    """One file on each core."""
    OVERLAPPED = auto()
    """The engine spreads a file's units over the cores, while it decodes the next file."""
    SEQUENTIAL = auto()
    """The same without the next file, and yielded page by page."""


def _choose_schedule(task: ScanTask) -> _Schedule:
    header = task.scan.header
    if header.page_count > 1 or header.max_megapixels > _MAX_OVERLAPPED_MEGAPIXELS:
        return _Schedule.SEQUENTIAL
    is_large = header.max_megapixels > _MAX_PARALLEL_MEGAPIXELS
    return _Schedule.OVERLAPPED if is_large else _Schedule.PARALLEL


@dataclass(frozen=True)
class PageResult:
    scan: AcquiredScan
    sha256: str = ""
    number: int = 0
    captures: tuple[CaptureData, ...] = ()
    """Empty if this result represents the file's pages that the batch already contains."""
    has_more: bool = False
    partial_scan_id: int | None = None

    @property
    def locations(self) -> list[ScanLocation]:
        return [capture.location for capture in self.captures]


class PageInspector:
    def __init__(
        self,
        workspace: Workspace,
        recipe: RecipeVersion,
        expectations: Sequence[Expectation] = (),
        crop_store: BlobStore | None = None,
    ) -> None:
        """With `crop_store`, only the findings' crops are stored, and there."""
        self._store, self._recipe, self._is_dry_run = workspace.store, recipe, bool(crop_store)
        self._files = FileInspector(workspace, recipe, expectations, crop_store)

    def prepare_workers(self, file_count: int) -> None:
        """Start worker processes if `file_count` files are enough to gain from them."""
        is_long_run = file_count >= _MIN_FILE_COUNT_FOR_WORKERS
        if is_long_run and device_selector.get_device() is ComputeDevice.CPU:
            frames = (side.summary.frame_px for side in self._recipe.sides.values())
            image_bytes = sum(map(math.prod, frames)) * _WORKER_BYTES_PER_PIXEL
            worker_bytes = _WORKER_BASE_BYTES + image_bytes
            worker_pool.start_workers(self._files.ensure_models_loaded, worker_bytes)

    def inspect_tasks(self, tasks: Iterable[ScanTask]) -> Generator[PageResult]:
        """Yield pages in input order, with few files in memory. Closing stops the threads."""
        for schedule, group in groupby(map(self._ensure_models_loaded, tasks), _choose_schedule):
            if schedule is _Schedule.PARALLEL:
                yield from self._inspect_in_parallel(group)
            elif schedule is _Schedule.OVERLAPPED:
                yield from self._inspect_overlapped(group)
            else:
                for task in group:
                    yield from self._iter_pages(task, self._files.iter_page_captures(task))

    def _inspect_in_parallel(self, tasks: Iterable[ScanTask]) -> Iterator[PageResult]:
        def inspect_task(task: ScanTask) -> Future[list[PageResult]]:
            pages = worker_pool.call_function(self._files.list_page_captures, task)
            # Listing the pages stores the file. Another thread does it, so no core waits for that.
            return writers.submit(lambda: list(self._iter_pages(task, iter(pages))))

        with (
            ThreadPoolExecutor(_WRITER_COUNT, "worker") as writers,
            closing(map_parallel(inspect_task, tasks)) as files,
        ):
            for file in files:
                yield from file.result()

    def _inspect_overlapped(self, tasks: Iterable[ScanTask]) -> Iterator[PageResult]:
        def start_task(task: ScanTask) -> ScanTask:
            if not task.first_page:
                return task
            future = pool.submit(self._files.prefetch_results, task.scan.data, task.first_page)
            return replace(task, prefetched_results=future)

        with ThreadPoolExecutor(2, "worker") as pool:
            for task, _next_task in pairwise(chain(map(start_task, tasks), [None])):
                assert task
                yield from self._iter_pages(task, self._files.iter_page_captures(task))

    def _ensure_models_loaded(self, task: ScanTask) -> ScanTask:
        """Load the recipe first, so that a load error aborts the run instead of each file."""
        if task.first_page:
            self._files.ensure_models_loaded()
        return task

    def _iter_pages(self, task: ScanTask, pages: Iterator[PageCaptures]) -> Iterator[PageResult]:
        scan = task.scan
        duplicate = PageResult(scan)
        if task.first_page is None:
            yield duplicate
            return
        first = next(pages, None)
        if task.first_page > 1:
            yield replace(duplicate, has_more=first is not None)
        if first is None and task.first_page > 1:
            return
        first = first or self._files.reject_page(1, Reason("file_without_pages"))
        sha256 = scan.fingerprint if scan.data else hash_bytes(scan.data)
        if not self._is_dry_run:
            self._store.put_blob(BlobCategory.SCANS, scan.data, sha256)
        stored = replace(duplicate, sha256=sha256)
        for page, next_page in pairwise(chain([first], pages, [None])):
            assert page
            number, captures = page
            yield replace(
                stored,
                number=number,
                captures=captures,
                has_more=next_page is not None,
                partial_scan_id=task.partial_scan_ids.get(number),
            )
