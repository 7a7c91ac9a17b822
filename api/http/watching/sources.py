"""What a watcher can follow: a table or a tournament, each with its events."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from sqlalchemy import Connection

from api.http import table_access, tournament_access
from api.http.caller import Caller
from api.play.permissions import Visitor, visit, visit_tournament
from api.schemas.events import STREAM_MESSAGE, EventBatch
from api.schemas.outputs import OneOf, Reply
from api.schemas.tournament_events import TOURNAMENT_STREAM_MESSAGE, TournamentEventBatch
from api.store import event_log, tournaments
from holdem.events import BaseEvent


class Sight(NamedTuple):
    """How it stands for one viewer, and a way to read the events that led to that."""

    view: object
    insiders: set[str]  # the players whose view is not a spectator's
    last_event_id: int
    is_over: bool
    events_after: Callable[[Connection, int, int], Sequence[BaseEvent]]


class Source(NamedTuple):
    name: str  # of the field that holds its view, in a batch or a snapshot
    message: OneOf
    batch: Reply
    look: Callable[[Connection, Caller, str, str | None], Sight]


def _look_at_table(
    connection: Connection, caller: Caller, table_id: str, invite: str | None
) -> Sight:
    saved = visit(connection, table_id, Visitor(caller.viewer, invite))
    view = table_access.show(caller, saved.table)
    seats = [*view.seats, *(view.hand.seats if view.hand else ())]
    return Sight(
        view,
        {view.host_id, *(seat.player_id for seat in seats)},
        saved.table.last_event_id,
        saved.table.closed_reason is not None,
        lambda connection, after, limit: event_log.events_after(connection, saved, after, limit),
    )


def _look_at_tournament(
    connection: Connection, caller: Caller, tournament_id: str, invite: str | None
) -> Sight:
    saved = visit_tournament(connection, tournament_id, Visitor(caller.viewer, invite))
    return Sight(
        tournament_access.show(caller, saved.tournament),
        {saved.tournament.host_id, *saved.tournament.by_id},
        saved.tournament.last_event_id,
        saved.tournament.is_over,
        lambda connection, after, limit: tournaments.events_after(connection, saved, after, limit),
    )


A_TABLE = Source("table", STREAM_MESSAGE, EventBatch(), _look_at_table)
A_TOURNAMENT = Source(
    "tournament", TOURNAMENT_STREAM_MESSAGE, TournamentEventBatch(), _look_at_tournament
)
