"""No mindless trick wins. Each claim is about the whole 95% interval."""

from itertools import product

import pytest

from holdem.players import STYLES
from holdem.simulation.entrants import BASELINES
from tests.holdem.bots.trials import LAG, ROCK, STATION, TAG, mixed_table, play


@pytest.mark.parametrize("baseline", BASELINES)
def test_a_baseline_loses_fifty_big_blinds_per_100_hands_to_five_mixed_bots(baseline):
    score, *_ = play([baseline, *STYLES, STATION], 600)
    assert score.win_rate + score.margin < -50


@pytest.mark.parametrize(
    ("baseline", "style"),
    [*product(BASELINES, (TAG, LAG)), ("always_all_in", ROCK), ("always_all_in", STATION)],
)
def test_a_baseline_loses_heads_up(baseline, style):
    score, _ = play([baseline, style], 400)
    assert score.win_rate + score.margin < 0


def test_the_tight_aggressive_style_wins_at_a_mixed_table():
    scores, _ = mixed_table()
    assert min(score.win_rate - score.margin for score in scores if score.player == TAG) > 0
