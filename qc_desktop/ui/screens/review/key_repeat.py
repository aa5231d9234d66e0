"""Detection of keyboard auto-repeat."""

from PySide6.QtCore import QEvent, QObject
from PySide6.QtGui import QKeyEvent

_MAX_REPEAT_GAP_MS = 2


class KeyRepeatFilter(QObject):
    """A window event filter that sets `is_repeating`.

    X11 sends auto-repeat as a simultaneous release and press, which Qt does not always flag.
    """

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self.is_repeating = False
        self._last_release = 0, 0

    def eventFilter(self, _window: QObject, event: QEvent) -> bool:
        if isinstance(event, QKeyEvent) and event.type() == QEvent.Type.KeyRelease:
            self._last_release = event.key(), event.timestamp()
        elif isinstance(event, QKeyEvent) and event.type() == QEvent.Type.ShortcutOverride:
            key, released_at = self._last_release
            self.is_repeating = (
                key == event.key() and 0 <= event.timestamp() - released_at <= _MAX_REPEAT_GAP_MS
            )
        return False
