"""Runs frequent queries on SQLite's driver, where SQLAlchemy's overhead is 20 times their time."""

import sqlite3
from collections import namedtuple
from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from functools import cached_property
from typing import Any

from sqlalchemy import Select, TypeDecorator
from sqlalchemy.dialects.sqlite.pysqlite import SQLiteDialect_pysqlite
from sqlalchemy.orm import Session
from sqlalchemy.sql.compiler import SQLCompiler

type Parameters = Mapping[str, Any]

_DIALECT = SQLiteDialect_pysqlite()


class PreparedQuery:
    """A `select` that is compiled once. Its results are those of `Session.execute`.

    On PostgreSQL the session runs it, since there the round trip takes most of the time.
    """

    def __init__(self, query: Select[*tuple[Any, ...]]) -> None:
        self._query = query

    def fetch_rows(self, session: Session, parameters: Parameters) -> Sequence[Any]:
        """Return named tuples. The query must select columns, not entities."""
        if (rows := self._run_on_driver(session, parameters)) is None:
            return session.execute(self._query, parameters).all()
        return list(map(self._convert_row, rows))

    def fetch_scalar(self, session: Session, parameters: Parameters) -> Any:
        """Return the first column of the first row, or None."""
        rows = self.fetch_rows(session, parameters)
        return rows[0][0] if rows else None

    def fetch_entities(self, session: Session, parameters: Parameters) -> Sequence[Any]:
        """Return mapped rows. For a query that usually finds none, as it otherwise runs twice."""
        if self._run_on_driver(session, parameters) == []:
            return []
        return session.scalars(self._query, parameters).all()

    def _run_on_driver(self, session: Session, parameters: Parameters) -> list[Any] | None:
        """Return None if the session must run the query, which also translates any error."""
        if session.autoflush:
            session.flush()
        driver = session.connection().connection.driver_connection
        if isinstance(driver, sqlite3.Connection):
            state = self._compiled.construct_expanded_state(parameters)
            with suppress(sqlite3.Error, OverflowError, UnicodeError):
                return driver.execute(state.statement, state.positional_parameters).fetchall()
        return None

    @cached_property
    def _compiled(self) -> SQLCompiler:
        compiled = self._query.compile(dialect=_DIALECT)
        if any(isinstance(bind.type, TypeDecorator) for bind in compiled.binds.values()):
            raise TypeError(f"A parameter needs a conversion, which the driver lacks: {compiled}")
        return compiled

    @cached_property
    def _convert_row(self) -> Callable[[Sequence[Any]], Any]:
        columns = self._query.column_descriptions
        row_type: Any = namedtuple("Row", [str(c["name"]) for c in columns], rename=True)  # type: ignore[misc]
        processors = [
            (index, process)
            for index, column in enumerate(columns)
            if (process := column["type"].dialect_impl(_DIALECT).result_processor(_DIALECT, None))
        ]

        def convert_row(row: Sequence[Any]) -> Any:
            values = list(row)
            for index, process in processors:
                values[index] = process(values[index])
            return row_type._make(values)

        return convert_row
