"""Stored hands are read again for the new statistics: steals, 4-bets, check-raises and folds.

The sums stay, since they also hold the hands of tables that have been pruned.
"""

import sqlalchemy as sa
from alembic import op

revision = "0009"
down_revision = "0008"


def upgrade() -> None:
    op.add_column(
        "tables",
        sa.Column("hands_to_recount", sa.BigInteger, nullable=False, server_default=sa.text("0")),
    )
    op.execute(
        "UPDATE tables SET hands_to_recount = hands_counted, hands_counted = 0, count_at = 0 "
        "WHERE hands_counted > 0"
    )
