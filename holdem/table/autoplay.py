"""Lets the computer players at a table take their turns."""

from holdem.bots.strategy import decide
from holdem.hand.view import view_hand
from holdem.table.dealer import Dealer


def play_bots(table: Dealer) -> None:
    """Play until the hand waits for a person, or is complete."""
    reads = {seat.seat: seat.tally for seat in table.seating.seats}
    while (hand := table.hand) and (bot := table.to_act) and bot.style:
        view = view_hand(hand, bot.player_id)
        move = decide(bot.style, view, reads, table.chance("decision"), table.prizes())
        table.act(bot.player_id, move)
