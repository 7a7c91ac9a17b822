"""A table's settings, as they are asked for and as they are shown.

`holdem.Options` has their defaults and ranges. Here each has its words, once for both schemas.
"""

from copy import copy
from decimal import Decimal
from functools import partial
from typing import Any, ClassVar, NamedTuple

from marshmallow import Schema, post_load

from api.schemas import terms
from api.schemas.inputs import Choice, Flag, Input, ListOf, Name, Request, Text, Whole
from api.schemas.outputs import Field, Reply, balance, boolean, chips, integer, many, string, term
from holdem import Options
from holdem.hand.positions import MAX_SEATS
from holdem.limits import Limits
from holdem.table.settings import FIXED, LIMITS


class Setting(NamedTuple):
    asked: Input
    shown: Field


def whole(limits: Limits, name: str, asked: str, shown: Field) -> dict[str, Setting]:
    return {name: Setting(Whole(asked, *limits.ranges[name]), shown)}


def _flag(name: str, asked: str) -> dict[str, Setting]:
    return {name: Setting(Flag(asked), boolean())}


_whole = partial(whole, LIMITS)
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
            "Their styles in seat order. Alone, it sets their number too. By default they are "
            "drawn, and never `expert` or `shark`.",
            Choice("", terms.STYLE_INPUT),
            0,
            MAX_SEATS - 1,
        ),
        many(term(terms.STYLE), "When the table opened. `seats` has today's."),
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
    "ante_by": Setting(
        Choice(
            "`everyone` by default. With `big_blind`, that player pays one `ante` for the table.",
            terms.ANTE_BY_INPUT,
        ),
        term(terms.ANTE_BY),
    ),
    **_whole("starting_stack", "100 big blinds by default.", chips()),
    **_whole("min_buy_in", "The least to sit down with; `starting_stack` by default.", chips()),
    **_whole("max_buy_in", "The most to sit down with, or rebuy to; likewise.", chips()),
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
    **_flag("rebuys", "Whether players may add to their stacks; false by default."),
    **_flag("missed_blinds", "Whether those who miss their blinds owe them; false by default."),
    **_flag("straddles", "Whether a seat may choose to `straddle`; false by default."),
    **_flag("mucking", "Whether a beaten hand may stay hidden at a showdown; false by default."),
    **_flag("run_it_twice", "Whether an all-in may have two boards; false by default."),
    **_flag(
        "bots_give_way",
        "Whether a computer player gives up its seat to a person at a full table. "
        "By default they do at a private one.",
    ),
    **_flag("chat", "Whether those who are seated may post messages; true by default."),
    **_flag(
        "live_coach",
        "Whether people get recommendations while they play one another; false by default.",
    ),
    **_whole(
        "turn_seconds",
        "The time to act. By default there is no clock.",
        integer("The time to act; null with no clock.", null=True),
    ),
    **_whole(
        "time_bank_seconds",
        "Each person's reserve, spent once `turn_seconds` run out, and given a second a hand.",
        integer("Each person's full time bank; null with none.", null=True),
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
        balance("Only the host sees it.", null=True),
    ),
}

_Asked: Any = Schema.from_dict({name: setting.asked for name, setting in SETTINGS.items()})
_Shown: Any = Schema.from_dict({name: setting.shown for name, setting in SETTINGS.items()})


class TableRequest(Request, _Asked):  # type: ignore[misc]
    """A table's settings, all optional. Null is the same as leaving one out."""

    MISTAKES: ClassVar = {
        "settings": "Send the settings themselves, at the top of the body.",
        "seats": "The number of seats is `size`.",
        "stakes": "The stakes are `small_blind` and `big_blind`.",
    }

    @post_load
    def _options(self, data: dict[str, Any], **kwargs: Any) -> Options:
        return Options(**data)


class TableSettings(Reply, _Shown):  # type: ignore[misc]
    """How a table was set up, with every default filled in."""


# What null switches each of these to.
_OFF = {
    **dict.fromkeys(("turn_seconds", "time_bank_seconds", "auto_deal_seconds")),
    **{name: False for name, setting in SETTINGS.items() if isinstance(setting.asked, Flag)},
    "mixed_hands": None,
    "ante": Decimal(0),
}


def _changing(name: str) -> Input:
    field = copy(SETTINGS[name].asked)
    field.metadata = {
        **field.metadata,
        "description": "Null switches it off." if name in _OFF else "A new value.",
    }
    return field


_Changed: Any = Schema.from_dict({name: _changing(name) for name in SETTINGS if name not in FIXED})


class TableChangeRequest(Request, _Changed):  # type: ignore[misc]
    """What to change, of the settings that `TableRequest` describes. The rest stay as they are."""

    MISTAKES: ClassVar = {
        **dict.fromkeys(FIXED, "It is settled when a table opens, and can't be changed."),
        "settings": TableRequest.MISTAKES["settings"],
    }
    NULL_MEANS: ClassVar = _OFF

    host_id = Text("A seated person, to be the host.", "[!-~]{1,64}", "a seat's `player_id`")
    paused = Flag("While it is, clocks stop and no hand is dealt. Actions are still taken.")

    @post_load
    def _sort(self, data: dict[str, Any], **kwargs: Any) -> dict[str, Any]:
        others = {name: data.pop(name, None) for name in ("host_id", "paused")}
        return {"settings": data, **others}
