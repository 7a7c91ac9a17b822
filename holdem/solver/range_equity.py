"""Range against range: counted where that is quick, and otherwise sampled."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations, permutations, product
from math import comb, prod
from random import Random

import numpy as np
from msgspec.structs import replace
from numpy.typing import NDArray

from holdem.cards import DECK, SUITS, Card, parse_cards
from holdem.equity.card_sets import BITS, singles, union
from holdem.equity.charting import chart
from holdem.equity.equity import SAMPLED_TRIALS, Equities, Equity, count_wins, equities, summed
from holdem.equity.holdings import CARD_BITS, CARD_IDS, HOLDINGS, Range, index_of, shares
from holdem.equity.ranges import parse_ranges
from holdem.equity.runouts import BATCH_SIZE, Batch
from holdem.errors import InvalidInput
from holdem.solver.endgame.deals import BLOCKED, strengths_on

# So many deals of the ranges are listed, and counted if that takes few enough rankings.
MOST_DEALS, MOST_RANKINGS = 1000, 30_000_000
_SETTING_UP = [1_000_000] * 4 + [200_000, 50_000]  # for one deal, as rankings, by the board's size
# In a sample, deals that give two players one card are thrown away.
MOST_TRIES, FEWEST_TRIALS = 1_000_000, 100

_Deal = tuple[int, ...]  # a holding for each player


def range_equities(texts: Sequence[str], board: Sequence[Card], random: Random) -> Equities:
    """`random` is used only if there are too many deals to count."""
    board = parse_cards(board, "board")
    ranges = parse_ranges(texts, board)
    if len(ranges) == 2 and len(board) >= 3:
        found = _board_by_board(ranges[0], ranges[1], board)
    else:
        found = _deal_by_deal(ranges, board, random) or _sampled(ranges, board, random)
    charts = [chart(held, board, text) for held, text in zip(ranges, texts, strict=True)]
    return replace(found, ranges=charts)


def outcomes(against: Range, board: Sequence[Card]) -> NDArray[np.float64]:
    """On five cards, three rows by holding: the weight of a range that it beats, ties and meets."""
    strengths = strengths_on(board)
    dealt = strengths != BLOCKED
    weights, rung = against * dealt, np.unique(strengths, return_inverse=True)[1]
    rungs = rung.max() + 1
    # The weight on each rung: in a row for each card that is held, and in a last row for all.
    rows = np.vstack([CARD_IDS.T, np.full(len(HOLDINGS), len(DECK))])
    cells = rows * rungs + rung
    level = np.bincount(cells.ravel(), np.tile(weights, 3), (len(DECK) + 1) * rungs)
    up_to = level.reshape(-1, rungs).cumsum(axis=1)
    # Holdings that share a card come off. The very same one comes off twice, and so goes back.
    tied, no_better, met = (
        each[2] - each[0] - each[1] + weights
        for each in (level[cells], up_to.ravel()[cells], up_to[rows, -1])
    )
    found: NDArray[np.float64] = np.maximum([no_better - tied, tied, met], 0) * dealt
    return found


def _board_by_board(first: Range, second: Range, board: Sequence[Card]) -> Equities:
    pairs = int(((CARD_BITS[first > 0, None] & CARD_BITS[second > 0]) == 0).sum())
    if not pairs:
        raise _overlap("can't")
    endings = combinations([card for card in DECK if card not in board], 5 - len(board))
    won, tied, met = np.sum([outcomes(second, [*board, *e]) @ first for e in endings], axis=0)
    win, tie, loss = np.clip([won / met, tied / met, 1 - (won + tied) / met], 0, 1).round(12)
    hands = [Equity(float(each), float(tie), float(each + tie / 2)) for each in (win, loss)]
    return Equities(True, pairs * _runouts(board, 2), 0.0, hands)


def _deal_by_deal(ranges: list[Range], board: Sequence[Card], random: Random) -> Equities | None:
    held = [np.flatnonzero(each).tolist() for each in ranges]
    if prod(map(len, held)) > MOST_DEALS:
        return None
    deals = [deal for deal in product(*held) if _is_possible(deal)]
    if not deals:
        raise _overlap("can't")
    # Deals that differ only in the names of the suits come to the same, and are counted once.
    renamings = [new for suits, new in _renamings() if _keeps(suits, board)]
    weights = defaultdict[_Deal, float](float)
    for deal in deals:
        kind = min(tuple(new[holding] for holding in deal) for new in renamings)
        weights[kind] += prod(each[holding] for each, holding in zip(ranges, deal, strict=True))
    runouts = _runouts(board, len(ranges))
    if len(weights) * (runouts * len(ranges) + _SETTING_UP[len(board)]) > MOST_RANKINGS:
        return None
    counted = [equities([HOLDINGS[n] for n in deal], board, random).hands for deal in weights]
    figures = [[(hand.win, hand.tie, hand.equity) for hand in hands] for hands in counted]
    means = np.average(figures, axis=0, weights=list(weights.values())).clip(0, 1)
    return Equities(True, len(deals) * runouts, 0.0, [Equity(*row) for row in means.tolist()])


def _sampled(ranges: list[Range], board: Sequence[Card], random: Random) -> Equities:
    batches = list(_batches(ranges, board, np.random.default_rng(random.getrandbits(128))))
    trials = sum(batch[0].shape[1] for batch in batches)
    if trials < FEWEST_TRIALS:
        raise _overlap("can seldom or never")
    return summed(count_wins([None] * len(ranges), board, batches), trials, exact=False)


def _batches(
    ranges: list[Range], board: Sequence[Card], generator: np.random.Generator
) -> Iterator[Batch]:
    deck, wanted = singles(DECK), SAMPLED_TRIALS
    holdings = deck[:, CARD_IDS].sum(axis=2)
    for _ in range(MOST_TRIES // BATCH_SIZE):
        taken, dealt = union(board)[BITS].repeat(BATCH_SIZE), np.empty((0, BATCH_SIZE), np.intp)
        for held in ranges:
            counts = generator.multinomial(len(taken), shares(held))
            drawn = generator.permutation(np.arange(len(HOLDINGS)).repeat(counts))
            bits = holdings[BITS, drawn]
            kept = np.flatnonzero(taken & bits == 0)
            taken, dealt = (taken | bits)[kept], np.vstack([dealt, drawn])[:, kept]
        taken, dealt = taken[:wanted], dealt[:, :wanted]
        rest = union([]).repeat(len(taken), axis=1)
        for _ in range(5 - len(board)):
            cards = generator.integers(len(DECK), size=len(taken))
            while len(clashes := np.flatnonzero(deck[BITS, cards] & (taken | rest[BITS]))):
                cards[clashes] = generator.integers(len(DECK), size=len(clashes))
            rest += deck[:, cards]
        if len(taken):
            yield [rest, *(holdings[:, each] for each in dealt)]
        if not (wanted := wanted - len(taken)):
            return


def _is_possible(deal: _Deal) -> bool:
    return len({card for holding in deal for card in HOLDINGS[holding]}) == 2 * len(deal)


@cache
def _renamings() -> list[tuple[dict[str, str], list[int]]]:
    """Each way to swap the suits, and what it turns each holding into."""
    ways = [dict(zip(SUITS, order, strict=True)) for order in permutations(SUITS)]
    return [(way, [index_of(_renamed(way, each)) for each in HOLDINGS]) for way in ways]


def _renamed(suits: dict[str, str], cards: Sequence[Card]) -> set[Card]:
    return {card[0] + suits[card[1]] for card in cards}


def _keeps(suits: dict[str, str], board: Sequence[Card]) -> bool:
    return _renamed(suits, board) == set(board)


def _runouts(board: Sequence[Card], players: int) -> int:
    return comb(len(DECK) - len(board) - 2 * players, 5 - len(board))


def _overlap(how_often: str) -> InvalidInput:
    return InvalidInput(
        "ranges", f"These ranges need the same cards, and {how_often} all be dealt. Widen them."
    )
