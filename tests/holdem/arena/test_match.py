from collections import defaultdict
from itertools import islice
from random import Random
from statistics import stdev

import pytest

from holdem.arena.entrants import BASELINES
from holdem.arena.match import Match
from holdem.arena.score import Score
from holdem.errors import InvalidInput
from holdem.hand.view import view_hand
from tests.holdem.arena.totals import combined
from tests.holdem.helpers import position


def scores_of(match):
    return combined(session.run() for session in match.sessions)


def test_everyone_plays_the_same_cards_from_every_seat():
    (session,) = Match(("always_call", "random", "tight_passive"), 30, seed=1).sessions
    held = defaultdict(set)
    for record in islice(session.hands(), 3):
        for seat in record.seats.values():
            held[seat.name].add((seat.position, seat.cards, seat.starting_stack))
    assert held["always_call"] == held["random"] == held["tight_passive"]
    assert len(held["random"]) == 3


def test_between_equal_players_the_luck_of_cards_and_choices_cancels_exactly():
    for score in scores_of(Match(("random",) * 3, 150, seed=1)):
        assert score.interval == (0, 0)


def test_hands_are_rounded_up_to_whole_deals_and_no_chips_are_lost():
    scores = scores_of(Match(("random", "always_pot"), 451, seed=1))
    assert [score.tally.hands for score in scores] == [452, 452]
    assert scores[0].tally.net == -scores[1].tally.net != 0


def test_the_seed_decides_the_result():
    first, again, other = (scores_of(Match(("random",) * 2, 40, seed)) for seed in (1, 1, 2))
    assert first == again != other


@pytest.mark.parametrize("players", [("random",), ("random",) * 11, ("random", "whale")])
def test_a_match_needs_two_to_ten_known_players(players):
    with pytest.raises(InvalidInput):
        Match(players, 10, seed=1)


def score_of(chips_by_deal):
    score = Score("random", big_blind=10)
    for chips in chips_by_deal:
        score.tally.hands += 2
        score.tally.net += chips
        score.close_deal(adjusted=0)
    return score


def test_the_interval_is_that_of_the_mean_over_deals_however_they_are_split():
    chips = [30, -10, 0, 200, -120] * 20
    (score,) = combined([[score_of(chips[:33])], [score_of(chips[33:])]])
    rates = [100 * won / 10 / 2 for won in chips]
    assert score.win_rate == 100
    assert score.margin == pytest.approx(1.96 * stdev(rates) / 10, rel=1e-4)


def test_a_few_deals_give_no_interval():
    assert score_of([10, -20, 30]).interval is None


@pytest.mark.parametrize(
    ("baseline", "expected"),
    [
        ("always_call", ("call", None)),
        ("always_all_in", ("raise", 1000)),
        ("always_min_raise", ("raise", 20)),
        ("always_pot", ("raise", 35)),
    ],
)
def test_a_baseline_does_what_its_name_says_or_else_calls(baseline, expected):
    def answer(diagram):
        hand = position(diagram)
        move = BASELINES[baseline](view_hand(hand, f"player {hand.to_act}"), {}, Random(0))
        return move.type, move.to

    assert answer("stacks 1000* 1000 1000") == expected
    assert answer("stacks 1000* 1000\npreflop 0 raise 1000") == ("call", None)
