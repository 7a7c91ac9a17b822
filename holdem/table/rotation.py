"""What moves on from one hand to the next: the button and, at a mixed table, the game."""

from collections.abc import Mapping

from msgspec import Struct

from holdem.hand.positions import blinds, next_button
from holdem.hand.record import HandRecord
from holdem.hand.structures import Stakes
from holdem.players import Player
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


def button_after(last: HandRecord, players: Mapping[int, Player]) -> int:
    _, big_blind = blinds(last.seats, last.button)
    # Whoever posted it may have left and come back to another seat.
    poster = last.seats[big_blind].player_id
    now_at = next((n for n, player in players.items() if player.player_id == poster), big_blind)
    return next_button(list(players), last.button, now_at)
