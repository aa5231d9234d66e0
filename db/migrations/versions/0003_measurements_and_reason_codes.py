"""Store each capture's measurements, and reasons as codes with parameters"""

import sqlalchemy as sa
from alembic import op

revision = "0003"
down_revision = "0002"


def upgrade() -> None:
    op.add_column("captures", sa.Column("measurements", sa.Text(), nullable=True))
    for table in ("captures", "findings"):
        op.add_column(table, sa.Column("reason_code", sa.String(), nullable=True))
        op.add_column(table, sa.Column("reason_parameters", sa.Text(), nullable=True))
