"""The unit of work: one transaction, which changes any number of tables and tournaments.

Locks are waited for in one order, so no two units can wait for each other: tables by id, then a
tournament, then a club, then players by id. A tournament takes further tables only if they are free
just then.
"""

from collections.abc import Iterable, Sequence, Set
from datetime import datetime
from typing import Literal, NamedTuple

from sqlalchemy import Connection

from api.errors import TooManyTables
from api.play import permissions, results
from api.play.permissions import Requester
from api.store import clubs, members, tables, tournaments
from api.store.accounts import player_games, players
from api.store.database import Locked
from api.store.snapshots import SavedTable
from api.store.tournaments import SavedTournament
from api.wall_clock import now
from holdem.errors import NotFound
from holdem.events import BaseEvent
from holdem.table.autoplay import play_quick_bots
from holdem.table.dealer import Dealer
from holdem.table.events import PlayerJoined, TableClosed
from holdem.tournament import director
from holdem.tournament import events as news
from holdem.tournament.director import Director
from holdem.tournament.state import Tournament
from holdem.tournament.table import Busy, TournamentTable

_MILESTONES = news.TournamentStarted, news.TournamentFinished, news.TournamentCancelled


class Change(NamedTuple):
    """A table or a tournament as it was stored, and the events that came with that."""

    revision: int
    published: Sequence[BaseEvent]
    snapshot: bytes


class InUse(Busy, Locked):
    """Another transaction has the table. A tournament comes back later, and other work retries."""


class UnitOfWork:
    def __init__(self, connection: Connection, max_tables: int) -> None:
        self.connection = connection
        self._max_tables = max_tables
        self._tables: dict[str, SavedTable] = {}
        self._tournaments: dict[str, SavedTournament] = {}
        self._last_locked = ""
        self._newcomers: set[str] = set()  # people who joined a game, and may be over their limit
        self._to_notify: set[str] = set()
        self.notified: dict[str, int] = {}  # those players' new revisions, once it has finished

    def add(self, table: Dealer) -> Dealer:
        return self._hold(tables.add(self.connection, table))

    def lock_table_for(self, table_id: str, requester: Requester) -> Dealer:
        """Lock a table for a person who may know of it, and has a command for it."""
        if not (saved := self._tables.get(table_id)):
            self._keep_order(table_id)
            saved = permissions.find_table(self.connection, table_id, "wait")
        permissions.require_access(
            self.connection, saved, self._grant_admin_rights(requester, saved.table)
        )
        saved.table.unattended = 0
        return self._hold(saved)

    def lock(self, *table_ids: str) -> list[Dealer]:
        """Lock several tables. They come back in the order that they were asked for."""
        for table_id in sorted(set(table_ids) - self._tables.keys()):
            self._keep_order(table_id)
            if not (saved := tables.load(self.connection, table_id, lock="wait")):
                raise NotFound("There is no such table.")
            self._hold(saved)
        return [self._tables[table_id].table for table_id in table_ids]

    def lock_if_free(self, table_id: str) -> Dealer:
        if not (
            saved := self._tables.get(table_id) or tables.load(self.connection, table_id, "skip")
        ):
            raise InUse
        return self._hold(saved)

    def lock_free_cash_tables(self, table_ids: Sequence[str]) -> set[str]:
        """Returns their ids. A tournament's table is left out, as it may need another lock."""
        found = tables.load_free(self.connection, table_ids)
        return {self._hold(saved).id for saved in found if not saved.table.belongs_to()}

    def forget(self, table_id: str) -> None:
        """Discard this unit's changes to a table."""
        del self._tables[table_id]

    def load_former_seat(self, table: Dealer, player_id: str) -> None:
        """Fetch the seat that a player once left at a table, for them to sit down again."""
        if player_id not in table.seating.former and (
            seat := members.last_seat(self.connection, self._tables[table.id], player_id)
        ):
            table.seating.former[player_id] = seat

    def load_namesakes(self, table: Dealer, name: str) -> None:
        """Fetch those who have left a table, so that a newcomer is told apart from them too."""
        for seat in members.namesakes(self.connection, self._tables[table.id], name):
            table.seating.former.setdefault(seat.player_id, seat)

    def recent_events(self, table: Dealer) -> Sequence[BaseEvent]:
        """Those that are still stored with a locked table, and not yet in a batch."""
        return self._tables[table.id].recent

    def add_tournament(self, tournament: Tournament) -> Director:
        return self._direct(tournaments.add(self.connection, tournament))

    def lock_tournament_for(self, tournament_id: str, requester: Requester) -> Director:
        saved = permissions.find_tournament(self.connection, tournament_id, "wait")
        requester = self._grant_admin_rights(requester, saved.tournament)
        return self._direct(
            permissions.require_tournament_access(self.connection, saved, requester)
        )

    def lock_tournament(self, tournament_id: str, lock: Literal["wait", "skip"]) -> Director:
        if not (saved := tournaments.load(self.connection, tournament_id, lock)):
            raise Locked if lock == "skip" else NotFound("There is no such tournament.")
        return self._direct(saved)

    def notify(self, player_ids: Iterable[str]) -> None:
        """Have these players' streams check again which games are theirs."""
        self._to_notify.update(player_ids)

    def notify_club(self, club_id: str | None) -> None:
        if club_id:
            self.notify(member.player_id for member in clubs.members(self.connection, club_id))

    def finish(self) -> dict[str, Change]:
        """Play the quick bots' turns, pass tables' results to their tournaments, and store it."""
        for table in [saved.table for saved in self._tables.values()]:
            play_quick_bots(table)
            if isinstance(table, TournamentTable) and table.has_news:
                self.lock_tournament(table.tournament_id, "wait").process_table(table)
        changed = [(saved, saved.table.publish(now())) for saved in self._tables.values()]
        changes, snapshots = {}, tables.save(self.connection, *changed)
        for (saved, events), stored in zip(changed, snapshots, strict=True):
            changes[saved.table.id] = Change(saved.revision, events, stored)
            self._report_table(saved, events)
        changes |= {each: self._save_tournament(saved) for each, saved in self._tournaments.items()}
        if self._to_notify or self._newcomers:
            self.notified = players.bump_revisions(
                self.connection, self._to_notify | self._newcomers
            )
        for player_id in self._newcomers:
            self._limit_open_games(player_id)
        return changes

    def is_due_by(self, moment: datetime) -> bool:
        """Whether a clock at one of its tables runs out by then."""
        timers = (saved.table.timer for saved in self._tables.values())
        return any(timer.due and timer.due <= moment for timer in timers)

    @property
    def has_tournament(self) -> bool:
        return bool(self._tournaments)

    @property
    def awaiting_solver_bots(self) -> list[Dealer]:
        return [saved.table for saved in self._tables.values() if saved.table.solver_bot]

    def _report_table(self, saved: SavedTable, events: Sequence[BaseEvent]) -> None:
        """Notify those who sat down and the table's club, and record its result if it closed."""
        if saved.table.belongs_to():
            self.notify(_arrivals(events))
            return
        self._newcomers |= _arrivals(events)
        has_closed = any(isinstance(event, TableClosed) for event in events)
        if has_closed or saved.revision == 1:
            self.notify_club(saved.table.settings.club_id)
        if has_closed and saved.table.counts_for_club():
            results.record_table(self.connection, saved)

    def _save_tournament(self, saved: SavedTournament) -> Change:
        tournament, before = saved.tournament, saved.members.keys()
        events = director.publish(tournament, now())
        stored = tournaments.save(self.connection, saved, events)
        self._newcomers |= _arrivals(events)
        if saved.revision == 1:  # its host may not be playing
            self._newcomers.add(tournament.host_id)
        self.notify(before ^ saved.members.keys() | _concerned(events, before))
        if saved.revision == 1 or any(isinstance(event, _MILESTONES) for event in events):
            self.notify_club(tournament.settings.club_id)
        has_finished = any(isinstance(event, news.TournamentFinished) for event in events)
        if has_finished and tournament.counts_for_club():
            results.record_tournament(self.connection, tournament)
        return Change(saved.revision, events, stored)

    def _grant_admin_rights(self, requester: Requester, game: Dealer | Tournament) -> Requester:
        """Give an admin of the game's club the host's controls, for this command."""
        requester = requester.at(self.connection, game)
        game.admin_id = requester.player_id if requester.is_admin else None
        return requester

    def _hold(self, saved: SavedTable) -> Dealer:
        self._tables[saved.table.id] = saved
        return saved.table

    def _direct(self, saved: SavedTournament) -> Director:
        self._tournaments[saved.tournament.id] = saved
        return Director(saved.tournament, _LockingStore(self), play_quick_bots)

    def _keep_order(self, table_id: str) -> None:
        if self._tournaments or table_id <= self._last_locked:
            raise RuntimeError("Tables are locked first, in the order of their ids.")
        self._last_locked = table_id

    def _limit_open_games(self, player_id: str) -> None:
        """Call it with the player's row locked."""
        if player_games.count_open(self.connection, player_id) > self._max_tables:
            raise TooManyTables(
                f"You already have {self._max_tables} open tables and tournaments. "
                "Leave, close or cancel one."
            )


def _arrivals(events: Sequence[BaseEvent]) -> set[str]:
    arrivals = [event for event in events if isinstance(event, PlayerJoined | news.PlayerEntered)]
    return {event.player_id for event in arrivals if event.kind == "human"}


def _concerned(events: Sequence[BaseEvent], members: Set[str]) -> Set[str]:
    """Those of a tournament's members whose part in it these events change."""
    if any(isinstance(event, _MILESTONES) for event in events):
        return members
    for_one = news.PlayerMoved, news.PlayerEliminated, news.PlayerWithdrew
    return members & {event.player_id for event in events if isinstance(event, for_one)}


class _LockingStore(NamedTuple):
    """A tournament's tables, as a unit of work can reach them."""

    work: UnitOfWork

    def table(self, table_id: str) -> TournamentTable:
        table = self.work.lock_if_free(table_id)
        assert isinstance(table, TournamentTable)
        return table

    def add(self, table: TournamentTable) -> None:
        self.work.add(table)

    def load_former_seat(self, table: TournamentTable, player_id: str) -> None:
        self.work.load_former_seat(table, player_id)
