"""One solve of a street: the largest tree and the most iterations that fit a `Limit`."""

from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache
from math import ceil, sqrt
from statistics import fmean
from typing import NamedTuple, Self

import numpy as np

from holdem.bots.analysis.limit import Limit
from holdem.bots.prizes import Prizes
from holdem.cards import Card
from holdem.equity.holdings import HOLDINGS, Range
from holdem.hand.actions import STREETS, WAGERS, Street
from holdem.hand.positions import clockwise
from holdem.hand.structures import Structure
from holdem.hand.view import HandView
from holdem.solver.payoffs import Worth
from holdem.solver.postflop import Game, Solution
from holdem.solver.tree import (
    FOLD,
    MAX_DECISIONS,
    Decision,
    Line,
    Sizes,
    TooLarge,
    TreeConfig,
    build_tree,
)

# So much of a range is taken to make a line's move: the part that loses least by it. For a wager it
# goes by the size in pots, since any hand can afford a token bet and few are worth a huge one.
FLOOR = 0.05
FLOORS = {0.1: 0.3, 0.3: FLOOR, 3: FLOOR, 9: 0.016, 30: 0.005}
ALL_IN_FROM = 0.65  # of the stack
ACCURACY = 0.001  # of the pot; a river between two is solved no further

# The solver's steps, of about a nanosecond each, for a solve at an effort of 1.
STEPS: dict[Street, float] = {"flop": 5e8, "turn": 2e8, "river": 5e7}
ITERATIONS = 60, 300  # the least and the most, at an effort of 1
LARGEST = 400_000  # a tree's decisions, times the players, times all their holdings


class Menu(NamedTuple):
    """Sizes are in pots."""

    bets: tuple[float, ...]
    raises: tuple[float, ...]
    wagers: int  # that may follow in this round
    later: tuple[Sizes, ...] = ()  # for each street to come; the rest are checked down
    most_players: int = 4  # once so many have matched a bet, the rest fold
    most_later: int = 4  # with more, a street to come is checked down


_BET, _BET_AND_RAISE = ((0.75,), ()), ((0.75,), (1,), ())

# A solve takes the first menu whose tree is small enough, or else the last.
_HEADS_UP_RIVER = (Menu((0.33, 0.75, 1.5), (0.5, 1.5), 4),)
_HEADS_UP = (
    Menu((0.33, 0.75), (0.5,), 3, (_BET_AND_RAISE, _BET_AND_RAISE)),
    Menu((0.33, 0.75), (0.5,), 3, (_BET, _BET)),
)
_MULTIWAY = (
    Menu((0.55,), (0.7,), 2, (_BET, _BET)),
    Menu((0.55,), (0.7,), 2, (_BET,)),
    Menu((0.55,), (0.7,), 2, (_BET,), most_later=2),
    Menu((0.55,), (0.7,), 1, (_BET,), most_later=2),
    Menu((0.55,), (0.7,), 1),
    Menu((0.55,), (0.7,), 0),
    Menu((0.55,), (0.7,), 1, most_players=2),
    Menu((0.55,), (0.7,), 0, most_players=2),
)


class Start(NamedTuple):
    """A street, as it began. Tuples are in the order of play."""

    street: Street
    board: tuple[Card, ...]
    structure: Structure
    big_blind: int
    pot: int
    seats: tuple[int, ...]
    stacks: tuple[int, ...]
    committed: tuple[int, ...]
    folded: tuple[tuple[int, int], ...]  # each other seat, with its stack
    prizes: Prizes | None

    @classmethod
    def of(cls, view: HandView, prizes: Prizes | None) -> Self:
        live = [seat.seat for seat in view.seats if seat.status != "folded"]
        seats = [view.seat(seat) for seat in clockwise(live, view.button)]
        return cls(
            view.street,
            view.board,
            view.structure,
            view.big_blind,
            view.pot,
            tuple(seat.seat for seat in seats),
            tuple(seat.stack for seat in seats),
            tuple(seat.committed - seat.dead for seat in seats),
            tuple((s.seat, s.stack) for s in view.seats if prizes and s.seat not in live),
            prizes,
        )

    def players_after(self, moves: Line) -> int:
        return len(self.seats) - moves.count(FOLD)


@lru_cache(maxsize=48)
def solve(start: Start, ranges: bytes, past: Line, line: Line, limit: Limit) -> Solution:
    """From after the `past` moves, with `line` in the tree. The ranges are bytes, to be a key."""
    game = _game(start, list(np.frombuffer(ranges).reshape(-1, len(HOLDINGS))), past, line)
    least, most = (each * sqrt(limit.effort) for each in ITERATIONS)
    iterations = min(max(limit.effort * STEPS[start.street] / _steps(game), least, 8), most)
    is_measured = start.street == "river" and len(start.seats) == 2 and not start.prizes
    floor = _floor(game.tree, line)
    return game.solve(ceil(iterations), floor=floor, accuracy=ACCURACY if is_measured else None)


def _game(start: Start, ranges: list[Range], past: Line, line: Line) -> Game:
    def game(menu: Menu, most_decisions: int) -> Game:
        made = sum(move.type in WAGERS for move in past + line)
        sizes = dict(zip(STREETS[STREETS.index(start.street) + 1 :], menu.later, strict=False))
        sizes[start.street] = (menu.bets, *[menu.raises] * (made + menu.wagers - 1), ())
        config = TreeConfig(
            start.street,
            start.pot,
            start.stacks,
            sizes,
            start.structure,
            start.big_blind,
            start.committed,
            past=past,
            line=line,
            all_in_from=ALL_IN_FROM,
            most_players=menu.most_players,
            most_later=menu.most_later,
        )
        tree = build_tree(config, most_decisions)
        return Game(config, start.board, ranges, sampled=True, worth=_worth(start), tree=tree)

    if (players := start.players_after(past)) > 2:
        # A move that was made can be read with no raise to follow, but a choice needs one.
        *menus, smallest = [menu for menu in _MULTIWAY if line or menu.wagers]
    else:
        *menus, smallest = _HEADS_UP_RIVER if start.street == "river" else _HEADS_UP
    holdings = players * fmean(map(np.count_nonzero, ranges))
    for menu in menus:
        with suppress(TooLarge):
            return game(menu, int(LARGEST / holdings / players))
    return game(smallest, MAX_DECISIONS)


def _floor(root: Decision, line: Line) -> float:
    if not line or line[0].to is None:
        return FLOOR
    chips = root.child(line[0]).paid[root.player] - root.paid[root.player]
    size = (chips - root.owed) / (root.pot + root.owed)
    return float(np.interp(size, [*FLOORS], [*FLOORS.values()]))


def _steps(game: Game) -> float:
    """Of an iteration. Each takes longer with more players."""
    return game.work * len(game.tree.live) / 2


def _worth(start: Start) -> Worth | None:
    if (prizes := start.prizes) is None:
        return None

    def worth(stacks: Sequence[float]) -> list[float]:
        playing = zip(start.seats, map(round, stacks), strict=True)
        by_seat = prizes.worth(dict([*start.folded, *playing]))
        return [by_seat[seat] for seat in start.seats]

    return worth
