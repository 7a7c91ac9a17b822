"""Solves a no-limit turn or river over every holding, to the accuracy that is asked for."""

from collections.abc import Sequence
from math import isfinite

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from holdem.cards import Card, parse_cards
from holdem.equity.holdings import CARD_BITS, HOLDINGS, Range, possible
from holdem.errors import InvalidInput
from holdem.hand.actions import Move, Street
from holdem.hand.structures import Stakes
from holdem.solver.endgame.best_response import judge
from holdem.solver.endgame.betting import Sizes, TooLarge, TreeBuilder, opening
from holdem.solver.endgame.cfr import Solver
from holdem.solver.endgame.deals import Deals, deals_on
from holdem.solver.endgame.matchups import EveryHolding
from holdem.solver.endgame.tree import Decision, decisions

ACCURACY = 0.005
MAX_ITERATIONS = 1000
MAX_DECISIONS = 500
MAX_SIZE = 10_000_000  # as `Endgame.size` counts
_EFFORT_OF_A_DECISION = 2000


class Solution(Struct, frozen=True):
    ev: tuple[float, float]  # each player's share of the pot, in chips
    exploitability: float  # as a share of the pot; more than was asked for if iterations ran out
    iterations: int
    moves: tuple[Move, ...]  # of the first player's first decision
    strategy: dict[tuple[Card, Card], tuple[float, ...]]  # for each holding of their range


class Endgame(Struct, frozen=True):
    """A turn or river, checked and ready to solve. Making one takes milliseconds."""

    tree: Decision
    pot: int
    holdings: NDArray[np.intp]  # those in either range
    deals: Deals
    ranges: tuple[Range, ...]  # over those holdings

    @property
    def size(self) -> int:
        """The frequencies to be found. Memory, and the time of an iteration, grow with it."""
        boards = len(self.deals.strengths)
        moves = (len(each.moves) * (boards if dealt else 1) for each, dealt in decisions(self.tree))
        return sum(moves) * len(self.holdings)

    @property
    def effort(self) -> int:
        """Of one iteration, in the units of `size`. A decision costs time however few hold it."""
        return self.size + _EFFORT_OF_A_DECISION * sum(1 for _ in decisions(self.tree))

    def solve(self, accuracy: float = ACCURACY, max_iterations: int = MAX_ITERATIONS) -> Solution:
        ranges = [each.astype(np.float32) for each in self.ranges]
        solver = Solver(self.tree, EveryHolding(self.deals), ranges)
        while True:
            # Judging costs as much as several iterations, so it is done more and more seldom.
            solver.run(min(20 + solver.iterations // 5, max_iterations - solver.iterations))
            strategy = solver.strategy()
            verdict = judge(self.tree, strategy, self.deals, self.ranges)
            exploitability = verdict.exploitability / self.pot
            if exploitability <= accuracy or solver.iterations >= max_iterations:
                break
        first = {
            HOLDINGS[self.holdings[column]]: tuple(strategy[()][:, column].tolist())
            for column in np.flatnonzero(self.ranges[0])
        }
        ev = verdict.evs[0], self.pot - verdict.evs[0]
        return Solution(ev, exploitability, solver.iterations, self.tree.moves, first)


def solve(
    board: Sequence[Card],
    pot: int,
    stack: int,
    ranges: Sequence[Range],
    bets: Sequence[float],
    raises: Sequence[float],
    river_bets: Sequence[float] | None = None,
    accuracy: float = ACCURACY,
    max_iterations: int = MAX_ITERATIONS,
) -> Solution:
    game = endgame(board, pot, stack, ranges, bets, raises, river_bets)
    return game.solve(accuracy, max_iterations)


def endgame(
    board: Sequence[Card],
    pot: int,
    stack: int,
    ranges: Sequence[Range],
    bets: Sequence[float],
    raises: Sequence[float],
    river_bets: Sequence[float] | None = None,
) -> Endgame:
    """The first range is first to act. Sizes are shares of the pot, after any call.

    They are held to the stack, and to the least bet, which is one chip, or the least raise.
    """
    board = parse_cards(board, "board")
    if len(board) not in (4, 5):
        raise InvalidInput("board", "Give the four cards of a turn, or the five of a river.")
    for field, chips in (("pot", pot), ("stack", stack)):
        if chips < 1:
            raise InvalidInput(field, f"The {field} has to be at least one chip.")
    for field, sizes in (("bets", bets), ("raises", raises), ("river_bets", river_bets or ())):
        if not all(isfinite(size) and size > 0 for size in sizes):
            raise InvalidInput(field, "A size is a share of the pot above 0, such as 0.5.")
    by_street: dict[Street, Sizes] = {
        "turn": (bets, raises),
        "river": (bets if river_bets is None else river_bets, raises),
    }
    tree = _tree(by_street, "turn" if len(board) == 4 else "river", pot, stack)
    game = Endgame(tree, pot, *_cards(board, ranges))
    if game.size > MAX_SIZE:
        raise _too_large(f"{MAX_SIZE:,} frequencies to find", "fewer sizes or narrower ranges")
    return game


def _tree(sizes: dict[Street, Sizes], street: Street, pot: int, stack: int) -> Decision:
    hand = opening(Stakes("no_limit", 1, 1), street, pot, (stack, stack))
    try:
        return TreeBuilder(sizes, room=MAX_DECISIONS).grow(hand)
    except TooLarge:
        raise _too_large(
            f"{MAX_DECISIONS} decisions, or endless raising", "fewer sizes or larger raises"
        ) from None


def _cards(
    board: Sequence[Card], ranges: Sequence[Range]
) -> tuple[NDArray[np.intp], Deals, tuple[Range, ...]]:
    if len(ranges) != 2:
        raise InvalidInput("ranges", "Give two ranges: of the first to act, and of the second.")
    first, second = (each * possible(board) for each in ranges)
    # A holding that blocks all of the other range is never dealt, and would only drown the rest.
    first, second = first * _can_meet(second), second * _can_meet(first)
    holdings = np.flatnonzero(first + second)
    if not len(holdings):
        raise InvalidInput("ranges", "No hand of one range can be dealt with a hand of the other.")
    weights = tuple(each[holdings] / each.sum() for each in (first, second))
    return holdings, deals_on(board, holdings), weights


def _can_meet(other: Range) -> NDArray[np.bool_]:
    meets: NDArray[np.bool_] = (CARD_BITS[:, None] & CARD_BITS[other > 0] == 0).any(axis=1)
    return meets


def _too_large(limit: str, remedy: str) -> InvalidInput:
    return InvalidInput("bets", f"The tree is too large, with over {limit}. Give {remedy}.")
