"""What the lobby can be filtered by."""

import json
import sys
from typing import Any

import sqlalchemy as sa
from alembic import op

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

revision = "0004"
down_revision = "0003"

SOME = sa.text("""
    SELECT "key", snapshot FROM tables WHERE listed AND "key" > :after ORDER BY "key" LIMIT 1000
""")
FILL = sa.text("""
    UPDATE tables SET structure = :structure, big_blind = :big_blind, open_seats = :open_seats
    WHERE "key" = :key
""")


def upgrade() -> None:
    op.add_column("tables", sa.Column("structure", sa.Text))
    op.add_column("tables", sa.Column("big_blind", sa.BigInteger))
    op.add_column("tables", sa.Column("open_seats", sa.Integer))
    connection, after = op.get_bind(), 0
    while rows := connection.execute(SOME, {"after": after}).all():
        connection.execute(FILL, [{"key": key, **listing(snapshot)} for key, snapshot in rows])
        after = rows[-1].key
    op.drop_index("ix_tables_listed", "tables")
    op.create_index(
        "ix_tables_lobby",
        "tables",
        ["key", "structure", "big_blind", "open_seats"],
        sqlite_where=sa.text("listed = 1"),
        postgresql_where=sa.text("listed"),
    )


def listing(snapshot: bytes) -> dict[str, Any]:
    """From format 1, in which no computer player gives way at a public table."""
    try:
        table = json.loads(zstd.decompress(snapshot[1:]))["table"]
        settings = table["settings"]
        return {
            "structure": settings["structure"],
            "big_blind": settings["big_blind"],
            "open_seats": settings["size"] - len(table["seating"]["seats"]),
        }
    except (zstd.ZstdError, ValueError, KeyError):  # a damaged table must not stop the upgrade
        return dict.fromkeys(("structure", "big_blind", "open_seats"))
