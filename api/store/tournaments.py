"""Loading, saving and listing tournaments, with their events."""

from collections.abc import Mapping
from datetime import timedelta
from math import inf
from typing import Any

from msgspec import Struct
from sqlalchemy import Connection, Select, bindparam, delete, false, func, insert, select, update

from api.errors import CorruptData
from api.store import clubs, heartbeat
from api.store.codec import Codec
from api.store.event_log import BATCH_EVENTS, Log
from api.store.games import Games, Listing, Lock, during
from api.store.heartbeat import Beat
from api.store.schema import entrants, tournament_events, tournaments
from api.wall_clock import MILLISECOND, milliseconds, now
from holdem.tournament import director, pace
from holdem.tournament.events import TournamentEvent
from holdem.tournament.state import Tournament

# A tournament with people in it is ticked before one that has only computer players left.
_HEAD_START = timedelta(seconds=5)


class Snapshot(Struct):
    tournament: Tournament
    downtime: int  # `Beat.downtime` when it was stored. Later outages delay its timers


class SavedTournament(Struct):
    key: int
    revision: int
    tournament: Tournament
    downtime: int
    members: dict[str, bool] = {}  # as its rows in `entrants` have them; only once it is locked


def _unpack(row: Any, beat: Beat) -> SavedTournament:
    """With its timers put off by any outage since it was stored."""
    snapshot, downtime = SNAPSHOT.unpack(row.snapshot), beat.downtime(now())
    for timer in (snapshot.tournament.level_timer, snapshot.tournament.reentry_timer):
        timer.postpone((downtime - snapshot.downtime) * MILLISECOND)
    snapshot.tournament.created_at, snapshot.tournament.ended_at = row.created_at, row.ended_at
    return SavedTournament(row.key, row.revision, snapshot.tournament, downtime)


SNAPSHOT, EVENTS = Codec(Snapshot), Codec(list[TournamentEvent])
_GAMES, _LOG = Games(tournaments, _unpack), Log(tournament_events.c.tournament_key, EVENTS)
_NEXT_START = select(func.min(tournaments.c.starts_at)).where(tournaments.c.starts_at.is_not(None))
_UPDATE = update(tournaments).where(tournaments.c.key == bindparam("saved"))
_IS_IN = entrants.c.withdrew == false()
_ENTERED = select(tournaments.c.id).join_from(entrants, tournaments)

messages = _LOG.messages


def load(connection: Connection, tournament_id: str, lock: Lock = None) -> SavedTournament | None:
    saved = _GAMES.load(connection, tournament_id, lock)
    if saved and lock:
        saved.members = saved.tournament.members
    return saved


def add(connection: Connection, game: Tournament) -> SavedTournament:
    """Give a new tournament its row, for `save` to fill in the same transaction."""
    game.created_at = made = now()
    key = _GAMES.add(connection, id=game.id, club_id=game.settings.club_id, created_at=made)
    return SavedTournament(key, 0, game, heartbeat.read(connection).downtime(now()))


def save(connection: Connection, saved: SavedTournament, published: list[TournamentEvent]) -> bytes:
    """Store a tournament and its new events, and return the snapshot as it was stored."""
    tournament, settings = saved.tournament, saved.tournament.settings
    _save_entrants(connection, saved)
    for start in range(0, len(published), BATCH_EVENTS):
        _LOG.add(connection, saved.key, published[start : start + BATCH_EVENTS])
    saved.revision += 1
    stored = SNAPSHOT.pack(Snapshot(tournament, saved.downtime))
    due = director.due(
        tournament, now() - _HEAD_START if pace.attended_tables(tournament) else now()
    )
    values = {
        "saved": saved.key,
        "revision": saved.revision,
        "listed": settings.visibility == "public" and not tournament.is_over,
        "due_at": milliseconds(due) - saved.downtime if due else None,
        "starts_at": settings.starts_at if tournament.status == "registering" else None,
        "status": tournament.status,
        "ended_at": tournament.ended_at,
        "snapshot": stored,
    }
    connection.execute(_UPDATE, values)
    return stored


def events_after(
    connection: Connection, saved: SavedTournament, after: int, limit: int
) -> list[TournamentEvent]:
    last = min(after + limit, saved.tournament.last_event_id)
    events = [e for e in _LOG.around(connection, saved.key, after, last) if after < e.id <= last]
    if len(events) < last - after:
        raise CorruptData(
            f"Tournament {saved.tournament.id} lacks some of its events after {after}."
        )
    return events


def has_entered(connection: Connection, tournament_id: str, player_id: str) -> bool:
    own = _ENTERED.where(tournaments.c.id == tournament_id, entrants.c.player_id == player_id)
    return connection.scalar(own.where(_IS_IN)) is not None


def left_by(connection: Connection, player_id: str) -> set[str]:
    """Those that a player withdrew from, and the private ones that they are banned from."""
    return set(connection.scalars(_ENTERED.where(entrants.c.player_id == player_id, ~_IS_IN)))


def lobby(connection: Connection, before: int, limit: int) -> Listing[Tournament]:
    """Public tournaments that are not over."""
    return _listing(connection, _GAMES.lobby(before, limit))


def of_player(
    connection: Connection, player_id: str, wanted: Mapping[str, Any], before: int, limit: int
) -> Listing[Tournament]:
    is_shown = _IS_IN & tournaments.c.id.not_in(clubs.closed_to(player_id))
    where = [is_shown, *during(tournaments, wanted)]
    if "status" in wanted:
        where.append(tournaments.c.status == wanted["status"])
    return _listing(connection, _GAMES.of_player(entrants, player_id, before, limit).where(*where))


def seconds_until_due(connection: Connection) -> float:
    start = connection.scalar(_NEXT_START)
    until_start = (start - now()).total_seconds() if start else inf
    return min(until_start, _GAMES.seconds_until_due(connection))


def due(connection: Connection, limit: int) -> list[str]:
    """The ids of the tournaments that are due to start, and then of those with other work due."""
    starts_at = tournaments.c.starts_at
    starting = select(tournaments.c.id).where(starts_at <= now()).order_by(starts_at).limit(limit)
    return [*connection.scalars(starting), *_GAMES.due(connection, limit)]


def _listing(connection: Connection, page: Select[Any]) -> Listing[Tournament]:
    return Listing(
        connection.execute(page).all(), lambda row: _unpack(row, Beat.of(row)).tournament
    )


def _save_entrants(connection: Connection, saved: SavedTournament) -> None:
    before, after = saved.members, saved.tournament.members
    own, player = entrants.c.tournament_key == saved.key, entrants.c.player_id

    def change(player_ids: list[str], **values: bool) -> None:
        if player_ids:
            connection.execute(update(entrants).where(own, player.in_(player_ids)).values(values))

    changed = [each for each, playing in after.items() if before.get(each, playing) != playing]
    change([each for each in changed if after[each]], playing=True)
    change([each for each in changed if not after[each]], playing=False)
    change([each for each in before if each not in after], playing=False, withdrew=True)
    for player_id in after.keys() - before.keys():
        connection.execute(
            delete(entrants).where(own, player == player_id)
        )  # if they had withdrawn
        row = {"player_id": player_id, "playing": after[player_id]}
        connection.execute(insert(entrants).values(tournament_key=saved.key, **row))
    saved.members = after
