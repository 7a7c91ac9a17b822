"""How a table is set up, and what its defaults are."""

from collections.abc import Mapping
from typing import Annotated, Any, Literal, Self, TypeAlias

from msgspec import Struct
from msgspec.structs import asdict, force_setattr, replace

from holdem.bots.styles import require_playable
from holdem.errors import InvalidInput
from holdem.hand.positions import MAX_SEATS
from holdem.hand.structures import AnteBy, Stakes
from holdem.limits import Between, Limits, require_one_of
from holdem.players import ALL_STYLES, Style, mixed_styles
from holdem.randomness import random_source

Game: TypeAlias = Literal["no_limit", "pot_limit", "fixed_limit", "mixed"]
Visibility: TypeAlias = Literal["private", "public"]

# Nine thousand of the largest stacks still add up to an exact number in JavaScript.
MAX_STACK = 10**12
MAX_BLIND = 10**9
MAX_EXACT = 2**53 - 1


_BLIND, _STACK = Between(1, MAX_BLIND), Between(1, MAX_STACK)

# Settled when the table opens. Its host can change any other.
FIXED = ("size", "bots", "bot_styles", "visibility", "sandbox", "seed", "club_id")
_MIXED_ONLY = ("mixed_hands", "limit_small_blind", "limit_big_blind")

_MOODS = ("Amber", "Copper", "Golden", "Lucky", "Midnight", "Quiet", "Silver", "Velvet")
_PLACES = ("Attic", "Cellar", "Harbour", "Lantern", "Lounge", "Parlour", "Riverboat", "Saloon")


class CommonSettings(Struct, frozen=True, kw_only=True):
    """The settings of both a table and a tournament, which passes them on to its tables."""

    structure: Game = "no_limit"
    ante_by: AnteBy = "everyone"
    visibility: Visibility = "private"
    chat: bool = True
    live_coach: bool = False
    turn_seconds: Annotated[int | None, Between(1, 86_400)] = None
    time_bank_seconds: Annotated[int | None, Between(1, 86_400)] = None
    auto_deal_seconds: Annotated[int | None, Between(0, 86_400)] = None
    sandbox: bool = False
    seed: Annotated[int | None, Between(-MAX_EXACT, MAX_EXACT)] = None
    club_id: str | None = None

    @property
    def ends_with_host(self) -> bool:
        """A club's admin can remove a sandbox's host, and must not get its seed by succeeding."""
        return self.sandbox and self.club_id is not None


class _AsGiven(CommonSettings, frozen=True, kw_only=True):
    """The settings that are kept as they are asked for.

    A new one takes a line here, and its description for the contract in `api.schemas.settings`.
    """

    size: Annotated[int, Between(2, MAX_SEATS)] = 6
    ante: Annotated[int, Between(0, MAX_BLIND)] = 0
    mixed_hands: Annotated[int | None, Between(1, 10_000)] = None
    rebuys: bool = False
    missed_blinds: bool = False
    straddles: bool = False
    mucking: bool = False
    run_it_twice: bool = False


class Options(_AsGiven, frozen=True, kw_only=True):
    """What a host asks for. Of the settings below, one that is None is worked out from the rest."""

    name: str | None = None
    bots: Annotated[int | None, Between(0, MAX_SEATS - 1)] = None
    bot_styles: tuple[Style, ...] | None = None
    small_blind: Annotated[int | None, _BLIND] = None
    big_blind: Annotated[int | None, _BLIND] = None
    starting_stack: Annotated[int | None, _STACK] = None
    min_buy_in: Annotated[int | None, _STACK] = None
    max_buy_in: Annotated[int | None, _STACK] = None
    bots_give_way: bool | None = None
    limit_small_blind: Annotated[int | None, _BLIND] = None
    limit_big_blind: Annotated[int | None, _BLIND] = None

    def __post_init__(self) -> None:
        _check(asdict(self), self.structure)
        check_styles_and_seed(self.bot_styles, self.seed, self.sandbox)


LIMITS = Limits.of(Options)


class Settings(_AsGiven, frozen=True, kw_only=True):
    """A table's options with every default filled in."""

    name: str
    bot_styles: tuple[Style, ...]
    small_blind: int
    big_blind: int
    starting_stack: int
    limit_small_blind: int | None
    limit_big_blind: int | None
    # Tables from before these existed get theirs as they are read.
    min_buy_in: int = 0
    max_buy_in: int = 0
    bots_give_way: bool | None = None

    def __post_init__(self) -> None:
        if not self.min_buy_in:
            force_setattr(self, "min_buy_in", self.starting_stack)
        if not self.max_buy_in:
            force_setattr(self, "max_buy_in", self.starting_stack)
        if self.bots_give_way is None:
            force_setattr(self, "bots_give_way", self.visibility == "private")

    @classmethod
    def of(cls, options: Options) -> Self:
        small, big = _blinds("small_blind", options.small_blind, options.big_blind) or (5, 10)
        limit: tuple[int | None, int | None] = (None, None)
        if options.structure == "mixed":
            given = _blinds("limit_small_blind", options.limit_small_blind, options.limit_big_blind)
            limit = given or (2 * small, 2 * big)
        usual_stack = _held_to(100 * big, options.min_buy_in, options.max_buy_in)
        return cls(
            **{name: getattr(options, name) for name in _AsGiven.__struct_fields__},
            name=options.name or made_up_name(options.seed),
            bot_styles=bot_styles(options, options.bots, options.bot_styles, options.size - 1),
            small_blind=small,
            big_blind=big,
            starting_stack=options.starting_stack or usual_stack,
            limit_small_blind=limit[0],
            limit_big_blind=limit[1],
            min_buy_in=options.min_buy_in or 0,
            max_buy_in=options.max_buy_in or 0,
            bots_give_way=options.bots_give_way,
        )._checked()

    def changed(self, changes: Mapping[str, Any]) -> Self:
        """A copy with these values. A default that followed from one of them moves with it."""
        for name in changes.keys() & FIXED:
            value = changes[name]
            if (tuple(value) if isinstance(value, list) else value) != getattr(self, name):
                raise InvalidInput(name, "This can't be changed. Open another table.")
        changes = {name: value for name, value in changes.items() if name not in FIXED}
        structure = changes.get("structure", self.structure)
        _check(changes, structure)
        stack = _held_to(self.starting_stack, changes.get("min_buy_in"), changes.get("max_buy_in"))
        following: dict[str, Any] = {"starting_stack": changes.get("starting_stack", stack)}
        for bound in ("min_buy_in", "max_buy_in"):
            if getattr(self, bound) == self.starting_stack:
                following[bound] = following["starting_stack"]
        if structure != "mixed":
            following |= dict.fromkeys(_MIXED_ONLY)
        elif self.structure != "mixed":
            limit = changes.get("limit_small_blind"), changes.get("limit_big_blind")
            doubled = [2 * changes.get(b, getattr(self, b)) for b in ("small_blind", "big_blind")]
            blinds = _blinds("limit_small_blind", *limit) or doubled
            following["limit_small_blind"], following["limit_big_blind"] = blinds
        return replace(self, **{**following, **changes})._checked()

    def _checked(self) -> Self:
        _blinds("small_blind", self.small_blind, self.big_blind)
        _blinds("limit_small_blind", self.limit_small_blind, self.limit_big_blind)
        least, stack, most = self.min_buy_in, self.starting_stack, self.max_buy_in
        if least > stack or most < stack:
            field, side = ("min_buy_in", "over") if least > stack else ("max_buy_in", "under")
            raise InvalidInput(
                field,
                f"The starting stack has to be a possible buy-in, but {getattr(self, field)} is "
                f"{side} its {stack}. Change this, or `starting_stack`.",
            )
        return self

    @property
    def bots(self) -> int:
        return len(self.bot_styles)

    @property
    def rounds(self) -> tuple[Stakes, ...]:
        """The stakes that the table takes turns at: one, or two if it is mixed."""
        structure = "no_limit" if self.structure == "mixed" else self.structure
        antes = self.ante, self.ante_by
        first = Stakes(structure, self.small_blind, self.big_blind, *antes)
        if self.limit_small_blind is None or self.limit_big_blind is None:
            return (first,)
        return first, Stakes("fixed_limit", self.limit_small_blind, self.limit_big_blind, *antes)


class Rotation(Struct):
    """Which game a mixed table plays next."""

    rounds_played: int = 0
    hands_left: int = 0  # in the current round

    def stakes(self, settings: Settings) -> Stakes:
        """The stakes of the next hand."""
        rounds = settings.rounds
        return rounds[self.rounds_played % len(rounds)]

    def count_hand(self, settings: Settings, players: int) -> None:
        self.hands_left = (self.hands_left or settings.mixed_hands or players) - 1
        if not self.hands_left:
            self.rounds_played += 1


def made_up_name(seed: int | None) -> str:
    naming = random_source(seed, 0, 0, "name")
    return f"{naming.choice(_MOODS)} {naming.choice(_PLACES)}"


def check_styles_and_seed(
    styles: tuple[Style, ...] | None, seed: int | None, sandbox: bool
) -> None:
    for style in styles or ():
        require_one_of("bot_styles", style, ALL_STYLES)
        require_playable(style, "bot_styles")
    if seed is not None and not sandbox:
        raise InvalidInput("seed", "A seed needs a sandbox. Set `sandbox` to true as well.")


def differences(old: Struct, new: Struct) -> list[str]:
    """The names of the settings that have changed."""
    return [name for name, value in asdict(new).items() if value != getattr(old, name)]


def _check(given: Mapping[str, Any], structure: Game) -> None:
    LIMITS.check(given)
    for field in _MIXED_ONLY:
        if given.get(field) is not None and structure != "mixed":
            raise InvalidInput(field, "This is for a mixed table. Set `structure` to mixed.")


def _held_to(stack: int, least: int | None, most: int | None) -> int:
    """A default stack, moved into the range of buy-ins if both of its ends are given."""
    if not (least and most):
        return stack
    if least > most:
        raise InvalidInput("min_buy_in", f"The least buy-in of {least} is over the most of {most}.")
    return min(max(stack, least), most)


def _blinds(field: str, small: int | None, big: int | None) -> tuple[int, int] | None:
    if big is None:
        return None if small is None else (small, 2 * small)
    if small is not None and small > big:
        raise InvalidInput(field, f"The small blind of {small} is over the big blind of {big}.")
    return small or max(1, big // 2), big


def bot_styles(
    settings: CommonSettings, bots: int | None, styles: tuple[Style, ...] | None, room: int
) -> tuple[Style, ...]:
    """By default all the `room` that the host leaves is filled with a mix, except in a club."""
    if styles is not None and bots not in (None, len(styles)):
        raise InvalidInput("bot_styles", f"`bots` is {bots}, but {len(styles)} styles are listed.")
    usual = 0 if settings.club_id else room
    count = len(styles) if styles is not None else usual if bots is None else bots
    if count > room:
        raise InvalidInput(
            "bots" if styles is None else "bot_styles",
            f"There is room for {room} computer players, not {count}. "
            "Ask for fewer, or for a larger `size`.",
        )
    random = random_source(settings.seed, 0, 0, "styles")
    return mixed_styles(count, random) if styles is None else tuple(styles)
