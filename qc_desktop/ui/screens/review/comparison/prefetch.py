"""A bounded LRU cache that loads its values on a worker thread."""

from collections.abc import Callable, Hashable, Mapping

from PySide6.QtCore import QObject, Signal

from qc_desktop.ui.tasks.workers import run_task


class PrefetchCache[V](QObject):
    loaded = Signal(object)
    """Emits the key of each completed load, whether it succeeded or failed."""

    def __init__(self, parent: QObject, capacity: int) -> None:
        super().__init__(parent)
        self._capacity = capacity
        self._values: dict[Hashable, V] = {}
        self._errors: dict[Hashable, str] = {}
        self._requests: dict[Hashable, Callable[[], V]] = {}
        self._is_loading = False

    def get(self, key: Hashable) -> V | None:
        return self._values.get(key)

    def get_error(self, key: Hashable) -> str:
        return self._errors.get(key, "")

    def set_requests(self, loaders: Mapping[Hashable, Callable[[], V]]) -> None:
        """Replace all earlier requests with `loaders`, given in descending priority."""
        self._requests = dict(list(loaders.items())[: self._capacity])
        self._errors = {k: message for k, message in self._errors.items() if k in self._requests}
        for key in reversed(self._requests):
            if key in self._values:
                self._values[key] = self._values.pop(key)  # Mark as most recently used.
        self._load_next()

    def _load_next(self) -> None:
        missing = [k for k in self._requests if k not in self._values and k not in self._errors]
        if missing and not self._is_loading:
            key, self._is_loading = missing[0], True
            worker = run_task(
                self,
                self._requests[key],
                lambda value: self._store_value(key, value),
                lambda message: self._errors.update({key: message}),
            )
            worker.finished.connect(lambda: self._on_load_finished(key))

    def _store_value(self, key: Hashable, value: V) -> None:
        self._values[key] = value
        if len(self._values) > self._capacity:
            del self._values[
                next(cached_key for cached_key in self._values if cached_key not in self._requests)
            ]

    def _on_load_finished(self, key: Hashable) -> None:
        self._is_loading = False
        self.loaded.emit(key)
        self._load_next()
