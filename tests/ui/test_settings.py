"""GUI tests of account management, site settings and backup."""

from contextlib import closing

import pytest
from PySide6.QtCore import QPoint

from qc_desktop.errors import NotPermittedError
from qc_desktop.services.workspace import accounts
from qc_desktop.services.workspace.backup import create_backup, restore_backup
from qc_desktop.services.workspace.works import read_works
from qc_desktop.ui.shell.session import Page
from tests.support.driver import InfiniteJob
from tests.support.environment import PASSWORD

CHECKBOX_POINT = QPoint(8, 8)


def test_first_account_shows_recovery_code_and_signs_in(anon_env, open_window):
    anon_env.make_submitted_batch("B", "tolerated", "fit")
    user = open_window(anon_env.supervisor)
    user.navigate_to(Page.SIGN)
    assert "Signing needs an account" in user.get_visible_text()
    user.navigate_to(Page.SETTINGS)
    user.click("Create the first account…")
    user.fill_fields({"Name": "Boss", "Password": PASSWORD, "Password again": "a slip"})
    user.click(user.get_dialog().self_signing_checkbox, CHECKBOX_POINT)
    user.click("Create")
    assert "passwords differ" in user.message
    user.fill_fields({"Password again": PASSWORD})
    user.click("Create")
    user.press_keys("Esc")
    recovery_code = user.get_dialog().code.text()
    user.click(user.get_dialog().saved_checkbox, CHECKBOX_POINT)
    user.click("Continue")

    assert (
        user.navigate_to(Page.SIGN).actor.name == "boss" and user.find_button("Sign…").isEnabled()
    )
    accounts.recover_password(anon_env.workspace, "boss", recovery_code, "another password")


def test_account_is_added_edited_and_disabled(env, open_window):
    user = open_window(env.supervisor)
    table = user.navigate_to(Page.SETTINGS).accounts.table
    user.click("Add account…")
    user.fill_fields({"Name": "night", "Password": PASSWORD, "Password again": PASSWORD})
    user.click("Create")
    table.select_row(lambda account: account.name == "night")
    user.click("Change role…")
    user.click("Auditor")
    user.click("Change")
    user.click("Set password…")
    user.fill_fields({"Password": "another one", "Password again": "another one"})
    user.click("Set password")
    assert table.selected_row.role == "auditor" and accounts.sign_in(
        env.workspace, "night", "another one"
    )
    user.click("Disable")
    with pytest.raises(NotPermittedError, match="disabled"):
        accounts.sign_in(env.workspace, "night", "another one")
    assert user.find_button("Enable").isEnabled()
    table.select_row(lambda account: account.name == "boss")
    assert not user.find_button("Disable").isEnabled()


def test_site_settings_are_saved_on_change(env, open_window):
    user = open_window(env.supervisor)
    settings_panel = user.navigate_to(Page.SETTINGS).works
    user.type_text(settings_panel.name, "Print & <Co>")
    user.press_keys("Return")
    user.click("Letter")
    user.click(settings_panel.self_signing_checkbox, CHECKBOX_POINT)
    user.click("Choose…")
    user.select_file(env.write_scans("fit")[0])
    saved = read_works(env.supervisor)
    assert (saved.name, saved.paper, saved.one_person) == ("Print & <Co>", "letter", True)
    assert saved.logo and not settings_panel.logo.pixmap().isNull()

    (corrupt_path := env.directory / "damaged.png").write_bytes(b"no picture")
    user.click("Choose…")
    user.select_file(corrupt_path)
    assert "cannot be read as a picture" in user.message and read_works(env.supervisor) == saved
    user.click("Remove")
    assert read_works(env.supervisor).logo is None


def test_gui_backup_can_be_restored(env, open_window):
    env.make_batch("B", "major", "fit")
    user = open_window(env.supervisor)
    user.navigate_to(Page.SETTINGS)
    user.click("Back up now…")
    user.select_file(file := env.directory / "backup.zip")
    user.wait_for_jobs()
    assert "Backed up to" in user.get_visible_text()
    assert restore_backup(file, env.directory / "restored") == []


def test_cancelled_backup_leaves_no_file(env, open_window, monkeypatch):
    def run_backup_until_cancelled(*arguments):
        for step in (steps := create_backup(*arguments)):
            yield step
            with closing(steps):
                yield from InfiniteJob().run_steps()

    monkeypatch.setattr(
        "qc_desktop.ui.screens.settings.backup_card.create_backup", run_backup_until_cancelled
    )
    (directory := env.directory / "backups").mkdir()
    user = open_window(env.supervisor)
    user.navigate_to(Page.SETTINGS)
    user.click("Back up now…")
    user.select_file(directory / "backup.zip")
    user.wait_until(lambda: "Working" in user.get_visible_text())
    user.click("Cancel")
    user.wait_for_jobs()
    assert list(directory.iterdir()) == [] and user.find_button("Back up now…")
