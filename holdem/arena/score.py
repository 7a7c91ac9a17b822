"""One player's results in a match, and how far to trust them."""

from math import sqrt
from statistics import NormalDist
from typing import Any, Self, TypeAlias

from msgspec import Struct, field

from holdem.equity.all_ins import expected_winnings
from holdem.hand.record import HandRecord
from holdem.statistics.tally import Tally

MIN_DEALS = 30  # with fewer, the normal approximation would promise too much
MILLS = 1000  # to a chip. Shares of a pot are whole mills, so their sums are exact in any order.
# Every flop and turn is counted out. Before the flop a sample is unbiased too, and this one leaves
# a thousandth of the variance of a single runout.
MAX_RUNOUTS = 1000
_Z95 = NormalDist().inv_cdf(0.975)

Interval: TypeAlias = tuple[float, float]


def adjusted_winnings(record: HandRecord, seed: str) -> dict[int, int]:
    """By seat, what a complete hand was worth when its betting ended, in mills.

    The hands of one deal have one `seed`, so that equal play still cancels exactly.
    """
    cards = {n: seat.cards for n, seat in record.seats.items() if seat.cards}  # folded ones too
    if not (expected := expected_winnings(record, cards, MAX_RUNOUTS, seed)):
        return {n: MILLS * (seat.stack - seat.starting_stack) for n, seat in record.seats.items()}
    won = {n: round(MILLS * (expected.get(n, 0) - s.committed)) for n, s in record.seats.items()}
    won[min(expected)] -= sum(won.values())
    return won


class Sums(Struct, frozen=True):
    """Of what was won on each deal. A deal's hands share their cards, so the deal is the sample."""

    deals: int = 0
    total: int = 0
    squares: int = 0

    def plus(self, won: int) -> "Sums":
        return Sums(self.deals + 1, self.total + won, self.squares + won * won)

    def __add__(self, other: Self) -> "Sums":
        return Sums(
            self.deals + other.deals, self.total + other.total, self.squares + other.squares
        )

    @property
    def margin(self) -> float | None:
        """Half the width of the total's 95% interval, if the number of deals was set beforehand."""
        if self.deals < MIN_DEALS:
            return None
        variance = (self.deals * self.squares - self.total**2) / self.deals / (self.deals - 1)
        return _Z95 * sqrt(variance * self.deals)


class Score(Struct):
    """Rates are in big blinds per 100 hands. Adjusted ones have all-in pots shared by equity."""

    player: str
    big_blind: int
    tally: Tally = field(default_factory=Tally)
    chips: Sums = Sums()
    adjusted: Sums = Sums()  # in mills

    def close_deal(self, adjusted: int) -> None:
        self.chips = self.chips.plus(self.tally.net - self.chips.total)
        self.adjusted = self.adjusted.plus(adjusted)

    def merge(self, other: Self) -> None:
        self.tally.merge(other.tally)
        self.chips += other.chips
        self.adjusted += other.adjusted

    @property
    def win_rate(self) -> float:
        return self._per_100_hands(self.tally.net)

    @property
    def margin(self) -> float | None:
        """Half the width of the win rate's 95% interval."""
        margin = self.chips.margin
        return None if margin is None else self._per_100_hands(margin)

    @property
    def interval(self) -> Interval | None:
        return _around(self.win_rate, self.margin)

    @property
    def adjusted_win_rate(self) -> float:
        return self._per_100_hands(self.adjusted.total / MILLS)

    @property
    def adjusted_margin(self) -> float | None:
        margin = self.adjusted.margin
        return None if margin is None else self._per_100_hands(margin / MILLS)

    @property
    def adjusted_interval(self) -> Interval | None:
        return _around(self.adjusted_win_rate, self.adjusted_margin)

    def report(self) -> dict[str, Any]:
        return {
            "player": self.player,
            "vpip": self.tally.vpip,
            "pfr": self.tally.pfr,
            "aggression_factor": self.tally.aggression_factor,
            "bb_per_100": self.win_rate,
            "interval": self.interval and list(self.interval),
            "adjusted_bb_per_100": self.adjusted_win_rate,
            "adjusted_interval": self.adjusted_interval and list(self.adjusted_interval),
        }

    def _per_100_hands(self, chips: float) -> float:
        return 100 * chips / self.big_blind / self.tally.hands


def _around(rate: float, margin: float | None) -> Interval | None:
    return None if margin is None else (rate - margin, rate + margin)
