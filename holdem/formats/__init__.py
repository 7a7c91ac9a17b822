"""Hand histories in the formats of other programs, each read and written in one place.

A writer takes a complete hand as one viewer may see it, the table's name, its number of
seats, any tournament, and the import that it came from, if any. Its texts, one after another,
make a valid file.
"""

from collections.abc import Callable

from msgspec import Struct

from holdem.formats import phh, pokerstars
from holdem.formats.common import TournamentInfo
from holdem.formats.imported import ImportedHand
from holdem.hand.view import HandView

__all__ = ["FORMATS", "Format", "TournamentInfo", "phh", "pokerstars"]


class Format(Struct, frozen=True):
    write: Callable[[HandView, str, int, TournamentInfo | None, ImportedHand | None], str]
    extension: str  # without the dot


FORMATS = {"phh": Format(phh.write, "phhs"), "pokerstars": Format(pokerstars.write, "txt")}
