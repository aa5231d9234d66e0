"""Run a recipe version over stored batches. Writes neither rows nor stored files."""

from collections import defaultdict
from collections.abc import Generator, Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, field, replace

from sqlalchemy.orm import Session

from db.blob_store import BlobCategory, BlobStore, hash_bytes
from db.queries.recipes import list_related_design_ids
from engine.progress import Job, Progress
from i18n import Message
from qc_desktop.domain.batches import Batch, RecipeVersion
from qc_desktop.domain.replay import Replay, ReplayedCapture
from qc_desktop.domain.units import Capture, Unit
from qc_desktop.errors import OperationRejectedError
from qc_desktop.rules.replay_comparison import compare_captures
from qc_desktop.rules.unit_matching import get_scan_location
from qc_desktop.services.batches.batch_loader import get_batch_row, load_batch
from qc_desktop.services.batches.unit_loader import build_unstored_capture
from qc_desktop.services.context import Actor
from qc_desktop.services.inspection.page_inspector import PageInspector
from qc_desktop.services.inspection.result_writer import CaptureData
from qc_desktop.services.recipes.designs import get_design_row, load_latest_recipe, load_recipe
from qc_desktop.services.recipes.versions import get_version_row
from qc_desktop.services.replay.stored_pages import inspect_stored_pages, match_captures

type _ScanCaptures = list[tuple[Unit, Capture]]


@dataclass(frozen=True)
class _CropStore(BlobStore):
    """Keeps the crops that it is given in memory."""

    crops: dict[str, bytes] = field(default_factory=dict)

    def put_blob(self, category: BlobCategory, data: bytes, digest: str | None = None) -> str:
        self.crops[digest := digest or hash_bytes(data)] = data
        return digest


def replay_recipe(
    actor: Actor, design: str, batch_names: Sequence[str], version: int | None = None
) -> Job[Replay]:
    """Replay `version`, by default the open draft or else the current version."""
    with actor.begin_read() as session:
        recipe = (
            load_latest_recipe(session, design, as_draft=True)
            if version is None
            else load_recipe(session, get_version_row(session, design, version))
        )
        batches = _load_batches(session, design, batch_names)
    store, captures, images = _CropStore(actor.store.root), [], {}
    total = sum(len(unit.active_captures) for batch in batches for unit in batch.units)
    for batch in batches:
        with closing(_replay_batch(actor, recipe, batch, store)) as results:
            for capture in results:
                captures.append(capture)
                for digest in _iter_crop_digests(capture):
                    images[digest] = store.crops.get(digest) or actor.store.get_blob(
                        BlobCategory.EVIDENCE, digest
                    )
                yield Progress(Message("Replaying"), min(len(captures), total), total)
    return Replay(recipe, tuple(batch.name for batch in batches), tuple(captures), images)


def _load_batches(session: Session, design: str, names: Sequence[str]) -> list[Batch]:
    design_ids = list_related_design_ids(session, get_design_row(session, design).id)
    rows = dict.fromkeys(get_batch_row(session, name) for name in names)
    batches = [load_batch(session, row) for row in rows]
    for row, batch in zip(rows, batches, strict=True):
        if row.design_id not in design_ids:
            text = Message("Batch {} is of design {}, not {}.")
            raise OperationRejectedError(text.format(batch.name, batch.recipe.design, design))
        if not batch.active_units:
            raise OperationRejectedError(
                Message("Batch {} has no scan to replay.").format(batch.name)
            )
    return batches


def _replay_batch(
    actor: Actor, recipe: RecipeVersion, batch: Batch, store: BlobStore
) -> Generator[ReplayedCapture]:
    scans_by_page: dict[tuple[str, int], dict[int, _ScanCaptures]] = defaultdict(dict)
    for unit in batch.units:
        for capture in unit.captures:
            scans = scans_by_page[capture.sha256, capture.page]
            scans.setdefault(capture.scan_id, []).append((unit, capture))
    # The findings of a field that `recipe` lacks are reported as lost.
    names = {(side, field.name) for side, fields in recipe.fields.items() for field in fields}
    expectations = [entry for entry in batch.expectations if (entry.side, entry.field) in names]
    inspector = PageInspector(actor.workspace, recipe, expectations, crop_store=store)
    with closing(inspect_stored_pages(actor.store, batch, inspector)) as pages:
        for page in pages:
            for stored in scans_by_page.pop((page.sha256, page.number), {}).values():
                yield from _compare_scan(batch.name, stored, page.captures)
    for scans in scans_by_page.values():  # Pages that the engine no longer yields.
        for stored in scans.values():
            yield from _compare_scan(batch.name, stored, ())


def _compare_scan(
    batch: str, stored: _ScanCaptures, results: Sequence[CaptureData]
) -> Iterator[ReplayedCapture]:
    if all(capture.void for _, capture in stored):
        return
    results, pairs = match_captures(results, [get_scan_location(*entry) for entry in stored])
    for result_index, stored_index in sorted(pairs, key=lambda pair: pair[1]):
        unit, capture = stored[stored_index]
        if capture.void is None:
            replayed = _build_capture(capture, unit.number, results[result_index])
            changes = tuple(compare_captures(capture, replayed))
            yield ReplayedCapture(batch, unit, capture, replayed, changes)
    for index in sorted(set(range(len(results))) - {index for index, _ in pairs}):
        replayed = _build_capture(replace(stored[0][1], void=None), 0, results[index])
        yield ReplayedCapture(batch, None, None, replayed, tuple(compare_captures(None, replayed)))


def _build_capture(source: Capture, unit_number: int, data: CaptureData) -> Capture:
    location = data.location
    columns = data.columns | {
        "side": location.side or source.side,
        "side_assumed": location.side is None,
        "region": location.region,
    }
    return build_unstored_capture(source, unit_number, columns, data.findings, data.readings)


def _iter_crop_digests(capture: ReplayedCapture) -> Iterator[str]:
    for change in capture.changes:
        if crop := change.finding and change.finding.crop:
            yield from (crop.unit, crop.expected)
