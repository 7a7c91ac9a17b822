"""Each hand's share of the pot, if all of them went to a showdown."""

from collections.abc import Iterable, Sequence
from random import Random

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from holdem.cards import DECK, Card, parse_cards
from holdem.equity.card_sets import ranks_of, union
from holdem.equity.charts import Chart
from holdem.equity.runouts import Batch, Runouts
from holdem.errors import InvalidInput
from holdem.hand.positions import MAX_SEATS

# Runouts times hands. It covers any known hands before the flop: four of them need 4.3 million.
MAX_EXACT_RANKINGS = 5_000_000
SAMPLED_TRIALS = 100_000


class Equity(Struct, frozen=True):
    """How often a hand wins alone, how often it ties for the best, and its mean share."""

    win: float
    tie: float
    equity: float


class Equities(Struct, frozen=True):
    """`standard_error` is the largest among the hands' equities, and 0 when they are exact."""

    exact: bool
    trials: int
    standard_error: float
    hands: list[Equity]
    ranges: list[Chart] = []  # where the hands were given as ranges


def equities(
    hands: Sequence[Sequence[Card] | None], board: Sequence[Card], random: Random
) -> Equities:
    """None is a random hand. `random` is used only if there are too many runouts to count."""
    hands, board = _parse(hands, board)
    seen = {card for cards in (board, *hands) for card in cards or ()}
    deck = [card for card in DECK if card not in seen]
    runouts = Runouts(deck, board_cards=5 - len(board), hands=hands.count(None))
    exact = runouts.count * len(hands) <= MAX_EXACT_RANKINGS
    trials = runouts.count if exact else SAMPLED_TRIALS
    batches = runouts.every() if exact else runouts.sample(trials, random)
    return summed(count_wins(hands, board, batches), trials, exact)


def summed(won: NDArray[np.int64], trials: int, exact: bool) -> Equities:
    """From the table of `count_wins`."""
    share = 1 / np.arange(1, len(won) + 1)
    win, tie, equity = won[:, 0] / trials, won[:, 1:].sum(axis=1) / trials, won @ share / trials
    variance = max(0.0, *(won @ share**2 / trials - equity**2))
    return Equities(
        exact=exact,
        trials=trials,
        standard_error=0.0 if exact else float(np.sqrt(variance / trials)),
        hands=list(map(Equity, win.tolist(), tie.tolist(), equity.tolist())),
    )


def _parse(
    hands: Sequence[Sequence[Card] | None], board: Sequence[Card]
) -> tuple[list[list[Card] | None], list[Card]]:
    if not 2 <= len(hands) <= MAX_SEATS:
        raise InvalidInput("hands", f"Give 2 to {MAX_SEATS} hands, not {len(hands)}.")
    if len(board) > 5:
        raise InvalidInput("board", f"A board has five cards at most, not {len(board)}.")
    parsed: list[list[Card] | None] = []
    taken: list[Card] = []
    for hand in hands:
        if hand is not None and len(hand) != 2:
            raise InvalidInput(
                "hands", f"A hand has two cards, not {len(hand)}. For a random hand, give null."
            )
        cards = parse_cards(hand or (), "hands", taken)
        parsed.append(cards or None)
        taken += cards
    return parsed, parse_cards(board, "board", taken)


def count_wins(
    hands: Sequence[Sequence[Card] | None], board: Sequence[Card], batches: Iterable[Batch]
) -> NDArray[np.int64]:
    """A row for each hand: how often it won alone, split two ways, split three ways, and so on."""
    won = np.zeros((len(hands), len(hands)), np.int64)
    known = [union([*board, *(hand or ())]) for hand in hands]
    for rest_of_board, *random_hands in batches:
        sevens = (
            cards + (rest_of_board if hand else rest_of_board + random_hands.pop(0))
            for hand, cards in zip(hands, known, strict=True)
        )
        ranks = np.array([ranks_of(seven) for seven in sevens])
        best = ranks == ranks.max(axis=0)
        winners = best.sum(axis=0, dtype=np.uint8)
        for ways in range(1, winners.max() + 1):
            won[:, ways - 1] += [np.count_nonzero(row) for row in best & (winners == ways)]
    return won
