"""Each player's share of the pot, if all of them went to a showdown."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import combinations, permutations, product
from math import comb, prod
from random import Random
from typing import TypeAlias

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from holdem.cards import DECK, SUITS, Card, parse_cards
from holdem.equity import runouts
from holdem.equity.card_sets import ranks_of, union
from holdem.equity.charting import chart
from holdem.equity.holdings import CARD_BITS, HOLDINGS, Range, index_of, outcomes, possible
from holdem.equity.ranges import parse_ranges
from holdem.equity.results import Equities, Equity
from holdem.errors import InvalidInput
from holdem.hand.positions import MAX_SEATS

Held: TypeAlias = Sequence[Card] | Range | None  # two cards, a range, or a random hand
_Deal: TypeAlias = tuple[tuple[Card, ...], ...]  # each player's cards, with none for a random hand
# A row for each player: how often they won alone, split two ways, split three ways, and so on.
_Wins: TypeAlias = NDArray[np.float64]

SAMPLED_TRIALS, MIN_TRIALS = 100_000, 100
MAX_DEALS = 1000  # of the ranges, to list and count one by one
MAX_RANKINGS = 30_000_000  # of a seven-card hand, for an exact answer
_RANKINGS_TO_SET_UP = 50_000  # what starting on a deal costs


def equities(
    hands: Sequence[Held],
    board: Sequence[Card],
    random: Random,
    dead: Sequence[Card] = (),
    trials: int | None = None,
) -> Equities:
    """Exact where that takes a fraction of a second, and otherwise sampled with `random`.

    With `trials`, a sample of that size replaces any longer count. `dead` cards are not dealt.
    """
    hands, board = _parse(hands, board)
    gone = [*board, *dead, *(card for hand in hands if isinstance(hand, list) for card in hand)]
    hands = [hand * possible(gone) if isinstance(hand, np.ndarray) else hand for hand in hands]
    is_heads_up = len(hands) == 2 and all(hand is not None for hand in hands)
    has_range = any(isinstance(hand, np.ndarray) for hand in hands)
    if is_heads_up and has_range and len(board) >= (4 if trials else 3):
        return _board_by_board(_as_range(hands[0]), _as_range(hands[1]), board, dead)
    if exact := _deal_by_deal(hands, board, dead, trials):
        return exact
    known = [hand if isinstance(hand, list) else () for hand in hands]
    unknown = [hand for hand in hands if hand is None or isinstance(hand, np.ndarray)]
    sample = runouts.sample(gone, 5 - len(board), unknown, trials or SAMPLED_TRIALS, random)
    wins, sampled = _count_wins(known, board, sample)
    if sampled < min(MIN_TRIALS, trials or MIN_TRIALS):
        raise _overlap("can seldom or never")
    return _summed(wins / sampled, sampled, exact=False)


def range_equities(texts: Sequence[str], board: Sequence[Card], random: Random) -> Equities:
    """The same for ranges as people write them, with a chart of each."""
    board = parse_cards(board, "board")
    ranges = parse_ranges(texts, board)
    charts = [chart(held, board, text) for held, text in zip(ranges, texts, strict=True)]
    return replace(equities(ranges, board, random), ranges=charts)


def _parse(hands: Sequence[Held], board: Sequence[Card]) -> tuple[list[Held], list[Card]]:
    if not 2 <= len(hands) <= MAX_SEATS:
        raise InvalidInput("hands", f"Give 2 to {MAX_SEATS} hands, not {len(hands)}.")
    if len(board) > 5:
        raise InvalidInput("board", f"A board has five cards at most, not {len(board)}.")
    parsed: list[Held] = []
    taken: list[Card] = []
    for hand in hands:
        if hand is not None and not isinstance(hand, np.ndarray):
            if len(hand) != 2:
                raise InvalidInput(
                    "hands", f"A hand has two cards, not {len(hand)}. For a random hand, give null."
                )
            taken += parse_cards(hand, "hands", taken)
            parsed.append(taken[-2:])
        else:
            parsed.append(hand)
    return parsed, parse_cards(board, "board", taken)


def _as_range(hand: Held) -> Range:
    if isinstance(hand, np.ndarray):
        return hand
    return np.bincount([index_of(hand or ())], minlength=len(HOLDINGS)).astype(float)


def _board_by_board(
    first: Range, second: Range, board: Sequence[Card], dead: Sequence[Card]
) -> Equities:
    """Two ranges of any width: on each board, all of one meets all of the other at once."""
    deals = int(((CARD_BITS[first > 0, None] & CARD_BITS[second > 0]) == 0).sum())
    if not deals:
        raise _overlap("can't")
    deck, to_come = [card for card in DECK if card not in (*board, *dead)], 5 - len(board)
    endings = combinations(deck, to_come)
    won, tied, met = np.sum([outcomes(second, [*board, *e]) @ first for e in endings], axis=0)
    wins = np.array([[won, tied], [met - won - tied, tied]]) / met
    return _summed(wins.round(12), deals * comb(len(deck) - 4, to_come), exact=True)


def _deal_by_deal(
    hands: Sequence[Held], board: Sequence[Card], dead: Sequence[Card], most_trials: int | None
) -> Equities | None:
    """Every runout of every deal, or None if they are too many."""
    sizes = [int(np.count_nonzero(hand)) for hand in hands if isinstance(hand, np.ndarray)]
    if prod(sizes) > (1 if most_trials else MAX_DEALS):
        return None
    deals = _deals(hands)
    if not deals:
        raise _overlap("can't")
    to_come, random_hands = 5 - len(board), sum(hand is None for hand in hands)
    left = len(DECK) - len(board) - len(dead) - 2 * (len(hands) - random_hands)
    each = runouts.count(left, to_come, random_hands)
    if most_trials and each > most_trials:
        return None
    kinds = _by_suit_pattern(deals, board, dead) if len(deals) > 1 else deals
    if len(kinds) * (each * len(hands) + _RANKINGS_TO_SET_UP) > MAX_RANKINGS:
        return None
    wins = np.zeros((len(hands), len(hands)))
    for deal, weight in kinds.items():
        gone = [*board, *dead, *(card for cards in deal for card in cards)]
        wins += weight * _count_wins(deal, board, runouts.every(gone, to_come, random_hands))[0]
    return _summed(wins / (each * sum(kinds.values())), len(deals) * each, exact=True)


def _deals(hands: Sequence[Held]) -> dict[_Deal, float]:
    """Each way to deal the hands that gives no card twice, with its weight."""
    choices: list[dict[tuple[Card, ...], float]] = [
        {HOLDINGS[n]: hand[n] for n in np.flatnonzero(hand)}
        if isinstance(hand, np.ndarray)
        else {tuple(hand or ()): 1}
        for hand in hands
    ]
    return {
        deal: prod(weights[cards] for weights, cards in zip(choices, deal, strict=True))
        for deal in product(*choices)
        if len({card for cards in deal for card in cards}) == sum(map(len, deal))
    }


def _by_suit_pattern(
    deals: dict[_Deal, float], board: Sequence[Card], dead: Sequence[Card]
) -> dict[_Deal, float]:
    """Deals that differ only in the names of the suits come to the same, and are counted once."""

    def renamed(groups: Iterable[Sequence[Card]], suits: dict[int, int]) -> _Deal:
        return tuple(tuple(sorted(card.translate(suits) for card in cards)) for cards in groups)

    swaps = [str.maketrans(SUITS, "".join(order)) for order in permutations(SUITS)]
    swaps = [swap for swap in swaps if renamed((board, dead), swap) == renamed((board, dead), {})]
    kinds = defaultdict[_Deal, float](float)
    for deal, weight in deals.items():
        kinds[min(renamed(deal, swap) for swap in swaps)] += weight
    return kinds


def _count_wins(
    known: Sequence[Sequence[Card]], board: Sequence[Card], batches: Iterable[runouts.Batch]
) -> tuple[_Wins, int]:
    """The wins, and the number of runouts. A player with no `known` cards has them from these."""
    wins, trials = np.zeros((len(known), len(known))), 0
    fixed = [union([*board, *cards]) for cards in known]
    for rest_of_board, *dealt in batches:
        sevens = (
            own + (rest_of_board if cards else rest_of_board + dealt.pop(0))
            for cards, own in zip(known, fixed, strict=True)
        )
        ranks = np.array([ranks_of(seven) for seven in sevens])
        best = ranks == ranks.max(axis=0)
        winners = best.sum(axis=0, dtype=np.uint8)
        for ways in range(1, winners.max() + 1):
            wins[:, ways - 1] += [np.count_nonzero(row) for row in best & (winners == ways)]
        trials += len(winners)
    return wins, trials


def _summed(wins: _Wins, trials: int, exact: bool) -> Equities:
    """`wins` are shares of the trials."""
    share = 1 / np.arange(1, len(wins) + 1)
    win, tie, equity = np.clip([wins[:, 0], wins[:, 1:].sum(axis=1), wins @ share], 0, 1)
    variance = max(0.0, *(wins @ share**2 - equity**2))
    error = 0.0 if exact else float(np.sqrt(variance / trials))
    return Equities(
        exact, trials, error, [*map(Equity, win.tolist(), tie.tolist(), equity.tolist())]
    )


def _overlap(how_often: str) -> InvalidInput:
    return InvalidInput(
        "ranges", f"These ranges need the same cards, and {how_often} all be dealt. Widen them."
    )
