"""Renames a player, or removes them, in every game that they are still in."""

from collections.abc import Callable, Iterable
from contextlib import suppress

from api.pacing import yielding
from api.play.commands import Commands
from api.play.unit_of_work import UnitOfWork
from api.store.accounts import player_games, players
from api.store.codec import DECODE_ERRORS
from api.wall_clock import now
from holdem import Table
from holdem.errors import NotFound
from holdem.table.dealer import Dealer
from holdem.tournament.director import Director


def show_name(commands: Commands, player_id: str) -> None:
    """The name is read under each game's lock, so of two racing renames the later one wins."""

    def rename(work: UnitOfWork, game: Table | Director) -> None:
        if name := players.name_of(work.connection, player_id):
            if isinstance(game, Table):
                work.load_namesakes(game, name)
            game.rename(player_id, name)

    _everywhere(commands, player_id, rename)


def leave_all(commands: Commands, player_id: str) -> None:
    def leave(_: UnitOfWork, game: Table | Director) -> None:
        if isinstance(game, Director):
            game.abandon(player_id)
        else:
            game.unseat(game.require_seat(player_id), own=True, now=now())

    _everywhere(commands, player_id, leave)


def readmit(commands: Commands, player_id: str) -> None:
    """After a ban is lifted, their tournaments wait for them again."""

    def come_back(_: UnitOfWork, game: Table | Director) -> None:
        if isinstance(game, Director):
            game.readmit(player_id)

    _everywhere(commands, player_id, come_back)


def for_each(game_ids: Iterable[str], step: Callable[[str], object]) -> None:
    """A game that is damaged, or has just been pruned, must not hold up the others."""
    for game_id in yielding(game_ids):
        with suppress(NotFound, *DECODE_ERRORS):
            step(game_id)


def _everywhere(
    commands: Commands, player_id: str, change: Callable[[UnitOfWork, Table | Director], None]
) -> None:
    def at_table(work: UnitOfWork, table: Dealer) -> None:
        if isinstance(table, Table) and table.seating.find(player_id) and not table.closed_reason:
            change(work, table)

    def in_tournament(work: UnitOfWork, director: Director) -> None:
        if director.tournament.has_member(player_id) and not director.tournament.is_over:
            change(work, director)

    with commands.database.read() as connection:
        table_ids, tournament_ids = player_games.followed(connection, player_id)
    for_each(table_ids, lambda each: commands.on_table(each, at_table))
    for_each(tournament_ids, lambda each: commands.on_tournament(each, in_tournament))
