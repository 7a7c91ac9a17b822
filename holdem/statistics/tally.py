"""What a table knows of how a player plays, from public actions alone."""

from collections import defaultdict
from collections.abc import Mapping

from msgspec import field

from holdem.hand.record import HandRecord
from holdem.hand.replay import turns
from holdem.statistics.counts import Counts, count
from holdem.statistics.habits import Habits


class Tally(Counts):
    """It is stored with the table."""

    habits: Habits = field(default_factory=Habits)  # recent play, which the bots adapt to

    def __post_init__(self) -> None:
        self.asked = self.hands - self.unasked  # older tables stored only these two


def add_hand(record: HandRecord, tallies: Mapping[int, Tally]) -> None:
    """Add a complete hand to the tallies, which are by seat. A seat may have none."""
    played, everyone = list(turns(record)), defaultdict(Tally, tallies)
    count(record.seats, played, everyone)
    for turn in played:
        everyone[turn.action.seat].habits.observe(turn)
