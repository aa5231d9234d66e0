"""Assign each unit detected in a scan to an existing or new unit of the batch."""

from collections.abc import Sequence
from dataclasses import dataclass

from sqlalchemy.orm import Session

from db.database import insert_row
from db.queries import scans as scan_queries
from db.schema import BatchRow, CaptureRow, SheetRow, UnitRow
from engine.results import Position
from qc_desktop.domain.units import Capture, Unit
from qc_desktop.rules.unit_matching import ScanLocation, get_scan_location, has_unknown_layout
from qc_desktop.services.batches.unit_loader import load_scan_units

IndexPairs = Sequence[tuple[int, int]]
_COPIED_COLUMNS = (
    *("scan_id", "side", "side_assumed", "verdict"),
    *("reason", "reason_code", "reason_parameters"),
)


@dataclass(frozen=True)
class UnitAssignment:
    """A unit and its capture in one stored scan."""

    row: UnitRow
    unit: Unit
    capture: Capture

    @property
    def location(self) -> ScanLocation:
        return get_scan_location(self.unit, self.capture)


def load_assignments(session: Session, scan_id: int) -> list[UnitAssignment]:
    """Return the assignments of scan `scan_id`, excluding voided captures."""
    units = load_scan_units(session, [scan_id])
    active = {capture.id: (unit, capture) for unit in units for capture in unit.active_captures}
    rows = scan_queries.list_scan_units(session, scan_id)
    return [UnitAssignment(row, *active[capture]) for row, capture in rows if capture in active]


def get_locations(assignments: Sequence[UnitAssignment]) -> list[ScanLocation]:
    return [entry.location for entry in assignments]


def expand_unreadable_scan(
    session: Session, batch: BatchRow, assignments: Sequence[UnitAssignment], count: int
) -> list[UnitAssignment]:
    """Add units to an unreadable scan until it has `count`; other scans are unchanged."""
    if not (0 < len(assignments) < count and has_unknown_layout(get_locations(assignments))):
        return list(assignments)
    unreadable = [
        capture for capture in assignments[0].unit.active_captures if capture.is_unreadable
    ]
    for unit in add_units(session, batch, count - len(assignments), assignments[0].row):
        for capture in unreadable:
            columns = session.get_one(CaptureRow, capture.id).get_columns(_COPIED_COLUMNS)
            insert_row(
                session,
                CaptureRow.from_columns(columns, unit_id=unit.id, recipe_id=batch.recipe_id),
            )
    return load_assignments(session, assignments[0].capture.scan_id)


def assign_units(
    session: Session,
    batch: BatchRow,
    locations: Sequence[ScanLocation],
    units: Sequence[UnitRow | None] = (),
    pairs: IndexPairs = (),
    anchor: UnitRow | None = None,
) -> list[tuple[int, UnitRow]]:
    """Return (location index, unit) pairs. `pairs` holds indexes into `locations` and `units`.

    A location paired with None is omitted; an unpaired location gets a new unit.
    """
    matched = {index for index, _ in pairs}
    unmatched = [index for index in range(len(locations)) if index not in matched]
    new = add_units(session, batch, len(unmatched), anchor)
    assigned = [(index, unit) for index, old in pairs if (unit := units[old])]
    assigned += zip(unmatched, new, strict=True)
    assigned.sort(key=lambda pair: (pair[0], pair[1].number))
    _set_sheet_positions(
        session, batch, [(locations[index].position, unit) for index, unit in assigned]
    )
    return assigned


def add_units(
    session: Session, batch: BatchRow, count: int, anchor: UnitRow | None = None
) -> list[UnitRow]:
    """Insert `count` units at the end of the sample, or at the sample position of `anchor`."""
    if not count:
        return []
    last = scan_queries.get_last_unit_number(session, batch.id)
    anchor_number = anchor and (anchor.beside or anchor.number)
    batch.unit_count += count
    return [
        insert_row(session, UnitRow(batch_id=batch.id, number=last + 1 + n, beside=anchor_number))
        for n in range(count)
    ]


def _set_sheet_positions(
    session: Session, batch: BatchRow, positions: Sequence[tuple[Position | None, UnitRow]]
) -> None:
    sheet_id = next((unit.sheet_id for _, unit in positions if unit.sheet_id), None)
    for position, unit in positions:
        if position:
            sheet_id = sheet_id or _add_sheet(session, batch).id
            sheet = session.get_one(SheetRow, sheet_id)
            sheet.row_count, sheet.column_count = position.row_count, position.column_count
            unit.sheet_id, unit.sheet_row = sheet_id, position.row
            unit.sheet_column = position.column


def _add_sheet(session: Session, batch: BatchRow) -> SheetRow:
    last = scan_queries.get_last_sheet_number(session, batch.id)
    return insert_row(session, SheetRow(batch_id=batch.id, number=last + 1))
