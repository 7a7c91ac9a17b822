"""phevaluator's answers, more slowly, for the machines that it has no wheel for.

A hand's key is the sum of its cards' keys: a digit in base 5 for how many it has of each rank.
"""

from itertools import combinations

from holdem.cards import DECK, RANKS

_KEYS = [5**rank for rank in reversed(range(len(RANKS)))]  # from the ace down
_KEY_BY_ID = [5 ** RANKS.index(card[0]) for card in DECK]
_NO_HAND = 7463


class _Places(dict[int, int]):
    """Starts with the hands of five cards, and learns the others as it is asked for them."""

    def __missing__(self, key: int) -> int:
        one_fewer = [self[key - card] for card in _KEYS if key // card % 5]
        place = self[key] = min(one_fewer, default=_NO_HAND)
        return place


def evaluate(*card_ids: int) -> int:
    by_suit = [0, 0, 0, 0]
    for card in card_ids:
        by_suit[card % 4] += _KEY_BY_ID[card]
    c, d, h, s = by_suit
    return min(_SUITED[c], _SUITED[d], _SUITED[h], _SUITED[s], _UNSUITED[c + d + h + s])


def _five_card_hands() -> tuple[_Places, _Places]:
    suited, unsuited = _Places(), _Places()
    straights = [sum((_KEYS + _KEYS[:1])[top : top + 5]) for top in range(10)]
    unconnected = [key for key in map(sum, combinations(_KEYS, 5)) if key not in straights]
    best_first = [
        (suited, straights),
        (unsuited, _sets(1, of=4, kickers=1)),
        (unsuited, [3 * three + 2 * two for three in _KEYS for two in _KEYS if two != three]),
        (suited, unconnected),
        (unsuited, straights),
        (unsuited, _sets(1, of=3, kickers=2)),
        (unsuited, _sets(2, of=2, kickers=1)),
        (unsuited, _sets(1, of=2, kickers=3)),
        (unsuited, unconnected),
    ]
    for places, keys in best_first:
        for key in keys:
            places[key] = len(suited) + len(unsuited) + 1
    return suited, unsuited


def _sets(count: int, of: int, kickers: int) -> list[int]:
    return [
        of * sum(sets) + sum(rest)
        for sets in combinations(_KEYS, count)
        for rest in combinations([key for key in _KEYS if key not in sets], kickers)
    ]


_SUITED, _UNSUITED = _five_card_hands()
