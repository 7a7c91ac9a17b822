"""`holdem play`: seats a bot at a table of a running service, or in a tournament."""

import json
from contextlib import closing
from typing import Any

import click

from api.cli.arena.options import PLAYERS, bot_options, count_option, seconds_option
from api.cli.arena.output import show_logs
from api.cli.live.bot import LiveBot
from api.cli.live.client import ApiClient
from api.cli.live.game import GamePlayer
from api.cli.local import BadUsage, LocalCommand
from holdem.arena.options import MAX_HANDS, MatchOptions


@click.command(cls=LocalCommand, epilog=PLAYERS)
@click.argument("player")
@click.option("--url", default="http://localhost:8000", show_default=True, help="The service.")
@click.option("--table", metavar="ID", help="The table to play at.")
@click.option("--tournament", metavar="ID", help="Or the tournament to enter.")
@click.option("--invite", help="For one that is private.")
@click.option("--token", envvar="HOLDEM_TOKEN", help="Whom to play as.  [default: a new player]")
@click.option("--name", help="For a new player.  [default: the bot's]")
@count_option("--hands", MAX_HANDS, None, "Stop after this many.  [default: play to the end]")
@click.option("--rebuy", is_flag=True, help="Rebuy when out of chips, where that is allowed.")
@seconds_option("--retry-seconds", 300, "How long to wait for a service that has gone away.")
@bot_options
def play(
    player: str,
    url: str,
    table: str | None,
    tournament: str | None,
    invite: str | None,
    token: str | None,
    name: str | None,
    hands: int | None,
    rebuy: bool,
    retry_seconds: float,
    as_json: bool,
    **options: Any,
) -> None:
    """Seat a bot at a live table, or in a tournament."""
    if (not table) == (not tournament):
        raise BadUsage("Give --table or --tournament, and not both.")

    def say(line: str) -> None:
        click.echo(line, err=as_json)

    client = ApiClient(url, token, retry_seconds)
    with closing(LiveBot(MatchOptions(**options).entrant(player), options["strict"])) as bot:
        game = GamePlayer(client, bot, say, invite=invite, name=name, hands=hands, rebuy=rebuy)
        bot.prepare()
        ending = game.play(table, tournament)
        bot.finish()
    if as_json:
        report = {"player": player, "hands": bot.hands, "net": bot.net, "ending": ending}
        click.echo(json.dumps({**report, **game.finish, **bot.log.report()}, indent=2))
    else:
        click.echo(f"{ending} Hands: {bot.hands:,}. Chips: {bot.net:+,}.")
        show_logs([bot.log])
