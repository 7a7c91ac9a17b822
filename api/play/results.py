"""What a game that has just ended adds to its club's standings."""

from math import sqrt

from sqlalchemy import Connection

from api.store import members, standings
from api.store.snapshots import SavedTable
from api.store.standings import Result
from holdem.table.dealer import Dealer
from holdem.tournament.places import Places
from holdem.tournament.state import Tournament


def points(place: int, entrants: int) -> int:
    return round(100 * sqrt(entrants / place))


def record_table(connection: Connection, saved: SavedTable) -> None:
    """Call it after the table is stored, so that all who have left are among its former members."""
    table = saved.table
    former = [seat for _, seat in members.former(connection, saved, after=0, limit=None)]
    results = [
        Result(
            player_id=seat.player_id,
            games=1,
            hands=seat.tally.hands,
            net=seat.tally.net,
            big_blinds=seat.big_blinds,
        )
        for seat in table.seating.seats + former
        if seat.tally.hands
    ]
    _record(connection, table, results)


def record_tournament(connection: Connection, game: Tournament) -> None:
    places = Places(game)
    results = [
        Result(
            player_id=entrant.player_id,
            games=1,
            tournaments=1,
            place=finish.place,
            wins=int(finish.place == 1),
            prizes=finish.prize,
            points=points(finish.place, len(game.entrants)),
        )
        for entrant in game.entrants
        if (finish := places.of(entrant))
    ]
    _record(connection, game, results)


def _record(connection: Connection, game: Dealer | Tournament, results: list[Result]) -> None:
    assert game.settings.club_id
    assert game.ended_at
    standings.record(connection, game.settings.club_id, game.id, game.ended_at, results)
