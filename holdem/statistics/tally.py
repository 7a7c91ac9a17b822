"""How one player has played, counted from public actions alone."""

from typing import Self

from msgspec import Struct, field

from holdem.hand.actions import WAGERS
from holdem.hand.record import HandRecord
from holdem.statistics.habits import Habits, choices
from holdem.statistics.reads.learning import Read
from holdem.statistics.reads.tendencies import Tendencies


class Tally(Struct):
    """Stored with the table, so a new count needs a default."""

    hands: int = 0
    unasked: int = 0  # hands with no decision before the flop, such as a walk in the big blind
    entered: int = 0  # hands with a call or a raise before the flop
    raised: int = 0  # hands with a raise before the flop
    wagers: int = 0  # bets and raises after the flop
    calls: int = 0  # calls after the flop
    net: int = 0
    habits: Habits = field(default_factory=Habits)  # recent play, which the bots adapt to
    tendencies: Tendencies = field(default_factory=Tendencies)  # the shark's, before the flop
    read: Read = field(default_factory=Read)  # and after it

    @property
    def vpip(self) -> float | None:
        return self._of_decisions(self.entered)

    @property
    def pfr(self) -> float | None:
        return self._of_decisions(self.raised)

    @property
    def aggression_factor(self) -> float | None:
        return self.wagers / self.calls if self.calls else None

    def add(self, record: HandRecord, seat: int, for_a_shark: bool = False) -> None:
        """Count a complete hand, as played from `seat`. The reads that a shark needs are costly."""
        own = [
            action for action in record.actions if action.seat == seat and not action.out_of_turn
        ]
        preflop = [action.type for action in own if action.street == "preflop"]
        later = [action.type for action in own if action.street != "preflop"]
        self.hands += 1
        self.unasked += not preflop
        self.entered += "call" in preflop or "raise" in preflop
        self.raised += "raise" in preflop
        self.wagers += sum(kind in WAGERS for kind in later)
        self.calls += later.count("call")
        self.net += record.seats[seat].stack - record.seats[seat].starting_stack
        made = list(choices(record.seats.values(), record.posts, record.actions))
        if for_a_shark:
            self.tendencies.observe(record.seats[seat], made)
            self.read.observe(record, seat)
        for choice in made:
            if choice.action.seat == seat and not choice.action.out_of_turn:
                self.habits.observe(choice)

    def merge(self, other: Self) -> None:
        """Count the hands of another tally too."""
        self.hands += other.hands
        self.unasked += other.unasked
        self.entered += other.entered
        self.raised += other.raised
        self.wagers += other.wagers
        self.calls += other.calls
        self.net += other.net

    def _of_decisions(self, hands: int) -> float | None:
        asked = self.hands - self.unasked
        return hands / asked if asked else None
