"""The operator closes a table or cancels a tournament, whoever hosts it and whatever is in play."""

from api.play.commands import Commands


def close_table(commands: Commands, table_id: str) -> None:
    commands.on_table(table_id, lambda _, table: table.break_up())


def cancel_tournament(commands: Commands, tournament_id: str) -> None:
    for note in commands.on_tournament(tournament_id, lambda _, game: game.call_off()).tables:
        close_table(commands, note.id)
