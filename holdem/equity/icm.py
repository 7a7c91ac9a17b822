"""The Independent Chip Model (Malmuth and Harville): what stacks are worth in prizes.

Each place goes to one of those who are left, in proportion to their chips.
"""

from collections import defaultdict
from collections.abc import Sequence


def exact(stacks: Sequence[int], payouts: Sequence[float]) -> list[float]:
    """Everyone has chips. The work grows with the sets of players who could be paid."""
    equities = [0.0] * len(stacks)
    # By who has a better place, as bits: the chance of that, and the chips of the rest.
    chances: dict[tuple[int, int], float] = {(0, sum(stacks)): 1.0}
    paid = payouts[: len(stacks)]
    for place, payout in enumerate(paid, 1):
        following = defaultdict[tuple[int, int], float](float)
        for (placed, chips), chance in chances.items():
            for player, stack in enumerate(stacks):
                if not placed >> player & 1:
                    takes_it = chance * stack / chips
                    equities[player] += takes_it * payout
                    if place < len(paid):  # the sets after the last prize would be most of the work
                        following[placed | 1 << player, chips - stack] += takes_it
        chances = following
    return equities


def among_equals(own: int, others: int, theirs: int, payouts: Sequence[float]) -> float:
    """What one stack is worth, if so many others share their chips equally. Any field is quick."""
    equity, unplaced = 0.0, 1.0
    for placed, payout in enumerate(payouts[: others + 1]):
        takes_it = unplaced * own / (own + theirs * (others - placed) / max(others, 1))
        equity += takes_it * payout
        unplaced -= takes_it
    return equity
