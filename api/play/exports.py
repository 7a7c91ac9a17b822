"""Stored hands as the text of a hand history, with a tournament's places and prizes."""

from collections.abc import Iterator
from datetime import datetime
from functools import cached_property

from api.play import replays
from api.store import tables, tournaments
from api.store.database import Database
from api.store.snapshots import SavedTable
from api.store.tournaments import SavedTournament
from holdem import HandView
from holdem.formats import Format, TournamentInfo
from holdem.hand.record import HandSeat
from holdem.table.dealer import Dealer
from holdem.tournament.events import PlayerEntered
from holdem.tournament.places import Places
from holdem.tournament.table import TournamentTable


class Exporter:
    """Writes the hands of one cash table, or of any of one tournament's tables."""

    def __init__(self, database: Database, form: Format, held: SavedTournament | None) -> None:
        self._database, self._form = database, form
        self._results = held and _Results(database, held)

    @classmethod
    def of_table(cls, database: Database, form: Format, table: Dealer) -> "Exporter":
        if not (tournament_id := table.belongs_to()):
            return cls(database, form, None)
        with database.read() as connection:
            return cls(database, form, tournaments.load(connection, tournament_id))

    def write(self, table: Dealer, hand: HandView) -> str:
        info = None
        if self._results and isinstance(table, TournamentTable):
            info = self._results.info(table, hand)
        return self._form.write(hand, table.settings.name, table.settings.size, info, None)


def complete_hands(
    database: Database, saved: SavedTable, viewer: str | None, first: int, last: int | None
) -> Iterator[HandView]:
    complete = saved.table.hands_complete
    numbers = range(first, 1 + (complete if last is None else min(last, complete)))
    return replays.hands(database, saved, viewer, numbers)


def tournament_texts(
    database: Database, held: SavedTournament, viewer: str | None, form: Format
) -> Iterator[str]:
    """A table at a time, the final table last. Each begins with an empty text, as a short step."""
    exporter = Exporter(database, form, held)
    for table_id in held.tournament.all_table_ids:
        with database.read() as connection:
            saved = tables.load(connection, table_id)
        yield ""
        if saved:  # or else it has just been pruned
            for hand in complete_hands(database, saved, viewer, 1, None):
                yield exporter.write(saved.table, hand)


class _Results:
    """Who finished a tournament in which hand."""

    def __init__(self, database: Database, held: SavedTournament) -> None:
        self._database, self._held, self._tournament = database, held, held.tournament
        self._places = Places(held.tournament)

    def info(self, table: TournamentTable, hand: HandView) -> TournamentInfo:
        tournament, finishes = self._tournament, {}
        # Until entry closes a place can change, and a tracker would keep the first that it read.
        for seat in () if tournament.entry_open else hand.seats:
            if self._is_last_hand(seat, hand) and (
                finish := self._places.of(tournament.by_id[seat.player_id])
            ):
                finishes[seat.seat] = finish
        settings = tournament.settings
        return TournamentInfo(tournament.id, settings.name, settings.buy_in, table.number, finishes)

    def _is_last_hand(self, seat: HandSeat, hand: HandView) -> bool:
        tournament = self._tournament
        if seat.stack:
            return seat.stack == tournament.entries * tournament.settings.starting_stack
        if tournament.by_id[seat.player_id].entries == 1:
            return True
        entered_at = self._last_entries[seat.player_id]
        return bool(entered_at and hand.started_at and entered_at <= hand.started_at)

    @cached_property
    def _last_entries(self) -> dict[str, datetime | None]:
        with self._database.read() as connection:
            told = tournaments.events_after(
                connection, self._held, 0, self._tournament.last_event_id
            )
        return {event.player_id: event.at for event in told if isinstance(event, PlayerEntered)}
