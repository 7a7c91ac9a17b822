"""How hard to think. It is counted in work and never in time, so that an answer repeats."""

import os

from msgspec import Struct


class Limit(Struct, frozen=True, order=True):
    effort: float  # 1 is about a second of one core for a flop


# One setting for a process and its children, so that a slow machine or a test can think less.
_SCALE = float(os.environ.get("HOLDEM_SOLVER_EFFORT") or 1)

COACH = Limit(_SCALE)
EXPERT = Limit(_SCALE / 4)
