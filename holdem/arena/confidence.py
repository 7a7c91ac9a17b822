"""A 95% confidence sequence: an interval that holds at every look, all of them at once.

It assumes nothing of the winnings but that a deal can't win or lose more than a known `most`. So a
bot that steals blinds all day, and loses a stack once in a long while, is not praised too soon.

For x between -1 and 1 with mean m, and a bet b under 1, exp(b (x - m) - cost(b) x^2) has a mean of
at most 1, where cost(b) = -log(1 - b) - b. Its running product is a gambler's wealth in a game that
is at best fair, and so is the average of that over several bets. By Ville's inequality such wealth
ever reaches 40 with a chance of at most 1 in 40, which is each side's half of 5%. The interval is
every m that has not made the gambler that rich. If bots adapt, m is the average over the deals so
far of what each was expected to win.

This is the empirical Bernstein bound of Howard, Ramdas, McAuliffe and Sekhon (2021).
"""

from math import exp, log

from holdem.arena.score import Sums

ERROR_RATE = 0.05

# Bold bets find a large difference soon, and timid ones a small difference in the end.
_BETS = [(bet, -log(1 - bet) - bet) for bet in (0.9 / 2**n for n in range(10))]
_RICH = len(_BETS) * 2 / ERROR_RATE  # for the sum over the bets


def bounds_of_mean(sums: Sums, most: int) -> tuple[float, float]:
    """For the winnings of one deal, in the units of `sums` and `most`."""
    squares = sums.squares / most**2
    # Wealth grows with the lead over m, and one bet alone is rich enough at `high`.
    low, high = 0.0, min((log(_RICH) + cost * squares) / bet for bet, cost in _BETS)
    for _ in range(30):
        lead = (low + high) / 2
        if sum(exp(bet * lead - cost * squares) for bet, cost in _BETS) < _RICH:
            low = lead
        else:
            high = lead
    mean, margin = sums.total / sums.deals, high * most / sums.deals
    return max(mean - margin, -most), min(mean + margin, most)
