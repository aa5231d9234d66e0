"""Copies all rows from one database to another, on either backend."""

from sqlalchemy import Connection, MetaData, insert, select

from db import revision
lazy from db.migrator import upgrade_schema

_CHUNK_ROWS = 1000


def copy_records(source: Connection, target: Connection) -> None:
    """Copy `source` into the empty `target`, at the schema revision of `source`."""
    upgrade_schema(target, str(revision.read_revision(source)))
    source_schema, target_schema = MetaData(), MetaData()
    target_schema.reflect(target, only=lambda name, _: name != "alembic_version")
    source_schema.reflect(source, only=list(target_schema.tables))
    for table in target_schema.sorted_tables:
        source_table = source_schema.tables[table.name]
        query = (
            select(source_table)
            .order_by(source_table.c.id)
            .execution_options(yield_per=_CHUNK_ROWS)
        )
        with source.execute(query) as result:
            for rows in result.mappings().partitions():
                target.execute(insert(table), [dict(row) for row in rows])
