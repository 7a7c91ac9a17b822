"""Writes the table of starting hands: python -m holdem.equity.starting_hands_generator

The figures are sampled, so a new table ranks hands of nearly equal strength in another order.
"""

from collections.abc import Sequence
from random import Random

import numpy as np

from holdem.equity.equity import Held, equities
from holdem.equity.holdings import HOLDINGS, STARTING_HANDS
from holdem.equity.starting_hands import RANGES, TABLE, name_of, ranked

_NAMES = [name_of(holding) for holding in HOLDINGS]


def equity(name: str, *opponents: Held) -> float:
    return equities([HOLDINGS[_NAMES.index(name)], *opponents], (), Random(name)).hands[0].equity


def row(name: str, ranking: Sequence[str]) -> str:
    percentiles = {hand.name: hand.percentile for hand in ranked(ranking)}
    ranges = [np.array([percentiles[each] <= width for each in _NAMES], float) for width in RANGES]
    against = [f"{equity(name, each):.3f}" for each in ranges]
    return ",".join([name, f"{equity(name, None, None):.4f}", *against])


def table() -> str:
    ranking = sorted(STARTING_HANDS, key=lambda name: equity(name, None, None), reverse=True)
    header = ",".join(["hand", "three_way", *(f"against_best_{width:.0%}" for width in RANGES)])
    return "\n".join([header, *(row(name, ranking) for name in ranking), ""])


if __name__ == "__main__":
    TABLE.write_text(table(), encoding="ascii", newline="\n")
