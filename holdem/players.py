"""Who plays: people, and computer players with a style."""

import re
from collections.abc import Collection, Iterable, Sequence
from random import Random
from typing import Literal, Protocol, TypeAlias, get_args
from unicodedata import normalize

from msgspec import Struct

from holdem.randomness import new_id

Style: TypeAlias = Literal[
    "tight_aggressive", "tight_passive", "loose_aggressive", "loose_passive", "expert", "shark"
]
ALL_STYLES: tuple[Style, ...] = get_args(Style)
# These run the solver, which is slow, and are seated only when asked for by name.
SOLVER_STYLES: tuple[Style, ...] = ("expert", "shark")
# The quick styles, which mixed tables draw from.
STYLES: tuple[Style, ...] = tuple(style for style in ALL_STYLES if style not in SOLVER_STYLES)
LABELS: dict[Style | None, str] = {
    style: style.replace("_", " ").capitalize() for style in ALL_STYLES
}

# fmt: off
BOT_NAMES = (
    "Amara", "Bo", "Carmen", "Dev", "Elif", "Femi", "Greta", "Hugo", "Ines", "Jun",
    "Kofi", "Lena", "Mara", "Nico", "Oona", "Priya", "Quinn", "Rafa", "Sana", "Theo",
    "Uma", "Vik", "Wren", "Ximena", "Yusuf", "Zoe", "Anders", "Bianca", "Chen", "Dalia",
    "Emeka", "Freya", "Goran", "Hana", "Ivo", "Jolene", "Kenji", "Lucia", "Malik", "Noor",
)
# fmt: on

_INVISIBLE = re.compile("[\u00ad\u034f\u200b-\u200f\u2060-\u2064\ufe00-\ufe0f\ufeff]")


class Styled:
    """A mixin for structs with a player's `style`, which is None for a person."""

    __slots__ = ()

    style: Style | None

    @property
    def kind(self) -> Literal["human", "bot"]:
        return "bot" if self.style else "human"

    @property
    def label(self) -> str | None:
        return LABELS.get(self.style)

    @property
    def uses_solver(self) -> bool:
        return self.style in SOLVER_STYLES


class Player(Struct, Styled):
    player_id: str
    name: str
    style: Style | None


def new_bot(style: Style, names_taken: Collection[str], random: Random) -> Player:
    name = random.choice([name for name in BOT_NAMES if name not in names_taken])
    return Player(new_id(), name, style)


def mixed_styles(count: int, random: Random) -> tuple[Style, ...]:
    """Styles for `count` seats in a random order, as evenly spread as they can be."""
    styles = (random.sample(STYLES, len(STYLES)) * count)[:count]
    random.shuffle(styles)
    return tuple(styles)


def field_of_bots(styles: Sequence[Style], random: Random) -> list[Player]:
    """With names that differ, however many they are: the second Bo is Bo 2."""
    names = random.sample(BOT_NAMES, len(BOT_NAMES))
    bots = []
    for place, style in enumerate(styles):
        before, name = divmod(place, len(names))
        bots.append(Player(new_id(), names[name] + (f" {before + 1}" if before else ""), style))
    return bots


class Named(Protocol):
    player_id: str
    name: str
    namesake: int  # 2 for the second of their name. It is stored, so it stays when the first leaves


def display_names(players: Iterable[Named]) -> dict[str, str]:
    """Names that differ, by player id: Finn, and Finn (2).

    Where two have the same number, as after a deletion, the later gets another.
    """
    names, taken = {}, set[str]()
    for player in players:
        names[player.player_id] = _numbered(player.name, _take(player.name, player.namesake, taken))
    return names


def namesake_number(name: str, others: Iterable[Named], start: int = 1) -> int:
    """For a player who comes to a game, or takes a new name."""
    return _take(name, start, set(map(_as_read, display_names(others).values())))


def _take(name: str, number: int, taken: set[str]) -> int:
    """The first number from this one on that gives a name which is not yet taken."""
    while (as_read := _as_read(_numbered(name, number))) in taken:
        number += 1
    taken.add(as_read)
    return number


def _numbered(name: str, number: int) -> str:
    return name if number == 1 else f"{name} ({number})"


def _as_read(name: str) -> str:
    """Without the case, spacing and invisible characters that a reader would not tell apart."""
    return " ".join(_INVISIBLE.sub("", normalize("NFKC", name)).casefold().split())
