"""Who plays: people, and computer players with a style."""

from collections.abc import Collection, Sequence
from random import Random
from typing import Literal, TypeAlias, get_args

from msgspec import Struct

from holdem.chance import new_id

Style: TypeAlias = Literal[
    "tight_aggressive", "tight_passive", "loose_aggressive", "loose_passive", "expert", "shark"
]
ALL_STYLES: tuple[Style, ...] = get_args(Style)
# These take their time over a decision, and are seated only when asked for by name.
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


class Styled:
    """For whatever names a player with a `style`, which is None for a person."""

    __slots__ = ()

    style: Style | None

    @property
    def kind(self) -> Literal["human", "bot"]:
        return "bot" if self.style else "human"

    @property
    def label(self) -> str | None:
        return LABELS.get(self.style)

    @property
    def thinks(self) -> bool:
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
