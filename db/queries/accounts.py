"""Queries over accounts and the settings of the printing works."""

from collections.abc import Sequence

from sqlalchemy import select
from sqlalchemy.orm import Session

from db.prepared_query import PreparedQuery
from db.schema import AccountRow, WorksRow

_ACCOUNTS = PreparedQuery(select(AccountRow).order_by(AccountRow.name))


def find_account(session: Session, name: str) -> AccountRow | None:
    return session.scalar(select(AccountRow).filter_by(name=name))


def list_accounts(session: Session) -> Sequence[AccountRow]:
    return _ACCOUNTS.fetch_entities(session, {})


def has_enabled_account(session: Session, role: str) -> bool:
    return session.scalar(select(AccountRow.id).filter_by(role=role, enabled=True)) is not None


def find_works(session: Session) -> WorksRow | None:
    return session.scalar(select(WorksRow))
