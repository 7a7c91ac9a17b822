"""For a sampled solve: groups the later boards, and the holdings on them, that play alike.

What is learnt on one runout then serves all that are like it. Only strategies are shared: every
holding still has its own reach, blockers and showdowns.
"""

from collections.abc import Sequence

import numpy as np

from holdem.solver.arrays import Floats, Indexes, Shorts, padded
from holdem.solver.deals import Deals, Sharing

BATCH = 8  # runouts in an iteration
MIN_KINDS, MAX_KINDS = 3, 8
_RUNOUTS_FOR_A_KIND = 600
RIVER_STRENGTHS = 32
TURN_STRENGTHS = 16
SPREADS = (0.2, 0.35, 0.5)  # between made hands and draws: how far the river can move the equity
TURN_BUCKETS = TURN_STRENGTHS * (len(SPREADS) + 1)


def kinds_for(iterations: int) -> int:
    """Of board, by whom it favours. More can be told apart with more runouts to learn from."""
    return min(max(iterations * BATCH // _RUNOUTS_FOR_A_KIND, MIN_KINDS), MAX_KINDS)


def buckets(
    deals: Deals, equities: Sequence[Floats], weights: Sequence[Floats], kinds: int
) -> tuple[Sharing, Sharing]:
    """Of the turn and the river. `equities` are by showdown and holding, and -1 where blocked."""
    runouts = deals.runouts
    # For each turn, the showdowns that follow it. All have equally many.
    following = runouts.showdowns[np.argsort(runouts.turns)].reshape(runouts.turns.max() + 1, -1)
    shape = len(equities), padded(max(map(len, weights)))
    turns = np.zeros((len(following), *shape), np.uint16)
    rivers = np.zeros((len(equities[0]), *shape), np.uint16)
    for player, equity in enumerate(equities):
        possible, equity = equity >= 0, equity.clip(0, 1)
        rivers[:, player, : equity.shape[1]] = _strength(equity, RIVER_STRENGTHS)
        counts = np.maximum(possible[following].sum(axis=1, dtype=np.float32), 1)
        mean = equity[following].sum(axis=1) / counts
        variance = np.square(equity)[following].sum(axis=1) / counts - np.square(mean)
        spread = np.digitize(variance / (mean * (1 - mean) + 1e-3), np.square(SPREADS))
        turns[:, player, : equity.shape[1]] = (
            _strength(mean, TURN_STRENGTHS) + TURN_STRENGTHS * spread
        )
    favour = (equities[0].clip(0, 1) @ weights[0]) / ((equities[0] >= 0) @ weights[0] + 1e-30)
    return (
        Sharing(_kinds(favour[following].mean(axis=1), kinds), turns, TURN_BUCKETS),
        Sharing(
            _kinds(favour, kinds)[runouts.showdowns], rivers[runouts.showdowns], RIVER_STRENGTHS
        ),
    )


def _strength(equity: Floats, count: int) -> Shorts:
    """Buckets are narrower near the nuts, where a large pot is decided."""
    return np.asarray(np.minimum(np.sqrt(1 - equity) * count, count - 1), np.uint16)


def _kinds(favour: Floats, kinds: int) -> Indexes:
    return favour.argsort().argsort() * kinds // len(favour)
