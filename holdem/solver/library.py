"""Answers a `SolveRequest`, for the library, the command and the route alike."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from math import inf
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
import numpy as np
import psutil
from msgspec.structs import replace
from numpy.typing import NDArray

from holdem.cards import Card
from holdem.equity.charting import chart, grid
from holdem.equity.holdings import (
    HOLDINGS,
    STARTING_HAND_OF,
    STARTING_HANDS,
    Range,
    possible,
    shares,
)
from holdem.equity.results import Chart
from holdem.errors import InvalidInput
from holdem.solver.lines import Steps, last_moves, street_starts, written
from holdem.solver.parsing import ParsedRequest, check_reached
from holdem.solver.postflop import ByMove, Game, Progress, Solution
from holdem.solver.request import (
    ACCURACY,
    BETS,
    ByHolding,
    Method,
    SolvedAction,
    SolvedSpot,
    SolveRequest,
)
from holdem.solver.tree import MAX_DECISIONS, TooLarge

MAX_ITERATIONS = 1000
SAMPLED_ITERATIONS = 800
_MIN_ITERATIONS = 100  # a spot that can't have so many is refused
_EXACT_FLOP = 200  # iterations that have to be affordable, or it is sampled
_MIN_SHOWN = 1e-3  # of the greatest weight in a range
_NAMES = [high + low for low, high in HOLDINGS]


class Limit(NamedTuple):
    """For each street. There is no limit in seconds, since answers have to repeat."""

    iterations: int = MAX_ITERATIONS
    work: float = inf  # iterations times `Game.work`
    memory: int | None = None  # in bytes; by default, what is free
    decisions: int = MAX_DECISIONS
    first_decisions: float = inf  # on the first street, whose solution is kept in the cache
    threads: int = 1


# About half a minute.
REQUEST = Limit(work=20e9, memory=400_000_000, decisions=4000, first_decisions=500)


def solve(
    board: Sequence[Card],
    pot: int,
    stack: int,
    ranges: Sequence[str | Range],
    bets: Sequence[float] = BETS,
    raises: Sequence[float] = (),
    river_bets: Sequence[float] | None = None,
    accuracy: float = ACCURACY,
    max_iterations: int = MAX_ITERATIONS,
    *,
    turn_bets: Sequence[float] | None = None,
    line: Sequence[str] = (),
    locks: Sequence[Mapping[str, Any]] = (),
    method: Method = "exact",
    threads: int = 1,
) -> SolvedSpot:
    """Solve a flop, turn or river, with the fields of POST /v1/solutions and none of its limits."""
    given = SolveRequest(
        board, pot, stack, (), bets, raises, turn_bets, river_bets, accuracy, line, (), method
    )
    fields = msgspec.to_builtins(given, enc_hook=_plain) | {"locks": locks}
    try:
        request = msgspec.convert(fields | {"ranges": [*map(_plain, ranges)]}, SolveRequest)
    except msgspec.ValidationError as error:
        raise InvalidInput("solve", f"{error}.") from None
    if max_iterations < 1 or threads < 1:
        raise InvalidInput("solve", "`max_iterations` and `threads` have to be at least 1.")
    return answer(request, Limit(max_iterations, threads=threads))


def check(request: SolveRequest) -> None:
    """Refuses, in milliseconds, what `answer` would."""
    try:
        first_game(request, REQUEST)
    except TooLarge as error:
        raise InvalidInput(
            error.field,
            f"{error} Or use the command `holdem solve`, which may take as long as it needs.",
        ) from None


def answer(
    request: SolveRequest, limit: Limit = REQUEST, progress: Progress | None = None
) -> SolvedSpot:
    """Each street of the line is solved from the ranges that reach it."""
    spot = ParsedRequest(request, limit.decisions)
    steps, key = spot.steps, msgspec.msgpack.encode(replace(request, line=()))
    solutions = [_solved(key, steps[:n], limit, progress) for n in street_starts(steps)]
    first, last = solutions[0], solutions[-1]
    here = last.at(last_moves(steps))
    check_reached(here.ranges, steps)
    held = last.game.holdings[here.player][::-1]
    weights, board = shares(here.ranges[here.player]), list(last.game.board)
    reach = weights / np.maximum(spot.ranges[here.player], 1e-300)
    shown = weights * (reach >= _MIN_SHOWN * reach.max())
    gap = None if first.game.sampled else max(each.exploitability or 0 for each in solutions)
    return SolvedSpot(
        ev=(own := round(first.ev[0], 3) + 0.0, round(request.pot - own, 3)),
        method="sampled" if first.game.sampled else "exact",
        exploitability=gap and round(gap, 6),
        accurate=gap is not None and gap <= request.accuracy,
        iterations=last.iterations,
        line=[written(step) for step in steps],
        board=board,
        pot=spot.decision.pot,
        player=here.player,
        actions=[
            SolvedAction(move.type, move.to, round(float(often @ weights), 4), grid(often, shown))
            for move, often in zip(here.moves, here.strategy, strict=True)
        ],
        strategy=_by_holding(here.strategy.round(4), held),
        evs=_by_holding(here.evs.round(3), held),
        ranges=[_chart(each, board) for each in here.ranges],
    )


def first_game(request: SolveRequest, limit: Limit) -> Game:
    """By the method that was asked for, or else the best that is within the limit."""
    spot = ParsedRequest(request, limit.decisions)
    game = spot.game(sampled=request.method == "sampled")
    if len(game.board) == 3 and request.method is None and _excess(game, limit, _EXACT_FLOP):
        game = spot.game(sampled=True)
    if excess := _excess(game, limit, _MIN_ITERATIONS):
        raise TooLarge(
            "bets", f"The tree is too large: {excess}. Give fewer sizes or narrower ranges."
        )
    return game


def free_memory() -> int:
    free: int = psutil.virtual_memory().available
    with suppress(OSError, ValueError):  # in a container that has a limit, this is a number
        free = min(free, int(Path("/sys/fs/cgroup/memory.max").read_text()))
    return free


def megabytes(size: int) -> str:
    return f"{size / 1e6:,.0f} MB" if size >= 1e6 else "under 1 MB"


def _excess(game: Game, limit: Limit, iterations: int) -> str | None:
    room = free_memory() if limit.memory is None else limit.memory
    if game.memory > room:
        return f"it needs {megabytes(game.memory)} of memory, and may have {megabytes(room)}"
    if game.work * iterations > limit.work:
        return f"it is {game.work * iterations / limit.work:.1f} times the work that is allowed"
    if len(game.layout.weight_row) > limit.first_decisions:
        return f"it has over {limit.first_decisions} decisions on its first street"
    return None


@lru_cache(maxsize=16)
def _solved(key: bytes, steps: Steps, limit: Limit, progress: Progress | None) -> Solution:
    """The street that begins after these steps. The request comes packed, to serve as a key."""
    request = msgspec.msgpack.decode(key, type=SolveRequest)
    if steps:
        earlier = _solved(key, steps[: street_starts(steps)[-2]], limit, progress)
        game = ParsedRequest(request, limit.decisions).later_game(earlier, steps)
    else:
        game = first_game(request, limit)
    iterations = int(min(limit.iterations, limit.work / game.work))
    if game.sampled:
        return game.solve(min(iterations, SAMPLED_ITERATIONS), progress=progress)
    iterations = max(iterations, 1)
    return game.solve(
        iterations, accuracy=request.accuracy, threads=limit.threads, progress=progress
    )


def _by_holding(table: ByMove, holdings: NDArray[np.intp]) -> ByHolding:
    rows = (table[:, holdings].T + 0.0).tolist()  # adding 0 turns -0 into 0
    return ByHolding(zip((_NAMES[each] for each in holdings), rows, strict=True))


def _chart(weights: Range, board: Sequence[Card]) -> Chart:
    """Its text keeps three digits of each weight, so that it can be solved again."""
    left, least, parts = possible(board), weights.max() * _MIN_SHOWN, []
    for index, name in enumerate(STARTING_HANDS):
        held = np.flatnonzero(left & (index == STARTING_HAND_OF))[::-1]
        own = {_NAMES[h]: f"{weights[h]:.3g}" if weights[h] >= least else "0" for h in held}
        if len(set(own.values())) == 1:
            own = {name: own.popitem()[1]}
        parts += [
            f"{cards}:{weight}".removesuffix(":1") for cards, weight in own.items() if weight != "0"
        ]
    return chart(weights, board, ", ".join(parts))


def _plain(value: Any) -> Any:
    """NumPy's arrays and numbers as Python's."""
    return value.tolist() if isinstance(value, np.ndarray | np.generic) else value
