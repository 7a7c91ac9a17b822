"""Spots with the values that postflop-solver found for them. They are not ours to distribute."""

import numpy as np

from tests.holdem.helpers import recorded_hands


def recorded(file, name):
    (spot,) = (each for each in recorded_hands(file) if each["name"] == name)
    return spot["request"], spot["expect"]


def loss(solution, node):
    """The chips that a strategy gives up at a decision, by the other solver's values."""
    known = node["holdings"]
    evs = np.array([each["evs"] for each in known.values()])
    strategy = np.array([solution.strategy[holding] for holding in known])
    lost = evs.max(axis=1) - (evs * strategy).sum(axis=1)
    return np.average(lost, weights=[each["reach"] for each in known.values()])
