"""One read of a table or a tournament, from which each of its watchers gets their own view."""

from collections.abc import Hashable, Sequence
from functools import cached_property
from typing import TypeAlias

from msgspec import Raw
from msgspec.json import encode
from sqlalchemy import Connection

from api.http import table_access, tournament_access
from api.http.caller import Caller, stream_url
from api.play import permissions
from api.play.permissions import Requester
from api.schemas.events import STREAM_MESSAGE
from api.schemas.tables import Table
from api.schemas.tournament_events import TOURNAMENT_STREAM_MESSAGE
from api.schemas.tournaments import OwnEntry, Tournament
from api.store import event_log, tournaments
from holdem.events import BaseEvent
from holdem.tournament.places import Places
from holdem.tournament.view import invite_for, own_entry, view_tournament

_TABLE, _TOURNAMENT, _OWN_ENTRY = Table(), Tournament(), OwnEntry()


class TableSource:
    name = "table"  # of the field that holds its view, in a batch or a snapshot
    message = STREAM_MESSAGE
    rest_seconds = 0  # between a watcher's reads

    def __init__(self, connection: Connection, game_id: str) -> None:
        self._saved = permissions.find_table(connection, game_id)
        self._table = table = self._saved.table
        self.last_event_id, self.is_over = table.last_event_id, table.closed_reason is not None
        seats = [*table.seating.seats, *(table.hand.record.seats.values() if table.hand else ())]
        self._players = {table.host_id, *(seat.player_id for seat in seats)}
        self._dumps: dict[Hashable, Raw] = {}

    def require_access(self, connection: Connection, requester: Requester) -> None:
        permissions.require_access(connection, self._saved, requester)

    def access_key(self, requester: Requester) -> Hashable:
        """While this stays the same, a requester's access need not be checked again."""
        if self._table.settings.visibility == "public":
            return None
        seat = self._table.seating.find(requester.player_id)
        return self._table.invite, seat and (seat.banned, seat.leaving)

    def events_after(self, connection: Connection, after: int, limit: int) -> Sequence[BaseEvent]:
        return event_log.events_after(connection, self._saved, after, limit)

    def dump(self, caller: Caller) -> object:
        """Their view, ready for the JSON encoder. What callers have in common is dumped once."""
        audience = caller.account if caller.viewer in self._players else None
        if audience not in self._dumps:
            view = table_access.show(caller, self._table)
            self._dumps[audience] = Raw(encode(_TABLE.dump(view)))
        return self._dumps[audience]


class TournamentSource:
    name, message = "tournament", TOURNAMENT_STREAM_MESSAGE
    rest_seconds = 1  # in a large field, hands end many times a second

    def __init__(self, connection: Connection, game_id: str) -> None:
        self._saved = permissions.find_tournament(connection, game_id)
        self._tournament = tournament = self._saved.tournament
        self.last_event_id, self.is_over = tournament.last_event_id, tournament.is_over

    def require_access(self, connection: Connection, requester: Requester) -> None:
        permissions.require_tournament_access(connection, self._saved, requester)

    def access_key(self, requester: Requester) -> Hashable:
        return requester.may_see(self._tournament), self._tournament.hides_from(requester.player_id)

    def events_after(self, connection: Connection, after: int, limit: int) -> Sequence[BaseEvent]:
        return tournaments.events_after(connection, self._saved, after, limit)

    def dump(self, caller: Caller) -> object:
        tournament, viewer = self._tournament, caller.viewer
        if viewer == tournament.host_id and tournament.settings.seed is not None:
            return _TOURNAMENT.dump(tournament_access.show(caller, tournament))
        if you := own_entry(tournament, viewer, self._places):
            you.stream_url = stream_url(caller, "tournaments", tournament.id)
        own = {"invite": invite_for(tournament, viewer), "you": you and _OWN_ENTRY.dump(you)}
        return self._for_spectators | own

    @cached_property
    def _places(self) -> Places:
        return Places(self._tournament)

    @cached_property
    def _for_spectators(self) -> dict[str, object]:
        fields = _TOURNAMENT.dump(view_tournament(self._tournament, None))
        return {name: Raw(encode(value)) for name, value in fields.items()}


Source: TypeAlias = TableSource | TournamentSource
