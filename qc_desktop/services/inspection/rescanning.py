"""Add a rescan to existing units. Their earlier findings are preserved."""

from collections.abc import Sequence
from pathlib import Path

from sqlalchemy.orm import Session

from db.schema import BatchRow, CaptureRow, ScanRow
from engine.io.paths import is_regular_file
from i18n import Message
from qc_desktop.acquisition.files import read_scan_file
from qc_desktop.domain.batches import RecipeVersion
from qc_desktop.domain.readings import Expectation
from qc_desktop.domain.units import Unit
from qc_desktop.errors import OperationRejectedError
from qc_desktop.rules.side_pairing import get_scan_side
from qc_desktop.rules.unit_matching import (
    DistanceFunction,
    compute_distance,
    compute_region_distance,
    get_sheet_layout,
    has_unknown_layout,
    match_locations,
)
from qc_desktop.services.batches.batch_loader import load_batch_recipe
from qc_desktop.services.batches.unit_loader import load_active_unit
from qc_desktop.services.inspection.file_inspector import ScanTask
from qc_desktop.services.inspection.page_inspector import PageInspector, PageResult
from qc_desktop.services.inspection.row_writer import add_capture, add_scan
from qc_desktop.services.inspection.side_register import check_side_register
from qc_desktop.services.inspection.unit_assignment import (
    UnitAssignment,
    assign_units,
    expand_unreadable_scan,
    get_locations,
    load_assignments,
)
from qc_desktop.services.review.decision_log import DecisionLog, ReviewKind
from qc_desktop.services.review.unit_count import resolve_unit_count
from qc_desktop.services.workspace.workspace import Workspace


def inspect_rescan(
    workspace: Workspace, recipe: RecipeVersion, expectations: Sequence[Expectation], file: Path
) -> list[PageResult]:
    if not is_regular_file(file):
        raise OperationRejectedError(
            Message("{file} is not a file. Name the one new scan of the unit.", file=file)
        )
    scan = read_scan_file(file, source_id="rescan", sequence_number=1)
    _require_max_pages(file, scan.header.page_count, len(recipe.sides))
    pages = list(PageInspector(workspace, recipe, expectations).inspect_tasks([ScanTask(scan)]))
    sides = [get_scan_side(page.locations) for page in pages]
    _require_max_pages(file, len(pages), min(len(recipe.sides), len(set(sides)) + (None in sides)))
    return pages


def add_rescan(log: DecisionLog, number: int, page: PageResult, unit_count: int | None) -> ScanRow:
    session, batch = log.session, log.batch
    unit = load_active_unit(session, batch, number)
    if len(page.locations) == 1 and not has_unknown_layout(page.locations):
        resolve_unit_count(log, unit, unit_count)
    entries = _find_rescanned_units(session, unit, page)
    scan = add_scan(session, batch, log.actor.name, page)
    for capture in add_rescan_captures(session, batch, scan, page, entries, compute_distance):
        log.append_review(
            ReviewKind.RESCAN, capture, capture.unit_id, f"rescanned: {capture.verdict}"
        )
    check_side_register(session, batch, [scan.id])
    return scan


def add_rescan_captures(
    session: Session,
    batch: BatchRow,
    scan: ScanRow,
    page: PageResult,
    entries: Sequence[UnitAssignment],
    distance: DistanceFunction = compute_region_distance,
) -> list[CaptureRow]:
    """Add each capture of `page` to the unit of `entries` at the matching location."""
    entries = expand_unreadable_scan(session, batch, entries, len(page.locations))
    units = [entry.row for entry in entries]
    is_single_unit = len(page.locations) == len(entries) == 1
    pairs = (
        [(0, 0)]
        if is_single_unit
        else match_locations(page.locations, get_locations(entries), distance)
    )
    sides = load_batch_recipe(session, batch).sides
    side = get_scan_side(page.locations) or entries[0].unit.infer_next_side(sides)
    return [
        add_capture(session, scan, unit, page.captures[index], side)
        for index, unit in assign_units(
            session, batch, page.locations, units, pairs, anchor=units[0]
        )
    ]


def _require_max_pages(file: Path, page_count: int, max_pages: int) -> None:
    if page_count > max_pages:
        raise OperationRejectedError(
            Message(
                "{file} has {page_count} pages. A rescan has one page for each side at most.",
                file=file,
                page_count=page_count,
            )
        )


def _find_rescanned_units(
    session: Session, unit: Unit, page: PageResult
) -> Sequence[UnitAssignment]:
    """Return the units that `page` rescans: `unit` alone, or all the units of its scan."""
    scans = (load_assignments(session, capture.scan_id) for capture in unit.active_captures)
    entries = max(
        scans,
        key=lambda entries: (not all(s.location.is_unreadable for s in entries), len(entries)),
    )
    old, new = get_locations(entries), page.locations
    if len(new) == 1:
        return [entry for entry in entries if entry.unit.number == unit.number]
    if has_unknown_layout(old) or (
        get_sheet_layout(new) and get_sheet_layout(new) == get_sheet_layout(old)
    ):
        return entries
    # Loose notes may have been reordered, so a good note's rescan could resolve a defective one.
    side = get_scan_side(new)
    is_same_loose_count = not (get_sheet_layout(new) or get_sheet_layout(old)) and len(new) == len(
        old
    )
    scanned_sides = {
        c.side for entry in entries for c in entry.unit.active_captures if not c.is_unreadable
    }
    if is_same_loose_count and side and side not in scanned_sides:
        return entries
    raise OperationRejectedError(
        Message(
            "That scan holds {count} units, which do not match those scanned with unit {number}. "
            "Scan that unit by itself, or its whole sheet.",
            count=len(new),
            number=unit.number,
        )
    )
