"""`holdem players`"""

import click

from api.accounts import credentials, deletion, seats
from api.cli import database_option
from api.cli.operator.access import an_id, opened
from api.schemas.players import PlayerRequest
from api.store.accounts.players import every_player, set_banned
from api.text.layout import columns, minute

player_argument = click.argument("player_id", metavar="ID", type=an_id)


class NoSuchPlayer(click.ClickException):
    def __init__(self, player_id: str) -> None:
        super().__init__(f"There is no player {player_id}. See `holdem players list`.")


@click.group()
def players() -> None:
    """List, add, ban and delete players, and give them tokens."""


@players.command("list")
@database_option
def list_players(database_url: str | None) -> None:
    """List every player, the oldest first. Times are in UTC."""
    with opened(database_url) as service, service.database.read() as connection:
        found = every_player(connection)
    rows = [
        [
            player.id,
            "banned" if player.banned else "active",
            minute(player.created_at),
            minute(player.last_seen_at),
            str(player.open_tables),
            player.name,
        ]
        for player in found
    ]
    click.echo("\n".join(columns([["Id", "Status", "Joined", "Seen", "Tables", "Name"], *rows])))


@players.command()
@click.argument("name")
@database_option
def add(name: str, database_url: str | None) -> None:
    """Make a player, even if sign-up is closed, and print their token."""
    if errors := PlayerRequest().validate({"name": name}):
        raise click.BadParameter(errors["name"][0], param_hint="NAME")
    with opened(database_url) as service:
        _, token = credentials.register(service.database, name)
    click.echo(token)


@players.command()
@player_argument
@database_option
def token(player_id: str, database_url: str | None) -> None:
    """Print a new token for a player, and nothing else. Their other tokens go on working."""
    with opened(database_url) as service:
        issued = credentials.from_operator(service.database, player_id)
    if issued is None:
        raise NoSuchPlayer(player_id)
    click.echo(issued.token)


@players.command()
@player_argument
@database_option
def ban(player_id: str, database_url: str | None) -> None:
    """Refuse a player's tokens, and take them out of their seats and tournaments."""
    _set_banned(database_url, player_id, True)
    click.echo(f"Player {player_id} is banned.")


@players.command()
@player_argument
@database_option
def unban(player_id: str, database_url: str | None) -> None:
    """Let a banned player's tokens work again."""
    _set_banned(database_url, player_id, False)
    click.echo(f"Player {player_id} is not banned.")


@players.command()
@player_argument
@database_option
def delete(player_id: str, database_url: str | None) -> None:
    """Delete a player for good, with their name and messages, as DELETE /v1/me does."""
    with opened(database_url) as service:
        if not deletion.delete(service.commands, player_id):
            raise NoSuchPlayer(player_id)
    click.echo(f"Player {player_id} is deleted.")


def _set_banned(database_url: str | None, player_id: str, banned: bool) -> None:
    with opened(database_url) as service:
        with service.database.write() as connection:
            if not set_banned(connection, player_id, banned):
                raise NoSuchPlayer(player_id)
        if banned:
            seats.leave_all(service.commands, player_id)
        else:
            seats.readmit(service.commands, player_id)
