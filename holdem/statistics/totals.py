"""A tracker's statistics, kept as sums: they add up across hands and tables in any order."""

from collections import Counter
from collections.abc import Iterable
from math import sqrt
from operator import neg
from statistics import NormalDist
from typing import Literal, Self, TypeAlias

from msgspec import Struct
from msgspec.structs import astuple, replace

from holdem.hand.positions import Position
from holdem.hand.structures import Structure
from holdem.statistics.counts import Counts, rate, ratio

GameKind: TypeAlias = Literal["cash", "tournament"]

CHIPS = "chips"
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


class StatsGroup(Struct, frozen=True):
    """A player's statistics over the hands of one kind."""

    game: GameKind
    structure: Structure
    position: Position
    statistics: Statistics
    unit: str = CHIPS  # what its amounts count

    def negated(self) -> Self:
        """Adding this takes the hands out again."""
        return replace(self, statistics=Statistics(*map(neg, astuple(self.statistics))))


def merged(parts: Iterable[StatsGroup]) -> list[StatsGroup]:
    """One part for each kind of hand."""
    kinds: dict[tuple[GameKind, Structure, Position, str], list[Statistics]] = {}
    for part in parts:
        kind = part.game, part.structure, part.position, part.unit
        kinds.setdefault(kind, []).append(part.statistics)
    return [StatsGroup(*kind[:3], Statistics.total(each), kind[3]) for kind, each in kinds.items()]


class Selected(Struct, frozen=True):
    """Amounts are those of one game and unit only: no two are worth the same."""

    parts: list[StatsGroup]
    game: GameKind
    unit: str
    units: list[str]  # that the game was played in, the most played first


def selected(
    parts: Iterable[StatsGroup],
    game: GameKind | None = None,
    structure: Structure | None = None,
    unit: str | None = None,
) -> Selected:
    """None takes any hand, and the amounts of cash games, or of the most played unit."""
    wanted = [p for p in parts if game in (None, p.game) and structure in (None, p.structure)]
    game, hands = game or "cash", Counter[str]()
    for part in wanted:
        if part.game == game:
            hands[part.unit] += part.statistics.hands
    units = [each for each, _ in hands.most_common()]
    main = unit or next(iter(units), CHIPS)
    kept = [
        part
        if (part.game, part.unit) == (game, main)
        else replace(part, statistics=replace(part.statistics, net=0, luck=0, all_ins=0))
        for part in wanted
        if unit in (None, part.unit)
    ]
    return Selected(kept, game, main, units)
