"""Answers a `SolveRequest`, for the library, the command and the route alike."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from math import inf, isfinite
from pathlib import Path
from typing import Any, NamedTuple

import msgspec
import numpy as np
import psutil
from msgspec.structs import replace
from numpy.typing import NDArray

from holdem.cards import Card, parse_cards
from holdem.equity.charting import chart, grid
from holdem.equity.holdings import (
    CARD_BITS,
    HOLDINGS,
    STARTING_HAND_OF,
    STARTING_HANDS,
    Range,
    possible,
    shares,
)
from holdem.equity.ranges import parse_range
from holdem.equity.results import Chart
from holdem.errors import InvalidInput
from holdem.hand.actions import BOARD_SIZES, Move, Street
from holdem.solver.lines import LineReader, Steps, written
from holdem.solver.postflop import ByMove, Game, Progress, Solution
from holdem.solver.request import (
    ACCURACY,
    ByHolding,
    Method,
    SolvedAction,
    SolvedSpot,
    SolveRequest,
)
from holdem.solver.tree import MAX_DECISIONS, Line, Sizes, TooLarge, TreeConfig, build_tree

MAX_ITERATIONS = 1000
SAMPLED_ITERATIONS = 800
_FEWEST_ITERATIONS = 100  # a spot that can't have so many is refused
_EXACT_FLOP = 200  # iterations that have to be affordable, or it is sampled
_TRACE = 1e-9
_LEAST_SHOWN = 1e-3  # of the greatest weight in a range
_STREETS: dict[int, Street] = {size: street for street, size in BOARD_SIZES.items() if size}
_NAMES = [high + low for low, high in HOLDINGS]


class Limit(NamedTuple):
    """For each street that is solved. None is in seconds, since answers have to repeat."""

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
    bets: Sequence[float],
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
    spot = _Spot(request, limit)
    steps, key = spot.steps, msgspec.msgpack.encode(replace(request, line=()))
    solutions = [_solved(key, steps[:n], limit, progress) for n in _street_starts(steps)]
    first, last = solutions[0], solutions[-1]
    here = last.at(_last_moves(steps))
    _check_reached(here.ranges, steps)
    held = last.game.holdings[here.player][::-1]
    weights, board = shares(here.ranges[here.player]), list(last.game.board)
    reach = weights / np.maximum(spot.ranges[here.player], 1e-300)
    shown = weights * (reach >= _LEAST_SHOWN * reach.max())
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
    spot = _Spot(request, limit)
    game = spot.game(sampled=request.method == "sampled")
    if len(game.board) == 3 and request.method is None and _excess(game, limit, _EXACT_FLOP):
        game = spot.game(sampled=True)
    if excess := _excess(game, limit, _FEWEST_ITERATIONS):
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
        earlier = _solved(key, steps[: _street_starts(steps)[-2]], limit, progress)
        game = _later_game(_Spot(request, limit), earlier, steps)
    else:
        game = first_game(request, limit)
    iterations = int(min(limit.iterations, limit.work / game.work))
    if game.sampled:
        return game.solve(min(iterations, SAMPLED_ITERATIONS), progress=progress)
    iterations = max(iterations, 1)
    return game.solve(
        iterations, accuracy=request.accuracy, threads=limit.threads, progress=progress
    )


def _later_game(spot: "_Spot", earlier: Solution, steps: Steps) -> Game:
    moves = max(n for n, step in enumerate(steps) if isinstance(step, Move)) + 1
    board = [*earlier.game.board, *(str(card) for card in steps[moves:])]
    ranges = [each * possible(board) for each in earlier.ranges_after(_last_moves(steps[:moves]))]
    _check_reached(ranges, steps)
    paid = earlier.game.decision(_last_moves(steps[:moves])).paid[0]
    before = earlier.game.config
    config = replace(
        before,
        street=_STREETS[len(board)],
        pot=before.pot + 2 * paid,
        stacks=[before.stacks[0] - paid] * 2,
    )
    locks = {
        line[len(steps) :]: often
        for line, often in spot.locks.items()
        if line[: len(steps)] == steps
    }
    # A holding that never gets here still has an answer.
    kept = [
        own + _TRACE * own.max() * (first > 0)
        for own, first in zip(ranges, spot.ranges, strict=True)
    ]
    return Game(config, board, kept, locks=locks)


class _Spot:
    """A request that has been read and found right."""

    def __init__(self, request: SolveRequest, limit: Limit) -> None:
        self.board = board = parse_cards(request.board, "board")
        if len(board) not in _STREETS:
            raise InvalidInput("board", "Give the three cards of a flop, or four, or five.")
        for field, chips in (("pot", request.pot), ("stack", request.stack)):
            if chips < 1:
                raise InvalidInput(field, f"The {field} has to be at least one chip.")
        if not 0 <= request.accuracy <= 1:
            raise InvalidInput("accuracy", "Give a share of the pot from 0 to 1, such as 0.005.")
        self.ranges = _ranges(request.ranges, board)
        stacks = [request.stack] * 2
        self.config = TreeConfig(_STREETS[len(board)], request.pot, stacks, _sizes(request))
        self.tree = build_tree(self.config, limit.decisions)
        reader = LineReader(self.tree, board, request.stack)
        self.steps, self.decision = reader.follow(request.line)
        self.locks = reader.locks(request.locks)

    def game(self, sampled: bool) -> Game:
        return Game(
            self.config, self.board, self.ranges, sampled=sampled, locks=self.locks, tree=self.tree
        )


def _sizes(request: SolveRequest) -> dict[Street, Sizes]:
    for field in "bets", "raises", "turn_bets", "river_bets":
        if not all(isfinite(size) and size > 0 for size in getattr(request, field) or ()):
            raise InvalidInput(field, "A size is a share of the pot above 0, such as 0.5.")
    own = {"turn": request.turn_bets, "river": request.river_bets}
    return {
        street: [request.bets if (bets := own.get(street)) is None else bets, request.raises]
        for street in _STREETS.values()
    }


def _ranges(given: Sequence[str | Sequence[float]], board: Sequence[Card]) -> list[Range]:
    if len(given) != 2:
        raise InvalidInput("ranges", "Give two ranges: of the first to act, and of the second.")
    ranges = []
    for index, each in enumerate(given):
        try:
            ranges.append(parse_range(each, board) if isinstance(each, str) else _weights(each))
        except InvalidInput as error:
            raise InvalidInput("ranges", f"At index {index}: {error}") from None
    first, second = (each * possible(board) for each in ranges)
    # A holding that blocks all of the other range is never dealt, and would only drown the rest.
    ranges = [first * _can_meet(second), second * _can_meet(first)]
    if not ranges[0].any():
        raise InvalidInput("ranges", "No hand of one range can be dealt with a hand of the other.")
    return ranges


def _weights(given: Sequence[float]) -> Range:
    if len(given) != len(HOLDINGS) or not all(0 <= weight < inf for weight in given):
        raise InvalidInput("ranges", "Give text, or 1,326 weights as `parse_range` does.")
    return np.array(given)


def _can_meet(other: Range) -> NDArray[np.bool_]:
    meets: NDArray[np.bool_] = (CARD_BITS[:, None] & CARD_BITS[other > 0] == 0).any(axis=1)
    return meets


def _check_reached(ranges: Sequence[Range], steps: Steps) -> None:
    if not (ranges[0] * _can_meet(ranges[1])).any():
        raise InvalidInput(
            "line",
            f"No deal of the ranges gets as far as {', '.join(map(written, steps))}. "
            "Its cards or the locks rule that out.",
        )


def _street_starts(steps: Steps) -> list[int]:
    """The numbers of steps after which a street's betting begins."""
    dealt = [isinstance(step, str) for step in steps]
    return [0, *(n + 1 for n, card in enumerate(dealt) if card and not any(dealt[n + 1 : n + 2]))]


def _last_moves(steps: Steps) -> Line:
    return tuple(step for step in steps[_street_starts(steps)[-1] :] if isinstance(step, Move))


def _by_holding(table: ByMove, holdings: NDArray[np.intp]) -> ByHolding:
    rows = (table[:, holdings].T + 0.0).tolist()  # adding 0 turns -0 into 0
    return ByHolding(zip((_NAMES[each] for each in holdings), rows, strict=True))


def _chart(weights: Range, board: Sequence[Card]) -> Chart:
    """Its text keeps three digits of each weight, so that it can be solved again."""
    left, least, parts = possible(board), weights.max() * _LEAST_SHOWN, []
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
