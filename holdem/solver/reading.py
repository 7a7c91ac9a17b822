"""What a check or a call says about the cards of whoever made it.

A bet or raise is read by the strategy alone: read loosely, it would seem weaker than it is.
"""

import numpy as np
from numpy.typing import NDArray

# Good players, and other solvers, differ from a solution where moves are worth much the same. So
# this share of a range is taken to choose loosely, as if unsure of each EV by so much.
LOOSE, OF_THE_POT, OF_THE_EV = 0.55, 0.04, 0.12


def likelihoods(
    strategy: NDArray[np.float64], evs: NDArray[np.float64], held: NDArray[np.float64], pot: int
) -> NDArray[np.float64]:
    """By move and holding, as `strategy` and `evs` are. `held` is the player's range."""
    best = evs.max(axis=0)
    appeal = np.exp((evs - best) / (OF_THE_POT * pot + OF_THE_EV * np.abs(best)))
    appeal *= (strategy @ held)[:, None] + 1e-9  # so a rare move stays rare
    blend: NDArray[np.float64] = strategy + LOOSE * (appeal / appeal.sum(axis=0) - strategy)
    return blend
