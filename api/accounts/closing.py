"""The operator closes a table or cancels a tournament, whoever hosts it and whatever is in play."""

from functools import partial

from api.play.commands import Commands
from api.play.work import Work
from holdem.table.dealer import Dealer
from holdem.tournament.state import Tournament


def close_table(commands: Commands, table_id: str) -> None:
    commands.run(partial(_break_up, table_id))


def cancel_tournament(commands: Commands, tournament_id: str) -> None:
    def cancel(work: Work) -> Tournament:
        director = work.lock_tournament(tournament_id, "wait")
        if not director.tournament.is_over:
            director.call_off()
        return director.tournament

    for note in commands.run(cancel).game.tables:
        close_table(commands, note.id)


def _break_up(table_id: str, work: Work) -> Dealer:
    (table,) = work.lock(table_id)
    if not table.closed_reason:
        table.break_up()
    return table
