"""The options of the commands that seat bots."""

import re
from collections.abc import Callable
from typing import Any, TypeVar, get_args

import click

from api.cli.local import json_option, plot_option, workers_option
from holdem.arena.entrants import ENTRANTS
from holdem.arena.match import SESSION_DEALS
from holdem.arena.options import (
    MAX_HANDS,
    MAX_SECONDS,
    MAX_STACK,
    MOVE_SECONDS,
    START_SECONDS,
)
from holdem.hand.structures import Structure

Function = TypeVar("Function", bound=Callable[..., Any])

PLAYERS = "\n  ".join(
    [
        "\b\nPlayers:",
        *ENTRANTS,
        "mybot.py:act or package.module:act    a Python function",
        "'cmd:node bot.js'                     a program that speaks JSON lines",
        "'acpc:./player {game} {host} {port}'  an ACPC client",
    ]
)


def _blinds(ctx: click.Context, parameter: click.Parameter, text: str) -> tuple[int, int]:
    if not (match := re.fullmatch("([0-9]{1,9})/([0-9]{1,9})", text)):
        raise click.BadParameter(f"{text!r} is not SMALL/BIG, such as 50/100.")
    return int(match[1]), int(match[2])


def count_option(
    name: str, most: int, default: int | None, help: str
) -> Callable[[Function], Function]:
    kind = click.IntRange(1, most)
    return click.option(name, type=kind, metavar="N", default=default, show_default=True, help=help)


def seconds_option(name: str, default: float, help: str) -> Callable[[Function], Function]:
    kind = click.FloatRange(0, MAX_SECONDS, min_open=True)
    return click.option(name, type=kind, metavar="S", default=default, show_default=True, help=help)


def _all_of(*options: Callable[[Any], Any]) -> Callable[[Function], Function]:
    def decorate(function: Function) -> Function:
        for option in reversed(options):
            function = option(function)
        return function

    return decorate


bot_options = _all_of(
    seconds_option("--move-seconds", MOVE_SECONDS, "A bot that takes longer is late."),
    seconds_option("--start-seconds", START_SECONDS, "More time, for a bot to load."),
    click.option("--strict", is_flag=True, help="Stop at a bot's first fault."),
    json_option,
)
match_options = _all_of(
    click.option(
        "--structure", type=click.Choice(get_args(Structure)), default="no_limit", show_default=True
    ),
    count_option("--stack", MAX_STACK, 100, "In big blinds, at the start of every hand."),
    click.option(
        "--blinds", metavar="SMALL/BIG", default="5/10", show_default=True, callback=_blinds
    ),
    click.option("--seed", type=int, help="The same seed gives the same result.  [default: drawn]"),
    workers_option,
    count_option(
        "--session-deals",
        MAX_HANDS,
        SESSION_DEALS,
        "Bots are started afresh after this many deals.",
    ),
    plot_option,
    bot_options,
)
