"""Checks a `SolveRequest`, and makes the game of each street that it asks about."""

from collections.abc import Sequence
from math import inf, isfinite

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from holdem.cards import Card, parse_cards
from holdem.equity.holdings import CARD_BITS, HOLDINGS, Range, possible
from holdem.equity.ranges import parse_range
from holdem.errors import InvalidInput
from holdem.hand.actions import BOARD_SIZES, Move, Street
from holdem.solver.lines import LineReader, Steps, last_moves, written
from holdem.solver.postflop import Game, Solution
from holdem.solver.request import SolveRequest
from holdem.solver.tree import Sizes, TreeConfig, build_tree

_STREETS: dict[int, Street] = {size: street for street, size in BOARD_SIZES.items() if size}
_TRACE = 1e-9


class ParsedRequest:
    """Making one refuses whatever is wrong with the request."""

    def __init__(self, request: SolveRequest, max_decisions: int) -> None:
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
        self.tree = build_tree(self.config, max_decisions)
        reader = LineReader(self.tree, board, request.stack)
        self.steps, self.decision = reader.follow(request.line)
        self.locks = reader.locks(request.locks)

    def game(self, sampled: bool) -> Game:
        return Game(
            self.config, self.board, self.ranges, sampled=sampled, locks=self.locks, tree=self.tree
        )

    def later_game(self, earlier: Solution, steps: Steps) -> Game:
        """Of the street that begins after these steps, given the solution of the one before."""
        moves = max(n for n, step in enumerate(steps) if isinstance(step, Move)) + 1
        board = [*earlier.game.board, *(str(card) for card in steps[moves:])]
        ranges = [
            each * possible(board) for each in earlier.ranges_after(last_moves(steps[:moves]))
        ]
        check_reached(ranges, steps)
        paid = earlier.game.decision(last_moves(steps[:moves])).paid[0]
        before = earlier.game.config
        config = replace(
            before,
            street=_STREETS[len(board)],
            pot=before.pot + 2 * paid,
            stacks=[before.stacks[0] - paid] * 2,
        )
        locks = {
            line[len(steps) :]: often
            for line, often in self.locks.items()
            if line[: len(steps)] == steps
        }
        # A holding that never gets here still has an answer.
        kept = [
            own + _TRACE * own.max() * (first > 0)
            for own, first in zip(ranges, self.ranges, strict=True)
        ]
        return Game(config, board, kept, locks=locks)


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


def check_reached(ranges: Sequence[Range], steps: Steps) -> None:
    if not (ranges[0] * _can_meet(ranges[1])).any():
        raise InvalidInput(
            "line",
            f"No deal of the ranges gets as far as {', '.join(map(written, steps))}. "
            "Its cards or the locks rule that out.",
        )
