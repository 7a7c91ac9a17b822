"""Each person's own hands, their imports and their drills.

The list of hands that are already stored fills as they are counted again: see 0009.
"""

import sqlalchemy as sa
from alembic import op

revision = "0010"
down_revision = "0009"

KEY = sa.BigInteger().with_variant(sa.Integer(), "sqlite")


def upgrade() -> None:
    _create_player_hands()
    _create_imports()
    op.create_table(
        "imported_statistics",
        *_of_a_player("imported_statistics"),
        sa.Column("parts", sa.LargeBinary, nullable=False),
        sa.PrimaryKeyConstraint("player_id", name="pk_imported_statistics"),
    )
    op.create_table(
        "review_queue",
        *_of_a_player("review_queue"),
        sa.Column("due_at", sa.BigInteger, nullable=False),
        sa.Column("hands_left", sa.Integer, nullable=False),
        sa.PrimaryKeyConstraint("player_id", name="pk_review_queue"),
    )
    op.create_table(
        "drills",
        *_keyed("drills"),
        sa.Column("id", sa.Text, nullable=False),
        sa.Column("answered", sa.Integer, nullable=False),
        sa.Column("drill", sa.LargeBinary, nullable=False),
        sa.UniqueConstraint("player_id", "id", name="uq_drills_player_id"),
    )


def _create_player_hands() -> None:
    texts = "id", "source", "game", "unit", "position"
    wholes = "played_at", "big_blind", "pot", "net"
    op.create_table(
        "player_hands",
        *_keyed("player_hands"),
        *(sa.Column(name, sa.Text, nullable=False) for name in texts),
        *(sa.Column(name, sa.BigInteger, nullable=False) for name in wholes),
        *(sa.Column(name, sa.Double, nullable=False) for name in ("luck", "pot_bb", "ev_loss")),
        *(sa.Column(name, sa.Text) for name in ("cards", "site_id", "hero")),
        sa.Column("table_key", KEY),
        *(sa.Column(name, sa.LargeBinary) for name in ("mistakes", "part", "hand")),
        sa.UniqueConstraint("player_id", "id", name="uq_player_hands_player_id"),
        sa.ForeignKeyConstraint(["table_key"], ["tables.key"], name="fk_player_hands_table_key"),
    )
    for order in (["played_at"], ["net"], ["ev_loss", "pot_bb"]):
        columns = ["player_id", "source", *order, "key", "position", "game", "unit"]
        op.create_index(f"ix_player_hands_{order[0]}", "player_hands", columns)
    is_set = sa.text("table_key IS NOT NULL")
    op.create_index(
        "ix_player_hands_of_table",
        "player_hands",
        ["table_key"],
        sqlite_where=is_set,
        postgresql_where=is_set,
    )


def _create_imports() -> None:
    wholes = "created_at", "alive_at", "hands", "duplicates", "unowned", "skipped_count"
    op.create_table(
        "imports",
        *_keyed("imports"),
        *(sa.Column(name, sa.Text, nullable=False) for name in ("id", "file", "status")),
        *(sa.Column(name, sa.BigInteger, nullable=False) for name in wholes),
        sa.Column("failure", sa.Text),
        sa.Column("skipped", sa.LargeBinary, nullable=False),
        sa.UniqueConstraint("id", name="uq_imports_id"),
    )
    op.create_index("ix_imports_of_player", "imports", ["player_id", "key"])
    op.create_table(
        "import_hands",
        sa.Column("import_key", KEY, nullable=False),
        sa.Column("hand_id", sa.Text, nullable=False),
        sa.Column("player_id", sa.Text, nullable=False),
        sa.Column("hero", sa.Text),
        sa.PrimaryKeyConstraint("import_key", "hand_id", name="pk_import_hands"),
        sa.ForeignKeyConstraint(["import_key"], ["imports.key"], name="fk_import_hands_import_key"),
    )
    op.create_index("ix_import_hands_of_player", "import_hands", ["player_id", "hand_id"])


def _keyed(table: str) -> list[sa.schema.SchemaItem]:
    key = sa.Column("key", KEY, nullable=False), sa.PrimaryKeyConstraint("key", name=f"pk_{table}")
    return [*key, *_of_a_player(table)]


def _of_a_player(table: str) -> list[sa.schema.SchemaItem]:
    return [
        sa.Column("player_id", sa.Text, nullable=False),
        sa.ForeignKeyConstraint(["player_id"], ["players.id"], name=f"fk_{table}_player_id"),
    ]
