"""Alembic's entry point. The caller supplies the connection and owns the transaction."""

from typing import Any, Literal

from alembic import context
from sqlalchemy import TypeDecorator

from db.schema import Row


def _as_stored_type(kind: str, item: Any, _context: object) -> str | Literal[False]:
    """Keeps migrations free of our own types, which may change after they are written."""
    return f"sa.{item.impl!r}" if kind == "type" and isinstance(item, TypeDecorator) else False


context.configure(
    connection=context.config.attributes["connection"],
    target_metadata=Row.metadata,
    render_as_batch=True,
    render_item=_as_stored_type,
)
with context.begin_transaction():
    context.run_migrations()
