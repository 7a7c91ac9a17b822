"""What each move is worth at a turn, and how often to make it."""

from math import sqrt
from random import Random
from typing import Self

import numpy as np
from msgspec import Struct
from msgspec.structs import replace
from numpy.typing import NDArray

from holdem import solver
from holdem.bots.analysis import equilibrium
from holdem.bots.analysis.best_reply import best_reply
from holdem.bots.analysis.limit import COACH, EXPERT, Limit
from holdem.bots.analysis.opponents import NOBODY, Opponents, preflop_policies, read_range
from holdem.bots.analysis.suits import in_standard_suits
from holdem.bots.prizes import Prizes
from holdem.bots.spot import Spot
from holdem.equity.holdings import STARTING_HAND_OF, Range, shares
from holdem.hand.actions import Move
from holdem.hand.view import HandView
from holdem.solver import preflop

# A move that is this rare, or loses so much of the pot, is left over from early iterations.
MIN_FREQUENCY, CLEAR_LOSS = 0.04, 0.05
OVERBET = 1.25  # pots; some styles pay off more than a sound player would bet


class Option(Struct, frozen=True):
    move: Move
    frequency: float
    ev: float  # in chips from here on, so a fold is 0


class Analysis(Struct, frozen=True):
    """`strategy` and `evs` have a row for each move, and a column for each holding."""

    moves: tuple[Move, ...]
    strategy: NDArray[np.float64]
    evs: NDArray[np.float64]
    ranges: dict[int, Range]  # by seat, for all who have not folded
    is_push_or_fold: bool = False
    exploitability: float | None = None  # as a share of the pot, where it is known
    sound: "Analysis | None" = None  # for a best reply: the same moves, against sound play

    def options(self, holding: int) -> list[Option]:
        columns = self.strategy[:, holding].tolist(), self.evs[:, holding].tolist()
        return [*map(Option, self.moves, *columns)]

    def choose(self, holding: int, random: Random) -> Move:
        return random.choices(self.moves, self.strategy[:, holding].tolist())[0]

    def by(self, holdings: NDArray[np.intp]) -> Self:
        """With these columns, in this order."""
        return replace(
            self,
            strategy=self.strategy[:, holdings],
            evs=self.evs[:, holdings],
            ranges={seat: held[holdings] for seat, held in self.ranges.items()},
            sound=self.sound and self.sound.by(holdings),
        )

    def thresholded(self, pot: int) -> Self:
        """Drop moves that are rare or clearly lose. A holding left with none takes its best."""
        kept = (self.strategy >= MIN_FREQUENCY) & (
            self.evs >= self.evs.max(axis=0) - CLEAR_LOSS * pot
        )
        strategy = np.where(kept.any(axis=0), self.strategy * kept, _best_only(self.evs))
        return replace(self, strategy=strategy / strategy.sum(axis=0))


def analyse(
    view: HandView,
    limit: Limit,
    *,
    prizes: Prizes | None = None,
    opponents: Opponents = NOBODY,
    trying: Move | None = None,
    overbets: bool = True,
) -> Analysis:
    """The view is that of the player to act. With no cards in it, their whole range is analysed.

    It is an equilibrium unless one of `opponents` is still in the hand, and then the best reply
    to them. `trying` is a move to weigh too, which may take the place of a usual size.
    """
    solver.require()
    view, holdings = in_standard_suits(view)
    if not opponents.among(view):
        return _solve(view, limit, prizes, NOBODY, trying).by(holdings)
    # Here the equilibrium gives only the moves and the sound players' ranges, so it may be rough.
    sound = _solve(view, min(limit, EXPERT), prizes, NOBODY, None)
    if not view.board:
        return replace(_solve(view, limit, prizes, opponents, trying), sound=sound).by(holdings)
    read = {seat: read_range(opponents, view, seat, prizes) for seat in opponents.among(view)}
    overbet = Spot(view, {}).wager(OVERBET) if overbets else None
    moves = tuple(dict.fromkeys(filter(None, [*sound.moves, overbet, trying])))
    evs = best_reply(view, moves, sound.ranges | read, opponents, prizes)
    return Analysis(moves, _best_only(evs), evs, sound.ranges | read, sound=sound).by(holdings)


def _solve(
    view: HandView,
    limit: Limit,
    prizes: Prizes | None,
    opponents: Opponents,
    trying: Move | None,
) -> Analysis:
    # With fewer, the rare replies are not learnt, and raising with anything seems to pay.
    iterations = max(round(preflop.ITERATIONS * sqrt(max(limit, COACH).effort)), 30)
    fixed = preflop_policies(opponents, view, prizes)
    if view.board:
        saw_the_flop = preflop.ranges(view, prizes=prizes, fixed=fixed, iterations=iterations)
        betting = equilibrium.follow(view, saw_the_flop, limit, prizes)
        spot, exploitability = betting.decide(view, trying)
        live = {n: held for n, held in betting.ranges.items() if view.seat(n).status != "folded"}
        found = Analysis(spot.moves, spot.strategy, spot.evs, live, exploitability=exploitability)
    else:
        chart = preflop.solve(
            view, prizes=prizes, fixed=fixed, played=trying, iterations=iterations
        )
        strategy, evs = chart.strategy[:, STARTING_HAND_OF], chart.evs[:, STARTING_HAND_OF]
        ranges = {seat: shares(held) for seat, held in chart.ranges.items()}
        found = Analysis(chart.moves, strategy, evs, ranges, chart.method == "push_fold")
    return found.thresholded(view.pot)


def _best_only(evs: NDArray[np.float64]) -> NDArray[np.float64]:
    return np.eye(len(evs))[:, evs.argmax(axis=0)]
