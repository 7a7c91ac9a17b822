"""How the prize pool is shared."""

from collections.abc import Sequence
from itertools import pairwise

from holdem.errors import InvalidInput

# By the largest field that each is for.
_USUAL = {
    4: (100,),
    6: (65, 35),
    10: (50, 30, 20),
    18: (40, 30, 20, 10),
    27: (40, 23, 16, 12, 9),
}
_MAX_PLACES = 40  # whole percentages leave too little for the winner of any more


def usual(players: int) -> tuple[int, ...]:
    """Percentages. A large field pays about one in seven, in inverse proportion to place."""
    for most, percentages in _USUAL.items():
        if players <= most:
            return percentages
    places = min(players // 7 + 2, _MAX_PLACES)
    weights = [round(1000 / place) for place in range(1, places + 1)]
    return tuple(1 + share for share in shares(100 - places, weights))


def prizes(pool: int, percentages: Sequence[int], players: int) -> list[int]:
    """With fewer players than places, those that there are share the whole pool."""
    return shares(pool, percentages[:players])


def shares(total: int, weights: Sequence[int]) -> list[int]:
    """What rounding leaves goes to the first."""
    whole = sum(weights)
    parts = [total * weight // whole for weight in weights]
    return [total - sum(parts[1:]), *parts[1:]] if parts else []


def check(percentages: Sequence[int]) -> None:
    if not all(type(each) is int and each >= 1 for each in percentages):
        raise InvalidInput("payouts", "Give whole percentages, of 1 or more.")
    if sum(percentages) != 100:
        raise InvalidInput("payouts", f"These add up to {sum(percentages)}, and not to 100.")
    if any(later > earlier for earlier, later in pairwise(percentages)):
        raise InvalidInput("payouts", "No place may pay more than the one above it.")
