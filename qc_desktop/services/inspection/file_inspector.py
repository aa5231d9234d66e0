"""Run the engine on one file and store the images of its captures, without writing rows."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from concurrent.futures import Future
from dataclasses import dataclass, field, replace
from itertools import chain, islice, pairwise
from typing import Any

from db.blob_store import BlobStore
from engine.reasons import Reason
from engine.results import InspectionResult, Side, Verdict
from engine.runtime.device import device_selector
from qc_desktop.acquisition.source import AcquiredScan
from qc_desktop.domain.batches import RecipeVersion
from qc_desktop.domain.readings import Expectation
from qc_desktop.services.content.expected_values import BatchContentRules
from qc_desktop.services.error_messages import convert_error_to_reason
from qc_desktop.services.inspection.result_writer import CaptureData, build_capture_data
from qc_desktop.services.inspection_engine import TaughtModel
from qc_desktop.services.workspace.workspace import Workspace

type PageCaptures = tuple[int, tuple[CaptureData, ...]]
"""A page's number and its captures."""


class _EngineCallError(Exception):
    """Wraps the engine's error, which fails one page. A storage error aborts the run instead."""

    def __init__(self, error: Exception, *, may_be_gpu_error: bool) -> None:
        self.error, self.may_be_gpu_error = error, may_be_gpu_error


@dataclass(frozen=True)
class ScanTask:
    scan: AcquiredScan
    first_page: int | None = 1
    """None if the batch already contains every page."""
    partial_scan_ids: Mapping[int, int] = field(default_factory=dict)
    """Page number -> id of the scan that was stored while that page was incomplete."""
    duplicate_pages: Collection[int] = ()
    """Pages already stored from an earlier version of the file."""
    prefetched_results: Future[Iterator[InspectionResult]] | None = None
    """The engine's results from `first_page` on, if it has been started ahead."""


class FileInspector:
    """Thread-safe. A pickled copy loads its own models."""

    def __init__(
        self,
        workspace: Workspace,
        recipe: RecipeVersion,
        expectations: Sequence[Expectation],
        crop_store: BlobStore | None,
    ) -> None:
        self._output_store, self._is_dry_run = crop_store or workspace.store, bool(crop_store)
        self._engine, self._store, self._recipe = workspace.engine, workspace.store, recipe
        self._models: Mapping[Side, TaughtModel] = {}
        self._content_rules = BatchContentRules(recipe, expectations)

    def __getstate__(self) -> dict[str, Any]:
        return vars(self) | {"_models": {}}

    def ensure_models_loaded(self) -> None:
        if not self._models:
            self._load_models()

    def prefetch_results(self, data: bytes, first_page: int) -> Iterator[InspectionResult]:
        """Wait for the first result, by which the engine has located the page's units."""
        results = iter(self._engine.inspect_scan(self._models, data, first_page, None))
        return chain(list(islice(results, 1)), results)

    def list_page_captures(self, task: ScanTask) -> list[PageCaptures]:
        return list(self.iter_page_captures(task))

    def iter_page_captures(self, task: ScanTask) -> Iterator[PageCaptures]:
        """Yield each new page. An engine error makes only its page uninspectable."""
        if (page := task.first_page) is None:
            return
        self.ensure_models_loaded()
        if task.scan.read_error:
            yield self.reject_page(1, task.scan.read_error)
            return
        retried_page = None
        while True:
            try:
                for finished in self._inspect_pages(task, page):
                    page = finished[0] + 1
                    yield finished
                return
            except _EngineCallError:
                task = replace(task, prefetched_results=None)
            # The engine reads ahead, so the error may be a later page's: try this one by itself.
            try:
                yield from self._inspect_pages(task, page, last_page=page)
            except _EngineCallError as failure:
                if failure.may_be_gpu_error and retried_page != page:
                    retried_page = page
                    continue
                yield self.reject_page(page, convert_error_to_reason(failure.error))
                if page >= task.scan.header.page_count:
                    return
            page += 1

    def reject_page(self, page: int, reason: Reason) -> PageCaptures:
        result = InspectionResult(page, Verdict.UNINSPECTABLE, reason)
        return page, (build_capture_data(self._output_store, self._recipe, result, False),)

    def _load_models(self) -> None:
        sides = self._content_rules.sides
        self._models = {side: self._engine.load_model(self._store, sides[side]) for side in sides}

    def _inspect_pages(
        self, task: ScanTask, first_page: int, last_page: int | None = None
    ) -> Iterator[PageCaptures]:
        """Yield the captures of each page that the engine has finished."""
        results = self._iter_results(task, first_page, last_page)
        captures: list[CaptureData] = []
        for result, next_result in pairwise(chain(results, [None])):
            assert result
            is_page_end = next_result is None or next_result.page != result.page
            is_multi_unit = bool(captures) or not is_page_end
            checked = self._content_rules.check_result(result)
            captures.append(
                build_capture_data(
                    self._output_store,
                    self._recipe,
                    checked,
                    is_multi_unit,
                    with_evidence=not self._is_dry_run,
                )
            )
            if is_page_end:
                yield result.page, tuple(captures)
                captures = []

    def _iter_results(
        self, task: ScanTask, first_page: int, last_page: int | None
    ) -> Iterator[InspectionResult]:
        try:
            if task.prefetched_results and (first_page, last_page) == (task.first_page, None):
                results = task.prefetched_results.result()
            else:
                data = task.scan.data
                results = self._engine.inspect_scan(self._models, data, first_page, last_page)
            yield from (result for result in results if result.page not in task.duplicate_pages)
        except Exception as error:
            if may_be_gpu_error := device_selector.fall_back_to_cpu(error):
                self._load_models()
            raise _EngineCallError(error, may_be_gpu_error=may_be_gpu_error) from error
