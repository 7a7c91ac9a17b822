"""Random sources and ids. Every random choice comes from here."""

import re
from random import Random, SystemRandom
from secrets import token_hex

ID_PATTERN = re.compile("[0-9a-f]{20}")

_SYSTEM = SystemRandom()


def random_source(seed: int | None, hand: int, turn: int, purpose: str) -> Random:
    """The operating system's random source or, given a seed, a repeatable one.

    Each draw is seeded afresh, so that no generator state has to be stored, and one draw
    never shifts another.
    """
    return _SYSTEM if seed is None else Random(f"{seed}/{hand}/{turn}/{purpose}")


def new_id() -> str:
    return token_hex(10)
