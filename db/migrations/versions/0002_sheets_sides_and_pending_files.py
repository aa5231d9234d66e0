"""Record sheets, the pairing of sides, and files that wait to be inspected"""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"

_NEW_COLUMNS: dict[str, dict[str, type[sa.Integer | sa.String | sa.Text | sa.Boolean]]] = {
    "sheets": {"row_count": sa.Integer, "column_count": sa.Integer},
    "units": {"beside": sa.Integer},
    "scans": {"more_pages": sa.Boolean, "feed": sa.String, "first_side": sa.String},
    "captures": {
        "region": sa.Text,
        "side_assumed": sa.Boolean,
        "paired_by": sa.String,
        "void_cause": sa.String,
        "void_reason": sa.String,
        "voided_by": sa.String,
    },
    "findings": {"confirmed_earlier_by": sa.String},
}


def upgrade() -> None:
    for table, columns in _NEW_COLUMNS.items():
        for name, kind in columns.items():
            op.add_column(table, sa.Column(name, kind(), nullable=True))
    op.create_index("ix_scans_file", "scans", ["file"])
    op.create_index("ix_scans_batch_id_feed_id", "scans", ["batch_id", "feed", "id"])
    op.create_table(
        "pending_files",
        sa.Column("id", sa.Integer(), nullable=False),
        sa.Column("batch_id", sa.Integer(), nullable=False),
        sa.Column("station", sa.String(), nullable=False),
        sa.Column("path", sa.String(), nullable=False),
        sa.Column("feed", sa.String(), nullable=False),
        sa.Column("state", sa.String(), nullable=False),
        sa.Column("dropped_by", sa.String(), nullable=True),
        sa.Column("drop_reason", sa.String(), nullable=True),
        sa.ForeignKeyConstraint(["batch_id"], ["batches.id"], name="fk_pending_files_batch_id"),
        sa.PrimaryKeyConstraint("id", name="pk_pending_files"),
    )
    op.create_index(
        "ix_pending_files_batch_id_state_path", "pending_files", ["batch_id", "state", "path"]
    )
