"""Which game a mixed table plays next."""

from msgspec import Struct

from holdem.hand.structures import Stakes
from holdem.table.settings import Settings


class Rotation(Struct):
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
