from random import Random

import pytest

from holdem.equity.equity import equities
from holdem.equity.holdings import index_of
from holdem.equity.ranges import parse_range
from holdem.hand.view import view_hand
from holdem.solver.blueprint.lookup import blueprint
from holdem.solver.blueprint.situations import Game
from holdem.solver.equity import equity
from holdem.solver.reading import read_ranges
from tests.holdem.kit import cards, position

SIX = "stacks 1000* 1000 1000 1000 1000 1000\n"


def ranges_after(moves):
    return read_ranges(view_hand(position(SIX + moves), None))


def test_an_early_raise_says_more_than_a_late_one():
    early = ranges_after("preflop 3 raise 25")[3]
    late = ranges_after("preflop 3 fold, 4 fold, 5 fold, 0 raise 25")[0]
    premium = parse_range("99+, AQ+") > 0
    assert early[premium].sum() > 1.5 * late[premium].sum()


def test_a_range_has_no_card_of_the_board_and_rules_out_nothing_else():
    ranges = ranges_after(
        "preflop 3 raise 25, 4 fold, 5 fold, 0 fold, 1 fold, 2 call\nflop 2 bet 900"
    )
    assert ranges.keys() == {2, 3}
    assert ranges[2].sum() == pytest.approx(1)
    assert (ranges[2] > 0).sum() == 49 * 48 / 2


@pytest.mark.parametrize(
    ("board", "within"), [("", 0.015), ("Qs7s2d", 0.06), ("Qs7s2d9c", 1e-5), ("Qs7s2d9c3s", 1e-5)]
)
def test_equity_is_near_that_of_every_runout(board, within):
    exact = equities([cards("AsKs"), cards("JhJd")], cards(board), Random(0)).hands[0].equity
    quick = equity(index_of(cards("AsKs")), cards(board), [parse_range("JhJd")])
    assert quick == pytest.approx(exact, abs=within)


def test_buckets_part_a_draw_from_a_pair_and_join_holdings_that_differ_only_in_idle_suits():
    buckets = blueprint(Game(heads_up=True, fixed_limit=False)).buckets(cards("Ks9s2d7c"))
    draw, pair, its_twin = (buckets[index_of(cards(each))] for each in ("Ts8s", "2h3h", "2c3h"))
    assert draw != pair == its_twin
