"""What an all-in was worth before the rest of the board came."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from holdem.cards import DECK
from holdem.equity.card_sets import Ranks, ranks_of, union
from holdem.equity.runouts import Runouts
from holdem.hand.actions import BOARD_SIZES
from holdem.hand.view import HandView


def pots_won(ranks: Sequence[Ranks]) -> NDArray[np.float64]:
    """How many of the runouts each hand wins, given its rank on each. A tie is shared."""
    rows = np.array(ranks)
    best = rows == rows.max(axis=0)
    won: NDArray[np.float64] = (best / best.sum(axis=0, dtype=np.uint8)).sum(axis=1)
    return won


def expected_winnings(hand: HandView) -> dict[int, float]:
    """By seat, the mean take from the pots over every runout. Empty unless the board was run out.

    It goes by the showdown's cards alone: with any other card gone, the answer would tell of it.
    """
    board = hand.board[: BOARD_SIZES[hand.actions[-1].street if hand.actions else "preflop"]]
    if not (hand.result and hand.result.showdown) or board == hand.board:
        return {}
    shown = {each.seat: each.cards for each in hand.result.showdown}
    gone = {*board, *(card for cards in shown.values() for card in cards)}
    runouts = Runouts([card for card in DECK if card not in gone], 5 - len(board), hands=0)
    known = {seat: union(board + cards) for seat, cards in shown.items()}
    chips = dict.fromkeys(shown, 0.0)
    for (rest,) in runouts.every():
        ranks = {seat: ranks_of(cards + rest) for seat, cards in known.items()}
        for pot in hand.pots:
            for seat, won in zip(pot.seats, pots_won([ranks[n] for n in pot.seats]), strict=True):
                chips[seat] += pot.amount * float(won)
    return {seat: total / runouts.count for seat, total in chips.items()}
