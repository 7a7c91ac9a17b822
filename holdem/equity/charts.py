"""A range as it is shown: in text, and on the 13 by 13 chart of starting hands."""

from typing import TypeAlias

from msgspec import Struct

# Rows and columns run from ace to deuce, and suited hands are above the diagonal.
Grid: TypeAlias = list[list[float]]


class Chart(Struct, frozen=True):
    range: str
    share: float  # of all the holdings that the board leaves
    grid: Grid
