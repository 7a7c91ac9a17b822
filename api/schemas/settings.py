"""A table's settings, as they are asked for, changed and shown.

`holdem.Options` has their defaults and ranges. The first sentence of a request's description says
what a setting is, and the other schemas repeat it.
"""

from decimal import Decimal
from typing import Any, ClassVar

from marshmallow import post_load

from api.schemas import terms
from api.schemas.inputs import Boolean, Choice, Id, Integer, ListOf, Name, Request
from api.schemas.outputs import Field, Reply, balance, boolean, chips, integer, many, string, term
from holdem import Options
from holdem.hand.positions import MAX_SEATS
from holdem.table.settings import FIXED, LIMITS


def _integer(name: str, description: str) -> Integer:
    return Integer(description, *LIMITS.ranges[name])


class _Settings(Request):
    MISTAKES: ClassVar = {
        "settings": "Send the settings themselves, at the top of the body.",
        "seats": "The number of seats is `size`.",
        "stakes": "The stakes are `small_blind` and `big_blind`.",
    }

    name = Name("The name that players see. One is made up by default.")
    size = _integer("size", "The number of seats. 6 by default.")
    bots = _integer(
        "bots",
        "The number of computer players at the opening. They take the highest seats, and by "
        "default every seat but yours.",
    )
    bot_styles = ListOf(
        "The styles of the computer players at the opening, in seat order. Without `bots`, "
        "it also sets their number. By default they are random, and never `expert` or `shark`.",
        Choice("", terms.STYLE),
        0,
        MAX_SEATS - 1,
    )
    structure = Choice(
        "The betting structure, where `mixed` alternates no-limit and fixed-limit. "
        "`no_limit` by default.",
        terms.TABLE_STRUCTURE,
    )
    small_blind = _integer(
        "small_blind",
        "The small blind, in chips. Half the big blind by default, or 5 if neither is given.",
    )
    big_blind = _integer("big_blind", "The big blind, in chips. Twice the small blind by default.")
    ante = _integer("ante", "The ante, in chips. 0 by default.")
    ante_by = Choice(
        "Whether every player pays the ante, or the big blind pays one for the table. "
        "`everyone` by default.",
        terms.ANTE_BY,
    )
    starting_stack = _integer(
        "starting_stack", "The usual buy-in, in chips. 100 big blinds by default."
    )
    min_buy_in = _integer("min_buy_in", "The smallest buy-in. `starting_stack` by default.")
    max_buy_in = _integer(
        "max_buy_in",
        "The largest buy-in, and the most that a rebuy can reach. `starting_stack` by default.",
    )
    mixed_hands = _integer(
        "mixed_hands",
        "At a mixed table, the hands before the structure changes. One orbit by default.",
    )
    limit_small_blind = _integer(
        "limit_small_blind",
        "At a mixed table, the small blind of fixed-limit hands. Twice `small_blind` by default.",
    )
    limit_big_blind = _integer(
        "limit_big_blind",
        "At a mixed table, the big blind of fixed-limit hands. Twice `big_blind` by default.",
    )
    visibility = Choice(
        "Whether it is in the lobby, or needs its `invite`. `private` by default.", terms.VISIBILITY
    )
    rebuys = Boolean("Whether players may add to their stacks. False by default.")
    missed_blinds = Boolean("Whether players must post blinds they missed. False by default.")
    straddles = Boolean("Whether a seat may choose to `straddle`. False by default.")
    mucking = Boolean("Whether a beaten hand may stay hidden at a showdown. False by default.")
    run_it_twice = Boolean("Whether an all-in may have two boards. False by default.")
    bots_give_way = Boolean(
        "Whether a computer player gives up its seat to a person at a full table. "
        "By default, true at a private table."
    )
    chat = Boolean("Whether seated players may post messages. True by default.")
    live_coach = Boolean(
        "Whether the coach answers during a hand against other people. False by default."
    )
    turn_seconds = _integer("turn_seconds", "The time to act. By default there is no clock.")
    time_bank_seconds = _integer(
        "time_bank_seconds",
        "Each person's extra time, used once `turn_seconds` run out. It refills by a second a "
        "hand. By default there is none.",
    )
    auto_deal_seconds = _integer(
        "auto_deal_seconds",
        "The pause before the next hand is dealt automatically. By default someone has to deal.",
    )
    sandbox = Boolean("Whether a `seed` and scripted deals are allowed. False by default.")
    seed = _integer(
        "seed", "In a sandbox, the number that decides the cards and the computer players' choices."
    )
    club_id = Id(
        "The club whose game this is. Its members need no invite, its admins have the host's "
        "controls, and `bots` is 0 by default. You have to be a member.",
        "a club's `id`",
    )


SETTINGS = _Settings._declared_fields


class TableRequest(_Settings):
    """A table's settings, all optional. Null is the same as leaving one out."""

    @post_load
    def _options(self, data: dict[str, Any], **kwargs: Any) -> Options:
        return Options(**data)


class TableChangeRequest(_Settings):
    """The settings to change. The rest stay as they are. A table's `settings` can be sent whole."""

    NULL_MEANS: ClassVar = {
        **dict.fromkeys(("turn_seconds", "time_bank_seconds", "auto_deal_seconds", "mixed_hands")),
        **{name: False for name, field in SETTINGS.items() if isinstance(field, Boolean)},
        "ante": Decimal(0),
    }

    host_id = Id("Make this seated person the host.", "a seat's `player_id`")
    paused = Boolean("While paused, clocks stop and no hand is dealt. Players can still act.")

    def on_bind_field(self, name: str, field: Field) -> None:
        if name in FIXED:
            _describe(name, field, "It can't be changed, so only its present value is accepted.")
        elif name in SETTINGS:
            _describe(name, field, "Null switches it off." if name in self.NULL_MEANS else "")

    @post_load
    def _sort(self, data: dict[str, Any], **kwargs: Any) -> dict[str, Any]:
        others = {name: data.pop(name, None) for name in ("host_id", "paused")}
        return {"settings": data, **others}


class TableSettings(Reply):
    """How a table was set up, with every default filled in."""

    name = string()
    size = integer()
    bots = integer()
    bot_styles = many(term(terms.STYLE), "`seats` has the current ones.")
    structure = term(terms.TABLE_STRUCTURE)
    small_blind = chips()
    big_blind = chips()
    ante = chips()
    ante_by = term(terms.ANTE_BY)
    starting_stack = chips()
    min_buy_in = chips()
    max_buy_in = chips()
    mixed_hands = integer("Null for one orbit, or if the table is not mixed.", null=True)
    limit_small_blind = chips("Null unless the table is mixed.", null=True)
    limit_big_blind = chips("Null unless the table is mixed.", null=True)
    visibility = term(terms.VISIBILITY)
    rebuys = boolean()
    missed_blinds = boolean()
    straddles = boolean()
    mucking = boolean()
    run_it_twice = boolean()
    bots_give_way = boolean()
    chat = boolean()
    live_coach = boolean()
    turn_seconds = integer("Null with no clock.", null=True)
    time_bank_seconds = integer("Null with no time bank.", null=True)
    auto_deal_seconds = integer("Null if someone has to deal.", null=True)
    sandbox = boolean()
    seed = balance("Only the host sees it.", null=True)
    club_id = string(null=True)

    def on_bind_field(self, name: str, field: Field) -> None:
        _describe(name, field, field.metadata.get("description", ""))


def _describe(name: str, field: Field, more: str) -> None:
    meaning = SETTINGS[name].metadata["description"].partition(". ")[0].rstrip(".")
    field.metadata = {**field.metadata, "description": f"{meaning}. {more}".strip()}
