"""Session locking: idle detection, and hiding open dialogs while locked."""

import shiboken6
from PySide6.QtCore import QEvent, QObject, QTimer
from PySide6.QtGui import QWindow
from PySide6.QtWidgets import QApplication, QDialog, QWidget

from qc_desktop.ui.shell.preferences import get_preferences

IDLE_TIMEOUTS_MINUTES = 2, 5, 15, 30, 60, 0
"""The selectable timeouts. 0 disables automatic locking."""
_DEFAULT_TIMEOUT_MINUTES = 15
_Type = QEvent.Type
# KeyRelease, because a key bound to a shortcut generates no KeyPress event.
_INPUT_EVENTS = {
    _Type.KeyRelease,
    _Type.MouseButtonPress,
    _Type.MouseMove,
    _Type.Wheel,
    _Type.TouchBegin,
}


class IdleTimer(QTimer):
    """Restarts on input to any QWindow. An application-wide event filter would slow repaints."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent, singleShot=True)
        application = QApplication.instance()
        assert isinstance(application, QApplication)
        application.focusWindowChanged.connect(self._install_filter)

    @property
    def timeout_minutes(self) -> int:
        saved = str(get_preferences().value("idle_minutes"))
        return next(
            (minutes for minutes in IDLE_TIMEOUTS_MINUTES if str(minutes) == saved),
            _DEFAULT_TIMEOUT_MINUTES,
        )

    def set_timeout_minutes(self, minutes: int) -> None:
        get_preferences().setValue("idle_minutes", minutes)
        self.reset_timer()

    def reset_timer(self) -> None:
        if self.timeout_minutes:
            self.start(60_000 * self.timeout_minutes)
        else:
            self.stop()

    def eventFilter(self, _window: QObject, event: QEvent) -> bool:
        if event.type() in _INPUT_EVENTS and self.isActive():
            self.start()
        return False

    def _install_filter(self, window: QWindow | None) -> None:
        if window:
            window.installEventFilter(self)


class DialogHider(QObject):
    """Hides a hidden session view's dialogs and menus, including dialogs that open later."""

    def __init__(self, session_view: QWidget) -> None:
        super().__init__(session_view)
        self._session_view = session_view
        self._hidden_dialogs: list[QDialog] = []
        self._poll_timer = QTimer(self, interval=50)
        self._poll_timer.timeout.connect(self._hide_dialogs)

    def start_hiding(self) -> None:
        while popup := QApplication.activePopupWidget():
            popup.close()
        self._hide_dialogs()
        self._poll_timer.start()

    def restore_dialogs(self) -> None:
        self._poll_timer.stop()
        for dialog in self._hidden_dialogs:
            if shiboken6.isValid(dialog) and dialog.result() == QDialog.DialogCode.Rejected:
                dialog.open()
        self._hidden_dialogs.clear()

    def _hide_dialogs(self) -> None:
        for dialog in self._session_view.findChildren(QDialog):
            if dialog.isVisible():
                self._hidden_dialogs.append(dialog)
                dialog.hide()
