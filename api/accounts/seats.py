"""Renames a player, or removes them, in every game that they are still in."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import partial

from api.pacing import paced
from api.play.commands import Commands
from api.play.work import Work
from api.store import tournaments
from api.store.accounts import player_games, players
from api.store.codec import UNREADABLE
from api.wall_clock import now
from holdem import Table
from holdem.errors import NotFound
from holdem.table.dealer import Dealer
from holdem.tournament.director import Director
from holdem.tournament.state import Tournament


def show_name(commands: Commands, player_id: str) -> None:
    """The name is read under each lock, so after two changes at once the later is everywhere."""

    def rename(work: Work, game: Table | Director) -> None:
        if name := players.name_of(work.connection, player_id):
            if isinstance(game, Table):
                work.recall_namesakes(game, name)
            game.rename(player_id, name)

    _everywhere(commands, player_id, rename)


def leave_all(commands: Commands, player_id: str) -> None:
    def leave(_: Work, game: Table | Director) -> None:
        if isinstance(game, Director):
            game.abandon(player_id)
        else:
            game.leave(player_id, game.require_seat(player_id).seat, now())

    _everywhere(commands, player_id, leave)


def readmit(commands: Commands, player_id: str) -> None:
    """After a ban is lifted, their tournaments wait for them again."""

    def come_back(_: Work, game: Table | Director) -> None:
        if isinstance(game, Director):
            game.readmit(player_id)

    _everywhere(commands, player_id, come_back)


def for_each(game_ids: Iterable[str], step: Callable[[str], object]) -> None:
    """A game that is damaged, or has just been pruned, must not hold up the others."""
    for game_id in paced(game_ids):
        with suppress(NotFound, *UNREADABLE):
            step(game_id)


def _everywhere(
    commands: Commands, player_id: str, change: Callable[[Work, Table | Director], None]
) -> None:
    def at_table(table_id: str, work: Work) -> Dealer:
        (table,) = work.lock(table_id)
        if isinstance(table, Table) and table.seating.find(player_id) and not table.closed_reason:
            change(work, table)
        return table

    def in_tournament(tournament_id: str, work: Work) -> Tournament:
        director = work.lock_tournament(tournament_id, "wait")
        if is_in(director.tournament):
            change(work, director)
        return director.tournament

    def if_still_in(tournament_id: str) -> None:
        with commands.database.read() as connection:
            saved = tournaments.load(connection, tournament_id)
        if saved and is_in(saved.tournament):  # most are over, and need no lock
            commands.run(partial(in_tournament, tournament_id), at=tournament_id)

    def is_in(tournament: Tournament) -> bool:
        return tournament.has_member(player_id) and not tournament.is_over

    with commands.database.read() as connection:
        table_ids = player_games.open_cash_tables(connection, player_id)
        tournament_ids = player_games.entered_tournaments(connection, player_id)
    for_each(table_ids, lambda each: commands.run(partial(at_table, each), at=each))
    for_each(tournament_ids, if_still_in)
