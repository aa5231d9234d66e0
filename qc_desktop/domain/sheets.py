"""Uncut sheets: units grouped by sheet, and unit counts by sheet position."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from engine.results import Verdict
from qc_desktop.domain.severity import Severity, get_max_severity
from qc_desktop.domain.units import RecordedFinding, Unit, get_worst_verdict

type SheetCell = tuple[int, int]
"""Row and column, 1-based from the top left of the front."""


@dataclass(frozen=True)
class UnitCounts:
    total: int
    defective: int
    unreviewed: int
    uninspectable: int
    """Uninspectable units that are neither rescanned nor manually inspected."""
    max_severity: Severity | None


@dataclass(frozen=True)
class Sheet:
    number: int
    rows: int
    columns: int
    units: tuple[Unit, ...]
    """Excludes voided units."""

    @property
    def max_severity(self) -> Severity | None:
        return count_units(self.units).max_severity

    @property
    def verdict(self) -> Verdict:
        return get_worst_verdict(unit.verdict for unit in self.units)

    @property
    def findings(self) -> list[RecordedFinding]:
        return [finding for unit in self.units for finding in unit.findings]


def group_by_sheet(units: Iterable[Unit]) -> list[Sheet]:
    by_sheet = defaultdict(list)
    for unit in units:
        if (location := unit.location) and not unit.is_void:
            by_sheet[location.sheet, location.rows, location.columns].append(unit)
    return [Sheet(*sheet, tuple(sheet_units)) for sheet, sheet_units in by_sheet.items()]


def count_units(units: Sequence[Unit]) -> UnitCounts:
    severities = [severity for unit in units if (severity := unit.max_severity)]
    return UnitCounts(
        total=len(units),
        defective=len(severities),
        unreviewed=sum(unit.needs_review for unit in units),
        uninspectable=sum(bool(unit.unresolved_captures) for unit in units),
        max_severity=get_max_severity(*severities) if severities else None,
    )


def count_units_by_cell(units: Iterable[Unit]) -> dict[SheetCell, UnitCounts]:
    """Count `units` by sheet position, across all their sheets."""
    by_cell = defaultdict(list)
    for unit in units:
        if unit.location and not unit.is_void:
            by_cell[unit.location.row, unit.location.column].append(unit)
    return {cell: count_units(by_cell[cell]) for cell in sorted(by_cell)}


def find_placeholder_units(units: Sequence[Unit], has_sheet_layout: bool) -> list[Unit]:
    """Find units that each represent a whole unreadable scan, if scans have several units."""
    active_units = [unit for unit in units if not unit.is_void]
    capture_counts = Counter(
        capture.scan_id for unit in active_units for capture in unit.active_captures
    )
    if not has_sheet_layout and max(capture_counts.values(), default=0) < 2:
        return []
    return [
        unit
        for unit in active_units
        if all(
            c.is_unreadable and not c.judged_by and capture_counts[c.scan_id] == 1
            for c in unit.active_captures
        )
    ]
