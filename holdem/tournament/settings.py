"""How a tournament is set up, and what its defaults are."""

from collections.abc import Mapping
from datetime import datetime
from typing import Annotated, Any, Self

from msgspec.structs import asdict, replace

from holdem.errors import InvalidInput
from holdem.hand.positions import MAX_SEATS
from holdem.hand.structures import AnteBy
from holdem.limits import Between, Limits
from holdem.players import SOLVER_STYLES, Style
from holdem.table.settings import (
    MAX_BLIND,
    CommonSettings,
    bot_styles,
    check_styles_and_seed,
    made_up_name,
)
from holdem.tournament import levels, payouts
from holdem.tournament.levels import Level

MAX_ENTRANTS = 1000
# Experts and sharks decide one at a time, and tables of more could not keep pace with a person's.
MAX_SOLVER_BOTS = 50
LEVEL_HANDS = 10
TURN_SECONDS, AUTO_DEAL_SECONDS = 30, 3  # where one player could otherwise hold up the rest


class _AsGiven(CommonSettings, frozen=True, kw_only=True):
    size: Annotated[int, Between(2, MAX_ENTRANTS)] = 9
    play: bool = True  # whether the host is an entrant
    table_size: Annotated[int, Between(2, MAX_SEATS)] = 9
    # Small enough that all the chips, of every re-entry, are an exact number in JavaScript.
    starting_stack: Annotated[int, Between(1, MAX_BLIND)] = 1500
    ante_by: AnteBy = "big_blind"
    level_hands: Annotated[int | None, Between(1, 1000)] = None
    level_seconds: Annotated[int | None, Between(1, 86_400)] = None
    starts_at: datetime | None = None
    late_levels: Annotated[int, Between(0, levels.MAX_LEVELS)] = 0
    reentries: Annotated[int, Between(0, 100)] = 0
    buy_in: Annotated[int, Between(0, MAX_BLIND)] = 100
    payouts: tuple[int, ...] | None = None  # by default they follow the size of the field


class TournamentOptions(_AsGiven, frozen=True, kw_only=True):
    """What a host asks for. Whatever is None is worked out from the rest."""

    name: str | None = None
    bots: Annotated[int | None, Between(0, MAX_ENTRANTS)] = None
    bot_styles: tuple[Style, ...] | None = None
    levels: tuple[Level, ...] | None = None

    def __post_init__(self) -> None:
        LIMITS.check(asdict(self))
        check_styles_and_seed(self.bot_styles, self.seed, self.sandbox)
        if (count := sum(s in SOLVER_STYLES for s in self.bot_styles or ())) > MAX_SOLVER_BOTS:
            raise InvalidInput(
                "bot_styles",
                f"A tournament takes {MAX_SOLVER_BOTS} experts and sharks in all, not {count}. "
                "Fill the other places with other styles.",
            )
        if self.levels is not None:
            levels.check(self.levels)
        if self.payouts is not None:
            payouts.check(self.payouts)
        if self.level_hands and self.level_seconds:
            raise InvalidInput("level_seconds", "Give `level_hands` or `level_seconds`, not both.")


LIMITS = Limits.of(TournamentOptions)


class TournamentSettings(_AsGiven, frozen=True, kw_only=True):
    name: str
    bot_styles: tuple[Style, ...]
    levels: tuple[Level, ...]

    @classmethod
    def of(cls, options: TournamentOptions) -> Self:
        ladder = levels.standard(options.starting_stack, options.size, options.ante_by)
        room = options.size - options.play
        settings = cls(
            **{name: getattr(options, name) for name in _AsGiven.__struct_fields__},
            name=options.name or made_up_name(options.seed),
            bot_styles=bot_styles(options, options.bots, options.bot_styles, room),
            levels=options.levels or ladder,
        )
        if not options.level_seconds:
            settings = replace(settings, level_hands=options.level_hands or LEVEL_HANDS)
        return settings.with_clocks() if options.level_seconds or options.starts_at else settings

    def changed(self, changes: Mapping[str, Any]) -> Self:
        """With these values, where None is the default. Standard levels follow a new stack."""
        if changes.get("club_id", self.club_id) != self.club_id:
            raise InvalidInput("club_id", "This can't be changed. Hold another tournament.")
        given = asdict(self)
        if self.levels == levels.standard(self.starting_stack, self.size, self.ante_by):
            given["levels"] = None
        if changes.get("level_hands") or changes.get("level_seconds"):
            given["level_hands"] = given["level_seconds"] = None
        if changes.get("sandbox") is False:
            given["seed"] = None
        given |= {"bot_styles": None, **changes}
        options = TournamentOptions(**{n: value for n, value in given.items() if value is not None})
        if not changes.keys() & {"bots", "bot_styles"}:
            options = replace(options, bot_styles=self.bot_styles[: options.size - options.play])
        return self.of(options)

    @property
    def bots(self) -> int:
        return len(self.bot_styles)

    @property
    def has_clocks(self) -> bool:
        return self.turn_seconds is not None or self.auto_deal_seconds is not None

    def with_clocks(self) -> Self:
        pause = AUTO_DEAL_SECONDS if self.auto_deal_seconds is None else self.auto_deal_seconds
        return replace(
            self, turn_seconds=self.turn_seconds or TURN_SECONDS, auto_deal_seconds=pause
        )
