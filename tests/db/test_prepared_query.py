from datetime import UTC, datetime

import pytest
from sqlalchemy import bindparam, select

from db.errors import StorageError
from db.prepared_query import PreparedQuery
from db.schema import BatchRow, CaptureRow, FindingRow, ScanRow


@pytest.mark.parametrize("table", [BatchRow, ScanRow, CaptureRow, FindingRow])
def test_rows_have_the_names_types_and_values_of_the_sessions(anon_env, table):
    anon_env.make_batch("B", "major", "minor", "uninspectable")
    query = select(*table.label_columns()).where(table.id.in_(bindparam("ids", expanding=True)))
    with anon_env.supervisor.begin_read() as session:
        expected = session.execute(query, {"ids": [1, 3]}).all()
        actual = PreparedQuery(query).fetch_rows(session, {"ids": [1, 3]})
    assert expected
    assert [repr(row._asdict()) for row in actual] == [repr(row._asdict()) for row in expected]


def test_a_driver_error_becomes_a_storage_error(anon_env):
    query = PreparedQuery(select(ScanRow.id).filter_by(id=bindparam("id")))
    with anon_env.supervisor.begin_read() as session, pytest.raises(StorageError, match="large"):
        query.fetch_rows(session, {"id": 2**70})


def test_a_parameter_that_needs_a_conversion_is_rejected():
    with pytest.raises(TypeError, match="conversion"):
        _ = PreparedQuery(select(ScanRow.id).filter_by(imported_at=datetime.now(UTC)))._compiled
