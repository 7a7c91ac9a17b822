from itertools import product
from math import prod
from random import Random

import numpy as np
import pytest

from holdem.equity.charting import chart
from holdem.equity.equity import equities, range_equities
from holdem.equity.holdings import HOLDINGS, STARTING_HAND_OF
from holdem.equity.ranges import parse_range
from holdem.errors import InvalidInput
from tests.holdem.helpers import cards

TURN = cards("Kh 9h 7d 2c")


def enumerated(texts, board):
    """Deal by deal, with the calculator for known hands."""
    ranges = [parse_range(text, board) for text in texts]
    figures, weights, trials = [], [], 0
    for deal in product(*map(np.flatnonzero, ranges)):
        hands = [HOLDINGS[holding] for holding in deal]
        if len({card for hand in hands for card in hand}) == 2 * len(hands):
            found = equities(hands, board, Random())
            figures.append([(hand.win, hand.tie, hand.equity) for hand in found.hands])
            weights.append(prod(held[n] for held, n in zip(ranges, deal, strict=True)))
            trials += found.trials
    return np.average(figures, axis=0, weights=weights), trials


def test_aces_against_kings():
    found = range_equities(["AA", "KK"], [], Random())
    assert (found.exact, round(found.hands[0].equity, 4)) == (True, 0.8195)
    assert found.trials == 36 * 1_712_304


@pytest.mark.parametrize(
    ("texts", "board"),
    [
        (["AK, 77, Th8h:0.5", "KK, AKs:0.3, AhQh, T8s"], TURN),
        (["AhKh, AsKs:0.2", "AKs, 99"], cards("Qh 9h 7d")),
        (["AK, 99:0.5", "AK, JTs"], (*TURN, "Qs")),
        (["AKs", "AKs, 77:0.5", "JTs"], TURN),
    ],
)
def test_it_matches_enumeration(texts, board):
    found, (figures, trials) = range_equities(texts, board, Random()), enumerated(texts, board)
    assert (found.exact, found.trials) == (True, trials)
    assert np.allclose([(each.win, each.tie, each.equity) for each in found.hands], figures)


def test_a_sample_is_within_its_error_even_where_the_ranges_block_each_other(monkeypatch):
    texts, board = ["AA, AKs:0.5", "AQs, KK:0.2", "AKs, JTs"], TURN
    monkeypatch.setattr("holdem.equity.equity.MAX_DEALS", 0)
    found, (figures, _) = range_equities(texts, board, Random(1)), enumerated(texts, board)
    assert not found.exact
    for hand, (_, _, equity) in zip(found.hands, figures, strict=True):
        assert abs(hand.equity - equity) < 4 * found.standard_error < 0.007


@pytest.mark.parametrize(
    ("texts", "board"), [(["AA"] * 3, ()), (["AsAh", "AsKs"], TURN), (["AA, KK"] * 5, ())]
)
def test_ranges_that_can_not_all_be_dealt_are_refused(texts, board):
    with pytest.raises(InvalidInput, match="need the same cards"):
        range_equities(texts, board, Random(1))


def test_a_range_is_written_as_people_do():
    text = "TT+, 55-22:0.5, AJs+, KQo, AsKd:0.3"
    assert chart(parse_range(text), ()).range == text
    assert chart(parse_range("any"), TURN).range == "any"


def test_what_is_written_reads_back_to_much_the_same_weights():
    generator = np.random.default_rng(1)
    for weights in (generator.random(169)[STARTING_HAND_OF], generator.random(1326) ** 4):
        weights = weights * parse_range("any", TURN)
        read = parse_range(chart(weights, TURN).range, TURN)
        assert np.allclose(read, weights / weights.max(), rtol=0.34, atol=0.05)
