"""Names made safe for PokerStars text.

The format has no quoting. Its readers search each line for patterns, and tell players apart by
name alone. So a name is written as one word, with none of the format's punctuation.
"""

import re
from collections import Counter
from collections.abc import Sequence
from hashlib import sha256

from holdem.hand.record import HandSeat

# PokerStars' own names are short, and a tracker may cut a longer one inside a character.
_PLAYER_BYTES, _TABLE_BYTES = 32, 50
# Each becomes its full-width form, which looks much the same and means nothing to a reader.
_LOOK_ALIKES = {ord(char): ord(char) + 0xFEE0 for char in ':()[]#*"~'}
_BLANKS_AND_CONTROLS = re.compile(r"[\s\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
# A name opens a line or follows "Seat 1: ", where one of these would read as the format's own.
_KEYWORDS = (
    *("PokerStars", "Table", "Seat", "Dealt", "Dealer", "Uncalled", "Total", "Board"),
    *("posts", "folds", "checks", "calls", "bets", "raises", "shows", "mucks", "collected"),
)


def screen_names(seats: Sequence[HandSeat]) -> dict[int, str]:
    """A distinct name for each seat. Namesakes get their seat numbers, as in Ada~1 and Ada~4."""
    names = {seat.seat: _screen_name(seat.name) for seat in seats}
    uses = Counter(name.casefold() for name in names.values())
    for seat in seats:
        if uses[names[seat.seat].casefold()] > 1:
            names[seat.seat] = _screen_name(seat.name, suffix=f"~{seat.seat + 1}")
    return names


def quoted_table_name(name: str) -> str:
    word = _one_word(name).replace("'", "\N{RIGHT SINGLE QUOTATION MARK}")
    return f"'{_shortened(word, _TABLE_BYTES, name)}'"


def _screen_name(name: str, suffix: str = "") -> str:
    word = _one_word(name)
    if word.startswith(_KEYWORDS):
        word = f"_{word}"
    return _shortened(word, _PLAYER_BYTES - len(suffix), name) + suffix


def _one_word(text: str) -> str:
    return _BLANKS_AND_CONTROLS.sub("_", text).translate(_LOOK_ALIKES) or "_"


def _shortened(word: str, room: int, name: str) -> str:
    """A hash of the name stands for what is cut, so it reads the same in every hand and file."""
    if len(word.encode()) <= room:
        return word
    tag = "~" + sha256(name.encode(errors="replace")).hexdigest()[:6]
    return word.encode()[: room - len(tag)].decode(errors="ignore") + tag
