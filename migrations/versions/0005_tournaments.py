"""Tournaments, their people and their events."""

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"

KEY = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    create_tournaments()
    create_entrants()
    create_tournament_events()


def create_tournaments() -> None:
    op.create_table(
        "tournaments",
        sa.Column("key", KEY, nullable=False),
        sa.Column("id", sa.Text, nullable=False),
        sa.Column("revision", sa.BigInteger, nullable=False),
        sa.Column("listed", sa.Boolean, nullable=False),
        sa.Column("due_at", sa.BigInteger),
        sa.Column("starts_at", sa.BigInteger),
        sa.Column("created_at", sa.BigInteger, nullable=False),
        sa.Column("snapshot", sa.LargeBinary, nullable=False),
        sa.PrimaryKeyConstraint("key", name="pk_tournaments"),
        sa.UniqueConstraint("id", name="uq_tournaments_id"),
    )
    op.create_index(
        "ix_tournaments_listed",
        "tournaments",
        ["key"],
        sqlite_where=sa.text("listed = 1"),
        postgresql_where=sa.text("listed"),
    )
    for column in ("due_at", "starts_at"):
        is_set = sa.text(f"{column} IS NOT NULL")
        name = f"ix_tournaments_{column}"
        op.create_index(name, "tournaments", [column], sqlite_where=is_set, postgresql_where=is_set)
    if op.get_bind().dialect.name == "sqlite":
        op.execute("""
            CREATE TRIGGER announce_tournament AFTER UPDATE ON tournaments BEGIN
                INSERT INTO notices (table_id, revision) VALUES (NEW.id, NEW.revision);
                DELETE FROM notices WHERE "key" <= last_insert_rowid() - 1000;
            END
        """)


def create_entrants() -> None:
    op.create_table(
        "entrants",
        sa.Column("key", KEY, nullable=False),
        sa.Column("tournament_key", KEY, nullable=False),
        sa.Column("player_id", sa.Text, nullable=False),
        sa.PrimaryKeyConstraint("key", name="pk_entrants"),
        sa.ForeignKeyConstraint(
            ["tournament_key"], ["tournaments.key"], name="fk_entrants_tournament_key"
        ),
        sa.UniqueConstraint("tournament_key", "player_id", name="uq_entrants_tournament_key"),
    )
    op.create_index("ix_entrants_of_player", "entrants", ["player_id", "key"])


def create_tournament_events() -> None:
    op.create_table(
        "tournament_events",
        sa.Column("tournament_key", KEY, nullable=False),
        sa.Column("last_event_id", sa.BigInteger, nullable=False),
        sa.Column("events", sa.LargeBinary, nullable=False),
        sa.PrimaryKeyConstraint("tournament_key", "last_event_id", name="pk_tournament_events"),
        sa.ForeignKeyConstraint(
            ["tournament_key"], ["tournaments.key"], name="fk_tournament_events_tournament_key"
        ),
    )
