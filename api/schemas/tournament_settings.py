"""A tournament's settings, as they are asked for and as they are shown."""

from functools import partial
from typing import Any, ClassVar

from marshmallow import Schema, ValidationError, post_load

from api.schemas import settings, terms
from api.schemas.inputs import (
    MAX_BYTES_FOR_A_FIELD,
    Choice,
    Flag,
    Input,
    ListOf,
    Moment,
    Request,
    Whole,
    quote,
)
from api.schemas.outputs import Reply, boolean, chips, integer, many, moment, term
from api.schemas.settings import Setting, whole
from holdem.tournament.levels import MAX_LEVELS, Level
from holdem.tournament.settings import LIMITS, MAX_ENTRANTS, MAX_THINKERS, TournamentOptions

_MOST_BLIND = 10**12


class LevelInput(Input):
    """As text, 25/50 or, with an ante, 25/50/5."""

    _PARTS: ClassVar = {
        "small_blind": Whole("", 1, _MOST_BLIND),
        "big_blind": Whole("", 1, _MOST_BLIND),
        "ante": Whole("", 0, _MOST_BLIND),
    }

    def __init__(self) -> None:
        parts = {name: part.metadata for name, part in self._PARTS.items()}
        schema = {
            "title": "LevelInput",
            "description": "The blinds of one level, and its ante if it has one.",
            "type": "object",
            "properties": parts,
            "required": ["small_blind", "big_blind"],
            "additionalProperties": False,
        }
        super().__init__("", {"term": schema})

    def from_text(self, text: str) -> Any:
        texts = text.split("/")
        if len(texts) > len(self._PARTS):
            return text
        return {
            n: part.from_text(t) for (n, part), t in zip(self._PARTS.items(), texts, strict=False)
        }

    def check(self, value: Any) -> Level:
        if (
            not isinstance(value, dict)
            or not {"small_blind", "big_blind"} <= value.keys() <= self._PARTS.keys()
        ):
            raise ValidationError(
                f"Give `small_blind`, `big_blind` and perhaps `ante`, or 25/50/5 in a form, "
                f"not {quote(value)}."
            )
        return Level(**{name: self._PARTS[name].check(chips) for name, chips in value.items()})


class BlindLevel(Reply):
    """The stakes of one level."""

    small_blind = chips()
    big_blind = chips()
    ante = chips()


_whole = partial(whole, LIMITS)
_AS_FOR_A_TABLE = (
    "name",
    "structure",
    "visibility",
    "chat",
    "live_coach",
    "time_bank_seconds",
    "sandbox",
    "seed",
    "club_id",
)
_CLOCKS = (
    "by default if there is `level_seconds` or `starts_at`, or if several people play at several "
    "tables outside a sandbox. Otherwise there is none by default."
)

SETTINGS = {
    **{name: settings.SETTINGS[name] for name in _AS_FOR_A_TABLE},
    **_whole("size", "The most players; 9 by default.", integer()),
    "play": Setting(
        Flag("Whether the host is an entrant; true by default. With false they only run it."),
        boolean("Whether the host is an entrant."),
    ),
    **_whole("table_size", "The seats at each table; 9 by default.", integer()),
    **_whole(
        "bots",
        "Computer players; by default enough to fill it. Until the start they give way to people, "
        "so send fewer, or `starts_at`, to wait for friends.",
        integer("As asked for, before any gave way."),
    ),
    "bot_styles": Setting(
        ListOf(
            "The computer players' styles. Without `bots`, it also sets their number. By default "
            "they are random, and never `expert` or `shark`, "
            f"of which there may be {MAX_THINKERS} in all.",
            Choice("", terms.STYLE),
            0,
            MAX_ENTRANTS,
        ),
        many(term(terms.STYLE), "As asked for, before any gave way."),
    ),
    **_whole("starting_stack", "Each entrant's chips; 1,500 by default.", chips()),
    "levels": Setting(
        ListOf(
            "The blind levels, which may not fall. By default they suit the starting stack.",
            LevelInput(),
            1,
            MAX_LEVELS,
        ),
        many(BlindLevel, "After the last one listed, the blinds rise by half at each level."),
    ),
    "ante_by": Setting(
        Choice("Who pays the ante; `big_blind` by default.", terms.ANTE_BY),
        term(terms.ANTE_BY),
    ),
    **_whole(
        "level_hands",
        "The hands in a level, counted at the fastest table; 10 by default.",
        integer("Null where levels go by time.", null=True),
    ),
    **_whole(
        "level_seconds",
        "The seconds in a level, in place of `level_hands`.",
        integer("Null where levels go by hands.", null=True),
    ),
    **_whole("turn_seconds", f"The time to act. It is 30 {_CLOCKS}", integer(null=True)),
    **_whole(
        "auto_deal_seconds", f"The pause between hands. It is 3 {_CLOCKS}", integer(null=True)
    ),
    "starts_at": Setting(
        Moment("When it starts; by default once it is full. The host may start it sooner."),
        moment(null=True),
    ),
    **_whole("late_levels", "The levels of late registration; 0 by default.", integer()),
    **_whole(
        "reentries",
        "The re-entries for each player, during `late_levels`; 0 by default.",
        integer(),
    ),
    **_whole(
        "buy_in", "What each entry adds to the prize pool, in play money; 100 by default.", chips()
    ),
    "payouts": Setting(
        ListOf(
            "Whole percentages that add up to 100, the largest first. By default they follow the "
            "size of the field: 50, 30 and 20 for nine.",
            Whole("", 1, 100),
            1,
            100,
        ),
        many(integer(), "As asked for, or else the usual ones for the field as it is now."),
    ),
}

_Asked: Any = Schema.from_dict({name: setting.asked for name, setting in SETTINGS.items()})
_Shown: Any = Schema.from_dict({name: setting.shown for name, setting in SETTINGS.items()})


class TournamentRequest(Request, _Asked):  # type: ignore[misc]
    """A tournament's settings, all optional. Null is the same as leaving one out."""

    MAX_BYTES = MAX_BYTES_FOR_A_FIELD
    MISTAKES: ClassVar = {
        "settings": settings.TableRequest.MISTAKES["settings"],
        **dict.fromkeys(("small_blind", "big_blind", "ante"), "The stakes are in `levels`."),
    }

    @post_load
    def _options(self, data: dict[str, Any], **kwargs: Any) -> TournamentOptions:
        return TournamentOptions(**_frozen(data))


class TournamentChangeRequest(Request, _Asked):  # type: ignore[misc]
    """What to change. The rest stays as it is, except that default `levels` follow the stack.

    Null switches off `chat`, `live_coach`, a clock, `starts_at` or the `seed`, and brings back the
    default `levels` or `payouts`. Once others have entered, it can't become a `sandbox`.
    """

    MAX_BYTES, MISTAKES = TournamentRequest.MAX_BYTES, TournamentRequest.MISTAKES
    NULL_MEANS: ClassVar = {
        **{name: None for name, setting in SETTINGS.items() if setting.shown.allow_none},
        "levels": None,
        "payouts": None,
        "chat": False,
        "live_coach": False,
    }

    paused = Flag("After the start only. While it is true, all clocks stop and no hand is dealt.")

    @post_load
    def _changes(self, data: dict[str, Any], **kwargs: Any) -> dict[str, Any]:
        return _frozen(data)


def _frozen(data: dict[str, Any]) -> dict[str, Any]:
    return {name: tuple(each) if isinstance(each, list) else each for name, each in data.items()}


class TournamentSettings(Reply, _Shown):  # type: ignore[misc]
    """How a tournament was set up, with every default filled in."""
