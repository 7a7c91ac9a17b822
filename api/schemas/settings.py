"""A table's settings, as they are asked for and as they are shown.

`holdem.Options` has their defaults and ranges. Here each has its description, once for all schemas.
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


def _explained(field: Field, setting: Setting, more: str = "") -> Field:
    """A copy that says what the setting is, in the first sentence of what a request is told."""
    meaning = setting.asked.metadata["description"].partition(". ")[0].rstrip(".")
    field = copy(field)
    field.metadata = {**field.metadata, "description": f"{meaning}. {more}".strip()}
    return field


_whole = partial(whole, LIMITS)
_IF_MIXED = "Null unless the table is mixed."

SETTINGS = {
    "name": Setting(Name("The name that players see. One is made up by default."), string()),
    **_whole("size", "The number of seats. 6 by default.", integer()),
    **_whole(
        "bots",
        "The number of computer players at the opening. They take the highest seats, and by "
        "default every seat but yours.",
        integer(),
    ),
    "bot_styles": Setting(
        ListOf(
            "The styles of the computer players at the opening, in seat order. Without `bots`, "
            "it also sets their number. By default they are random, and never `expert` or `shark`.",
            Choice("", terms.STYLE),
            0,
            MAX_SEATS - 1,
        ),
        many(term(terms.STYLE), "`seats` has the current ones."),
    ),
    "structure": Setting(
        Choice(
            "The betting structure, where `mixed` alternates no-limit and fixed-limit. "
            "`no_limit` by default.",
            terms.TABLE_STRUCTURE,
        ),
        term(terms.TABLE_STRUCTURE),
    ),
    **_whole(
        "small_blind",
        "The small blind, in chips. Half the big blind by default, or 5 if neither is given.",
        chips(),
    ),
    **_whole("big_blind", "The big blind, in chips. Twice the small blind by default.", chips()),
    **_whole("ante", "The ante, in chips. 0 by default.", chips()),
    "ante_by": Setting(
        Choice(
            "Whether every player pays the ante, or the big blind pays one for the table. "
            "`everyone` by default.",
            terms.ANTE_BY,
        ),
        term(terms.ANTE_BY),
    ),
    **_whole("starting_stack", "The usual buy-in, in chips. 100 big blinds by default.", chips()),
    **_whole("min_buy_in", "The smallest buy-in. `starting_stack` by default.", chips()),
    **_whole(
        "max_buy_in",
        "The largest buy-in, and the most that a rebuy can reach. `starting_stack` by default.",
        chips(),
    ),
    **_whole(
        "mixed_hands",
        "At a mixed table, the hands before the structure changes. One orbit by default.",
        integer("Null for one orbit, or if the table is not mixed.", null=True),
    ),
    **_whole(
        "limit_small_blind",
        "At a mixed table, the small blind of fixed-limit hands. Twice `small_blind` by default.",
        chips(_IF_MIXED, null=True),
    ),
    **_whole(
        "limit_big_blind",
        "At a mixed table, the big blind of fixed-limit hands. Twice `big_blind` by default.",
        chips(_IF_MIXED, null=True),
    ),
    "visibility": Setting(
        Choice(
            "Whether it is in the lobby, or needs its `invite`. `private` by default.",
            terms.VISIBILITY,
        ),
        term(terms.VISIBILITY),
    ),
    **_flag("rebuys", "Whether players may add to their stacks. False by default."),
    **_flag("missed_blinds", "Whether players must post blinds they missed. False by default."),
    **_flag("straddles", "Whether a seat may choose to `straddle`. False by default."),
    **_flag("mucking", "Whether a beaten hand may stay hidden at a showdown. False by default."),
    **_flag("run_it_twice", "Whether an all-in may have two boards. False by default."),
    **_flag(
        "bots_give_way",
        "Whether a computer player gives up its seat to a person at a full table. "
        "By default, true at a private table.",
    ),
    **_flag("chat", "Whether seated players may post messages. True by default."),
    **_flag(
        "live_coach",
        "Whether the coach answers during a hand against other people. False by default.",
    ),
    **_whole(
        "turn_seconds",
        "The time to act. By default there is no clock.",
        integer("Null with no clock.", null=True),
    ),
    **_whole(
        "time_bank_seconds",
        "Each person's extra time, used once `turn_seconds` run out. It refills by a second a "
        "hand. By default there is none.",
        integer("Null with no time bank.", null=True),
    ),
    **_whole(
        "auto_deal_seconds",
        "The pause before the next hand is dealt automatically. By default someone has to deal.",
        integer("Null if someone has to deal.", null=True),
    ),
    **_flag("sandbox", "Whether a `seed` and scripted deals are allowed. False by default."),
    **_whole(
        "seed",
        "In a sandbox, the number that decides the cards and the computer players' choices.",
        balance("Only the host sees it.", null=True),
    ),
    "club_id": Setting(
        Text(
            "The club whose game this is. Its members need no invite, its admins have the host's "
            "controls, and `bots` is 0 by default. You have to be a member.",
            "[!-~]{1,64}",
            "a club's `id`",
        ),
        string(null=True),
    ),
}

_Asked: Any = Schema.from_dict({name: setting.asked for name, setting in SETTINGS.items()})
_Shown: Any = Schema.from_dict(
    {
        name: _explained(each.shown, each, each.shown.metadata.get("description", ""))
        for name, each in SETTINGS.items()
    }
)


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


def _changing(name: str) -> Field:
    more = "Null switches it off." if name in _OFF else ""
    if name in FIXED:
        more = "It can't be changed, so only its present value is accepted."
    return _explained(SETTINGS[name].asked, SETTINGS[name], more)


_Changed: Any = Schema.from_dict({name: _changing(name) for name in SETTINGS})


class TableChangeRequest(Request, _Changed):  # type: ignore[misc]
    """The settings to change. The rest stay as they are. A table's `settings` can be sent whole."""

    MISTAKES: ClassVar = TableRequest.MISTAKES
    NULL_MEANS: ClassVar = _OFF

    host_id = Text("Make this seated person the host.", "[!-~]{1,64}", "a seat's `player_id`")
    paused = Flag("While paused, clocks stop and no hand is dealt. Players can still act.")

    @post_load
    def _sort(self, data: dict[str, Any], **kwargs: Any) -> dict[str, Any]:
        others = {name: data.pop(name, None) for name in ("host_id", "paused")}
        return {"settings": data, **others}
