"""Follows a hand after the flop, solving each street from the ranges that reach it.

One solve serves a street for as long as the players keep to its tree. A bet of another size, or a
move that it hardly ever makes, is solved for afresh from that turn on.
"""

from collections.abc import Mapping, Sequence

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from holdem.bots.analysis.limit import Limit
from holdem.bots.analysis.runouts import Indexes, representatives, strongest
from holdem.bots.analysis.street import Start, solve
from holdem.bots.prizes import Prizes
from holdem.equity.holdings import HOLDINGS, Range, index_of, possible, shares
from holdem.hand.actions import WAGERS, Action, Call, Move
from holdem.hand.replay import views
from holdem.hand.view import HandView
from holdem.solver.postflop import Solution, Spot
from holdem.solver.reading import likelihoods
from holdem.solver.tree import FOLD, Decision, Ending, Line

RARE = 0.02  # of a range; the solver knows little of what follows a rarer move
SURPRISE = 0.02  # of a range, which makes a move whatever its cards
MAX_SOLVES = 8  # to read one street; a raising war tells no more after that
# How many holdings stand for a range, with two players, three, and so on. A river has twice that.
REPRESENTATIVES = 450, 200, 130, 100

# A multiway tree leaves out so much betting that bluffs are too cheap, and good hands never wait.
# So this share of its wagers is taken to be the top of the range, and as many to be slow-played.
MULTIWAY_BLEND = 0.4
NARROWEST_TOP = {"bet": 0.2, "raise": 0.08}  # of the range
THIN_BLUFF = 0.05  # of the pot; a multiway bluff-raise that wins less is folded instead
HUGE = 3  # pots; above this so few representatives are all-in that blocking one upsets an EV
# Against a bet of 50 pots a sound player calls with 2% of their range, so the solver's own error
# decides whether top pair is in it. People who bet so much mostly have it, and folding costs
# little. So by the size in pots, this share of such bets is taken to be the very top of the range.
SHARES_OF_NUTS, NUTS = {20: 0, 50: 0.4}, 0.02


class Round:
    """One street, as far as it has been played."""

    def __init__(
        self, view: HandView, ranges: Mapping[int, Range], limit: Limit, prizes: Prizes | None
    ) -> None:
        self._start, self._limit, self._you = Start.of(view, prizes), limit, view.you
        self.ranges = {n: shares(ranges[n] * possible(view.board)) for n in self._start.seats}
        self._solution: Solution | None = None
        self._representatives: dict[int, Indexes] = {}  # by seat and holding, in that solution
        self._solves = 0
        self._past: Line = ()  # the moves before that solution's first decision
        self._line: Line = ()  # and those since

    def play(self, view: HandView, action: Action) -> None:
        """Narrow a player's range by what they did. The view is from just before."""
        move = Move(action.type, action.to if action.type in WAGERS else None)
        held = self.ranges[action.seat]
        is_read = move != FOLD and self._solves < MAX_SOLVES
        is_multiway = self._start.players_after(self._past + self._line) > 2
        # A multiway pot is solved again at the turn that is asked about, so this may be rough.
        limit = Limit(self._limit.effort / 4) if is_multiway else self._limit
        if is_read and self._solution is None and move.to is None:
            self._solve((), limit)
        if not self._is_usual(move, held):
            if not is_read:
                self._past, self._line, self._solution = (*self._past, *self._line, move), (), None
                return
            self._solve((move,), limit)
        spot = self._in_chips(view)
        by_move = spot.strategy if move.to else likelihoods(spot.strategy, spot.evs, held, view.pot)
        often = by_move[spot.moves.index(move)]
        if is_multiway and move.to:
            top = max(held @ often, NARROWEST_TOP[move.type])
            often = _blend(often, strongest(held, view.board, top), held, MULTIWAY_BLEND)
        elif is_multiway:
            wagers = by_move[[bool(each.to) for each in spot.moves]].sum(axis=0)
            often = often + MULTIWAY_BLEND * wagers
        if share := _share_of_nuts(view, action):
            often = _blend(often, strongest(held, view.board, NUTS), held, share)
        self.ranges[action.seat] = shares(shares(held * often) + SURPRISE * held)
        self._line += (move,)

    def decide(self, view: HandView, trying: Move | None) -> tuple[Spot, float | None]:
        """For the player to act, with EVs in chips; and the exploitability, if it is known."""
        offered = {move.type for move in self._offered()}
        is_whole = offered >= {legal.type for legal in view.legal_actions[1:]}
        # From here on a multiway tree is smaller, and so has room for more betting.
        if self._start.players_after(self._past) > 2 or not is_whole:
            self._solve((), self._limit)
        if trying and trying not in self._offered():
            self._solve((trying,), self._limit)
        assert self._solution is not None
        spot = self._in_chips(view)
        if spot.moves[0] == FOLD and self._start.players_after(self._past) > 2:
            is_bluff = (spot.evs[1] < 0) & (spot.evs.max(axis=0) < THIN_BLUFF * view.pot)
            spot.strategy[:, is_bluff] = np.eye(len(spot.moves))[:, :1]
        exploitability, (_, stay, *bolder) = self._solution.exploitability, view.legal_actions
        call = stay.amount if isinstance(stay, Call) else 0
        if self._line and not bolder and call > HUGE * (view.pot - call):
            self._solve((), self._limit)  # with representatives of the narrow range that is left
            spot = replace(spot, evs=self._in_chips(view).evs)
        return spot, exploitability

    def _is_usual(self, move: Move, held: Range) -> bool:
        moves = self._offered()
        return move in moves and bool(held @ self._spot().strategy[moves.index(move)] >= RARE)

    def _offered(self) -> Sequence[Move]:
        node: Decision | Ending | None = self._solution.game.tree if self._solution else None
        for move in self._line:
            node = node.child(move) if isinstance(node, Decision) else None
        return (
            node.moves if isinstance(node, Decision) and node.street == self._start.street else ()
        )

    def _spot(self) -> Spot:
        """Each holding has the figures of its representative."""
        assert self._solution is not None
        spot = self._solution.at(self._line)
        columns = self._representatives[self._start.seats[spot.player]]
        return replace(spot, strategy=spot.strategy[:, columns], evs=spot.evs[:, columns])

    def _in_chips(self, view: HandView) -> Spot:
        spot, prizes = self._spot(), self._start.prizes
        return replace(spot, evs=np.interp(spot.evs, *prizes.scale(view))) if prizes else spot

    def _solve(self, line: Line, limit: Limit) -> None:
        start, you = self._start, self._you
        self._past, self._line, self._solves = self._past + self._line, (), self._solves + 1
        most = REPRESENTATIVES[: start.players_after(self._past) - 1][-1]
        most *= 2 if start.street == "river" else 1
        ranges = np.zeros((len(start.seats), len(HOLDINGS)))
        for row, seat in zip(ranges, start.seats, strict=True):
            self._representatives[seat] = columns = representatives(
                self.ranges[seat], start.board, most
            )
            if you and you.seat == seat and you.cards:
                columns[index_of(you.cards)] = index_of(you.cards)  # they get their own answer
            row += np.bincount(columns, self.ranges[seat], len(HOLDINGS))
        self._solution = solve(start, ranges.tobytes(), self._past, line, limit)


def _share_of_nuts(view: HandView, action: Action) -> float:
    rivals = [s for s in view.seats if s.status != "folded" and s.seat != action.seat]
    at_stake = min(action.to, max(seat.bet + seat.stack for seat in rivals))
    size = (at_stake - max(seat.bet for seat in view.seats)) / view.pot
    return float(np.interp(size, [*SHARES_OF_NUTS], [*SHARES_OF_NUTS.values()]))


def _blend(often: Range, top: NDArray[np.bool_], held: Range, share: float) -> Range:
    """How likely each holding is to make a move, if this share of those who do are in `top`."""
    blended: Range = (1 - share) * often / (held @ often) + share * top / (held @ top)
    return blended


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
            latest.play(before, action)
    assert latest is not None
    return latest
