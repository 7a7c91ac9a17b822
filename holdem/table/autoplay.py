"""Lets the computer players at a table take their turns."""

from collections.abc import Collection
from typing import NamedTuple

from holdem.bots.prizes import Prizes
from holdem.bots.strategy import decide
from holdem.hand.actions import Move
from holdem.hand.view import HandView, view_hand
from holdem.players import ALL_STYLES, STYLES, Style
from holdem.randomness import random_source
from holdem.statistics.tally import Tally
from holdem.table.dealer import Dealer


class Decision(NamedTuple):
    """All that a computer player has to go by at one turn. Another process can make it."""

    style: Style
    view: HandView
    reads: dict[int, Tally]
    prizes: Prizes | None
    seed: int | None  # and not a random source, since the system's can't be pickled

    def make(self) -> Move:
        random = random_source(self.seed, self.view.number, self.view.turn, "decision")
        return decide(self.style, self.view, self.reads, random, self.prizes)


def next_decision(table: Dealer) -> Decision:
    """Call it only when a computer player is to act."""
    hand, bot = table.hand, table.to_act
    assert hand
    assert bot
    assert bot.style
    reads = {seat.seat: seat.tally for seat in table.seating.seats}
    view = view_hand(hand, bot.player_id)
    return Decision(bot.style, view, reads, table.prizes(), table.settings.seed)


def play_bots(table: Dealer) -> None:
    """Play until the hand waits for a person, or is complete."""
    _play(table, ALL_STYLES)


def play_quick_bots(table: Dealer) -> None:
    """As `play_bots`, but it also stops at the table's `solver_bot`."""
    _play(table, STYLES)


def _play(table: Dealer, styles: Collection[Style]) -> None:
    while (bot := table.to_act) and bot.style in styles:
        table.act(bot.player_id, next_decision(table).make())
