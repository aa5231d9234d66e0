"""Per-computer GUI settings, stored outside the workspace."""

from PySide6.QtCore import QSettings

from qc_desktop.services.workspace.workspace import get_data_directory


def get_preferences() -> QSettings:
    return QSettings(str(get_data_directory() / "window.ini"), QSettings.Format.IniFormat)
