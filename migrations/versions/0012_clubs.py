"""Clubs, with their members, seasons and results."""

from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0012"
down_revision = "0011"

KEY = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    in_a_club = sa.text("club_id IS NOT NULL")
    for games in ("tables", "tournaments"):
        op.add_column(games, sa.Column("club_id", sa.Text))
        op.create_index(
            f"ix_{games}_of_club",
            games,
            ["club_id", "ended_at", "created_at"],
            sqlite_where=in_a_club,
            postgresql_where=in_a_club,
        )
    op.create_table(
        "clubs",
        *_required(sa.Text, "id", "name", "invite"),
        *_required(sa.BigInteger, "created_at"),
        sa.PrimaryKeyConstraint("id", name="pk_clubs"),
    )
    _create_in_club(
        "club_members",
        *_required(sa.Text, "player_id", "role"),
        *_required(sa.BigInteger, "joined_at"),
        sa.Column("left_at", sa.BigInteger),
        *_required(sa.Boolean, "banned"),
        sa.UniqueConstraint("club_id", "player_id", name="uq_club_members_club_id"),
        sa.Index("ix_club_members_of_player", "player_id", "key"),
    )
    _create_in_club(
        "seasons",
        *_required(sa.Text, "id", "name"),
        *_required(sa.BigInteger, "starts_at", "ends_at"),
        sa.UniqueConstraint("id", name="uq_seasons_id"),
        sa.Index("ix_seasons_of_club", "club_id", "key"),
    )
    _create_in_club(
        "club_results",
        *_required(sa.Text, "game_id", "player_id"),
        *_required(sa.BigInteger, "ended_at"),
        *_scores(),
        sa.Column("place", sa.Integer),
        sa.UniqueConstraint("game_id", "player_id", name="uq_club_results_game_id"),
        sa.Index("ix_club_results_of_club", "club_id", "ended_at"),
        sa.Index("ix_club_results_of_player", "player_id", "key"),
    )
    op.create_table(
        "season_totals",
        *_required(KEY, "season_key"),
        *_required(sa.Text, "player_id"),
        *_scores(),
        sa.PrimaryKeyConstraint("season_key", "player_id", name="pk_season_totals"),
        sa.ForeignKeyConstraint(
            ["season_key"], ["seasons.key"], "fk_season_totals_season_key", ondelete="CASCADE"
        ),
    )


def _create_in_club(name: str, *rest: Any) -> None:
    op.create_table(
        name,
        *_required(KEY, "key"),
        *_required(sa.Text, "club_id"),
        *rest,
        sa.PrimaryKeyConstraint("key", name=f"pk_{name}"),
        sa.ForeignKeyConstraint(
            ["club_id"], ["clubs.id"], f"fk_{name}_club_id", ondelete="CASCADE"
        ),
    )


def _scores() -> list[sa.Column[Any]]:
    whole = "games", "hands", "net", "tournaments", "wins", "prizes", "points"
    return _required(sa.BigInteger, *whole) + _required(sa.Double, "big_blinds")


def _required(kind: Any, *names: str) -> list[sa.Column[Any]]:
    return [sa.Column(name, kind, nullable=False) for name in names]
