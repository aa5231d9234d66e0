import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import UTC, datetime, timedelta, timezone
from itertools import islice

import pytest
from alembic import command
from alembic.script import ScriptDirectory
from sqlalchemy.exc import IntegrityError

from db import migrator, revision
from db.audit import integrity
from db.backends import network
from db.blob_store import BlobCategory, BlobStore, write_atomically
from db.database import insert_row
from db.errors import StorageError
from db.schema import AccountRow, CaptureRow, DesignRow, TeachSampleRow
from qc_desktop.services.reporting.verification import verify_workspace
from qc_desktop.services.workspace.workspace import Workspace
from tests.support.environment import run_verification


@pytest.fixture
def database(request, database_kind, tmp_path):
    if database_kind == "postgresql":
        request.getfixturevalue("postgres").create_shared_workspace(tmp_path)
    with closing(Workspace(tmp_path)) as workspace:
        yield workspace.database


def test_the_migrations_build_exactly_the_schema(database):
    with database.begin_bulk_load() as connection:
        config = migrator.build_config(connection)
        command.check(config)
        assert ScriptDirectory.from_config(config).get_current_head() == revision.LATEST


def test_invalid_database_file_is_reported_and_not_modified(tmp_path):
    (path := tmp_path / "records.sqlite").write_bytes(b"not a database" * 100)
    with pytest.raises(StorageError, match="restore a backup"):
        Workspace(tmp_path)
    assert path.read_bytes() == b"not a database" * 100


@pytest.mark.skipif(sys.platform != "linux", reason="reads Linux's table of mounts")
@pytest.mark.parametrize("fs_type", ["cifs", "nfs4", "fuse.sshfs"])
def test_sqlite_is_rejected_on_network_shares(tmp_path, monkeypatch, fs_type):
    share = tmp_path / "the share"
    mounts = f"disk / ext4 rw 0 0\nserver {tmp_path}/the\\040share {fs_type} rw 0 0\n"
    (mounts_path := tmp_path / "mounts").write_text(mounts)
    monkeypatch.setattr(network, "_MOUNTS_PATH", mounts_path)
    with pytest.raises(StorageError, match="network share"):
        Workspace(share / "workspace")
    assert not share.exists()
    Workspace(tmp_path / "the share's neighbour").close()


def test_read_transaction_has_snapshot_isolation(database):
    with database.begin_read() as reader:
        with database.begin_write("someone", "test") as session:
            insert_row(session, DesignRow(name="note"))
        assert reader.query(DesignRow).count() == 0


def test_integer_overflow_raises_storage_error(database):
    with pytest.raises(StorageError, match="too large"), database.begin_read() as session:
        session.get(DesignRow, 10**30)


def test_float_edge_cases_match_the_audit_chain(anon_env):
    anon_env.make_batch("B", "fit", "fit")
    for score in (-0.0, 0.1 + 0.2, 1e-310, 3, 1.7e308):
        with anon_env.workspace.database.begin_write("someone", "test") as session:
            session.get(CaptureRow, 1).score = score
        assert run_verification(anon_env.auditor).errors == ()


def test_verify_reports_an_edited_row_and_a_deleted_entry(anon_env):
    anon_env.make_reviewed_batch("B", "major", "fit")
    anon_env.run_sql("UPDATE findings SET status = 'dismissed'")
    anon_env.run_sql("DELETE FROM audit WHERE id = 2")
    violations = "\n".join(run_verification(anon_env.auditor).errors)
    assert "findings row 1 has been edited: status is 'dismissed'" in violations
    assert "Audit entries 2 to 2 have been deleted" in violations


def test_verify_reports_progress_and_can_be_cancelled_at_any_step(anon_env):
    anon_env.make_batch("B", "major", "fit")
    steps = list(verify_workspace(anon_env.auditor))
    assert len({step.stage for step in steps}) == 3
    for stop_after in (1, 2, len(steps)):
        with closing(verify_workspace(anon_env.auditor)) as job:
            assert list(islice(job, stop_after)) == steps[:stop_after]
        assert anon_env.workspace.database.engine.pool.checkedout() == 0


def test_foreign_key_violation_rolls_back_the_transaction(database):
    with pytest.raises(IntegrityError), database.begin_write("someone", "test") as session:
        insert_row(session, DesignRow(name="note"))
        insert_row(session, TeachSampleRow(recipe_id=99, sha256=""))
    with database.begin_read() as session:
        assert session.get(DesignRow, 1) is None


def test_rows_cannot_be_deleted(database):
    with (
        pytest.raises(StorageError, match="never deleted"),
        database.begin_write("a", "b") as session,
    ):
        session.delete(insert_row(session, DesignRow(name="note")))


def test_timestamp_round_trips_across_time_zones(database):
    timestamp = datetime(2026, 6, 1, 12, tzinfo=timezone(timedelta(hours=5, minutes=30)))
    with database.begin_write("someone", "test") as session:
        text_columns = dict.fromkeys(("name", "full_name", "role", "password_hash"), "x")
        insert_row(session, AccountRow(**text_columns, last_failed_at=timestamp))
    with database.begin_read() as session:
        assert session.get(AccountRow, 1).last_failed_at == datetime(2026, 6, 1, 6, 30, tzinfo=UTC)


def test_concurrent_writers_produce_a_valid_audit_chain(database, tmp_path):
    def insert_design(number):
        with database.begin_write("someone", "test") as session:
            insert_row(session, DesignRow(name=f"note {number}"))

    with ThreadPoolExecutor(4) as pool:
        list(pool.map(insert_design, range(40)))
    with database.begin_read() as session:
        assert session.query(DesignRow).count() == 40
        assert integrity.list_violations(session, BlobStore(tmp_path)) == []


def test_corrupt_blob_is_rejected_and_repaired_by_storing_it_again(tmp_path):
    store = BlobStore(tmp_path)
    digest = store.put_blob(BlobCategory.SCANS, b"scan")
    store.get_path(BlobCategory.SCANS, digest).write_bytes(b"other")
    with pytest.raises(StorageError, match="changed"):
        store.get_blob(BlobCategory.SCANS, digest)
    assert (
        store.get_blob(BlobCategory.SCANS, store.put_blob(BlobCategory.SCANS, b"scan")) == b"scan"
    )


def test_failed_atomic_write_preserves_the_old_file(tmp_path):
    (path := tmp_path / "report.pdf").write_bytes(b"old")
    with pytest.raises(StorageError, match="No space"), write_atomically(path) as file:
        file.write(b"half")
        raise OSError(28, "No space left on device")
    assert [(entry.name, entry.read_bytes()) for entry in tmp_path.iterdir()] == [
        (path.name, b"old")
    ]
