"""Damaged, read-only and interrupted storage loses nothing, and outputs leak nothing."""

import csv
import errno
import io
import os
import platform
import re
import stat
import sys
import threading
from contextlib import closing, contextmanager
from pathlib import Path
from zipfile import ZipFile

import keyring
import keyring.backends.fail
import pytest
from filelock import FileLock
from sqlalchemy import make_url

from db.backends import postgresql, read_only, sqlite
from db.backends.sqlite import SqliteDatabase
from db.blob_store import BlobCategory, BlobStore, write_atomically
from db.errors import StorageError
from db.schema import Row
from engine.progress import run_to_completion
from qc_desktop.reports.csv_export import encode_csv
from qc_desktop.services.batches import lifecycle, signing
from qc_desktop.services.inspection import pending
from qc_desktop.services.workspace import database_passwords, works
from qc_desktop.services.workspace.backup import create_backup
from qc_desktop.services.workspace.station_settings import StationSettings
from qc_desktop.text.paths import shorten_message_paths
from tests.cli.conftest import run_cli
from tests.fixtures import make_workspace
from tests.support.environment import DESIGN, run_verification

__all__ = ["run_cli"]
ADDRESS = "postgresql://qc@server/qc"
posix_only = pytest.mark.skipif(os.name != "posix", reason="needs POSIX file modes")


def read_tree(root):
    return {path: path.read_bytes() for path in root.rglob("*") if path.is_file()}


@pytest.mark.only_on("sqlite")
@pytest.mark.parametrize("loss", ["truncated", "deleted", "rows deleted"])
def test_emptied_records_do_not_verify(anon_env, run_cli, loss):
    anon_env.make_batch("B", "major", "fit")
    anon_env.close()
    path = anon_env.workspace.database.path
    if loss == "rows deleted":
        for table in Row.metadata.tables:
            anon_env.run_sql(f"DELETE FROM {table}")
    else:
        path.write_bytes(b"") if loss == "truncated" else path.unlink()
        run_cli("design list", status=2)
    assert "damaged" in run_cli("verify", status=1).stdout


def test_a_backup_names_a_missing_scan_and_holds_the_rest(env, run_cli):
    missing, present = (c.sha256 for c in env.make_batch("B", "major", "fit").captures)
    env.workspace.store.get_path(BlobCategory.SCANS, missing).unlink()
    output = run_cli("backup -o backup.zip", status=1, user="boss").stdout
    assert f"1.png): the file scans/{missing[:2]}/{missing} is missing" in output
    assert "damaged in 1 place" in run_cli("--workspace new restore backup.zip", status=1).stdout
    assert BlobStore(Path("new")).check_blob(BlobCategory.SCANS, present) is None


@posix_only
@pytest.mark.only_on("sqlite")
def test_files_with_password_hashes_are_not_world_readable(env, run_cli):
    run_cli("backup -o backup.zip", user="boss")
    run_cli("--workspace new restore backup.zip")
    assert stat.S_IMODE(Path("backup.zip").stat().st_mode) == 0o600
    for path in "workspace/records.sqlite", "workspace/records.sqlite-wal", "new/records.sqlite":
        assert Path(path).stat().st_mode & 0o007 == 0


@posix_only
@pytest.mark.parametrize(("mode", "expected_mode"), [(0o644, 0o640), (0o666, 0o666)])
def test_an_older_database_stops_being_world_readable(tmp_path, mode, expected_mode):
    (path := tmp_path / "records.sqlite").touch()
    path.chmod(mode)
    SqliteDatabase(path).close()
    assert stat.S_IMODE(path.stat().st_mode) == expected_mode


@pytest.mark.skipif(sys.platform != "linux", reason="needs O_TMPFILE")
def test_an_unfinished_backup_has_no_file_for_a_kill_to_leave(env):
    (directory := env.directory / "backups").mkdir()
    (stale := directory / f".{'0' * 16}.partial").touch()
    os.utime(stale, (0, 0))
    with closing(create_backup(env.supervisor, directory / "backup.zip")) as job:
        next(job)
        assert list(directory.iterdir()) == []
        run_to_completion(job)
    assert [path.name for path in directory.iterdir()] == ["backup.zip"]


@posix_only
def test_only_an_unsupported_directory_fsync_is_ignored(tmp_path, monkeypatch):
    def fail_on_directory(descriptor):
        if stat.S_ISDIR(os.fstat(descriptor).st_mode):
            raise OSError(error_code, os.strerror(error_code))

    monkeypatch.setattr(os, "fsync", fail_on_directory)
    error_code = errno.EINVAL
    with write_atomically(tmp_path / "file") as file:
        file.write(b"data")
    assert (tmp_path / "file").read_bytes() == b"data"
    error_code = errno.EIO
    with pytest.raises(StorageError), write_atomically(tmp_path / "file"):
        pass


def test_report_overwrites_only_a_draft(env, run_cli):
    env.make_submitted_batch("B", "fit", "fit")
    env.make_batch("C", "fit", "fit")
    run_cli("report C -o out.pdf", user="boss")
    env.sign_batch("B")
    for _ in range(2):
        run_cli("report B -o out.pdf", user="boss")
    signed = Path("out.pdf").read_bytes()
    assert "--force" in run_cli("report C -o out.pdf", status=2, user="boss").stderr
    assert Path("out.pdf").read_bytes() == signed
    run_cli("report C -o out.pdf --force", user="boss")
    assert Path("out.pdf").read_bytes() != signed


def test_a_read_only_released_workspace_is_usable_and_unchanged(run_cli, monkeypatch):
    with ZipFile(Path(make_workspace.__file__).with_name("workspace-0.1.0.zip")) as archive:
        archive.extractall(root := Path("workspace"))
    original = read_tree(root)
    monkeypatch.setattr(read_only, "is_writable", lambda _: False)  # Root ignores file modes.
    login = {"user": "supervisor", "stdin": make_workspace.PASSWORDS["0.1.0"]}
    for line in "report B -o B.pdf", "export B -o B.zip", "backup -o backup.zip", "batch show B":
        run_cli(line, **login)
    assert "is current" in run_cli("verify B.pdf", **login).stdout
    assert "is read-only" in run_cli("works --name Other", status=2, **login).stderr
    run_cli("verify", status=2, user="supervisor", stdin="wrong")
    assert read_tree(root) == original
    run_cli("--workspace new restore backup.zip")


@pytest.mark.only_on("sqlite")
def test_a_read_only_copy_includes_the_write_ahead_log(anon_env, run_cli, monkeypatch):
    anon_env.make_batch("Uncheckpointed", "fit", "fit")
    monkeypatch.setattr(read_only, "is_writable", lambda _: False)
    run_cli("batch show Uncheckpointed")


def test_an_export_has_no_absolute_path_or_host_name(env, run_cli, monkeypatch):
    monkeypatch.setattr(platform, "node", lambda: "secret-host")
    env.make_batch("B", "major", "fit", lot_size=50)
    pending.enqueue_files(env.inspector, "B", env.write_scans("fit"))
    run_cli("export B -o B.zip", user="audit")
    with ZipFile("B.zip") as archive:
        text = b"".join(archive.read(name) for name in archive.namelist() if "scans/" not in name)
    assert b"secret-host" not in text and env.directory.name.encode() not in text
    assert re.search(rb"scans\d+/1.png", text)


@pytest.mark.parametrize(
    ("message", "expected"),
    [
        ("Could not write /mnt/qc share/scans/ab: full.", "Could not write ab: full."),
        (r"See C:\Users\Ann Lee\errors.log.", "See errors.log."),
        (r"'\\server\share\1.png' is locked", "'1.png' is locked"),
        ("front/back 1/2 and / or 3/4", "front/back 1/2 and / or 3/4"),
    ],
)
def test_paths_in_messages_lose_their_directories(message, expected):
    assert shorten_message_paths(message) == expected


@pytest.mark.parametrize("delimiter", ",;\t|")
def test_no_cell_is_a_formula_under_any_delimiter(delimiter):
    names = [
        f"a{separator}{start}1+1{separator}.png"
        for separator in ",;\t|\n\r"
        for start in ("=", "+", "-", "@", ' "=')
    ]
    text = encode_csv(["id", "file"], [[1, name] for name in [*names, " =1"]]).decode("utf-8-sig")
    rows = csv.reader(io.StringIO(text, newline=""), delimiter=delimiter)
    assert not [cell for row in rows for cell in row if re.match(r'[ "]*[=+@-]', cell)]


def test_a_stored_database_password_moves_to_the_keyring(memory_keyring):
    StationSettings(passwords={ADDRESS: "secret"}).save()
    keyring.set_keyring(keyring.backends.fail.Keyring())
    assert database_passwords.find_password(ADDRESS) == "secret"
    keyring.set_keyring(memory_keyring)
    assert database_passwords.find_password(ADDRESS) == "secret"
    assert StationSettings.load().passwords == {}


def test_without_a_keyring_a_database_password_is_not_stored():
    keyring.set_keyring(keyring.backends.fail.Keyring())
    database_passwords.save_password(ADDRESS, "secret")
    assert database_passwords.find_password(ADDRESS) == "secret"
    assert database_passwords.has_unsaved_password() and StationSettings.load().passwords == {}


def test_tls_is_verified_for_other_hosts_by_default(postgres, monkeypatch):
    monkeypatch.delenv("PGSSLMODE", raising=False)
    assert postgresql.build_tls_options(make_url(ADDRESS))["sslmode"] == "verify-full"
    address = postgres.create_database()
    monkeypatch.setattr(postgresql, "_is_local_host", lambda _: False)
    with (
        closing(postgres.open_database(address)) as database,
        pytest.raises(StorageError, match="Enable TLS on the server"),
    ):
        database.engine.connect()
    with closing(postgres.open_database(f"{address}?sslmode=disable")) as database:
        database.engine.connect().close()


@pytest.mark.only_on("postgresql")
def test_the_server_ends_a_frozen_stations_transaction(anon_env, postgres, monkeypatch):
    other_station = anon_env.workspace.database
    statements = postgresql._add_server_timeouts(other_station._BEGIN_BULK_LOAD, 0.5)
    with other_station.begin_write("other", "write") as session:
        setting = session.connection().exec_driver_sql("SHOW idle_in_transaction_session_timeout")
        assert setting.scalar() == "40s"
    monkeypatch.setattr(postgresql.PostgresDatabase, "_BEGIN_WRITE", statements)
    with (
        closing(postgres.open_database(other_station.address)) as frozen_station,
        pytest.raises(StorageError, match="stalled"),
        frozen_station.begin_write("frozen", "write") as session,
    ):
        lifecycle.open_batch(anon_env.inspector, DESIGN, "B")
        session.connection().exec_driver_sql("SELECT 1")
    assert run_verification(anon_env.auditor).errors == ()


def test_no_stored_file_is_accessed_under_the_write_lock(env, monkeypatch):
    @contextmanager
    def track_write(*arguments):
        with begin_write(*arguments) as session:
            writer_threads.append(threading.get_ident())
            try:
                yield session
            finally:
                writer_threads.remove(threading.get_ident())

    def get_path_unlocked(*arguments):
        # A worker may store the next file while the writer commits: it does not hold the lock.
        assert threading.get_ident() not in writer_threads
        return get_path(*arguments)

    begin_write, get_path, writer_threads = (
        env.workspace.database.begin_write,
        BlobStore.get_path,
        [],
    )
    monkeypatch.setattr(env.workspace.database, "begin_write", track_write)
    monkeypatch.setattr(BlobStore, "get_path", get_path_unlocked)
    works.configure_works(env.supervisor, logo=env.write_scans("fit")[0])
    assert env.make_submitted_batch("B", "fit", "fit").assessment.label == "accepted"
    env.sign_batch("B")
    signing.reopen_batch(env.supervisor, "B", "recount")


@pytest.mark.only_on("sqlite")
def test_an_old_sqlite_commits_and_checkpoints_under_a_file_lock(anon_env, monkeypatch):
    monkeypatch.setattr(sqlite, "_HAS_WAL_RESET_BUG", True)
    monkeypatch.setattr(sqlite, "LOCK_TIMEOUT_S", 0.01)
    with (
        FileLock(f"{anon_env.workspace.database.path}-lock"),
        pytest.raises(StorageError, match="kept busy"),
    ):
        lifecycle.open_batch(anon_env.inspector, DESIGN, "B")
    lifecycle.open_batch(anon_env.inspector, DESIGN, "B")
