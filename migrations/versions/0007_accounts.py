"""Several tokens to a player, bans and deletions, and who withdrew from a tournament."""

import json
import sys

import sqlalchemy as sa
from alembic import op

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

revision = "0007"
down_revision = "0006"

KEY = sa.BigInteger().with_variant(sa.Integer(), "sqlite")

# A stream key began with its player's id, and now begins with its token's. So a token that is
# moved takes its player's id, and the keys that are in use go on working.
MOVE_TOKENS = """
    INSERT INTO tokens (id, player_id, name, hash, next_hash, created_at)
    SELECT id, id, 'First token', token_hash, next_token_hash, created_at FROM players
"""
ADD_WITHDRAWN = sa.text("""
    INSERT INTO entrants (tournament_key, player_id, withdrew)
    SELECT :tournament, id, :withdrew FROM players WHERE id = :player
    ON CONFLICT DO NOTHING
""")


def upgrade() -> None:
    create_tokens()
    op.execute(MOVE_TOKENS)
    change_players()
    note_withdrawals()


def create_tokens() -> None:
    op.create_table(
        "tokens",
        sa.Column("key", KEY, nullable=False),
        sa.Column("id", sa.Text, nullable=False),
        sa.Column("player_id", sa.Text, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("hash", sa.LargeBinary, nullable=False),
        sa.Column("next_hash", sa.LargeBinary),
        sa.Column("code_hash", sa.LargeBinary),
        sa.Column("code_expires_at", sa.BigInteger),
        sa.Column("created_at", sa.BigInteger, nullable=False),
        sa.Column("used_at", sa.BigInteger),
        sa.PrimaryKeyConstraint("key", name="pk_tokens"),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], name="fk_tokens_player_id"),
        *(
            sa.UniqueConstraint(column, name=f"uq_tokens_{column}")
            for column in ("id", "hash", "next_hash", "code_hash")
        ),
    )
    op.create_index("ix_tokens_of_player", "tokens", ["player_id", "key"])


def change_players() -> None:
    with op.batch_alter_table("players") as players:
        for column in ("token_hash", "next_token_hash"):
            players.drop_constraint(f"uq_players_{column}", type_="unique")
            players.drop_column(column)
        players.add_column(
            sa.Column("banned", sa.Boolean, nullable=False, server_default=sa.false())
        )
        players.add_column(sa.Column("erase_at", sa.BigInteger))
    is_set = sa.text("erase_at IS NOT NULL")
    op.create_index(
        "ix_players_erase_at", "players", ["erase_at"], sqlite_where=is_set, postgresql_where=is_set
    )


def note_withdrawals() -> None:
    """Their rows used to be deleted, which left no way to find the events that name them."""
    op.add_column(
        "entrants", sa.Column("withdrew", sa.Boolean, nullable=False, server_default=sa.false())
    )
    connection = op.get_bind()
    batches = sa.text("SELECT tournament_key, events FROM tournament_events")
    for tournament, stored in connection.execute(batches).all():
        try:
            events = json.loads(zstd.decompress(stored[1:]))
        except (zstd.ZstdError, ValueError):  # damage must not keep the rest from opening
            continue
        for event in events:
            if event["type"] == "player_withdrew":
                row = {"tournament": tournament, "player": event["player_id"], "withdrew": True}
                connection.execute(ADD_WITHDRAWN, row)
