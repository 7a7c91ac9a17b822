"""A table's settings, as they are asked for and as they are shown.

`holdem.Options` has their defaults and ranges. Here each has its words, once for both schemas.
"""

from typing import Any, ClassVar, NamedTuple

from marshmallow import Schema, post_load

from api.schemas import terms
from api.schemas.inputs import Choice, Flag, Input, ListOf, Name, Request, Whole
from api.schemas.outputs import Many, Output, Reply, boolean, chips, integer, string, term
from holdem import Options
from holdem.hand.positions import MAX_SEATS
from holdem.table.settings import RANGES


class Setting(NamedTuple):
    asked: Input
    shown: Output


def _whole(name: str, asked: str, shown: Output) -> dict[str, Setting]:
    return {name: Setting(Whole(asked, *RANGES[name]), shown)}


def _flag(name: str, asked: str) -> dict[str, Setting]:
    return {name: Setting(Flag(asked), boolean())}


_IF_MIXED = "Null unless the table is mixed."

SETTINGS = {
    "name": Setting(Name("Made up by default."), string()),
    **_whole("size", "The number of seats; 6 by default.", integer()),
    **_whole(
        "bots",
        "Computer players, in the highest seats; `size` - 1 by default.",
        integer("When the table opened."),
    ),
    "bot_styles": Setting(
        ListOf(
            "Their styles in seat order, drawn by default. Alone, it sets their number too.",
            Choice("", terms.STYLE_INPUT),
            0,
            MAX_SEATS - 1,
        ),
        Many(term(terms.STYLE), "When the table opened. `seats` has today's."),
    ),
    "structure": Setting(
        Choice(
            "`no_limit` by default. `mixed` alternates no-limit and fixed-limit.",
            terms.TABLE_STRUCTURE_INPUT,
        ),
        term(terms.TABLE_STRUCTURE),
    ),
    **_whole("small_blind", "Half the big blind by default, or 5 if neither is given.", chips()),
    **_whole("big_blind", "Twice the small blind by default.", chips()),
    **_whole("ante", "0 by default.", chips()),
    **_whole("starting_stack", "100 big blinds by default.", chips()),
    **_whole(
        "mixed_hands",
        "Mixed only: the hands in a round; one orbit by default.",
        integer("Null for one orbit, or if the table is not mixed.", null=True),
    ),
    **_whole(
        "limit_small_blind",
        "Mixed only: `small_blind` doubled by default.",
        chips(_IF_MIXED, null=True),
    ),
    **_whole(
        "limit_big_blind",
        "Mixed only: `big_blind` doubled by default.",
        chips(_IF_MIXED, null=True),
    ),
    "visibility": Setting(
        Choice("`private` by default: joining takes the table's `invite`.", terms.VISIBILITY),
        term(terms.VISIBILITY),
    ),
    **_flag("rebuys", "Whether players may top up to the starting stack; false by default."),
    **_whole(
        "turn_seconds",
        "The time to act. By default there is no clock.",
        integer("The time to act; null with no clock.", null=True),
    ),
    **_whole(
        "auto_deal_seconds",
        "The pause before a hand deals itself. By default someone has to ask.",
        integer("The pause between hands; null if someone has to deal.", null=True),
    ),
    **_flag("sandbox", "Allows a `seed` and scripted deals; false by default."),
    **_whole(
        "seed",
        "Sandbox only: fixes the decks, names, styles and computer players.",
        Output("Only the host sees it.", {"type": "integer", "format": "int64"}, null=True),
    ),
}

_Asked: Any = Schema.from_dict({name: setting.asked for name, setting in SETTINGS.items()})
_Shown: Any = Schema.from_dict({name: setting.shown for name, setting in SETTINGS.items()})


class TableRequest(Request, _Asked):  # type: ignore[misc]
    """A table's settings, all optional. Null is the same as leaving one out."""

    MISTAKES: ClassVar = {
        "settings": "Send the settings themselves, at the top of the body.",
        "seats": "The number of seats is `size`.",
    }

    @post_load
    def _options(self, data: dict[str, Any], **kwargs: Any) -> Options:
        return Options(**data)


class TableSettings(Reply, _Shown):  # type: ignore[misc]
    """How a table was set up, with every default filled in."""
