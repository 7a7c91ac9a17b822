"""The sums behind the statistics. Every table that exists falls due to be counted."""

import sqlalchemy as sa
from alembic import op

revision = "0006"
down_revision = "0005"

KEY = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    # By defaults, so that no row is written again however many there are.
    zero, is_set = sa.text("0"), sa.text("count_at IS NOT NULL")
    op.add_column(
        "tables", sa.Column("hands_counted", sa.BigInteger, nullable=False, server_default=zero)
    )
    op.add_column("tables", sa.Column("count_at", sa.BigInteger, server_default=zero))
    op.create_index(
        "ix_tables_count_at", "tables", ["count_at"], sqlite_where=is_set, postgresql_where=is_set
    )
    op.create_table(
        "table_statistics",
        sa.Column("table_key", KEY, nullable=False),
        sa.Column("player_id", sa.Text, nullable=False),
        sa.Column("statistics", sa.LargeBinary, nullable=False),
        sa.PrimaryKeyConstraint("table_key", "player_id", name="pk_table_statistics"),
        sa.ForeignKeyConstraint(
            ["table_key"], ["tables.key"], name="fk_table_statistics_table_key"
        ),
    )
    op.create_table(
        "player_statistics",
        sa.Column("player_id", sa.Text, nullable=False),
        sa.Column("parts", sa.LargeBinary, nullable=False),
        sa.PrimaryKeyConstraint("player_id", name="pk_player_statistics"),
        sa.ForeignKeyConstraint(
            ["player_id"], ["players.id"], name="fk_player_statistics_player_id"
        ),
    )
