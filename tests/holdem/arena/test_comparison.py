import numpy as np
import pytest

from holdem.arena.comparison import Comparison
from holdem.arena.confidence import bounds_of_mean
from holdem.arena.options import MatchOptions
from holdem.arena.score import MILLS, Sums
from tests.holdem.arena.error_rates import errors, recorded


def test_with_a_bot_that_shoves_equals_are_seldom_parted_and_the_truth_is_covered():
    comparison, leads = recorded("always_all_in", "tight_aggressive", [], deals=300)
    found = errors(comparison, leads, comparisons=200, hands=10_000)
    assert found.winners_among_equals <= 0.05 < found.naive_winners_among_equals
    assert found.covered >= 0.95


def test_a_bot_that_wins_a_little_until_it_loses_its_stack_is_not_praised_too_soon():
    comparison = Comparison(MatchOptions().matches_to_compare("random", "random", [], 2))
    leads = np.array([2 * MILLS] * 1000 + [-2000 * MILLS])  # worth exactly nothing
    assert errors(comparison, leads, comparisons=200, hands=4000).covered >= 0.95


def test_the_interval_starts_as_all_that_is_possible_and_narrows_to_the_mean():
    assert bounds_of_mean(Sums().plus(3), most=100) == (-100, 100)
    widths = []
    for deals in (10**4, 10**5, 10**7):
        low, high = bounds_of_mean(Sums(deals, deals, 401 * deals), most=100)  # 1 ± 20
        assert low + high == pytest.approx(2)
        widths.append((high - low) / 2 / (20 / deals**0.5))
    assert all(3 < standard_errors < 4 for standard_errors in widths)


@pytest.mark.parametrize(
    ("structure", "against", "big_blinds"),
    [("no_limit", [], 2 * 100), ("fixed_limit", [], 2 * 24), ("pot_limit", ["random"] * 2, 900)],
)
def test_the_most_that_a_deal_can_show_is_every_stake_at_the_table(structure, against, big_blinds):
    matches = MatchOptions(structure=structure).matches_to_compare("random", "random", against, 100)
    assert Comparison(matches).most == big_blinds * 10 * MILLS
