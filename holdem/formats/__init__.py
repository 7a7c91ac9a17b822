"""Hand histories in the formats that other programs read.

A writer takes a complete hand as one viewer may see it, the table's name, its number of
seats and any tournament. Its texts, one after another, make a valid file.
"""

from collections.abc import Callable

from msgspec import Struct

from holdem.formats.facts import Billing
from holdem.formats.phh_text import phh
from holdem.formats.pokerstars_text import pokerstars
from holdem.hand.view import HandView

__all__ = ["FORMATS", "Billing", "Format", "phh", "pokerstars"]


class Format(Struct, frozen=True):
    write: Callable[[HandView, str, int, Billing | None], str]
    extension: str  # without the dot


FORMATS = {"phh": Format(phh, "phhs"), "pokerstars": Format(pokerstars, "txt")}
