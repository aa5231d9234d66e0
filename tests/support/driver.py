"""Drives the real main window with simulated mouse and keyboard input."""

import time

from PySide6.QtCore import QEvent, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QDialog,
    QFileDialog,
    QLabel,
    QLineEdit,
    QWidget,
)

from engine.progress import Progress
from qc_desktop.ui.shell.session import PageLink
from qc_desktop.ui.tasks.workers import list_active_workers
from qc_desktop.ui.widgets.status import StatusBadge
from tests.support.environment import PASSWORD

LEFT_BUTTON = Qt.MouseButton.LeftButton
TIMEOUT_MS = 30_000


class InfiniteJob:
    step_count, is_closed = 0, False

    def run_steps(self):
        try:
            while True:
                time.sleep(0.01)
                self.step_count += 1
                yield Progress("Working", self.step_count, 0)
        finally:
            self.is_closed = True


class Driver:
    def __init__(self, qtbot, window):
        self.qtbot, self.window = qtbot, window
        window.resize(1366, 720)
        window.show()
        self._activate_window(window)

    @property
    def screen(self):
        return self.window.session_view.screens[self.window.session_view.current_page]

    @property
    def message(self):
        """The message text of the open dialog, or else of the main window."""
        return self._get_top_window().message.get_text()

    def navigate_to(self, target):
        """Follow a `Link`, or click a `Page` in the navigation bar; return the screen."""
        if isinstance(target, PageLink):
            self.window.session_view.session.open_link(target)
        else:
            self.click(self.window.session_view.navigation_bar.buttons[target])
        self.wait_for_idle()
        return self.screen

    def open_workspace(self, directory):
        """Open the workspace in `directory`, as at application startup."""
        self.window.workspace_manager.open_workspace(directory)
        self.wait_for_idle()

    def sign_in(self, name, password=PASSWORD):
        self.fill_fields({"Name": name, "Password": password})
        self.press_keys("Return")

    def select_user_menu(self, *texts):
        """Open the user menu and click `texts` in order, descending into submenus."""
        self.click(self.window.session_view.navigation_bar.user_button)
        for text in texts:
            menu = QApplication.activePopupWidget()
            (action,) = (item for item in menu.actions() if item.text().split("\t")[0] == text)
            QTest.mouseClick(menu, LEFT_BUTTON, pos=menu.actionGeometry(action).center())
            self.wait_until(lambda menu=menu: QApplication.activePopupWidget() is not menu)
            self.wait_for_idle()

    def select_option(self, combo, text):
        """Select the item labelled `text` in `combo`."""
        self.click(combo)
        combo.view().setCurrentIndex(combo.model().index(combo.findText(text), 0))
        QTest.keyClick(combo.view(), Qt.Key.Key_Return)
        self.wait_for_idle()

    def fill_fields(self, values):
        """Type `values` (accessible name -> text) into the visible line edits."""
        fields = [
            widget
            for widget in self._get_top_window().findChildren(QLineEdit)
            if widget.isVisible()
        ]
        for name, text in values.items():
            (field,) = (widget for widget in fields if widget.accessibleName() == name)
            self.type_text(field, text)

    def wait_until(self, condition):
        self.qtbot.waitUntil(lambda: bool(condition()), timeout=TIMEOUT_MS)

    def wait_for_idle(self):
        """Process events until only long-running jobs remain among the workers."""
        QApplication.processEvents()
        self.wait_until(lambda: all(worker.is_job for worker in list_active_workers()))
        QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        QApplication.processEvents()

    def wait_for_jobs(self):
        self.wait_until(lambda: not list_active_workers())
        self.wait_for_idle()

    def find_button(self, text):
        """Return the only visible button whose text or accessible name is `text`."""
        buttons = [
            widget
            for widget in self._get_top_window().findChildren(QAbstractButton)
            if widget.isVisible()
        ]
        matches = [
            widget for widget in buttons if text in (widget.text().strip(), widget.accessibleName())
        ]
        assert len(matches) == 1, f"{text!r} among {[widget.text() for widget in buttons]}"
        return matches[0]

    def click(self, target, position=None):
        """Click `target`: a widget, or the text of a button."""
        widget = self.find_button(target) if isinstance(target, str) else target
        assert widget.isVisible() and widget.isEnabled()
        QTest.mouseClick(widget, LEFT_BUTTON, pos=position or widget.rect().center())
        self.wait_for_idle()

    def type_text(self, field, text):
        """Replace the contents of `field` by typing `text`."""
        field.setFocus()
        QTest.keySequence(field, QKeySequence.StandardKey.SelectAll)
        QTest.keyClick(field, Qt.Key.Key_Delete)
        for character in str(text):
            if character.isascii():
                QTest.keyClick(field, character)
            else:  # QTest.keyClick aborts the process on non-ASCII characters.
                event = QKeyEvent(
                    QEvent.Type.KeyPress, 0, Qt.KeyboardModifier.NoModifier, character
                )
                QApplication.sendEvent(field, event)

    def press_keys(self, *keys):
        """Send key sequences such as "C" or "Ctrl+Z" to the focused widget."""
        for key in keys:
            self._activate_window(top_window := self._get_top_window())
            combination = QKeySequence(key)[0]
            QTest.keyClick(
                top_window.windowHandle(), combination.key(), combination.keyboardModifiers()
            )
            self.wait_for_idle()

    def get_dialog(self):
        """Return the topmost visible dialog, or None."""
        visible_dialogs = [
            widget for widget in self.window.findChildren(QDialog) if widget.isVisible()
        ]
        return visible_dialogs[-1] if visible_dialogs else None

    def select_file(self, path):
        """Enter `path` in the open file dialog and accept it."""
        self.wait_until(lambda: isinstance(self.get_dialog(), QFileDialog))
        name_edit = self.get_dialog().findChild(QLineEdit, "fileNameEdit")
        name_edit.setText(str(path))
        QTest.keyClick(name_edit, Qt.Key.Key_Return)
        self.wait_for_idle()

    def get_visible_text(self):
        """Return the text of all visible labels and badges, one per line."""
        widgets = self._get_top_window().findChildren(QWidget)
        return "\n".join(
            widget.text() if isinstance(widget, QLabel) else widget.get_text()
            for widget in widgets
            if isinstance(widget, QLabel | StatusBadge) and widget.isVisible()
        )

    def save_screenshot(self, path):
        self.wait_for_idle()
        assert self._get_top_window().grab().save(str(path))

    def _get_top_window(self):
        return self.get_dialog() or self.window

    def _activate_window(self, window):
        if QApplication.activeWindow() is not window:
            window.activateWindow()
            self.wait_until(lambda: QApplication.activeWindow() is window)
        self.wait_for_idle()
