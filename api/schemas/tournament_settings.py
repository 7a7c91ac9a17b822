"""A tournament's settings, as they are asked for, changed and shown."""

from typing import Any, ClassVar

from marshmallow import post_load

from api.schemas import inputs, terms
from api.schemas.inputs import Boolean, Choice, DateTime, InputObject, Integer, ListOf, Request
from api.schemas.outputs import (
    Reply,
    balance,
    boolean,
    chips,
    integer,
    many,
    string,
    term,
    timestamp,
)
from api.schemas.settings import SETTINGS, TableRequest
from holdem.tournament.levels import MAX_LEVELS, Level
from holdem.tournament.settings import LIMITS, MAX_ENTRANTS, MAX_SOLVER_BOTS, TournamentOptions

_MAX_BLIND = 10**12
_CLOCKS = (
    "by default if there is `level_seconds` or `starts_at`, or if several people play at several "
    "tables outside a sandbox. Otherwise there is none by default."
)


class LevelInput(InputObject):
    """The blinds of one level, and its ante if it has one."""

    SHAPE = "`small_blind`, `big_blind` and perhaps `ante`, or 25/50/5 in a form"

    small_blind = Integer("", 1, _MAX_BLIND, required=True)
    big_blind = Integer("", 1, _MAX_BLIND, required=True)
    ante = Integer("", 0, _MAX_BLIND, allow_none=False)

    def split(self, text: str) -> dict[str, str]:
        return dict(zip(self.fields, text.split("/", 2), strict=False))

    @post_load
    def _level(self, data: dict[str, Any], **kwargs: Any) -> Level:
        return Level(**data)


def _integer(name: str, description: str) -> Integer:
    return Integer(description, *LIMITS.ranges[name])


class _TournamentSettings(Request):
    MAX_BYTES = inputs.MAX_BYTES_WITH_LISTS
    MISTAKES: ClassVar = {
        "settings": TableRequest.MISTAKES["settings"],
        **dict.fromkeys(("small_blind", "big_blind", "ante"), "The stakes are in `levels`."),
    }

    name = SETTINGS["name"]
    structure = SETTINGS["structure"]
    visibility = SETTINGS["visibility"]
    chat = SETTINGS["chat"]
    live_coach = SETTINGS["live_coach"]
    time_bank_seconds = SETTINGS["time_bank_seconds"]
    sandbox = SETTINGS["sandbox"]
    seed = SETTINGS["seed"]
    club_id = SETTINGS["club_id"]
    size = _integer("size", "The most players; 9 by default.")
    play = Boolean("Whether the host is an entrant; true by default. With false they only run it.")
    table_size = _integer("table_size", "The seats at each table; 9 by default.")
    bots = _integer(
        "bots",
        "Computer players; by default enough to fill it. Until the start they give way to people, "
        "so send fewer, or `starts_at`, to wait for friends.",
    )
    bot_styles = ListOf(
        "The computer players' styles. Without `bots`, it also sets their number. By default they "
        "are random, and never `expert` or `shark`, of which there may be "
        f"{MAX_SOLVER_BOTS} in all.",
        Choice("", terms.STYLE),
        0,
        MAX_ENTRANTS,
    )
    starting_stack = _integer("starting_stack", "Each entrant's chips; 1,500 by default.")
    levels = ListOf(
        "The blind levels, which may not fall. By default they suit the starting stack.",
        inputs.Nested("", LevelInput),
        1,
        MAX_LEVELS,
    )
    ante_by = Choice("Who pays the ante; `big_blind` by default.", terms.ANTE_BY)
    level_hands = _integer(
        "level_hands", "The hands in a level, counted at the fastest table; 10 by default."
    )
    level_seconds = _integer("level_seconds", "The seconds in a level, in place of `level_hands`.")
    turn_seconds = _integer("turn_seconds", f"The time to act. It is 30 {_CLOCKS}")
    auto_deal_seconds = _integer("auto_deal_seconds", f"The pause between hands. It is 3 {_CLOCKS}")
    starts_at = DateTime(
        "When it starts; by default once it is full. The host may start it sooner."
    )
    late_levels = _integer("late_levels", "The levels of late registration; 0 by default.")
    reentries = _integer(
        "reentries", "The re-entries for each player, during `late_levels`; 0 by default."
    )
    buy_in = _integer(
        "buy_in", "What each entry adds to the prize pool, in play money; 100 by default."
    )
    payouts = ListOf(
        "Whole percentages that add up to 100, the largest first. By default they follow the "
        "size of the field: 50, 30 and 20 for nine.",
        Integer("", 1, 100),
        1,
        100,
    )


class TournamentRequest(_TournamentSettings):
    """A tournament's settings, all optional. Null is the same as leaving one out."""

    @post_load
    def _options(self, data: dict[str, Any], **kwargs: Any) -> TournamentOptions:
        return TournamentOptions(**_frozen(data))


class BlindLevel(Reply):
    """The stakes of one level."""

    small_blind = chips()
    big_blind = chips()
    ante = chips()


class TournamentSettings(Reply):
    """How a tournament was set up, with every default filled in."""

    name = string()
    structure = term(terms.TABLE_STRUCTURE)
    visibility = term(terms.VISIBILITY)
    chat = boolean()
    live_coach = boolean()
    time_bank_seconds = integer("Null with no time bank.", null=True)
    sandbox = boolean()
    seed = balance("Only the host sees it.", null=True)
    club_id = string(null=True)
    size = integer()
    play = boolean("Whether the host is an entrant.")
    table_size = integer()
    bots = integer("As asked for, before any gave way.")
    bot_styles = many(term(terms.STYLE), "As asked for, before any gave way.")
    starting_stack = chips()
    levels = many(BlindLevel, "After the last one listed, the blinds rise by half at each level.")
    ante_by = term(terms.ANTE_BY)
    level_hands = integer("Null where levels go by time.", null=True)
    level_seconds = integer("Null where levels go by hands.", null=True)
    turn_seconds = integer(null=True)
    auto_deal_seconds = integer(null=True)
    starts_at = timestamp(null=True)
    late_levels = integer()
    reentries = integer()
    buy_in = chips()
    payouts = many(integer(), "As asked for, or else the usual ones for the field as it is now.")


class TournamentChangeRequest(_TournamentSettings):
    """What to change. The rest stays as it is, except that default `levels` follow the stack.

    Null switches off `chat`, `live_coach`, a clock, `starts_at` or the `seed`, and brings back the
    default `levels` or `payouts`. Once others have entered, it can't become a `sandbox`.
    """

    NULL_MEANS: ClassVar = {
        **{name: None for name, shown in TournamentSettings().fields.items() if shown.allow_none},
        "levels": None,
        "payouts": None,
        "chat": False,
        "live_coach": False,
    }

    paused = Boolean(
        "After the start only. While it is true, all clocks stop and no hand is dealt."
    )

    @post_load
    def _changes(self, data: dict[str, Any], **kwargs: Any) -> dict[str, Any]:
        return _frozen(data)


def _frozen(data: dict[str, Any]) -> dict[str, Any]:
    return {name: tuple(each) if isinstance(each, list) else each for name, each in data.items()}
