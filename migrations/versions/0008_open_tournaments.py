"""Which tournaments count toward a player's limit of open games."""

import json
import sys

import sqlalchemy as sa
from alembic import op

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

revision = "0008"
down_revision = "0007"

SET_PLAYING = sa.text("""
    UPDATE entrants SET playing = :playing
    WHERE tournament_key = :tournament AND player_id = :player
""")


def upgrade() -> None:
    op.add_column(
        "entrants", sa.Column("playing", sa.Boolean, nullable=False, server_default=sa.false())
    )
    connection = op.get_bind()
    snapshots = sa.text("SELECT snapshot FROM tournaments WHERE key = :key")
    for key in connection.scalars(sa.text("SELECT key FROM tournaments")).all():
        stored = connection.execute(snapshots, {"key": key}).scalar_one()
        try:
            tournament = json.loads(zstd.decompress(stored[1:]))["tournament"]
        except (zstd.ZstdError, ValueError):  # damage must not keep the rest from opening
            continue
        if tournament["status"] in ("finished", "cancelled"):
            continue
        for player, _, style, _, _, _, _, out, *gone in tournament["entrants"]:
            if style is None and (player == tournament["host_id"] or not (out or any(gone))):
                row = {"playing": True, "tournament": key, "player": player}
                connection.execute(SET_PLAYING, row)
