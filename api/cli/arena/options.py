"""The options of the commands that seat bots, and their errors."""

import os
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, TextIO, TypeVar, get_args

import click

from holdem.arena.entrants import ENTRANTS
from holdem.arena.match import SESSION_DEALS
from holdem.arena.options import (
    MAX_HANDS,
    MAX_SECONDS,
    MAX_STACK,
    MAX_WORKERS,
    MOVE_SECONDS,
    START_SECONDS,
)
from holdem.arena.signals import exit_when_killed
from holdem.errors import InvalidInput, Refusal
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


class BadUsage(click.ClickException):
    """What is wrong with an option, without the usage text around it."""

    exit_code = click.UsageError.exit_code


class ArenaCommand(click.Command):
    """Its errors take one line, and it cleans up when it is killed."""

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        try:
            return super().parse_args(ctx, args)
        except click.UsageError as error:
            raise BadUsage(error.format_message()) from None

    def invoke(self, ctx: click.Context) -> Any:
        try:
            with exit_when_killed():
                return super().invoke(ctx)
        except InvalidInput as error:
            raise BadUsage(str(error)) from None
        except Refusal as error:
            raise click.ClickException(str(error)) from None


@contextmanager
def written(path: Path | None) -> Iterator[TextIO | None]:
    """Opened before the match, so that a bad path does not waste one."""
    if path is None:
        yield None
        return
    try:
        file = path.open("w", encoding="utf-8")
    except OSError as error:
        raise BadUsage(f"Can't write {path}: {error.strerror}.") from None
    try:
        with file:
            yield file
    except OSError as error:  # such as a full disk
        raise click.ClickException(f"Stopped while writing {path}: {error.strerror}.") from None


def _blinds(ctx: click.Context, parameter: click.Parameter, text: str) -> tuple[int, int]:
    if not (match := re.fullmatch("([0-9]{1,9})/([0-9]{1,9})", text)):
        raise click.BadParameter(f"{text!r} is not SMALL/BIG, such as 50/100.")
    return int(match[1]), int(match[2])


def _svg(ctx: click.Context, parameter: click.Parameter, path: Path | None) -> Path | None:
    if path and path.suffix.lower() != ".svg":
        raise click.BadParameter(f"The plot is an SVG, so name it {path.stem or 'plot'}.svg.")
    return path


def _workers(ctx: click.Context, parameter: click.Parameter, count: int | None) -> int:
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return count or cores or 1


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


plot_option = click.option(
    "--plot",
    type=click.Path(path_type=Path),
    metavar="FILE.svg",
    callback=_svg,
    help="Draw the winnings over time.",
)
workers_option = click.option(
    "--workers",
    type=click.IntRange(1, MAX_WORKERS),
    metavar="N",
    callback=_workers,
    help="Processes.  [default: one a core]",
)
bot_options = _all_of(
    seconds_option("--move-seconds", MOVE_SECONDS, "A bot that takes longer is late."),
    seconds_option("--start-seconds", START_SECONDS, "More time, for a bot to load."),
    click.option("--strict", is_flag=True, help="Stop at a bot's first fault."),
    click.option("--json", "as_json", is_flag=True, help="Print JSON in place of text."),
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
