"""Takes the luck out of an all-in: each pot is shared by its players' chances of winning it."""

from random import Random

import numpy as np

from holdem.arena.score import MILLS
from holdem.cards import DECK
from holdem.equity.all_ins import pots_won
from holdem.equity.card_sets import CardSets, Ranks, ranks_of, union
from holdem.equity.runouts import Runouts
from holdem.hand.actions import BOARD_SIZES
from holdem.hand.deal import Deal
from holdem.hand.record import HandRecord

# Every flop and turn is counted out. Before the flop a sample is unbiased too, and this one leaves
# a thousandth of the variance of a single runout.
MOST_RUNOUTS = 1000


class AllIns:
    """For the hands of one deal. They share their runouts, so equal play still cancels exactly."""

    def __init__(self, deal: Deal, seed: str) -> None:
        self._deal, self._seed = deal, seed
        self._boards: dict[int, CardSets] = {}  # by the number of cards that were out
        self._ranks: dict[tuple[int, int], Ranks] = {}  # by that number, and the seat

    def winnings(self, record: HandRecord) -> dict[int, int]:
        """By seat, what a complete hand was worth when its betting ended, in mills."""
        seats = record.seats
        if not record.streets_run_out:
            return {n: MILLS * (seat.stack - seat.starting_stack) for n, seat in seats.items()}
        out = BOARD_SIZES[record.actions[-1].street if record.actions else "preflop"]
        won = {n: -MILLS * seat.committed for n, seat in seats.items()}
        for pot in record.pots:
            ranks = [self.ranks_of(seat, out) for seat in pot.seats]
            shares = [round(MILLS * pot.amount * e) for e in pots_won(ranks) / len(ranks[0])]
            shares[0] += MILLS * pot.amount - sum(shares)
            for seat, share in zip(pot.seats, shares, strict=True):
                won[seat] += share
        return won

    def ranks_of(self, seat: int, out: int) -> Ranks:
        """On each runout, from when so many cards were out."""
        if out not in self._boards:
            self._boards[out] = self._run_out(out)
        if (out, seat) not in self._ranks:
            held = union(self._deal.hole_cards[seat])
            self._ranks[out, seat] = ranks_of(self._boards[out] + held)
        return self._ranks[out, seat]

    def _run_out(self, out: int) -> CardSets:
        board = self._deal.board[:out]
        # Folded cards can't come either.
        gone = {*board, *(card for cards in self._deal.hole_cards.values() for card in cards)}
        runouts = Runouts([card for card in DECK if card not in gone], 5 - out, hands=0)
        if runouts.count <= MOST_RUNOUTS:
            batches = runouts.every()
        else:
            batches = runouts.sample(MOST_RUNOUTS, Random(self._seed))
        boards: CardSets = np.hstack([rest for (rest,) in batches]) + union(board)
        return boards
