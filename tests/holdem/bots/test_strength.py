"""No mindless trick wins. Each claim is about the whole 95% interval."""

from itertools import product

import pytest

from holdem import Move
from holdem.arena.entrants import BASELINES, ENTRANTS
from holdem.hand.actions import WAGERS
from holdem.players import STYLES
from tests.holdem.bots.trials import LAG, ROCK, STATION, TAG, mixed_table, play


@pytest.mark.parametrize("baseline", BASELINES)
@pytest.mark.long
def test_a_baseline_loses_fifty_big_blinds_per_100_hands_to_five_mixed_bots(baseline):
    score, *_ = play([baseline, *STYLES, STATION], 600)
    assert score.win_rate + score.margin < -50


@pytest.mark.parametrize(
    ("baseline", "style"),
    [*product(BASELINES, (TAG, LAG)), ("always_all_in", ROCK), ("always_all_in", STATION)],
)
@pytest.mark.long
def test_a_baseline_loses_heads_up(baseline, style):
    score, _ = play([baseline, style], 400)
    assert score.win_rate + score.margin < 0


@pytest.mark.parametrize("street", ["flop", "river"])
@pytest.mark.long
def test_limping_and_stabbing_at_the_pot_does_not_beat_even_the_rock(monkeypatch, street):
    def stab(view, reads, random):
        _, stay, *bolder = view.legal_actions
        if any(action.type in WAGERS and action.street == view.street for action in view.actions):
            return Move("fold")
        return Move("bet", size="pot") if bolder and view.street == street else Move(stay.type)

    monkeypatch.setitem(ENTRANTS, "stab", stab)
    score, _ = play(["stab", ROCK], 4000)
    assert score.win_rate + score.margin < 0


def test_the_tight_aggressive_style_wins_at_a_mixed_table():
    scores, _ = mixed_table()
    assert min(score.win_rate - score.margin for score in scores if score.player == TAG) > 0
