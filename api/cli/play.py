"""`holdem play`: seats a bot at a table of a running service, or in a tournament."""

import json
from contextlib import closing
from typing import Any

import click

from api.cli.arena.options import (
    PLAYERS,
    ArenaCommand,
    BadUsage,
    bot_options,
    count_option,
    seconds_option,
)
from holdem.arena.defaults import MAX_HANDS


@click.command(cls=ArenaCommand, epilog=PLAYERS)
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
    **terms: Any,
) -> None:
    """Seat a bot at a live table, or in a tournament."""
    from api.cli.arena.text import show_conduct
    from api.cli.live.bot import LiveBot
    from api.cli.live.service import Service
    from api.cli.live.visit import Visit
    from holdem.arena.library.reports import conduct_report
    from holdem.arena.library.terms import Terms

    if (not table) == (not tournament):
        raise BadUsage("Give --table or --tournament, and not both.")

    def say(line: str) -> None:
        click.echo(line, err=as_json)

    service = Service(url, token, retry_seconds)
    with closing(LiveBot(Terms(**terms).entrant(player), terms["strict"])) as bot:
        visit = Visit(service, bot, say, invite=invite, name=name, hands=hands, rebuy=rebuy)
        bot.prepare()
        ending = visit.play(table, tournament)
        bot.finish()
    if as_json:
        report = {"player": player, "hands": bot.hands, "net": bot.net, "ending": ending}
        click.echo(json.dumps({**report, **visit.finish, **conduct_report(bot.conduct)}, indent=2))
    else:
        click.echo(f"{ending} Hands: {bot.hands:,}. Chips: {bot.net:+,}.")
        show_conduct([bot.conduct])
