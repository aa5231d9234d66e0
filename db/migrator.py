"""Runs Alembic. `python -m db.migrator ID "Message"` generates a migration from the schema.

Ids increment from 0001. A migration must leave stored values unchanged and new columns null,
because `verify` compares every row with the audit entry that wrote it.
"""

import sys

from alembic import command
from alembic.config import Config
from sqlalchemy import Connection, create_engine


def build_config(connection: Connection) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "db:migrations")
    return config


def upgrade_schema(connection: Connection, revision: str = "head") -> None:
    command.upgrade(build_config(connection), revision)


def generate_migration(revision: str, message: str) -> None:
    with create_engine("sqlite://").begin() as connection:
        upgrade_schema(connection)
        command.revision(build_config(connection), message, autogenerate=True, rev_id=revision)


if __name__ == "__main__":
    generate_migration(*sys.argv[1:])
