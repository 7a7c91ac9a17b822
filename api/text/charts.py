"""The 13 by 13 chart of starting hands."""

from api.text.layout import Json, columns, percent
from holdem.cards import ACE_TO_DEUCE

LEGEND = "On a chart, AKs:40 is that hand 40% of the time, and a dot is a hand under 3%."

_LEAST = 3  # percent. Rarer hands would fill a likely range, which rules none out.


def chart(grid: list[list[float]]) -> list[str]:
    rows = [
        [
            f"{ACE_TO_DEUCE[row]} |",
            *(_cell(row, column, share) for column, share in enumerate(shares)),
        ]
        for row, shares in enumerate(grid)
    ]
    return columns([["", *(rank.ljust(3) for rank in ACE_TO_DEUCE)], *rows], gap=" ")


def move_chart(move: Json) -> list[str]:
    """Nothing for a move whose frequency would be shown as 0.0%."""
    return chart(move["grid"]) if move["frequency"] >= 0.0005 else []


def range_chart(title: str, held: Json) -> list[str]:
    return [f"{title}: {percent(held['share'])} of all hands", *chart(held["grid"])]


def _cell(row: int, column: int, share: float) -> str:
    name = ACE_TO_DEUCE[min(row, column)] + ACE_TO_DEUCE[max(row, column)]
    name += "" if row == column else "s" if row < column else "o"
    often = round(100 * share)
    cell = "." if often < _LEAST else name if often == 100 else f"{name}:{often}"
    return cell.ljust(3)  # which also keeps a pair from being lined up as a number
