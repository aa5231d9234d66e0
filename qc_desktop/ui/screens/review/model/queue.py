"""The review queue's filter and selection state. No Qt dependency."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import islice

from qc_desktop.domain.sheets import SheetCell
from qc_desktop.domain.units import RecordedFinding
from qc_desktop.ui.screens.review.model.entries import EntryFilter, ReviewEntry

type EntryPredicate = Callable[[ReviewEntry], bool]


class ReviewQueue:
    def __init__(self) -> None:
        self.entries: Sequence[ReviewEntry] = ()
        self.visible_entries: list[ReviewEntry] = []
        self.current: ReviewEntry | None = None
        self.current_row = -1
        self.entry_filter = EntryFilter.ALL
        self.sheet: int | None = None
        """The sheet number to filter by, or None for all sheets."""

    def clear_entries(self) -> None:
        self.entry_filter, self.sheet, self.current = EntryFilter.ALL, None, None
        self.set_entries(())

    def set_entries(self, entries: Sequence[ReviewEntry]) -> None:
        """Replace the entries, keeping the current entry (or else its capture) selected."""
        self.entries, previous = entries, self.current
        same_capture = [
            entry for entry in entries if previous and entry.capture.id == previous.capture.id
        ]
        same_key = [entry for entry in same_capture if previous and entry.key == previous.key]
        self._set_current(next(iter(same_key + same_capture), None))

    def set_filter(self, entry_filter: EntryFilter, sheet: int | None) -> None:
        self.entry_filter, self.sheet = entry_filter, sheet
        self._set_current(self.current if self.current and self._is_visible(self.current) else None)

    def select_row(self, row: int) -> None:
        if self.visible_entries:
            self._set_current(self.visible_entries[min(max(row, 0), len(self.visible_entries) - 1)])

    def select_first(self, predicate: EntryPredicate) -> bool:
        """Select the first entry matching `predicate`, clearing any filter that would hide it."""
        if entry := next(filter(predicate, self.entries), None):
            self.entry_filter = (
                self.entry_filter if self.entry_filter.accept_entry(entry) else EntryFilter.ALL
            )
            self.sheet = self.sheet if self._is_on_sheet(entry) else None
            self._set_current(entry)
        return entry is not None

    def select_cell(self, cell: SheetCell) -> None:
        """Select the highest-priority entry at `cell`, within the sheet filter."""

        def is_in_cell(entry: ReviewEntry) -> bool:
            location = entry.unit.location
            return bool(
                location and (location.row, location.column) == cell and self._is_on_sheet(entry)
            )

        self.select_first(is_in_cell)

    def select_next_pending(self) -> None:
        """Select the next entry that needs a decision, if any."""
        self._set_current(next(iter(self._get_next_pending(1)), self.current))

    def apply_optimistic_update(self, finding: RecordedFinding) -> None:
        """Replace the finding that has the id of `finding`, before the decision is stored."""
        self.set_entries(
            [
                replace(entry, finding=finding)
                if entry.finding and entry.finding.id == finding.id
                else entry
                for entry in self.entries
            ]
        )

    def get_prefetch_entries(self) -> list[ReviewEntry]:
        """Return the current entry, then the entries most likely to be selected next."""
        pending, following = (
            self._get_next_pending(2),
            self.visible_entries[self.current_row + 1 : self.current_row + 3],
        )
        return [self.current, *pending[:1], *following, *pending[1:]] if self.current else []

    def _get_next_pending(self, max_count: int) -> list[ReviewEntry]:
        rotated = (
            self.visible_entries[self.current_row + 1 :]
            + self.visible_entries[: max(self.current_row, 0)]
        )
        return list(islice((entry for entry in rotated if entry.is_pending), max_count))

    def _is_visible(self, entry: ReviewEntry) -> bool:
        return self._is_on_sheet(entry) and self.entry_filter.accept_entry(entry)

    def _is_on_sheet(self, entry: ReviewEntry) -> bool:
        location = entry.unit.location
        return self.sheet is None or (location is not None and location.sheet == self.sheet)

    def _set_current(self, current: ReviewEntry | None) -> None:
        """Select `current` and rebuild `visible_entries`, which includes it despite the filter."""
        self.visible_entries = [
            entry for entry in self.entries if entry is current or self._is_visible(entry)
        ]
        if current is None and self.visible_entries:
            current = next(
                (entry for entry in self.visible_entries if entry.is_pending),
                self.visible_entries[0],
            )
        self.current = current
        self.current_row = next(
            (row for row, entry in enumerate(self.visible_entries) if entry is current), -1
        )
