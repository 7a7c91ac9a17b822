"""The database as the migrations leave it. A test fails when the two differ.

Times are milliseconds since 1970. They, and the binary columns named for what they hold, are
written by `api.store.codec`.
"""

from typing import Any

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Double,
    ForeignKey,
    Index,
    Integer,
    LargeBinary,
    MetaData,
    Table,
    Text,
    UniqueConstraint,
    false,
    text,
)
from sqlalchemy.types import TypeEngine

from api.store.codec import Timestamp

metadata = MetaData(
    naming_convention={
        "pk": "pk_%(table_name)s",
        "uq": "uq_%(table_name)s_%(column_0_name)s",
        "fk": "fk_%(table_name)s_%(column_0_name)s",
    }
)

_KEY = BigInteger().with_variant(Integer(), "sqlite")  # SQLite only counts up an INTEGER key


def _where(sqlite: str, postgresql: str | None = None) -> dict[str, Any]:
    return {"sqlite_where": text(sqlite), "postgresql_where": text(postgresql or sqlite)}


def _required(kind: type[TypeEngine[Any]], *names: str) -> list[Column[Any]]:
    return [Column(name, kind, nullable=False) for name in names]


_MESSAGES = _where("is_message = 1", "is_message")
_IN_A_CLUB = _where("club_id IS NOT NULL")
_SCORES = "games", "hands", "net", "tournaments", "wins", "prizes", "points"

players = Table(
    "players",
    metadata,
    Column("id", Text, primary_key=True),
    Column("name", Text, nullable=False),
    Column("created_at", Timestamp, nullable=False),
    Column("banned", Boolean, nullable=False, server_default=false()),
    Column("erase_at", Timestamp),  # for a deleted player: when their name is next looked for
    # Goes up when they join or leave a game, a tournament has news of them, or a token ends.
    Column("revision", BigInteger, nullable=False, server_default=text("0")),
    Index("ix_players_erase_at", "erase_at", **_where("erase_at IS NOT NULL")),
)

tokens = Table(
    "tokens",
    metadata,
    Column("key", _KEY, primary_key=True),
    Column("id", Text, nullable=False, unique=True),
    Column("player_id", Text, ForeignKey("players.id"), nullable=False),
    Column("name", Text, nullable=False),
    Column("hash", LargeBinary, nullable=False, unique=True),
    Column("next_hash", LargeBinary, unique=True),  # of its successor: issued, and not yet used
    Column("code_hash", LargeBinary, unique=True),  # of the pairing code that it asked for
    Column("code_expires_at", Timestamp),
    Column("created_at", Timestamp, nullable=False),
    Column("used_at", Timestamp),
    Index("ix_tokens_of_player", "player_id", "key"),
)

tables = Table(
    "tables",
    metadata,
    Column("key", _KEY, primary_key=True),
    Column("id", Text, nullable=False, unique=True),
    Column("revision", BigInteger, nullable=False),
    Column("listed", Boolean, nullable=False),  # in the lobby
    Column("due_at", BigInteger),  # in uptime, so that an outage puts off every clock at once
    Column("created_at", Timestamp, nullable=False),
    Column("snapshot", LargeBinary, nullable=False),
    Column("ended_at", Timestamp),
    Column("to_act", Text),  # the player whose turn it is
    Column("club_id", Text),  # null at a tournament's table
    # What the lobby is filtered by. They are null for a table that is not listed.
    Column("structure", Text),
    Column("big_blind", BigInteger),
    Column("open_seats", Integer),
    # How many of its hands are in the statistics, and when to count the rest: null with none.
    Column("hands_counted", BigInteger, nullable=False, server_default=text("0")),
    # Up to this hand, an earlier release has counted all but the statistics that came later.
    Column("hands_to_recount", BigInteger, nullable=False, server_default=text("0")),
    Column("count_at", Timestamp, server_default=text("0")),
    Index(
        "ix_tables_lobby",
        "key",
        "structure",
        "big_blind",
        "open_seats",
        **_where("listed = 1", "listed"),
    ),
    Index("ix_tables_of_club", "club_id", "ended_at", "created_at", **_IN_A_CLUB),
    Index("ix_tables_due_at", "due_at", **_where("due_at IS NOT NULL")),
    Index("ix_tables_count_at", "count_at", **_where("count_at IS NOT NULL")),
)

# Everyone who ever sat at a table, computer players included.
members = Table(
    "members",
    metadata,
    Column("key", _KEY, primary_key=True),
    Column("table_key", _KEY, ForeignKey("tables.key"), nullable=False),
    Column("player_id", Text, nullable=False),
    Column("playing", Boolean, nullable=False),  # a person seated at an open cash table
    Column("last_seat", LargeBinary),  # as they left it; null while they sit
    UniqueConstraint("table_key", "player_id"),
    Index("ix_members_of_table", "table_key", "key"),
    Index("ix_members_of_player", "player_id", "key"),
    Index("ix_members_playing", "player_id", **_where("playing = 1", "playing")),
)

event_batches = Table(
    "event_batches",
    metadata,
    Column("table_key", _KEY, ForeignKey("tables.key"), primary_key=True),
    Column("last_event_id", BigInteger, primary_key=True),
    Column("hand", BigInteger),  # the latest hand that the batch has events of, if any
    Column("events", LargeBinary, nullable=False),
    Column("is_message", Boolean, nullable=False, server_default=false()),  # its last event is
    Index("ix_event_batches_hand", "table_key", "hand", "last_event_id"),
    Index("ix_event_batches_messages", "table_key", "last_event_id", **_MESSAGES),
)

table_statistics = Table(
    "table_statistics",
    metadata,
    Column("table_key", _KEY, ForeignKey("tables.key"), primary_key=True),
    Column("player_id", Text, primary_key=True),
    Column("statistics", LargeBinary, nullable=False),
)

# A person's statistics over all their tables but sandboxes.
player_statistics = Table(
    "player_statistics",
    metadata,
    Column("player_id", Text, ForeignKey("players.id"), primary_key=True),
    Column("parts", LargeBinary, nullable=False),
)

_FILTERS = "position", "game", "unit"

# A line for each of a person's hands, but those at sandboxes. See `api.store.study.hands`.
player_hands = Table(
    "player_hands",
    metadata,
    Column("key", _KEY, primary_key=True),
    Column("player_id", Text, ForeignKey("players.id"), nullable=False),
    *_required(Text, "id", "source", "game", "unit", "position"),
    Column("played_at", Timestamp, nullable=False),
    *_required(BigInteger, "big_blind", "pot", "net"),
    *_required(Double, "luck", "pot_bb", "ev_loss"),
    Column("cards", Text),
    Column("site_id", Text),
    Column("hero", Text),  # the person's id in the events of an imported hand
    Column("table_key", _KEY, ForeignKey("tables.key")),  # for one that was played here
    Column("mistakes", LargeBinary),  # null with none
    Column("part", LargeBinary),  # what the hand added to the statistics
    Column("hand", LargeBinary),  # an imported one, with its events
    UniqueConstraint("player_id", "id"),
    # Each ends with the filters, so that one which few hands pass need not read the rows.
    *(
        Index(f"ix_player_hands_{order[0]}", "player_id", "source", *order, "key", *_FILTERS)
        for order in (["played_at"], ["net"], ["ev_loss", "pot_bb"])
    ),
    Index("ix_player_hands_of_table", "table_key", **_where("table_key IS NOT NULL")),
)

imports = Table(
    "imports",
    metadata,
    Column("key", _KEY, primary_key=True),
    Column("player_id", Text, ForeignKey("players.id"), nullable=False),
    Column("id", Text, nullable=False, unique=True),
    *_required(Text, "file", "status"),
    *_required(Timestamp, "created_at", "alive_at"),
    *_required(BigInteger, "hands", "duplicates", "unowned", "skipped_count"),
    Column("failure", Text),
    Column("skipped", LargeBinary, nullable=False),
    Index("ix_imports_of_player", "player_id", "key"),
)

# Every hand that an import's file had, a duplicate or not.
import_hands = Table(
    "import_hands",
    metadata,
    Column("import_key", _KEY, ForeignKey("imports.key"), primary_key=True),
    Column("hand_id", Text, primary_key=True),
    Column("player_id", Text, nullable=False),
    Column("hero", Text),
    Index("ix_import_hands_of_player", "player_id", "hand_id"),
)

imported_statistics = Table(
    "imported_statistics",
    metadata,
    Column("player_id", Text, ForeignKey("players.id"), primary_key=True),
    Column("parts", LargeBinary, nullable=False),
)

# The people whose hands are being reviewed in the background.
review_queue = Table(
    "review_queue",
    metadata,
    Column("player_id", Text, ForeignKey("players.id"), primary_key=True),
    Column("due_at", Timestamp, nullable=False),
    Column("hands_left", Integer, nullable=False),
)

drills = Table(
    "drills",
    metadata,
    Column("key", _KEY, primary_key=True),
    Column("player_id", Text, ForeignKey("players.id"), nullable=False),
    Column("id", Text, nullable=False),
    Column("answered", Integer, nullable=False),
    Column("drill", LargeBinary, nullable=False),
    UniqueConstraint("player_id", "id"),
)

tournaments = Table(
    "tournaments",
    metadata,
    Column("key", _KEY, primary_key=True),
    Column("id", Text, nullable=False, unique=True),
    Column("revision", BigInteger, nullable=False),
    Column("listed", Boolean, nullable=False),
    Column("due_at", BigInteger),  # in uptime
    Column("starts_at", Timestamp),  # a time of day, which no outage moves; null once it has come
    Column("created_at", Timestamp, nullable=False),
    Column("snapshot", LargeBinary, nullable=False),
    Column("ended_at", Timestamp),
    Column("status", Text),
    Column("club_id", Text),
    Index("ix_tournaments_of_club", "club_id", "ended_at", "created_at", **_IN_A_CLUB),
    Index("ix_tournaments_listed", "key", **_where("listed = 1", "listed")),
    Index("ix_tournaments_due_at", "due_at", **_where("due_at IS NOT NULL")),
    Index("ix_tournaments_starts_at", "starts_at", **_where("starts_at IS NOT NULL")),
)

# The people in each tournament, so that it can be found by them.
entrants = Table(
    "entrants",
    metadata,
    Column("key", _KEY, primary_key=True),
    Column("tournament_key", _KEY, ForeignKey("tournaments.key"), nullable=False),
    Column("player_id", Text, nullable=False),
    Column("withdrew", Boolean, nullable=False, server_default=false()),  # its events name them
    Column("playing", Boolean, nullable=False, server_default=false()),  # one of their open games
    UniqueConstraint("tournament_key", "player_id"),
    Index("ix_entrants_of_player", "player_id", "key"),
)

tournament_events = Table(
    "tournament_events",
    metadata,
    Column("tournament_key", _KEY, ForeignKey("tournaments.key"), primary_key=True),
    Column("last_event_id", BigInteger, primary_key=True),
    Column("events", LargeBinary, nullable=False),
    Column("is_message", Boolean, nullable=False, server_default=false()),
    Index("ix_tournament_events_messages", "tournament_key", "last_event_id", **_MESSAGES),
)

clubs = Table(
    "clubs",
    metadata,
    Column("id", Text, primary_key=True),
    *_required(Text, "name", "invite"),
    Column("created_at", Timestamp, nullable=False),
)

# Past members too. No name is kept with a club, so that a deleted player's has gone at once.
club_members = Table(
    "club_members",
    metadata,
    Column("key", _KEY, primary_key=True),
    Column("club_id", Text, ForeignKey("clubs.id", ondelete="CASCADE"), nullable=False),
    *_required(Text, "player_id", "role"),
    Column("joined_at", Timestamp, nullable=False),
    Column("left_at", Timestamp),
    Column("banned", Boolean, nullable=False),
    UniqueConstraint("club_id", "player_id"),
    Index("ix_club_members_of_player", "player_id", "key"),
)

# Each club has one for all time too, which has the club's own id.
seasons = Table(
    "seasons",
    metadata,
    Column("key", _KEY, primary_key=True),
    Column("id", Text, nullable=False, unique=True),
    Column("club_id", Text, ForeignKey("clubs.id", ondelete="CASCADE"), nullable=False),
    Column("name", Text, nullable=False),
    *_required(Timestamp, "starts_at", "ends_at"),
    Index("ix_seasons_of_club", "club_id", "key"),
)

# What each player, a guest too, made of each game that counted. It outlasts the game.
club_results = Table(
    "club_results",
    metadata,
    Column("key", _KEY, primary_key=True),
    Column("club_id", Text, ForeignKey("clubs.id", ondelete="CASCADE"), nullable=False),
    *_required(Text, "game_id", "player_id"),
    Column("ended_at", Timestamp, nullable=False),
    *_required(BigInteger, *_SCORES),
    Column("big_blinds", Double, nullable=False),
    Column("place", Integer),
    UniqueConstraint("game_id", "player_id"),
    Index("ix_club_results_of_club", "club_id", "ended_at"),
    Index("ix_club_results_of_player", "player_id", "key"),
)

# The sums of those results.
season_totals = Table(
    "season_totals",
    metadata,
    Column("season_key", _KEY, ForeignKey("seasons.key", ondelete="CASCADE"), primary_key=True),
    Column("player_id", Text, primary_key=True),
    *_required(BigInteger, *_SCORES),
    Column("big_blinds", Double, nullable=False),
)

receipts = Table(
    "receipts",
    metadata,
    Column("player_id", Text, ForeignKey("players.id"), primary_key=True),
    Column("idempotency_key", Text, primary_key=True),
    Column("fingerprint", LargeBinary, nullable=False),
    Column("created_at", Timestamp, nullable=False),
    Column("snapshot", LargeBinary, nullable=False),
    Index("ix_receipts_created_at", "created_at"),
)

# One row. See `api.store.heartbeat`.
heartbeat = Table(
    "heartbeat",
    metadata,
    Column("key", Integer, primary_key=True, autoincrement=False),
    Column("beat_at", BigInteger, nullable=False),
    Column("uptime", BigInteger, nullable=False),
    Column("resumed", BigInteger, nullable=False),
)

# The latest changes to games and players, from triggers. It stands in for NOTIFY on SQLite.
notices = Table(
    "notices",
    metadata,
    Column("key", _KEY, primary_key=True),
    Column("table_id", Text, nullable=False),
    Column("revision", BigInteger, nullable=False),
)
