"""Drag-and-drop of files and directories."""

from collections.abc import Callable
from pathlib import Path

from PySide6.QtCore import QEvent, QObject, Qt
from PySide6.QtGui import QDropEvent
from PySide6.QtWidgets import QWidget


class FileDropHandler(QObject):
    """Accepts only CopyAction: after a MoveAction, the drag source may delete the files."""

    def __init__(
        self,
        widget: QWidget,
        can_accept: Callable[[], bool],
        on_drop: Callable[[list[Path]], object],
    ) -> None:
        super().__init__(widget)
        self._can_accept, self._on_drop = can_accept, on_drop
        widget.setAcceptDrops(True)
        widget.installEventFilter(self)

    def eventFilter(self, _widget: QObject, event: QEvent) -> bool:
        if not isinstance(event, QDropEvent):  # Base class of drag enter and move events.
            return False
        paths = [Path(url.toLocalFile()) for url in event.mimeData().urls() if url.isLocalFile()]
        event.setDropAction(Qt.DropAction.CopyAction)
        can_copy = event.dropAction() == Qt.DropAction.CopyAction
        event.setAccepted(bool(paths) and can_copy and self._can_accept())
        if event.isAccepted() and event.type() == QEvent.Type.Drop:
            self._on_drop(paths)
        return True
