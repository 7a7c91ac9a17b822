"""The 13 by 13 chart of starting hands."""

from api.text.layout import Json, columns, percent
from holdem.cards import RANKS

LEGEND = "On a chart, AKs:40 is that hand 40% of the time, and a dot is a hand under 3%."

_LEAST = 3  # percent. Rarer hands would fill a likely range, which rules none out.
_DOWNWARD = RANKS[::-1]


def chart(grid: list[list[float]]) -> list[str]:
    rows = [
        [f"{_DOWNWARD[row]} |", *(_cell(row, column, share) for column, share in enumerate(shares))]
        for row, shares in enumerate(grid)
    ]
    return columns([["", *(rank.ljust(3) for rank in _DOWNWARD)], *rows], gap=" ")


def range_chart(title: str, held: Json) -> list[str]:
    return [f"{title}: {percent(held['share'])} of all hands", *chart(held["grid"])]


def _cell(row: int, column: int, share: float) -> str:
    name = _DOWNWARD[min(row, column)] + _DOWNWARD[max(row, column)]
    name += "" if row == column else "s" if row < column else "o"
    often = round(100 * share)
    cell = "." if often < _LEAST else name if often == 100 else f"{name}:{often}"
    return cell.ljust(3)  # which also keeps a pair from being lined up as a number
