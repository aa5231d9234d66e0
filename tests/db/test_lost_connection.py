import pytest

from db.database import insert_row
from db.errors import StorageError
from db.schema import DesignRow
from qc_desktop.services.batches import lifecycle
from qc_desktop.services.error_messages import describe_error
from qc_desktop.services.inspection.ingestion import inspect_files
from qc_desktop.services.workspace.workspace import Workspace
from tests.support.environment import DESIGN, run_verification

pytestmark = pytest.mark.only_on("postgresql")
TERMINATE_CONNECTIONS_SQL = (
    "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE application_name = ?"
)


def test_server_crash_loses_no_reported_result_and_inspection_resumes(anon_env, postgres):
    lifecycle.open_batch(anon_env.inspector, DESIGN, "B")
    results = inspect_files(anon_env.inspector, "B", scans := anon_env.write_scans(*["major"] * 8))
    reported_files = [next(results).file for _ in range(3)]
    postgres.stop_immediately()
    try:
        for operation in (lambda: list(results), lambda: Workspace(anon_env.workspace.root)):
            with pytest.raises(StorageError) as exc_info:
                operation()
            assert describe_error(exc_info.value).startswith(
                "There is no connection to the database"
            )
    finally:
        postgres.start()
    assert [unit.captures[0].file for unit in anon_env.read_batch("B").units] == reported_files
    assert [file.is_duplicate for file in anon_env.inspect_files("B", scans)] == [True] * 3 + [
        False
    ] * 5
    assert run_verification(anon_env.auditor).errors == ()


def test_disconnect_during_a_transaction_rolls_it_back(anon_env):
    raises_disconnect = pytest.raises(StorageError, match="repeat the last step")
    with raises_disconnect, anon_env.workspace.database.begin_write("someone", "test") as session:
        insert_row(session, DesignRow(name="half done"))
        anon_env.run_sql(TERMINATE_CONNECTIONS_SQL, "QC Desktop")
    assert anon_env.run_sql("SELECT name FROM designs") == [(DESIGN,)]
    anon_env.add_recipe("next")
    assert run_verification(anon_env.auditor).errors == ()


def test_idle_connection_reconnects_transparently(anon_env):
    assert anon_env.run_sql(TERMINATE_CONNECTIONS_SQL, "QC Desktop")
    assert anon_env.make_batch("B", "fit", "fit").name == "B"


def test_database_without_tables_is_not_reinitialized(anon_env):
    anon_env.run_sql("DROP SCHEMA public CASCADE; CREATE SCHEMA public")
    with pytest.raises(StorageError, match="holds no records"):
        Workspace(anon_env.workspace.root)
