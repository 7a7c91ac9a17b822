"""How a table is set up, and what its defaults are."""

from typing import (
    Annotated,
    Literal,
    NamedTuple,
    Self,
    TypeAlias,
    get_args,
    get_origin,
    get_type_hints,
)

from msgspec import Struct

from holdem.chance import chance
from holdem.errors import InvalidInput
from holdem.hand.positions import MAX_SEATS
from holdem.hand.structures import Stakes
from holdem.players import STYLES, Style, mixed_styles

Game: TypeAlias = Literal["no_limit", "pot_limit", "fixed_limit", "mixed"]
Visibility: TypeAlias = Literal["private", "public"]

# Nine thousand of the largest stacks still add up to an exact number in JavaScript.
MAX_STACK = 10**12
MAX_BLIND = 10**9
MAX_EXACT = 2**53 - 1


class Between(NamedTuple):
    """The range of a setting that is a whole number."""

    least: int
    most: int


_BLIND = Between(1, MAX_BLIND)

_MOODS = ("Amber", "Copper", "Golden", "Lucky", "Midnight", "Quiet", "Silver", "Velvet")
_PLACES = ("Attic", "Cellar", "Harbour", "Lantern", "Lounge", "Parlour", "Riverboat", "Saloon")


class _AsGiven(Struct, frozen=True, kw_only=True):
    """The settings that are kept as they are asked for.

    A new one takes a line here, and its words for the contract in `api.schemas.settings`.
    """

    size: Annotated[int, Between(2, MAX_SEATS)] = 6
    structure: Game = "no_limit"
    ante: Annotated[int, Between(0, MAX_BLIND)] = 0
    mixed_hands: Annotated[int | None, Between(1, 10_000)] = None
    visibility: Visibility = "private"
    rebuys: bool = False
    turn_seconds: Annotated[int | None, Between(1, 86_400)] = None
    auto_deal_seconds: Annotated[int | None, Between(0, 86_400)] = None
    sandbox: bool = False
    seed: Annotated[int | None, Between(-MAX_EXACT, MAX_EXACT)] = None


class Options(_AsGiven, frozen=True, kw_only=True):
    """What a host asks for. Of the settings below, one that is None is worked out from the rest."""

    name: str | None = None
    bots: Annotated[int | None, Between(0, MAX_SEATS - 1)] = None
    bot_styles: tuple[Style, ...] | None = None
    small_blind: Annotated[int | None, _BLIND] = None
    big_blind: Annotated[int | None, _BLIND] = None
    starting_stack: Annotated[int | None, Between(1, MAX_STACK)] = None
    limit_small_blind: Annotated[int | None, _BLIND] = None
    limit_big_blind: Annotated[int | None, _BLIND] = None

    def __post_init__(self) -> None:
        for field, (least, most) in RANGES.items():
            value = getattr(self, field)
            if value is not None and not (type(value) is int and least <= value <= most):
                raise InvalidInput(field, f"Give a whole number from {least} to {most}.")
        for field, choices in CHOICES.items():
            _require_one_of(field, getattr(self, field), choices)
        for style in self.bot_styles or ():
            _require_one_of("bot_styles", style, STYLES)
        if self.seed is not None and not self.sandbox:
            raise InvalidInput("seed", "A seed needs a sandbox. Set `sandbox` to true as well.")
        for field in ("mixed_hands", "limit_small_blind", "limit_big_blind"):
            if getattr(self, field) is not None and self.structure != "mixed":
                raise InvalidInput(field, "This is for a mixed table. Set `structure` to mixed.")


_TYPES = get_type_hints(Options, include_extras=True)
RANGES: dict[str, Between] = {
    name: get_args(kind)[1] for name, kind in _TYPES.items() if get_origin(kind) is Annotated
}
CHOICES = {name: get_args(kind) for name, kind in _TYPES.items() if get_origin(kind) is Literal}


class Settings(_AsGiven, frozen=True, kw_only=True):
    """A table's options with every default filled in."""

    name: str
    bot_styles: tuple[Style, ...]
    small_blind: int
    big_blind: int
    starting_stack: int
    limit_small_blind: int | None
    limit_big_blind: int | None

    @classmethod
    def of(cls, options: Options) -> Self:
        small, big = _blinds("small_blind", options.small_blind, options.big_blind) or (5, 10)
        limit: tuple[int | None, int | None] = (None, None)
        if options.structure == "mixed":
            given = _blinds("limit_small_blind", options.limit_small_blind, options.limit_big_blind)
            limit = given or (2 * small, 2 * big)
        naming = chance(options.seed, 0, 0, "name")
        return cls(
            **{name: getattr(options, name) for name in _AsGiven.__struct_fields__},
            name=options.name or f"{naming.choice(_MOODS)} {naming.choice(_PLACES)}",
            bot_styles=_bot_styles(options),
            small_blind=small,
            big_blind=big,
            starting_stack=options.starting_stack or 100 * big,
            limit_small_blind=limit[0],
            limit_big_blind=limit[1],
        )

    @property
    def bots(self) -> int:
        return len(self.bot_styles)

    @property
    def rounds(self) -> tuple[Stakes, ...]:
        """The stakes that the table takes turns at: one, or two if it is mixed."""
        structure = "no_limit" if self.structure == "mixed" else self.structure
        first = Stakes(structure, self.small_blind, self.big_blind, self.ante)
        if self.limit_small_blind is None or self.limit_big_blind is None:
            return (first,)
        return first, Stakes("fixed_limit", self.limit_small_blind, self.limit_big_blind, self.ante)


def _require_one_of(field: str, value: str, choices: tuple[str, ...]) -> None:
    if value not in choices:
        raise InvalidInput(field, f"Use one of {', '.join(choices)}, not {value!r}.")


def _blinds(field: str, small: int | None, big: int | None) -> tuple[int, int] | None:
    if big is None:
        return None if small is None else (small, 2 * small)
    if small is not None and small > big:
        raise InvalidInput(field, f"The small blind of {small} is over the big blind of {big}.")
    return small or max(1, big // 2), big


def _bot_styles(options: Options) -> tuple[Style, ...]:
    room = options.size - 1
    styles = options.bot_styles
    if styles is None:
        count = room if options.bots is None else options.bots
        styles = mixed_styles(count, chance(options.seed, 0, 0, "styles"))
    elif options.bots not in (None, len(styles)):
        raise InvalidInput(
            "bot_styles", f"`bots` is {options.bots}, but {len(styles)} styles are listed."
        )
    if len(styles) > room:
        raise InvalidInput(
            "bots" if options.bot_styles is None else "bot_styles",
            f"A table of {options.size} has room for {room} computer players beside its host, "
            f"not {len(styles)}. Ask for fewer, or for a larger `size`.",
        )
    return tuple(styles)
