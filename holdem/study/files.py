"""What the hands of a file add to the results of its owner."""

from collections.abc import Iterator
from datetime import datetime
from typing import IO

from holdem.formats.files import Skipped, read_hands
from holdem.formats.imported import ImportedHand
from holdem.statistics.totals import GameKind, StatsGroup
from holdem.statistics.tracker import track
from holdem.study.hands import OwnHandStats, Summary


def read(
    file: IO[bytes], name: str, hero: str | None, now: datetime
) -> Iterator[tuple[ImportedHand, OwnHandStats | None] | Skipped]:
    """A hand that has no time of its own is given `now`."""
    for hand in read_hands(file, name, hero):
        if isinstance(hand, Skipped):
            yield hand
            continue
        for event in hand.events:
            event.at = event.at or now
        yield hand, _own(hand) if hand.hero else None


def _own(hand: ImportedHand) -> OwnHandStats:
    view = hand.view()
    assert view.you
    own = view.seat(view.you.seat)
    game: GameKind = "tournament" if hand.tournament or view.level else "cash"
    part = StatsGroup(game, view.structure, own.position, track(view)[own.seat], hand.unit)
    return OwnHandStats(Summary.of(view, part, hand.key, hand.site_id), part)
