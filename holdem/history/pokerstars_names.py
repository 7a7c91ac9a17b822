"""Names made safe for PokerStars text.

The format has no quoting. Its readers search each line for patterns, and tell players apart by
name alone. So a name is written as one word, with none of the format's punctuation.
"""

import re
from collections import Counter
from collections.abc import Sequence

from holdem.hand.record import HandSeat

# Each becomes its full-width form, which looks much the same and means nothing to a reader.
_LOOK_ALIKES = {ord(char): ord(char) + 0xFEE0 for char in ':()[]#*"~'}
_BLANKS_AND_CONTROLS = re.compile(r"[\s\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]")
# A name opens a line or follows "Seat 1: ", where one of these would read as the format's own.
_KEYWORDS = (
    *("PokerStars", "Table", "Seat", "Dealt", "Uncalled", "Total", "Board"),
    *("posts", "folds", "checks", "calls", "bets", "raises", "shows", "mucks", "collected"),
)


def screen_names(seats: Sequence[HandSeat]) -> dict[int, str]:
    """A distinct name for each seat. Namesakes get their seat numbers, as in Ada~1 and Ada~4."""
    names = {seat.seat: _screen_name(seat.name) for seat in seats}
    uses = Counter(name.casefold() for name in names.values())
    return {
        seat: name if uses[name.casefold()] == 1 else f"{name}~{seat + 1}"
        for seat, name in names.items()
    }


def quoted_table_name(name: str) -> str:
    return "'" + _one_word(name).replace("'", "\N{RIGHT SINGLE QUOTATION MARK}") + "'"


def _screen_name(name: str) -> str:
    word = _one_word(name)
    return f"_{word}" if word.startswith(_KEYWORDS) else word


def _one_word(text: str) -> str:
    return _BLANKS_AND_CONTROLS.sub("_", text).translate(_LOOK_ALIKES) or "_"
