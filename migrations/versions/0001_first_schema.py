"""The first schema."""

import sqlalchemy as sa
from alembic import op

revision = "0001"
down_revision = None

KEY = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    create_players()
    create_tables()
    create_members()
    create_event_batches()
    create_receipts()
    create_notices()


def create_players() -> None:
    op.create_table(
        "players",
        sa.Column("id", sa.Text, nullable=False),
        sa.Column("name", sa.Text, nullable=False),
        sa.Column("token_hash", sa.LargeBinary, nullable=False),
        sa.Column("next_token_hash", sa.LargeBinary),
        sa.Column("created_at", sa.BigInteger, nullable=False),
        sa.PrimaryKeyConstraint("id", name="pk_players"),
        sa.UniqueConstraint("token_hash", name="uq_players_token_hash"),
        sa.UniqueConstraint("next_token_hash", name="uq_players_next_token_hash"),
    )


def create_tables() -> None:
    op.create_table(
        "tables",
        sa.Column("key", KEY, nullable=False),
        sa.Column("id", sa.Text, nullable=False),
        sa.Column("revision", sa.BigInteger, nullable=False),
        sa.Column("listed", sa.Boolean, nullable=False),
        sa.Column("due_at", sa.BigInteger),
        sa.Column("created_at", sa.BigInteger, nullable=False),
        sa.Column("snapshot", sa.LargeBinary, nullable=False),
        sa.PrimaryKeyConstraint("key", name="pk_tables"),
        sa.UniqueConstraint("id", name="uq_tables_id"),
    )
    op.create_index(
        "ix_tables_listed",
        "tables",
        ["key"],
        sqlite_where=sa.text("listed = 1"),
        postgresql_where=sa.text("listed"),
    )
    due = sa.text("due_at IS NOT NULL")
    op.create_index(
        "ix_tables_due_at", "tables", ["due_at"], sqlite_where=due, postgresql_where=due
    )
    if op.get_bind().dialect.name == "postgresql":
        # Every action rewrites a row. Kept whole on a page with room to spare, its old versions
        # are pruned in passing; moved out to TOAST, they would pile up until a vacuum.
        op.execute("ALTER TABLE tables SET (toast_tuple_target = 8160, fillfactor = 30)")


def create_members() -> None:
    op.create_table(
        "members",
        sa.Column("key", KEY, nullable=False),
        sa.Column("table_key", KEY, nullable=False),
        sa.Column("player_id", sa.Text, nullable=False),
        sa.Column("playing", sa.Boolean, nullable=False),
        sa.Column("last_seat", sa.LargeBinary),
        sa.PrimaryKeyConstraint("key", name="pk_members"),
        sa.ForeignKeyConstraint(["table_key"], ["tables.key"], name="fk_members_table_key"),
        sa.UniqueConstraint("table_key", "player_id", name="uq_members_table_key"),
    )
    op.create_index("ix_members_of_table", "members", ["table_key", "key"])
    op.create_index("ix_members_of_player", "members", ["player_id", "key"])
    op.create_index(
        "ix_members_playing",
        "members",
        ["player_id"],
        sqlite_where=sa.text("playing = 1"),
        postgresql_where=sa.text("playing"),
    )


def create_event_batches() -> None:
    op.create_table(
        "event_batches",
        sa.Column("table_key", KEY, nullable=False),
        sa.Column("last_event_id", sa.BigInteger, nullable=False),
        sa.Column("hand", sa.BigInteger),
        sa.Column("events", sa.LargeBinary, nullable=False),
        sa.PrimaryKeyConstraint("table_key", "last_event_id", name="pk_event_batches"),
        sa.ForeignKeyConstraint(["table_key"], ["tables.key"], name="fk_event_batches_table_key"),
    )
    op.create_index(
        "ix_event_batches_hand", "event_batches", ["table_key", "hand", "last_event_id"]
    )


def create_receipts() -> None:
    op.create_table(
        "receipts",
        sa.Column("player_id", sa.Text, nullable=False),
        sa.Column("idempotency_key", sa.Text, nullable=False),
        sa.Column("fingerprint", sa.LargeBinary, nullable=False),
        sa.Column("created_at", sa.BigInteger, nullable=False),
        sa.Column("snapshot", sa.LargeBinary, nullable=False),
        sa.PrimaryKeyConstraint("player_id", "idempotency_key", name="pk_receipts"),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], name="fk_receipts_player_id"),
    )
    op.create_index("ix_receipts_created_at", "receipts", ["created_at"])


def create_notices() -> None:
    """Triggers tell other processes of each change, at no extra round trip.

    A batch rebuild of `tables` on SQLite drops its trigger, so create it again after one.
    """
    op.create_table(
        "notices",
        sa.Column("key", KEY, nullable=False),
        sa.Column("table_id", sa.Text, nullable=False),
        sa.Column("revision", sa.BigInteger, nullable=False),
        sa.PrimaryKeyConstraint("key", name="pk_notices"),
    )
    if op.get_bind().dialect.name == "sqlite":
        op.execute("""
            CREATE TRIGGER announce_change AFTER UPDATE ON tables BEGIN
                INSERT INTO notices (table_id, revision) VALUES (NEW.id, NEW.revision);
                DELETE FROM notices WHERE "key" <= last_insert_rowid() - 1000;
            END
        """)
        return
    op.execute("""
        CREATE FUNCTION announce_change() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
            PERFORM pg_notify('holdem', NEW.id || ' ' || NEW.revision);
            RETURN NULL;
        END $$
    """)
    op.execute("""
        CREATE TRIGGER announce_change AFTER UPDATE ON tables
        FOR EACH ROW EXECUTE FUNCTION announce_change()
    """)
