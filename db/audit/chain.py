"""The audit chain: every write to a table becomes part of a hash-linked entry.

Writes are collected from the ORM session's flushes and from `insert_row`, so a use case cannot
omit one.
"""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cache, partial
from typing import Any

from sqlalchemy import Column, Double, TypeDecorator, insert, inspect, select
from sqlalchemy.engine.default import DefaultDialect
from sqlalchemy.orm import Session

from db.blob_store import hash_bytes
from db.columns import format_utc, to_canonical_json
from db.errors import StorageError
from db.prepared_query import PreparedQuery
from db.schema import AuditRow, BatchRow, Row
from i18n import Message

_HASHED_COLUMNS = ("id", "at", "person", "action", "batch_id", "reason", "changes")
_DEFAULT_DIALECT = DefaultDialect()
_HEAD_QUERY = PreparedQuery(
    select(AuditRow.id, AuditRow.hash).order_by(AuditRow.id.desc()).limit(1)
)
_INSERT_ENTRY = insert(Row.metadata.tables[AuditRow.__tablename__])


@dataclass(frozen=True)
class AuditHead:
    """The id and hash of the latest entry. A saved copy detects a later rewrite of the log."""

    entry_id: int = 0
    hash: str = "0" * 64


def get_head(session: Session) -> AuditHead:
    return AuditHead(*next(iter(_HEAD_QUERY.fetch_rows(session, {})), ()))


def contains_head(session: Session, head: AuditHead) -> bool:
    return session.scalar(select(AuditRow.hash).where(AuditRow.id == head.entry_id)) == head.hash


def compute_entry_hash(previous_hash: str, entry: Mapping[Any, Any]) -> str:
    return hash_bytes(
        to_canonical_json([previous_hash, *(entry[name] for name in _HASHED_COLUMNS)]).encode()
    )


def append_entry(session: Session, person: str, action: str, reason: str = "") -> None:
    """Append an entry for the session's writes since its last entry, if there are any."""
    session.flush()
    if (changes := session.info.pop("changes", None)) is None:
        return
    previous = get_head(session)
    entry = {
        "id": previous.entry_id + 1,
        "at": format_utc(datetime.now(UTC)),
        "person": person,
        "action": str(action),
        "batch_id": session.info.pop("batch_id", None),
        "reason": reason,
        "changes": to_canonical_json(changes),
    }
    entry["hash"] = compute_entry_hash(previous.hash, entry)
    session.connection().execute(_INSERT_ENTRY, entry)


def request_entry(session: Session, batch_id: int | None) -> None:
    """Make the transaction end with an entry even if it writes no row."""
    session.info.update(changes=[], batch_id=batch_id)


def collect_changes(session: Session, _flush_context: object) -> None:
    """Handle `after_flush`, when new rows have ids and updated rows have attribute history."""
    if session.deleted:
        raise StorageError(Message("Records are never deleted."))
    changed_rows: list[tuple[Row, dict[str, Any] | None]] = [(row, None) for row in session.new]
    changed_rows += [
        (row, old_values) for row in session.dirty if (old_values := _serialize_old_values(row))
    ]
    for changed_row in changed_rows:
        record_change(session, *changed_row)


def record_change(session: Session, row: Row, old_values: dict[str, Any] | None) -> None:
    """Add `row` to the transaction's entry. `old_values` is None for an inserted row."""
    values = _serialize_row(row)
    change = {"table": row.__tablename__, "row": values, "old": old_values}
    session.info.setdefault("changes", []).append(change)
    if batch_id := row.id if isinstance(row, BatchRow) else values.get("batch_id"):
        session.info["batch_id"] = batch_id


def normalize_stored_value(column: Column[Any], value: Any) -> Any:
    """Convert a stored `value` to its audit form: secrets hashed, -0.0 replaced by 0.0."""
    if isinstance(value, float):
        return value + 0.0  # SQLite reads -0.0 back as 0.0, and PostgreSQL does not.
    return hash_bytes(str(value).encode()) if value and column.info.get("secret") else value


def _serialize_row(row: Row) -> dict[str, Any]:
    return {
        name: serialize(getattr(row, attribute_name))
        for name, attribute_name, serialize in _list_serializers(type(row))
    }


def _serialize_old_values(row: Row) -> dict[str, Any]:
    state = inspect(row)
    unmodified = state.unmodified
    return {
        name: serialize(next(iter(history.deleted), None))
        for name, attribute_name, serialize in _list_serializers(type(row))
        if attribute_name not in unmodified
        and (history := state.attrs[attribute_name].history).has_changes()
    }


@cache
def _list_serializers(row_type: type[Row]) -> list[tuple[str, str, Callable[[Any], Any]]]:
    """Return each column's name, its attribute's name and the conversion to its audit form."""
    columns = Row.metadata.tables[row_type.__tablename__].columns
    return [
        (name, attribute_name, _build_serializer(columns[name]))
        for name, attribute_name in row_type.get_attribute_names().items()
    ]


def _build_serializer(column: Column[Any]) -> Callable[[Any], Any]:
    convert: Callable[[Any], Any] | None = float if isinstance(column.type, Double) else None
    if isinstance(column.type, TypeDecorator):
        convert = partial(column.type.process_bind_param, dialect=_DEFAULT_DIALECT)

    def serialize_value(value: Any) -> Any:
        if value is None:
            return None
        return normalize_stored_value(column, convert(value) if convert else value)

    return serialize_value
