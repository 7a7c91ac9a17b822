"""`holdem solve`: POST /v1/solutions with no server, no limit on time, and all the cores."""

import json
from collections.abc import Callable
from decimal import Decimal
from typing import Any, BinaryIO

import click
import msgspec
import psutil
from marshmallow import ValidationError

from api.cli.local import LocalCommand, progress_bar
from api.schemas.inputs import Input, flat
from api.schemas.solutions import Solution, SolutionRequest
from api.text.solutions import draw_solution
from holdem.errors import InvalidInput
from holdem.solver import library
from holdem.solver.postflop import Progress, iterations_for
from holdem.solver.request import SolveRequest

_BAR = 1000  # steps


@click.command(cls=LocalCommand)
@click.argument("file", type=click.File("rb"), required=False)
@click.option("--board", metavar="CARDS", help="Three to five, such as Qs7h2h.")
@click.option("--pot", metavar="CHIPS", help="As the street begins.")
@click.option("--stack", metavar="CHIPS", help="What the shorter stack has left.")
@click.option("--range", "--ranges", "ranges", multiple=True, help="Twice: the first to act first.")
@click.option(
    "--bets", metavar="SIZES", help="Shares of the pot, such as 0.33,0.75.  [default: 0.75]"
)
@click.option("--raises", metavar="SIZES", help="Of the pot after the call.  [default: none]")
@click.option("--turn-bets", metavar="SIZES", help="For the turn, in place of --bets.")
@click.option("--river-bets", metavar="SIZES", help="For the river, in place of --bets.")
@click.option("--line", metavar="STEPS", help="The decision to show: 'check,bet 182,call,8c'.")
@click.option(
    "--lock",
    "locks",
    type=(str, str, str),
    multiple=True,
    metavar="LINE ACTION RANGE",
    help="Make a range take an action: --lock 'bet 100' call QQ.",
)
@click.option(
    "--accuracy", metavar="SHARE", help="The exploitability to stop at.  [default: 0.005]"
)
@click.option("--method", metavar="exact|sampled", help="[default: exact]")
@click.option("--max-iterations", type=click.IntRange(1), default=10_000, show_default=True)
@click.option("--max-memory", type=click.IntRange(1), metavar="MB", help="[default: what is free]")
@click.option("--threads", type=click.IntRange(1, 256), help="[default: one for each core]")
@click.option("--json", "as_json", is_flag=True, help="Print the reply of POST /v1/solutions.")
def solve(
    file: BinaryIO | None,
    max_iterations: int,
    max_memory: int | None,
    threads: int | None,
    as_json: bool,
    **options: Any,
) -> None:
    """Solve a flop, turn or river between two players.

    Give the spot by the options, or in FILE (- for standard input) as the JSON body of
    POST /v1/solutions. Options override the file.
    """
    request = _request(_body(file), options)
    room = library.free_memory() if max_memory is None else max_memory * 10**6
    limit = library.Limit(max_iterations, memory=room, threads=threads or psutil.cpu_count() or 1)
    game = library.first_game(request, limit)
    click.echo(f"The tree needs {library.megabytes(game.memory)} of memory.", err=True)
    most = min(max_iterations, library.SAMPLED_ITERATIONS) if game.sampled else max_iterations
    with progress_bar(_BAR) as advance:
        solved = library.answer(request, limit, _progress(advance, request.accuracy, most))
    reply = Solution().dump(solved)
    click.echo(msgspec.json.encode(reply) if as_json else draw_solution(reply), nl=as_json)


def _body(file: BinaryIO | None) -> dict[str, Any]:
    try:
        body = json.loads(file.read(), parse_int=Decimal, parse_float=Decimal) if file else {}
    except (ValueError, RecursionError, ArithmeticError) as error:
        raise InvalidInput("file", f"The file is not JSON: {error}.") from None
    if not isinstance(body, dict):
        raise InvalidInput("file", "The file has to hold a JSON object.")
    return body


def _request(body: dict[str, Any], options: dict[str, Any]) -> SolveRequest:
    """Options are read as the fields of a form are."""
    schema = SolutionRequest()
    if ranges := options.pop("ranges"):
        body["ranges"] = list(ranges)
    if locks := options.pop("locks"):
        body["locks"] = [
            {"line": line.split(",") if line else [], "ranges": {action: hands}}
            for line, action, hands in locks
        ]
    for name, text in options.items():
        if text is not None and isinstance(field := schema.fields[name], Input):
            try:
                body[name] = [] if (value := field.from_text(text)) is None else value
            except ValidationError as error:
                raise InvalidInput(name, f"{name}: {error}") from None
    given = {name: value for name, value in body.items() if value is not None}
    try:
        request: SolveRequest = schema.load({"method": "exact"} | given)
    except ValidationError as error:
        name, messages = next(iter(error.messages_dict.items()))
        raise InvalidInput(name, f"{name}: {next(flat(messages))}") from None
    return request


def _progress(advance: Callable[[int, str], None], accuracy: float, most: int) -> Progress:
    """The bar runs to the iteration at which the last measurement says that it should end."""
    shown, expected, measured = 0, min(most, library.SAMPLED_ITERATIONS), None

    def show(done: int, gap: float | None) -> None:
        nonlocal shown, expected, measured
        if gap is not None and gap != measured:
            expected, measured = min(iterations_for(accuracy, done, gap), most), gap
        steps = max(_BAR * done // max(expected, done) - shown, 0)
        shown += steps
        advance(steps, f"iteration {done}" + ("" if gap is None else f", exploitability {gap:.2%}"))

    return show
