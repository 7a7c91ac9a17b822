"""Writes the table of starting hands, in about two minutes:

    python -m holdem.equity.starting_hands_generator

Each figure has a seed of its own, so that one row can be checked without making the rest.
"""

from collections.abc import Sequence
from itertools import combinations
from random import Random

# The evaluator without its argument checks, which take ten times as long as it does.
from phevaluator._pheval import evaluate_7cards

from holdem.cards import CARD_ID, DECK
from holdem.equity.starting_hands import RANGES, TABLE, name_of, ranked

RANKING_TRIALS = 60_000  # a standard error of 0.002 at most
RANGE_TRIALS = 10_000  # and of 0.005

_HOLDINGS: dict[str, list[tuple[int, int]]] = {}
for _first, _second in combinations(DECK, 2):
    _HOLDINGS.setdefault(name_of((_first, _second)), []).append((CARD_ID[_first], CARD_ID[_second]))


def three_way_equity(name: str) -> float:
    random = Random(f"{name} three ways")
    own = _HOLDINGS[name][0]
    deck = [card for card in CARD_ID.values() if card not in own]
    won = 0.0
    for _ in range(RANKING_TRIALS):
        cards = random.sample(deck, 9)
        won += _share(cards[:5], own, cards[5:7], cards[7:])
    return won / RANKING_TRIALS


def range_equity(name: str, width: float, ranking: Sequence[str]) -> float:
    random = Random(f"{name} against {width}")
    own = _HOLDINGS[name][0]
    deck = [card for card in CARD_ID.values() if card not in own]
    in_range = [
        holding
        for hand in ranked(ranking)
        if hand.percentile <= width
        for holding in _HOLDINGS[hand.name]
        if set(holding).isdisjoint(own)
    ]
    won = 0.0
    for theirs in random.choices(in_range, k=RANGE_TRIALS):
        board = [card for card in random.sample(deck, 7) if card not in theirs][:5]
        won += _share(board, own, theirs)
    return won / RANGE_TRIALS


def row(name: str, three_way: float, ranking: Sequence[str]) -> str:
    against = [f"{range_equity(name, width, ranking):.3f}" for width in RANGES]
    return ",".join([name, f"{three_way:.4f}", *against])


def table() -> str:
    three_way = {name: three_way_equity(name) for name in _HOLDINGS}
    ranking = sorted(three_way, key=three_way.__getitem__, reverse=True)
    header = ",".join(["hand", "three_way", *(f"against_best_{width:.0%}" for width in RANGES)])
    return "\n".join([header, *(row(name, three_way[name], ranking) for name in ranking), ""])


def _share(board: Sequence[int], *holdings: Sequence[int]) -> float:
    """The first holding's share of the pot. To the evaluator, lower is better."""
    ranks = [evaluate_7cards(*board, *holding) for holding in holdings]
    return 1 / ranks.count(ranks[0]) if ranks[0] == min(ranks) else 0


if __name__ == "__main__":
    TABLE.write_text(table(), encoding="ascii", newline="\n")
