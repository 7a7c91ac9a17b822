"""A line for each of a player's hands, and the running result that those add up to."""

from collections.abc import Iterable
from datetime import datetime
from typing import Literal, Self, TypeAlias

from msgspec import Struct

from holdem.cards import Card
from holdem.hand.positions import Position
from holdem.hand.view import HandView
from holdem.statistics.totals import GameKind, StatsGroup

Source: TypeAlias = Literal["played", "imported"]

MAX_POINTS = 1000


class Summary(Struct, frozen=True, kw_only=True):
    """One player's part in a complete hand. Amounts are in its `unit`."""

    id: str
    source: Source
    site_id: str | None
    played_at: datetime
    game: GameKind
    unit: str
    position: Position
    cards: tuple[Card, ...] | None
    big_blind: int
    pot: int
    net: int
    luck: float
    ev_loss: float | None = None  # in big blinds, once it is reviewed

    @classmethod
    def of(cls, hand: HandView, part: StatsGroup, hand_id: str, site_id: str | None = None) -> Self:
        """For the hand's viewer. Only an imported hand has a `site_id`."""
        assert hand.started_at
        assert hand.you
        return cls(
            id=hand_id,
            source="played" if site_id is None else "imported",
            site_id=site_id,
            played_at=hand.started_at,
            game=part.game,
            unit=part.unit,
            position=part.position,
            cards=hand.you.cards or None,
            big_blind=hand.big_blind,
            pot=hand.pot,
            net=part.statistics.net,
            luck=part.statistics.luck,
        )


class OwnHandStats(Struct, frozen=True):
    """What a hand adds to its player's list, and to their statistics."""

    summary: Summary
    part: StatsGroup


class Point(Struct, frozen=True):
    """The result after so many hands. The expected figures leave out the luck of all-ins."""

    hands: int
    played_at: datetime
    net: int
    expected_net: float
    big_blinds: float
    expected_big_blinds: float


class Winnings(Struct, frozen=True):
    hands: int
    unit: str
    hands_in_unit: int
    points: list[Point]


def winnings(oldest_first: Iterable[Summary], game: GameKind, unit: str) -> Winnings:
    """Every hand counts in big blinds, but `net` adds up only those of this game and unit."""
    points: list[Point] = []
    step, count, in_unit, net = 1, 0, 0, 0
    luck = blinds = lucky_blinds = 0.0

    def point(last: Summary) -> Point:
        figures = (round(each, 2) for each in (net - luck, blinds, blinds - lucky_blinds))
        return Point(count, last.played_at, net, *figures)

    for count, hand in enumerate(oldest_first, 1):
        blinds += hand.net / hand.big_blind
        lucky_blinds += hand.luck / hand.big_blind
        if (hand.game, hand.unit) == (game, unit):
            in_unit, net, luck = in_unit + 1, net + hand.net, luck + hand.luck
        if len(points) == MAX_POINTS:
            points, step = points[1::2], 2 * step
        if count % step == 0:
            points.append(point(hand))
    if count % step:
        points.append(point(hand))
    return Winnings(count, unit, in_unit, points)
