"""The station's settings, database.json and the window's preferences."""

import json
from pathlib import Path
from urllib.parse import quote

import platformdirs
from PySide6.QtCore import QSettings
from PySide6.QtWidgets import QDialog, QFileDialog

from db.backends import pointer
from qc_desktop.services.workspace.station_settings import StationSettings
from qc_desktop.ui.screens.batch.saved_state import load_saved_state, update_saved_state
from qc_desktop.ui.screens.sign_in.locking import IdleTimer
from qc_desktop.ui.shell.theme import Theme, get_saved_theme, set_theme
from qc_desktop.ui.widgets.dialogs import prompt_directory
from tests.golden.snapshots import assert_compatible, assert_matches_golden
from tests.ui.conftest import open_window

__all__ = ["open_window"]

ADDRESS = "postgresql://qc@server/records"


def test_station_settings_keep_their_path_and_keys():
    stored = {"workspace": "shared", "passwords": {ADDRESS: "secret"}}
    path = platformdirs.user_config_path("qc-desktop", appauthor=False) / "station" / "joined.json"
    path.parent.mkdir(parents=True)
    path.write_text(json.dumps(stored))
    settings = StationSettings.load()
    assert (settings.workspace, settings.passwords) == ("shared", {ADDRESS: "secret"})
    path.unlink()
    settings.save()
    assert_compatible(stored, json.loads(path.read_bytes()))


def test_database_json_keeps_its_keys(tmp_path):
    stored = {"address": ADDRESS, "moved_to": "shared"}
    (path := tmp_path / "database.json").write_text(json.dumps(stored))
    loaded = pointer.read_pointer(tmp_path)
    assert (loaded.address, loaded.moved_to) == (ADDRESS, Path("shared"))
    path.unlink()
    loaded.write_to(tmp_path)
    assert_compatible(stored, json.loads(path.read_bytes()))


def test_window_preferences_keep_their_keys(anon_env, open_window):
    window, actor = open_window().window, anon_env.inspector
    set_theme(Theme.DARK)
    IdleTimer(window).set_timeout_minutes(30)
    update_saved_state(actor, shown="A", inspecting="B", watching="C", hot_folder="incoming")
    prompt_directory(window, "", lambda _: None)
    dialog = window.findChild(QFileDialog)
    dialog.setDirectory(str(anon_env.workspace.root))
    dialog.done(QDialog.DialogCode.Accepted)

    path = platformdirs.user_data_path("qc-desktop", appauthor=False) / "window.ini"
    settings = QSettings(str(path), QSettings.Format.IniFormat)
    last = load_saved_state(actor)
    assert [last.shown, last.inspecting, last.watching, last.hot_folder] == [*"ABC", "incoming"]
    assert (get_saved_theme(), IdleTimer(window).timeout_minutes) == (Theme.DARK, 30)
    window.close_without_prompt()
    root = quote(str(anon_env.workspace.root.resolve()), safe="")
    stored = {key.replace(root, "<root>"): settings.value(key) for key in settings.allKeys()}
    set_theme(Theme.SYSTEM)
    stored["geometry"] = not stored["geometry"].isEmpty()
    stored["folder"] = Path(stored["folder"]) == anon_env.directory
    assert_matches_golden("preferences", {key: str(value) for key, value in stored.items()})
