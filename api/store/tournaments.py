"""Loading, saving and listing tournaments, with their events."""

from collections.abc import Collection, Iterable, Mapping
from datetime import timedelta
from math import inf
from typing import Any, TypeAlias

from msgspec import Struct
from sqlalchemy import (
    ColumnElement,
    Connection,
    bindparam,
    delete,
    false,
    func,
    insert,
    select,
    true,
    update,
)

from api.errors import Damaged
from api.store import clubs, heartbeat, rows
from api.store.codec import Codec
from api.store.event_log import BATCH_EVENTS
from api.store.heartbeat import Beat
from api.store.rows import Lock
from api.store.schema import entrants, tournament_events, tournaments
from api.wall_clock import MILLISECOND, milliseconds, now
from holdem.tournament import director, pace
from holdem.tournament.events import MessagePosted, TournamentEvent
from holdem.tournament.state import Tournament

Listing: TypeAlias = rows.Listing[Tournament]

# A tournament that people are playing is served before one that is only finishing by itself.
_HEAD_START = timedelta(seconds=5)


class Snapshot(Struct):
    tournament: Tournament
    downtime: int  # all that its timers allow for


class SavedTournament(Struct):
    key: int
    revision: int
    tournament: Tournament
    downtime: int
    members: dict[str, bool] = {}  # as its rows in `entrants` have them; only once it is locked


SNAPSHOT, EVENTS = Codec(Snapshot), Codec(list[TournamentEvent])
_NEXT_START = select(func.min(tournaments.c.starts_at)).where(tournaments.c.starts_at.is_not(None))
_NEXT_DUE = rows.next_due(tournaments).add_columns(_NEXT_START.scalar_subquery().label("starts_at"))

_LOADS, _LOBBY = rows.loads(tournaments), rows.lobby(tournaments)
_IS_IN = entrants.c.withdrew == false()
_OF_PLAYER = rows.of_player(tournaments, entrants).where(_IS_IN)
_MESSAGES = rows.messages(tournament_events.c.tournament_key)
_UPDATE = update(tournaments).where(tournaments.c.key == bindparam("saved"))
_HAS_ENTERED = (
    select(entrants.c.key)
    .join_from(entrants, tournaments)
    .where(tournaments.c.id == bindparam("id"), entrants.c.player_id == bindparam("player"))
    .where(_IS_IN)
)


def load(connection: Connection, tournament_id: str, lock: Lock = None) -> SavedTournament | None:
    row = connection.execute(_LOADS[lock], {"id": tournament_id}).first()
    saved = _unpack(row, heartbeat.alongside(connection, row)) if row else None
    if saved and lock:
        saved.members = saved.tournament.members
    return saved


def add(connection: Connection, tournament: Tournament) -> SavedTournament:
    """Give a new tournament its row, for `save` to fill in the same transaction."""
    row = {"id": tournament.id, "revision": 0, "listed": False, "snapshot": b""}
    row["club_id"] = tournament.settings.club_id
    tournament.created_at = now()
    new = insert(tournaments).values(**row, created_at=milliseconds(tournament.created_at))
    key = connection.execute(new.returning(tournaments.c.key)).scalar_one()
    return SavedTournament(key, 0, tournament, heartbeat.read(connection).downtime(now()))


def save(connection: Connection, saved: SavedTournament, published: list[TournamentEvent]) -> bytes:
    """Store a tournament and its new events, and return the snapshot as it was stored."""
    tournament, settings = saved.tournament, saved.tournament.settings
    _save_entrants(connection, saved)
    for start in range(0, len(published), BATCH_EVENTS):
        some = published[start : start + BATCH_EVENTS]
        batch = {"last_event_id": some[-1].id, "events": EVENTS.pack(some)}
        batch["is_message"] = isinstance(some[-1], MessagePosted)  # posting makes no other event
        connection.execute(insert(tournament_events), {"tournament_key": saved.key, **batch})
    saved.revision += 1
    stored = SNAPSHOT.pack(Snapshot(tournament, saved.downtime))
    due = director.due(
        tournament, now() - _HEAD_START if pace.attended_tables(tournament) else now()
    )
    starts_at = settings.starts_at if tournament.status == "registering" else None
    values = {
        "saved": saved.key,
        "revision": saved.revision,
        "listed": settings.visibility == "public" and not tournament.is_over,
        "due_at": milliseconds(due) - saved.downtime if due else None,
        "starts_at": milliseconds(starts_at) if starts_at else None,
        "status": tournament.status,
        "ended_at": tournament.ended_at and milliseconds(tournament.ended_at),
        "snapshot": stored,
    }
    connection.execute(_UPDATE, values)
    return stored


def events_after(
    connection: Connection, saved: SavedTournament, after: int, limit: int
) -> list[TournamentEvent]:
    last, log = min(after + limit, saved.tournament.last_event_id), tournament_events.c
    own = log.tournament_key == saved.key
    with_last = select(func.min(log.last_event_id)).where(own, log.last_event_id >= last)
    batches = (
        select(log.events)
        .where(own, log.last_event_id > after)
        .where(log.last_event_id <= with_last.correlate(None).scalar_subquery())
        .order_by(log.last_event_id)
    )
    stored = connection.scalars(batches).all()
    events = [e for batch in stored for e in EVENTS.unpack(batch) if after < e.id <= last]
    if len(events) < last - after:
        raise Damaged(f"Tournament {saved.tournament.id} lacks some of its events after {after}.")
    return events


def messages(
    connection: Connection, saved: SavedTournament, before: int, limit: int
) -> list[TournamentEvent]:
    stored = connection.scalars(_MESSAGES, {"game": saved.key, "before": before, "limit": limit})
    return [EVENTS.unpack(batch)[-1] for batch in stored]


def has_entered(connection: Connection, tournament_id: str, player_id: str) -> bool:
    return connection.scalar(_HAS_ENTERED, {"id": tournament_id, "player": player_id}) is not None


def count_open(connection: Connection, player_id: str) -> int:
    """The tournaments that are not over, and that a player hosts or has chips in."""
    playing = entrants.c.player_id == player_id, entrants.c.playing == true()
    return connection.execute(select(func.count()).where(*playing)).scalar_one()


def left_by(connection: Connection, player_id: str) -> set[str]:
    """Those that a player withdrew from, and the private ones that they are banned from."""
    ids = select(tournaments.c.id).join_from(entrants, tournaments)
    return set(connection.scalars(ids.where(entrants.c.player_id == player_id, ~_IS_IN)))


def lobby(connection: Connection, before: int, limit: int) -> Listing:
    """Public tournaments that are not over."""
    return _listing(connection.execute(_LOBBY, {"before": before, "limit": limit}).all())


def of_player(
    connection: Connection, player_id: str, wanted: Mapping[str, Any], before: int, limit: int
) -> Listing:
    page = {"player": player_id, "before": before, "limit": limit}
    is_shown = tournaments.c.id.not_in(clubs.closed_to(player_id))
    query = _OF_PLAYER.where(is_shown, *rows.during(tournaments, wanted))
    if "status" in wanted:
        query = query.where(tournaments.c.status == wanted["status"])
    return _listing(connection.execute(query, page).all())


def seconds_until_due(connection: Connection) -> float:
    row = connection.execute(_NEXT_DUE).one()
    start = inf if row.starts_at is None else (row.starts_at - milliseconds(now())) / 1000
    return min(start, rows.seconds_until(row, now()))


def due(connection: Connection, limit: int) -> list[str]:
    """Those that are to start, and then those that have something else to do."""
    uptime = heartbeat.read(connection).uptime_at(now())
    found: list[str] = []
    for column, time in (
        (tournaments.c.starts_at, milliseconds(now())),
        (tournaments.c.due_at, uptime),
    ):
        ids = select(tournaments.c.id).where(column <= time).order_by(column).limit(limit)
        found += connection.scalars(ids)
    return found


def _listing(found: Any) -> Listing:
    return Listing(found, lambda row: _unpack(row, Beat.of(row)).tournament)


def _unpack(row: Any, beat: Beat) -> SavedTournament:
    """With its timers put off by any outage since it was stored."""
    snapshot, downtime = SNAPSHOT.unpack(row.snapshot), beat.downtime(now())
    for timer in (snapshot.tournament.level_timer, snapshot.tournament.reentry_timer):
        timer.postpone((downtime - snapshot.downtime) * MILLISECOND)
    snapshot.tournament.created_at, snapshot.tournament.ended_at = rows.dates(row)
    return SavedTournament(row.key, row.revision, snapshot.tournament, downtime)


def _save_entrants(connection: Connection, saved: SavedTournament) -> None:
    before, after = saved.members, saved.tournament.members

    def rows_of(player_ids: Iterable[str]) -> ColumnElement[bool]:
        return (entrants.c.tournament_key == saved.key) & entrants.c.player_id.in_(player_ids)

    def change(player_ids: Collection[str], **values: bool) -> None:
        if player_ids:
            connection.execute(update(entrants).where(rows_of(player_ids)).values(values))

    changed = [each for each, playing in after.items() if before.get(each, playing) != playing]
    change([each for each in changed if after[each]], playing=True)
    change([each for each in changed if not after[each]], playing=False)
    change(before.keys() - after.keys(), playing=False, withdrew=True)
    for player_id in after.keys() - before.keys():
        connection.execute(delete(entrants).where(rows_of([player_id])))  # if they had withdrawn
        row = {"player_id": player_id, "playing": after[player_id]}
        connection.execute(insert(entrants).values(tournament_key=saved.key, **row))
    saved.members = after
