"""What each stack is worth in prizes, for a field of any size."""

from collections.abc import Sequence
from math import comb
from random import Random

import numpy as np

from holdem.equity.icm import exact
from holdem.equity.results import PrizeEquities
from holdem.errors import InvalidInput

MAX_EXACT_STEPS = 300_000  # which covers 14 players with every place paid, or 80 with three
MAX_TRIALS = 200_000
MAX_DRAWS = 10_000_000  # trials times players
_DRAWS_PER_BATCH = 200_000


def icm(stacks: Sequence[int], payouts: Sequence[float], random: Random) -> PrizeEquities:
    """Players with no chips share the last places. A payout that nobody can reach is ignored."""
    alive = [stack for stack in stacks if stack]
    if not alive:
        raise InvalidInput("stacks", "Somebody has to have chips.")
    paid, left_over = payouts[: len(alive)], sum(payouts[len(alive) : len(stacks)])
    is_exact = len(alive) * sum(comb(len(alive), n) for n in range(len(paid))) <= MAX_EXACT_STEPS
    worth, error = (exact(alive, paid), 0.0) if is_exact else _sampled(alive, paid, random)
    each = iter(worth)
    equities = [next(each) if stack else left_over / stacks.count(0) for stack in stacks]
    return PrizeEquities(equities, is_exact, error)


def _sampled(
    stacks: Sequence[int], payouts: Sequence[float], random: Random
) -> tuple[list[float], float]:
    """A race of random times, shorter with more chips, ends in just the model's order."""
    generator, players = np.random.default_rng(random.getrandbits(128)), len(stacks)
    at_once = _DRAWS_PER_BATCH // players
    trials = min(MAX_TRIALS, MAX_DRAWS // players) // at_once * at_once
    prizes = np.tile(np.asarray(payouts, float), at_once)
    sums, squares = np.zeros(players), np.zeros(players)
    for _ in range(trials // at_once):
        times = generator.exponential(size=(at_once, players)) / np.asarray(stacks, float)
        winners = times.argsort(axis=1)[:, : len(payouts)].ravel()
        sums += np.bincount(winners, prizes, players)
        squares += np.bincount(winners, prizes**2, players)
    means = sums / trials
    variance = max(0.0, float((squares / trials - means**2).max()))
    return means.tolist(), float(np.sqrt(variance / trials))
