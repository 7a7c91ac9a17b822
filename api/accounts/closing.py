"""The operator closes a table or cancels a tournament, whoever hosts it and whatever is in play."""

from api.play.commands import Commands


def close_table(commands: Commands, table_id: str) -> None:
    commands.on_table(table_id, lambda _, table: table.force_close())


def cancel_tournament(commands: Commands, tournament_id: str) -> None:
    for info in commands.on_tournament(tournament_id, lambda _, game: game.force_cancel()).tables:
        close_table(commands, info.id)
