"""Runs review commands asynchronously in submission order and reloads the batch after each."""

from collections.abc import Callable
from concurrent.futures import Future, wait
from dataclasses import dataclass, field
from typing import Any

from PySide6.QtCore import QObject, QTimer, Signal

from qc_desktop.domain.batches import Batch
from qc_desktop.services.batches.lifecycle import read_batch
from qc_desktop.services.context import Actor
from qc_desktop.ui.screens.review.model.snapshot import BatchSnapshot
from qc_desktop.ui.tasks.workers import Worker, list_active_workers, run_task
from qc_desktop.ui.widgets.messages import clear_error, show_error

# Minimum interval between reloads: results can arrive faster than a large batch is read.
_RELOAD_THROTTLE_MS = 300


@dataclass(frozen=True)
class _Command:
    sequence: int
    batch: str
    future: Future[Any] = field(default_factory=Future)


class ReviewCommandQueue(QObject):
    updated = Signal(object)
    """Emits a `BatchSnapshot` that includes every command submitted so far."""

    def __init__(self, parent: QObject, actor: Actor) -> None:
        super().__init__(parent)
        self.actor, self.batch = actor, ""
        self.snapshot: BatchSnapshot | None = None
        self._last_command: _Command | None = None
        self._worker: Worker | None = None
        self._min_valid_sequence = 0
        self._is_reloading = self._is_reload_pending = False
        self._throttle_timer = QTimer(self, singleShot=True, interval=_RELOAD_THROTTLE_MS)
        self._throttle_timer.timeout.connect(self._on_throttle_expired)

    @property
    def is_up_to_date(self) -> bool:
        return not self._is_reload_pending and self._worker not in list_active_workers()

    def open_batch(self, batch: str) -> None:
        self.batch, self.snapshot = batch, None
        self._enqueue_command(lambda: None)

    def reload_batch(self) -> None:
        self._is_reload_pending = self._is_reloading
        if self.batch and not self._is_reloading:
            self._is_reloading = True
            self._enqueue_command(lambda: None, lambda _: self._throttle_timer.start())

    def submit_command(
        self,
        operation: Callable[[], object],
        on_done: Callable[[Future[Any]], object] | None = None,
    ) -> Future[Any]:
        """Enqueue `operation`. `on_done` gets its future after `updated` and must report errors."""
        self._min_valid_sequence = self._last_command.sequence + 1 if self._last_command else 0
        return self._enqueue_command(operation, on_done)

    def call_when_updated(self, callback: Callable[[], object]) -> None:
        """Call `callback` once all submitted commands are reflected in `snapshot`."""
        if self._worker and self._worker in list_active_workers():
            self._worker.finished.connect(callback)
        else:
            callback()

    def _on_throttle_expired(self) -> None:
        self._is_reloading = False
        if self._is_reload_pending:
            self.reload_batch()

    def _enqueue_command(
        self,
        operation: Callable[[], object],
        on_done: Callable[[Future[Any]], object] | None = None,
    ) -> Future[Any]:
        previous = self._last_command
        self._last_command = command = _Command(
            previous.sequence + 1 if previous else 0, self.batch
        )

        def on_read_failed(reason: str) -> None:
            self._publish_snapshot(command, self.snapshot)  # Rolls back the optimistic update.
            show_error(self, reason)

        def on_read(snapshot: BatchSnapshot | None) -> None:
            if snapshot:
                clear_error(self)
            self._publish_snapshot(command, snapshot)

        self._worker = run_task(
            self,
            lambda: self._execute_command(previous, command, operation),
            on_read,
            on_read_failed,
        )
        if on_done:
            self._worker.finished.connect(lambda: on_done(command.future))
        return command.future

    def _execute_command(
        self, previous: _Command | None, command: _Command, operation: Callable[[], object]
    ) -> BatchSnapshot | None:
        wait([previous.future] if previous else [])
        result = None
        try:
            command.future.set_result(result := operation())
        except Exception as error:
            command.future.set_exception(error)
        if not self._is_current(command):
            return None
        return BatchSnapshot.from_batch(
            result if isinstance(result, Batch) else read_batch(self.actor, command.batch)
        )

    def _is_current(self, command: _Command) -> bool:
        return command.sequence >= self._min_valid_sequence and command.batch == self.batch

    def _publish_snapshot(self, command: _Command, snapshot: BatchSnapshot | None) -> None:
        if snapshot and self._is_current(command):
            self.snapshot, self._min_valid_sequence = snapshot, command.sequence
            self.updated.emit(snapshot)
