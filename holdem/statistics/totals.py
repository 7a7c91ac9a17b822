"""A tracker's statistics, kept as sums: they add up across hands and tables in any order."""

from collections.abc import Iterable
from math import sqrt
from statistics import NormalDist
from typing import Literal, Self, TypeAlias

from msgspec import Struct
from msgspec.structs import astuple, replace

from holdem.hand.positions import Position
from holdem.hand.structures import Structure
from holdem.statistics.counts import Counts, rate, ratio

GameKind: TypeAlias = Literal["cash", "tournament"]

MIN_HANDS = 30  # with fewer, the normal approximation would promise too much
_Z95 = NormalDist().inv_cdf(0.975)


class Statistics(Counts, omit_defaults=True):
    """It is stored, so a new sum needs a default."""

    hands_counted: int = 0  # those of `hands` that are in the newer statistics too
    luck: float = 0  # the chips won in all-ins, beyond their equity
    all_ins: int = 0
    big_blinds: float = 0  # the net, with each hand in its own big blinds
    big_blinds_squared: float = 0
    flops: int = 0
    showdowns: int = 0
    showdowns_won: int = 0

    went_to_showdown = rate("showdowns", "flops")
    won_at_showdown = rate("showdowns_won", "showdowns")

    @classmethod
    def total(cls, parts: Iterable[Self]) -> Self:
        return cls(*map(sum, zip(*map(astuple, parts), strict=True)))

    @property
    def expected_net(self) -> float:
        return round(float(self.net - self.luck), 2)

    @property
    def bb_per_100(self) -> float | None:
        return ratio(100 * self.big_blinds, self.hands)

    @property
    def bb_per_100_interval(self) -> tuple[float, float] | None:
        if self.hands < MIN_HANDS:
            return None
        mean = self.big_blinds / self.hands
        variance = max(0, self.big_blinds_squared - mean * self.big_blinds) / (self.hands - 1)
        margin = _Z95 * sqrt(variance / self.hands)
        return 100 * (mean - margin), 100 * (mean + margin)

    @property
    def went_to_showdown_chances(self) -> int:
        return self.flops

    @property
    def won_at_showdown_chances(self) -> int:
        return self.showdowns


class Part(Struct, frozen=True):
    """A player's statistics over the hands of one kind."""

    game: GameKind
    structure: Structure
    position: Position
    statistics: Statistics


def merged(parts: Iterable[Part]) -> list[Part]:
    """One part for each kind of hand."""
    kinds: dict[tuple[GameKind, Structure, Position], list[Statistics]] = {}
    for part in parts:
        kinds.setdefault((part.game, part.structure, part.position), []).append(part.statistics)
    return [Part(*kind, Statistics.total(each)) for kind, each in kinds.items()]


def selected(
    parts: Iterable[Part], game: GameKind | None, structure: Structure | None
) -> list[Part]:
    """None takes any. Tournament chips are worth no cash chips, so they count only on their own."""
    return [
        replace(part, statistics=replace(part.statistics, net=0, luck=0, all_ins=0))
        if part.game == "tournament" and game is None
        else part
        for part in parts
        if game in (None, part.game) and structure in (None, part.structure)
    ]
