"""Follows a hand after the flop, solving each street from the ranges that reach it.

One solve serves a street for as long as the players keep to its tree. A bet of another size, or a
move that it hardly ever makes, is solved for afresh from that turn on.
"""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from functools import lru_cache
from math import ceil, sqrt
from typing import NamedTuple

import numpy as np
from msgspec.structs import replace

from holdem.bots.analysis.limit import Limit
from holdem.bots.analysis.runouts import strongest
from holdem.bots.prizes import Prizes
from holdem.cards import Card
from holdem.equity.holdings import HOLDINGS, Range, index_of, possible, shares
from holdem.hand.actions import STREETS, WAGERS, Action, Move, Street
from holdem.hand.positions import clockwise
from holdem.hand.replay import views
from holdem.hand.structures import Structure
from holdem.hand.view import HandView
from holdem.solver.payoffs import Worth
from holdem.solver.postflop import Game, Solution, Spot
from holdem.solver.tree import (
    FOLD,
    MAX_DECISIONS,
    Decision,
    Ending,
    Line,
    Sizes,
    TooLarge,
    TreeConfig,
    build_tree,
)

RARE = 0.02  # of a range; the solver knows little of what follows a rarer move
FLOOR = 0.05  # so much of a range is taken to make such a move: the part that loses least by it
SURPRISE = 0.02  # of a range, which makes a move whatever its cards
NEGLIGIBLE = 0.005  # of a range: its least likely holdings, which only slow the solver
# A crowd's tree leaves out so much betting that bluffs are too cheap, and good hands never wait.
# So this share of its wagers is taken to be the top of the range, and as many to be slow-played.
IN_A_CROWD = 0.4
MOST_SOLVES = 8  # to read one street; a raising war tells no more after that
ALL_IN_FROM = 0.65  # of the stack
ACCURACY = 0.001  # of the pot; a river between two is solved no further

# The solver's steps, of about a nanosecond each: for a solve at an effort of 1, and for an
# iteration of the largest tree that is worth starting on.
STEPS: dict[Street, float] = {"flop": 5e8, "turn": 2.5e8, "river": 6e7}
LARGEST: dict[Street, float] = {"flop": 4e6, "turn": 4e6, "river": 1e6}
ITERATIONS = 60, 300  # the least and the most, at an effort of 1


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
_HEADS_UP_RIVER = (Menu((0.33, 0.75, 1.5), (0.6, 1.5), 4),)
_HEADS_UP = (
    Menu((0.33, 0.75), (0.7,), 3, (_BET_AND_RAISE, _BET_AND_RAISE)),
    Menu((0.33, 0.75), (0.7,), 3, (_BET, _BET)),
)
_CROWD = (
    Menu((0.55,), (0.7,), 2, (_BET, _BET)),
    Menu((0.55,), (0.7,), 2, (_BET,)),
    Menu((0.55,), (0.7,), 2, (_BET,), most_later=2),
    Menu((0.55,), (0.7,), 1, (_BET,), most_later=2),
    Menu((0.55,), (0.7,), 1),
    Menu((0.55,), (0.7,), 0),
    Menu((0.55,), (0.7,), 1, most_players=2),
    Menu((0.55,), (0.7,), 0, most_players=2),
)
_MOST_DECISIONS = 600  # a tree with more is never small enough


class _Street(NamedTuple):
    """As it began. Tuples are in the order of play."""

    name: Street
    board: tuple[Card, ...]
    structure: Structure
    big_blind: int
    pot: int
    seats: tuple[int, ...]
    stacks: tuple[int, ...]
    committed: tuple[int, ...]
    folded: tuple[tuple[int, int], ...]  # each other seat, with its stack
    prizes: Prizes | None


class Round:
    """One street, as far as it has been played."""

    def __init__(
        self, start: HandView, ranges: Mapping[int, Range], limit: Limit, prizes: Prizes | None
    ) -> None:
        live = [seat.seat for seat in start.seats if seat.status != "folded"]
        seats = [start.seat(seat) for seat in clockwise(live, start.button)]
        self._street = _Street(
            start.street,
            start.board,
            start.structure,
            start.big_blind,
            start.pot,
            tuple(seat.seat for seat in seats),
            tuple(seat.stack for seat in seats),
            tuple(seat.committed - seat.dead for seat in seats),
            tuple((s.seat, s.stack) for s in start.seats if prizes and s.seat not in live),
            prizes,
        )
        self._limit, self._you = limit, start.you
        self.ranges = {
            seat.seat: shares(ranges[seat.seat] * possible(start.board)) for seat in seats
        }
        self._solution: Solution | None = None
        self._solves = 0
        self._past: Line = ()  # the moves before that solution's first decision
        self._line: Line = ()  # and those since

    def play(self, action: Action) -> None:
        """Narrow a player's range by what they did."""
        move = Move(action.type, action.to if action.type in WAGERS else None)
        held = self.ranges[action.seat]
        is_read = move != FOLD and self._solves < MOST_SOLVES
        is_crowded = _is_crowded(self._street, self._past + self._line)
        # A crowd is solved again at the turn that is asked about, so this may be rough.
        limit = Limit(self._limit.effort / 4) if is_crowded else self._limit
        if is_read and self._solution is None and move.to is None:
            self._solve((), limit)
        if not self._is_usual(move, held):
            if not is_read:
                self._past, self._line, self._solution = (*self._past, *self._line, move), (), None
                return
            self._solve((move,), limit)
        often = self._often(move)
        if is_crowded and move.to:
            best = strongest(held, self._street.board, float(held @ often))
            often = often + IN_A_CROWD * (best - often)
        elif is_crowded:
            often = often + IN_A_CROWD * sum(self._often(m) for m in self._offered() if m.to)
        self.ranges[action.seat] = shares(shares(held * often) + SURPRISE * held)
        self._line += (move,)

    def decide(self, view: HandView, trying: Move | None) -> tuple[Spot, float | None]:
        """For the player to act, with EVs in chips; and the exploitability, if it is known."""
        offered = {move.type for move in self._offered()}
        is_whole = offered >= {legal.type for legal in view.legal_actions[1:]}
        # From here on a crowd's tree is smaller, and so has room for more betting.
        if _is_crowded(self._street, self._past) or not is_whole:
            self._solve((), self._limit)
        if trying and trying not in self._offered():
            self._solve((trying,), self._limit)
        assert self._solution is not None
        spot = self._solution.at(self._line)
        evs = spot.evs / _worth_of_a_chip(self._street, spot.player)
        return replace(spot, evs=evs), self._solution.exploitability

    def _is_usual(self, move: Move, held: Range) -> bool:
        return move in self._offered() and bool(held @ self._often(move) >= RARE)

    def _offered(self) -> Sequence[Move]:
        node: Decision | Ending | None = self._solution.game.tree if self._solution else None
        for move in self._line:
            node = node.child(move) if isinstance(node, Decision) else None
        return node.moves if isinstance(node, Decision) and node.street == self._street.name else ()

    def _often(self, move: Move) -> Range:
        assert self._solution is not None
        spot = self._solution.at(self._line)
        often: Range = spot.strategy[spot.moves.index(move)]
        return often

    def _solve(self, line: Line, limit: Limit) -> None:
        ranges = np.array([self._trimmed(seat) for seat in self._street.seats])
        self._past, self._line, self._solves = self._past + self._line, (), self._solves + 1
        self._solution = _solved(self._street, ranges.tobytes(), self._past, line, limit)

    def _trimmed(self, seat: int) -> Range:
        held = self.ranges[seat]
        lightest_first = np.sort(held)
        least = lightest_first[lightest_first.cumsum().searchsorted(NEGLIGIBLE)]
        kept: Range = held * (held >= least)
        if self._you and self._you.seat == seat and self._you.cards:
            # The player's own cards get an answer, however oddly they were played.
            holding = index_of(self._you.cards)
            kept[holding] = max(kept[holding], least)
        return kept


def follow(
    view: HandView, ranges: Mapping[int, Range], limit: Limit, prizes: Prizes | None
) -> Round:
    """The view's street, given the ranges that saw the flop."""
    street, latest = "preflop", None
    for before, action in [*views(view), (view, None)]:
        if before.street != street:
            street = before.street
            latest = Round(before, latest.ranges if latest else ranges, limit, prizes)
        if latest and action:
            latest.play(action)
    assert latest is not None
    return latest


@lru_cache(maxsize=48)
def _solved(street: _Street, ranges: bytes, past: Line, line: Line, limit: Limit) -> Solution:
    game = _game(street, list(np.frombuffer(ranges).reshape(-1, len(HOLDINGS))), past, line)
    least, most = (each * sqrt(limit.effort) for each in ITERATIONS)
    iterations = min(max(limit.effort * STEPS[street.name] / _steps(game), least, 8), most)
    is_measured = street.name == "river" and len(street.seats) == 2 and not street.prizes
    return game.solve(ceil(iterations), floor=FLOOR, accuracy=ACCURACY if is_measured else None)


def _game(street: _Street, ranges: list[Range], past: Line, line: Line) -> Game:
    def game(menu: Menu, most_decisions: int) -> Game:
        made = sum(move.type in WAGERS for move in past + line)
        sizes = dict(zip(STREETS[STREETS.index(street.name) + 1 :], menu.later, strict=False))
        sizes[street.name] = (menu.bets, *[menu.raises] * (made + menu.wagers - 1), ())
        config = TreeConfig(
            street.name,
            street.pot,
            street.stacks,
            sizes,
            street.structure,
            street.big_blind,
            street.committed,
            past=past,
            line=line,
            all_in_from=ALL_IN_FROM,
            most_players=menu.most_players,
            most_later=menu.most_later,
        )
        tree = build_tree(config, most_decisions)
        return Game(config, street.board, ranges, sampled=True, worth=_worth(street), tree=tree)

    if _is_crowded(street, past):
        # A move that was made can be read with no raise to follow, but a choice needs one.
        *menus, smallest = [menu for menu in _CROWD if line or menu.wagers]
    else:
        *menus, smallest = _HEADS_UP_RIVER if street.name == "river" else _HEADS_UP
    for menu in menus:
        with suppress(TooLarge):
            if _steps(found := game(menu, _MOST_DECISIONS)) <= LARGEST[street.name]:
                return found
    return game(smallest, MAX_DECISIONS)


def _is_crowded(street: _Street, moves: Line) -> bool:
    return len(street.seats) - moves.count(FOLD) > 2


def _steps(game: Game) -> float:
    """Of an iteration. Each takes longer with more players."""
    return game.work * len(game.tree.live) / 2


def _worth(street: _Street) -> Worth | None:
    if (prizes := street.prizes) is None:
        return None

    def worth(stacks: Sequence[float]) -> list[float]:
        playing = zip(street.seats, map(round, stacks), strict=True)
        by_seat = prizes.worth(dict([*street.folded, *playing]))
        return [by_seat[seat] for seat in street.seats]

    return worth


def _worth_of_a_chip(street: _Street, player: int) -> float:
    """Prizes are turned into chips at the rate of the pot that is there to be won."""
    if (worth := _worth(street)) is None:
        return 1
    rival = max((n for n in range(len(street.seats)) if n != player), key=street.stacks.__getitem__)
    won, lost = (
        worth([stack + street.pot * (n == winner) for n, stack in enumerate(street.stacks)])[player]
        for winner in (player, rival)
    )
    return max(won - lost, 1e-9) / street.pot
