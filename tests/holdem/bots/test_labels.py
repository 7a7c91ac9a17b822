"""A label is a promise."""

from itertools import combinations, product
from math import inf

import pytest

from holdem.players import STYLES
from tests.holdem.bots.observer import is_bluff
from tests.holdem.bots.trials import (
    LAG,
    MIXED,
    ROCK,
    STATION,
    TAG,
    by_style,
    mixed_table,
    play,
    real_table,
)

pytestmark = pytest.mark.long

TIGHT, LOOSE = (TAG, ROCK), (LAG, STATION)
AGGRESSIVE, PASSIVE = (TAG, LAG), (ROCK, STATION)
PROMISES = {
    TAG: {"vpip": (0.18, 0.26), "pfr": (0.14, 0.21), "aggression_factor": (2, inf)},
    LAG: {"vpip": (0.30, 0.42), "pfr": (0.22, 0.32), "aggression_factor": (2, inf)},
    ROCK: {"vpip": (0.13, 0.22), "pfr": (0, 0.08), "aggression_factor": (0, 1.1)},
    STATION: {"vpip": (0.35, 0.55), "pfr": (0, 0.10), "aggression_factor": (0, 1.1)},
}


def assert_promises_kept(tallies):
    for style, promises in PROMISES.items():
        for statistic, (least, most) in promises.items():
            assert least <= getattr(tallies[style], statistic) <= most, (style, statistic)


def assert_in_order(tallies):
    for (one, lower), (other, higher) in product(tallies.items(), repeat=2):
        if one in TIGHT and other in LOOSE:
            assert lower.vpip < higher.vpip, (one, other)
        if one in PASSIVE and other in AGGRESSIVE:
            assert lower.pfr < higher.pfr, (one, other)
            assert lower.wagers * higher.calls < higher.wagers * lower.calls, (one, other)


def test_each_style_plays_within_its_label_at_a_mixed_table():
    scores, _ = mixed_table()
    assert_promises_kept(by_style(scores))


def test_the_labels_hold_at_a_real_table_where_stacks_drift():
    assert_promises_kept(real_table(1_500))


@pytest.mark.parametrize(
    "players",
    [*combinations(STYLES, 2), *combinations(STYLES, 3), (*STYLES, *STYLES, TAG)],
    ids=" ".join,
)
def test_the_styles_keep_their_order_with_two_three_and_nine_players(players):
    assert_in_order(by_style(play(players, 80 * len(players))))


@pytest.mark.parametrize("structure", ["pot_limit", "fixed_limit"])
def test_the_styles_keep_their_order_in_the_other_structures(structure):
    assert_in_order(by_style(play(MIXED, 600, structure)))


@pytest.mark.parametrize("style", STYLES)
def test_every_style_enters_half_as_often_again_on_the_button_as_under_the_gun(style):
    rate = mixed_table()[1].rate
    assert rate(style, "enters on the button") >= 1.5 * rate(style, "enters under the gun")


@pytest.mark.parametrize("style", TIGHT)
def test_a_tight_raise_from_the_first_two_seats_means_one_of_the_best_hands(style):
    rate = mixed_table()[1].rate
    assert rate(style, "early raises in the best 20%") >= 0.9
    assert rate(style, "the same, ranked heads-up") >= 0.9


@pytest.mark.parametrize(("tight", "loose"), list(product(TIGHT, LOOSE)))
def test_loose_players_call_bets_more_often_than_tight_ones(tight, loose):
    rate = mixed_table()[1].rate
    assert rate(tight, "calls a bet") < rate(loose, "calls a bet")


@pytest.mark.parametrize("style", AGGRESSIVE)
def test_aggressive_players_bluff_but_seldom_into_a_crowd(style):
    rate = mixed_table()[1].rate
    for reading in ("bluffs", "bluffs among bets", "bluffs, if the board's draws count"):
        assert 0.10 <= rate(style, reading) <= 0.35, reading
    assert rate(style, "bluffs against three or more") < rate(style, "bluffs") / 2


@pytest.mark.parametrize("style", PASSIVE)
def test_a_passive_raise_is_no_bluff(style):
    assert mixed_table()[1].rate(style, "bluffs among raises") < 0.03


@pytest.mark.parametrize(
    ("hole", "board", "bluff"),
    [
        ("Ac Kd", "7h 7s 2c", True),
        ("9c 8d", "6h 5s Kc", True),
        ("Kh Qh", "Ah 7h 2c 3d 9s", True),
        ("Kh Qh", "Ah 7h 2c 3d", False),
        ("9c 8d", "7h 6s 2c", False),
        ("9c 8d", "7h 6s 5c", False),
        ("2d 2h", "Ah Ks 9c", False),
    ],
)
def test_the_observer_knows_a_bluff(hole, board, bluff):
    assert is_bluff(hole.split(), board.split(), board_draws_count=False) == bluff
