"""How often `compare` is wrong, over many comparisons that draw again from recorded deals.

    python -m tests.holdem.arena.error_rates

The recorded deals are the whole population, so the true difference is known: their mean. With a
random sign on each, as if the two bots had changed places, it is 0.
"""

from typing import NamedTuple

import numpy as np

from holdem.arena.comparison import Comparison, verdict_of
from holdem.arena.match import SESSION_DEALS
from holdem.arena.options import COMPARED_HANDS, MatchOptions
from holdem.arena.score import Sums

PAIRS = [
    ("tight_aggressive", "loose_aggressive", []),
    ("always_all_in", "tight_aggressive", []),
    ("always_all_in", "random", []),
    ("tight_aggressive", "loose_aggressive", ["always_all_in"]),
]


class Errors(NamedTuple):
    """As shares of the comparisons."""

    winners_among_equals: float
    covered: float
    naive_winners_among_equals: float  # by a fixed-sample interval, looked at as often


def recorded(new, old, against, deals):
    """A comparison, and NEW's lead on each of its deals."""
    hands = deals * (2 * len(against) + 2)
    matches = MatchOptions(seed=1).matches_to_compare(new, old, against, hands)
    won = []
    for match in matches:
        sessions = match.sessions
        for session in sessions:
            session.run()
        won.append(np.array([deal[0] for session in sessions for deal in session.winnings]))
    return Comparison(matches), won[0] - (won[1] if against else 0)


def looks(leads, deals, generator):
    """The running sums after each session."""
    drawn = generator.choice(leads, (deals // SESSION_DEALS, SESSION_DEALS)).astype(float)
    totals, squares = drawn.sum(axis=1).cumsum(), (drawn**2).sum(axis=1).cumsum()
    counts = range(SESSION_DEALS, deals + 1, SESSION_DEALS)
    return list(map(Sums, counts, map(int, totals), map(int, squares)))


def final_interval(comparison, every_look):
    # To save time: no interval is narrower than two standard errors, so other looks decide nothing.
    for sums in (sums for sums in every_look if sums.total**2 > 4 * sums.squares):
        if verdict_of(interval := comparison.interval_at(sums)) != "undecided":
            return interval
    return comparison.interval_at(every_look[-1])


def errors(comparison, leads, comparisons, hands):
    generator = np.random.default_rng(1)
    seats = len(comparison.match.players)
    deals = hands // seats // len(comparison.results)
    truth = 100 * leads.mean() / 1000 / comparison.match.stakes.big_blind / seats
    winners = covered = naive = 0
    for _ in range(comparisons):
        equals = looks(np.hstack([leads, -leads]), deals, generator)
        winners += verdict_of(final_interval(comparison, equals)) != "undecided"
        naive += any(abs(sums.total) > sums.margin for sums in equals)
        low, high = final_interval(comparison, looks(leads, deals, generator))
        covered += bool(low <= truth <= high)
    return Errors(winners / comparisons, covered / comparisons, naive / comparisons)


if __name__ == "__main__":
    for pair in PAIRS:
        print(*pair, errors(*recorded(*pair, 5000), 1000, COMPARED_HANDS), flush=True)
