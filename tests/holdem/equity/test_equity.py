import tracemalloc
from concurrent.futures import ThreadPoolExecutor
from itertools import combinations
from math import sqrt
from random import Random
from statistics import stdev

import numpy as np
import pytest
from msgspec.structs import astuple
from phevaluator.evaluator import evaluate_7cards

from holdem.cards import CARD_ID, DECK
from holdem.equity import card_sets, equity
from holdem.equity.equity import equities
from holdem.equity.ranges import parse_range
from holdem.equity.results import Equity
from holdem.errors import InvalidInput
from holdem.ranking import CATEGORIES, category_of, rank_of

EIGHT_HANDS = "AsKs QhQd 7c8c 2d2h JsTs 9d9h AcKd 5h4h"


def hands_of(text):
    """Hands such as "AsKs ?", where ? is a random one."""
    return [None if hand == "?" else [hand[:2], hand[2:]] for hand in text.split()]


def ask(hands, board="", seed=0):
    return equities(hands_of(hands), board.split(), Random(seed))


def every_way_to_fill(groups, deck):
    """Each (cards, size) of `groups` made up to its size from the deck."""
    if not groups:
        yield []
        return
    (cards, size), *others = groups
    for drawn in combinations(deck, size - len(cards)):
        for filled in every_way_to_fill(others, [card for card in deck if card not in drawn]):
            yield [(*cards, *drawn), *filled]


def plain_loop(hands, board):
    """The number of deals, and each hand's win, tie and equity, one deal at a time."""
    given = [(board.split(), 5), *((hand or [], 2) for hand in hands_of(hands))]
    groups = [([CARD_ID[card] for card in cards], size) for cards, size in given]
    deck = set(range(52)).difference(*(cards for cards, _ in groups))
    totals, deals = [[0, 0, 0] for _ in groups[1:]], 0
    for five, *holes in every_way_to_fill(groups, deck):
        ranks = [evaluate_7cards(*five, *hole) for hole in holes]
        best = min(ranks)
        winners = [total for total, rank in zip(totals, ranks, strict=True) if rank == best]
        for total in winners:
            total[0 if len(winners) == 1 else 1] += 1
            total[2] += 1 / len(winners)
        deals += 1
    return deals, np.array(totals) / deals


def test_ace_king_suited_against_queens_is_exact():
    result = ask("AsKs QhQd")

    assert (result.exact, result.trials, result.standard_error) == (True, 1_712_304, 0)
    assert [round(hand.equity, 6) for hand in result.hands] == [0.462145, 0.537855]


@pytest.mark.parametrize(
    ("hands", "board"),
    [
        ("AsKs QhQd", "Js 7s"),
        ("AsKs QhQd", "Qs Ts 2c"),
        ("AsKd AhKc AdKh", "2s 3s 4h"),
        ("5c4c ?", "Ac 2c 9d Kh"),
        ("? 7h7d AsQs", "7s 8s 9s Th 2c"),
        (f"{EIGHT_HANDS} 6s6d Th3c", "8s"),
    ],
)
def test_exact_equity_agrees_with_a_plain_loop(hands, board):
    deals, expected = plain_loop(hands, board)
    result = ask(hands, board)

    assert (result.exact, result.trials) == (True, deals)
    assert np.array([astuple(hand) for hand in result.hands]) == pytest.approx(expected)


def test_two_random_hands_are_dealt_every_way_and_fare_alike():
    result = ask("? AsKs ?", "Qs 7d 7h 2c 9s")

    assert (result.exact, result.trials) == (True, 990 * 903)
    assert result.hands[0] == result.hands[2]
    assert sum(hand.equity for hand in result.hands) == pytest.approx(1)


def test_bulk_ranking_agrees_with_the_evaluator_in_every_category():
    random = Random(0)
    decks = [DECK, DECK[:16], DECK[-20:], DECK[::2], DECK[1::2]]  # narrow ones make rare hands
    hands = [random.sample(deck, 7) for deck in decks for _ in range(3000)]
    expected = [rank_of(hand) for hand in hands]

    sets = np.hstack([card_sets.union(hand) for hand in hands])
    assert card_sets.ranks_of(sets).tolist() == expected
    assert set(map(category_of, expected)) == set(CATEGORIES)


def test_a_board_that_plays_splits_the_pot_among_everyone():
    assert ask("2c2d 3c3d ?", "As Ks Qs Js Ts").hands == [Equity(0, 1, pytest.approx(1 / 3))] * 3


@pytest.mark.parametrize("players", range(2, 11))
def test_shares_add_up_to_one_for_any_mix_of_hands_and_ranges(players):
    random = Random(players)
    for board_size in (0, 3, 4, 5):
        deck = random.sample(DECK, 52)
        kinds = [None, parse_range("22+, Ax, K2s+, 32s+:0.3"), "known"]
        hands = [random.choice(kinds) for _ in range(players)]
        hands = [[deck.pop(), deck.pop()] if isinstance(h, str) else h for h in hands]
        found = equities(hands, deck[:board_size], random, deck[5:7], trials=500)
        assert sum(hand.equity for hand in found.hands) == pytest.approx(1)
    royal = ["As", "Ks", "Qs", "Js", "Ts"]
    tied = equities(
        [["2c", "3d"], *[parse_range("any")] * (players - 1)], royal, random, trials=500
    )
    assert [hand.equity for hand in tied.hands] == pytest.approx([1 / players] * players)


def test_a_hand_a_range_and_a_random_hand_are_sampled_as_they_are_counted():
    hands, board = [["Ah", "Qh"], parse_range("AKs, QQ:0.3"), None], ["Kh", "9h", "7d", "2c"]
    exact, sampled = (equities(hands, board, Random(0), ["3h"], n) for n in (None, 30_000))
    assert (exact.exact, sampled.exact, sampled.trials) == (True, False, 30_000)
    for estimate, truth in zip(sampled.hands, exact.hands, strict=True):
        assert estimate.equity == pytest.approx(truth.equity, abs=4 * sampled.standard_error)


@pytest.mark.parametrize(
    ("hands", "board"), [("AsKs QhQd", ""), ("2c2d ?", "As 9h 4h"), ("? 8h8d ?", "Qs 7d 7h 2c 9s")]
)
def test_a_sample_lands_near_the_exact_answer(hands, board, monkeypatch):
    exact = ask(hands, board)
    monkeypatch.setattr(equity, "MAX_RANKINGS", 0)
    sampled = ask(hands, board)

    assert (exact.exact, sampled.exact) == (True, False)
    for estimate, truth in zip(sampled.hands, exact.hands, strict=True):
        assert estimate.equity == pytest.approx(truth.equity, abs=4 * sampled.standard_error)


def test_the_standard_error_is_how_much_samples_really_scatter(monkeypatch):
    monkeypatch.setattr(equity, "SAMPLED_TRIALS", 1000)
    results = [ask("AsAd ?", seed=seed) for seed in range(200)]

    scatter = stdev(result.hands[0].equity for result in results)
    assert results[0].standard_error == pytest.approx(scatter, rel=0.2)


def test_ten_random_hands_get_a_tenth_each():
    result = ask("? " * 10)

    assert (result.exact, result.trials) == (False, 100_000)
    assert 0 < result.standard_error < 0.5 / sqrt(result.trials)
    for hand in result.hands:
        assert hand.equity == pytest.approx(0.1, abs=4 * result.standard_error)


def test_the_random_source_alone_decides_a_sample():
    assert ask("AsKs ?", seed=1) == ask("AsKs ?", seed=1) != ask("AsKs ?", seed=2)


@pytest.mark.parametrize("count", range(2, 9))
def test_known_hands_are_exact_before_the_flop(count):
    assert equities(hands_of(EIGHT_HANDS)[:count], [], Random(0)).exact


@pytest.mark.parametrize(
    ("hands", "board"), [("AsKs QhQd", ""), ("? " * 10, ""), ("AsKs ? ?", "Qs 7d 7h 2c 9s")]
)
def test_a_call_needs_little_memory(hands, board):
    tracemalloc.start()
    try:
        ask(hands, board)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < 12_000_000


def test_threads_that_race_to_the_first_call_agree():
    expected = ask("AsKs QhQd", "Js 7s")
    card_sets._tables.cache_clear()

    with ThreadPoolExecutor(3) as pool:
        assert list(pool.map(ask, ["AsKs QhQd"] * 3, ["Js 7s"] * 3)) == [expected] * 3


def test_cards_may_be_written_as_people_write_them():
    written = equities([["A♠", "10s"], ["qh", "QD"]], ["2C", "3c", "4c"], Random(0))
    assert written == ask("AsTs QhQd", "2c 3c 4c")


@pytest.mark.parametrize(
    ("hands", "board", "field", "cause"),
    [
        (hands_of("AsKs"), "", "hands", "2 to 10 hands, not 1"),
        ([None] * 11, "", "hands", "2 to 10 hands, not 11"),
        ([["As"], None], "", "hands", "two cards, not 1"),
        ([[], None], "", "hands", "two cards, not 0"),
        (hands_of("AsXx ?"), "", "hands", "'Xx' is not a card"),
        (hands_of("AsAs ?"), "", "hands", "As is given twice"),
        (hands_of("AsKs KSQd"), "", "hands", "Ks is given twice"),
        (hands_of("AsKs ?"), "2c 3c As", "board", "As is given twice"),
        (hands_of("AsKs ?"), "2c 3c 1c", "board", "'1c' is not a card"),
        (hands_of("AsKs ?"), "2c 3c 4c 5c 6c 7c", "board", "five cards at most, not 6"),
    ],
)
def test_bad_input_is_refused_with_its_cause(hands, board, field, cause):
    with pytest.raises(InvalidInput, match=cause) as refusal:
        equities(hands, board.split(), Random(0))
    assert refusal.value.field == field
