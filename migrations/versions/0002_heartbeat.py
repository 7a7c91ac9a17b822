"""A stored heartbeat, and no NOTIFY inside a commit."""

import sqlalchemy as sa
from alembic import op

revision = "0002"
down_revision = "0001"


def upgrade() -> None:
    heartbeat = op.create_table(
        "heartbeat",
        sa.Column("key", sa.Integer, nullable=False, autoincrement=False),
        sa.Column("beat_at", sa.BigInteger, nullable=False),
        sa.Column("uptime", sa.BigInteger, nullable=False),
        sa.Column("resumed", sa.BigInteger, nullable=False),
        sa.PrimaryKeyConstraint("key", name="pk_heartbeat"),
    )
    # All time until the first beat is an outage, so clocks that were running start again in full.
    op.bulk_insert(heartbeat, [{"key": 1, "beat_at": 0, "uptime": 0, "resumed": 0}])
    if op.get_bind().dialect.name == "postgresql":
        op.execute("DROP TRIGGER announce_change ON tables")
        op.execute("DROP FUNCTION announce_change")
    # `due_at` is now in uptime. The clocks look at these tables first, and put it right.
    op.execute("UPDATE tables SET due_at = 0 WHERE due_at IS NOT NULL")
