from itertools import combinations

import pytest

from holdem.cards import DECK
from holdem.equity import starting_hands_generator as generator
from holdem.equity.starting_hands import TABLE, equity_against, starting_hand

ROWS = {line.split(",")[0]: line for line in TABLE.read_text().splitlines()[1:]}


def hand(cards):
    return starting_hand(cards.split())


@pytest.mark.parametrize(("cards", "name"), [("Qh Kh", "KQs"), ("2c 7d", "72o"), ("Ts Td", "TT")])
def test_a_hand_is_named_high_card_first(cards, name):
    assert hand(cards).name == name


def test_aces_are_the_best_hand_and_three_deuce_the_worst():
    assert hand("As Ad").percentile == 6 / 1326
    assert hand("3s 2d").percentile == 1


def test_a_percentile_is_the_share_of_hands_that_are_at_least_as_strong():
    percentiles = sorted(starting_hand(cards).percentile for cards in combinations(DECK, 2))
    counted = {percentile: count / 1326 for count, percentile in enumerate(percentiles, 1)}
    assert len(counted) == 169
    assert list(counted) == list(counted.values())


@pytest.mark.parametrize(("cards", "known"), [("As Ad", 0.852), ("As Ks", 0.670), ("7s 2d", 0.346)])
def test_equity_against_any_two_cards_is_the_well_known_figure(cards, known):
    assert equity_against(hand(cards), 1) == pytest.approx(known, abs=0.015)


def test_a_weak_ace_loses_equity_as_the_range_against_it_narrows():
    equities = [equity_against(hand("As 7d"), width) for width in (0.04, 0.1, 0.2, 0.6, 1)]
    assert equities == sorted(set(equities))
    assert equity_against(hand("As 7d"), 0) == equity_against(hand("As 7d"), 0.03)


def test_the_table_is_in_order_of_three_way_equity():
    equities = [float(row.split(",")[1]) for row in ROWS.values()]
    assert equities == sorted(equities, reverse=True)


def test_a_row_of_the_table_agrees_with_the_generator():
    made, kept = (row.split(",")[1:] for row in (generator.row("KQs", list(ROWS)), ROWS["KQs"]))
    # The table's standard errors are at most 0.002 three ways, and 0.005 against a range.
    assert float(made[0]) == pytest.approx(float(kept[0]), abs=0.006)
    assert [*map(float, made)] == pytest.approx([*map(float, kept)], abs=0.015)
