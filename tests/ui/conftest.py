import threading

import pytest
from PySide6.QtCore import QEvent
from PySide6.QtWidgets import QApplication

from qc_desktop.ui.shell.main_window import MainWindow
from qc_desktop.ui.shell.preferences import get_preferences
from qc_desktop.ui.shell.theme import apply_theme
from qc_desktop.ui.tasks.workers import list_active_workers
from tests.support.driver import Driver


@pytest.fixture
def open_window(qtbot, qapp, scripted_engine):
    """Yield a factory that opens a window for an actor. Teardown checks for leaked threads."""
    get_preferences().clear()
    if not qapp.styleSheet():
        apply_theme(qapp)
    windows = []

    def create_driver(actor=None):
        windows.append(window := MainWindow(scripted_engine))
        if actor:
            window.start_session(actor)
        return Driver(qtbot, window)

    yield create_driver
    for window in windows:
        window.close_without_prompt()
    assert [thread for thread in threading.enumerate() if thread.name == "worker"] == []
    QApplication.processEvents()
    assert list_active_workers() == []
    for window in windows:
        window.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
