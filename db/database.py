"""The base class of the backends: transactions, audit entries and schema upgrades."""

import shutil
from abc import ABC, abstractmethod
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from datetime import UTC, datetime
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, ClassVar

from sqlalchemy import Connection, Engine, Executable, event, insert
from sqlalchemy.engine import ExceptionContext
from sqlalchemy.exc import DataError, DBAPIError, IntegrityError
from sqlalchemy.orm import Session, make_transient_to_detached, sessionmaker

from db import revision
from db.audit import chain
from db.blob_store import OWNER_ONLY_MODE, write_atomically
from db.errors import StorageError
from db.schema import Row
from i18n import Message
lazy from db.migrator import upgrade_schema

LOCK_TIMEOUT_S = 60


def insert_row[R: Row](session: Session, row: R) -> R:
    """Insert and audit `row` now, and add it to `session`. A flush takes three times as long."""
    session.flush()
    statement, defaults = _prepare_insert(type(row))
    attributes, values = vars(row), {}
    for name, attribute_name in row.get_attribute_names().items():
        if (value := attributes.get(attribute_name)) is None and (default := defaults.get(name)):
            value = default.arg(None) if default.is_callable else default.arg
        attributes[attribute_name] = value
        if value is not None:
            values[name] = value
    row.id = session.connection().execute(statement, values).scalar_one()
    make_transient_to_detached(row)
    session.add(row)
    chain.record_change(session, row, None)
    return row


@cache
def _prepare_insert(row_type: type[Row]) -> tuple[Executable, dict[str, Any]]:
    """Return an INSERT that returns the id, and the columns' defaults by name."""
    table = Row.metadata.tables[row_type.__tablename__]
    defaults = {column.name: column.default for column in table.columns if column.default}
    return insert(table).returning(table.c.id), defaults


class Database(ABC):
    # The statements that open each kind of transaction.
    _BEGIN_READ: ClassVar[tuple[str, ...]]
    _BEGIN_WRITE: ClassVar[tuple[str, ...]]
    _BEGIN_UPGRADE: ClassVar[tuple[str, ...]]
    _BEGIN_BULK_LOAD: ClassVar[tuple[str, ...]]
    is_read_only = False

    def __init__(self, engine: Engine) -> None:
        event.listen(engine, "begin", _begin_transaction)
        event.listen(engine, "handle_error", self._on_engine_error)
        self.engine = engine
        self._read_engine = engine.execution_options(begin=self._BEGIN_READ)
        self._create_write_session = sessionmaker(engine.execution_options(begin=self._BEGIN_WRITE))
        event.listen(self._create_write_session, "after_flush", chain.collect_changes)

    @contextmanager
    def begin_read(self) -> Iterator[Session]:
        """Open a read-only transaction on a consistent snapshot. It is always rolled back."""
        with Session(self._read_engine, autoflush=False) as session:
            self._require_usable(session.connection())
            yield session

    @contextmanager
    def begin_write(self, person: str, action: str, reason: str = "") -> Iterator[Session]:
        """Open a transaction under the global write lock, and end it with an audit entry."""
        with self._guard_write(), self._create_write_session() as session, session.begin():
            self._require_usable(session.connection())
            yield session
            chain.append_entry(session, person, action, reason)

    def log_event(
        self, person: str, action: str, detail: str = "", batch_id: int | None = None
    ) -> None:
        """Append an audit entry that changes no row, unless the database is read-only."""
        if not self.is_read_only:
            with self.begin_write(person, action, detail) as session:
                chain.request_entry(session, batch_id)

    @contextmanager
    def begin_bulk_load(self) -> Iterator[Connection]:
        """Open an unaudited write transaction, for copying rows into an empty database."""
        with self.engine.execution_options(begin=self._BEGIN_BULK_LOAD).begin() as connection:
            yield connection

    @contextmanager
    def create_snapshot(self) -> Iterator[Path]:
        """Yield a consistent copy in a temporary SQLite file, without blocking writers."""
        with TemporaryDirectory() as temp_directory:
            self._copy_to_sqlite(path := Path(temp_directory, "snapshot.sqlite"))
            yield path

    def save_copy(self, output_path: Path, mode: int = OWNER_ONLY_MODE) -> None:
        with (
            self.create_snapshot() as path,
            path.open("rb") as snapshot,
            write_atomically(output_path, mode) as file,
        ):
            shutil.copyfileobj(snapshot, file)

    def ensure_current_schema(self, backup_directory: Path) -> None:
        """Back up an outdated database to `backup_directory`, then upgrade it atomically."""
        with self._read_engine.connect() as connection:
            if not self._is_outdated(revision.read_revision(connection)):
                return
        with self.engine.execution_options(begin=self._BEGIN_UPGRADE).begin() as connection:
            # Check again under the lock: another station may have upgraded first.
            if self._is_outdated(stored_revision := revision.read_revision(connection)):
                if stored_revision:
                    backup_directory.mkdir(exist_ok=True)
                    timestamp = f"{datetime.now(UTC):%Y%m%dT%H%M%SZ}"
                    self.save_copy(
                        backup_directory / f"records-{stored_revision}-{timestamp}.sqlite"
                    )
                upgrade_schema(connection)
        self.engine.dispose()  # Discard the connection that has the upgrade's settings.

    def close(self) -> None:
        self.engine.dispose()

    @abstractmethod
    def _copy_to_sqlite(self, path: Path) -> None: ...

    @abstractmethod
    def _translate_error(self, error: BaseException) -> StorageError: ...

    def _guard_write(self) -> AbstractContextManager[None]:
        """Return a context that encloses each audited write transaction and its commit."""
        return nullcontext()

    def _is_outdated(self, stored_revision: str | None) -> bool:
        revision.require_supported(stored_revision)
        return stored_revision != revision.LATEST

    def _require_usable(self, connection: Connection) -> None:
        """Raise if another station has upgraded the schema since this one connected."""
        revision.require_supported(connection.exec_driver_sql(revision.QUERY).scalar())

    def _on_engine_error(self, context: ExceptionContext) -> None:
        cause, wrapped = context.original_exception, context.sqlalchemy_exception
        if context.is_pre_ping or isinstance(wrapped, IntegrityError):
            return  # The pool reconnects after a failed ping; a constraint violation is a bug.
        if isinstance(cause, OverflowError) or isinstance(wrapped, DataError):
            raise StorageError(
                Message(
                    "A number is too large, or a text has a character that cannot be stored. "
                    "Check it."
                )
            )
        if isinstance(wrapped, DBAPIError):
            raise self._translate_error(cause)


def _begin_transaction(connection: Connection) -> None:
    for statement in connection.get_execution_options().get("begin", ()):
        connection.exec_driver_sql(statement)
