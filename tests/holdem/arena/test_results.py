import io
from multiprocessing import active_children

import pytest
from pokerkit import HandHistory

from holdem import Move
from holdem.arena.entrants import StatefulEntrant, StatelessEntrant
from holdem.arena.faults import Fault
from holdem.arena.match import Match
from holdem.arena.results import Curve, Results
from tests.holdem.arena.strategies import Grudge, caller


def test_guests_and_learners_score_the_same_on_any_number_of_workers():
    players = (StatelessEntrant("caller", caller), StatefulEntrant("grudge", Grudge), "random")
    match = Match(players, 150, seed=1, session_deals=10)
    alone, shared = Results(match).play(), Results(match).play(workers=2)
    assert alone.scores == shared.scores
    assert alone.curves[1].points == shared.curves[1].points
    assert alone.scores[1].adjusted_win_rate != alone.scores[1].win_rate
    assert not active_children()


def test_each_copy_of_a_learner_is_shown_each_deal_of_one_session_once():
    copies = []

    class Diarist(Grudge):
        def __init__(self):
            super().__init__()
            self.seen = []
            copies.append(self.seen)

        def learn(self, view):
            assert view.status == "complete"
            self.seen.append(view.board)

    players = (StatefulEntrant("diarist", Diarist), "always_call", "always_call")
    Results(Match(players, 3 * 8, seed=1, session_deals=5)).play()
    assert (
        [len(set(seen)) for seen in copies] == [len(seen) for seen in copies] == [5] * 3 + [3] * 3
    )
    assert copies[0] == copies[1] == copies[2]


def test_an_illegal_move_ends_a_strict_match_and_is_a_check_or_fold_in_another():
    players = (StatelessEntrant("wild", lambda *_: Move("bet", 1)), "always_call")
    with pytest.raises(Fault, match="wild, hand 1, illegal: You can't bet"):
        Results(Match(players, 2, seed=1)).play()
    results = Results(Match(players, 2, seed=1, strict=False)).play()
    # A fold in the small blind, and four checks in the big one.
    assert results.logs[0].faults == {"late": 0, "crashed": 0, "illegal": 5}
    assert results.logs[0].decisions == 5


def test_the_history_has_every_card_and_replays_to_the_scores():
    file = io.StringIO()
    match = Match(("loose_passive", "tight_passive", "always_pot"), 30, seed=1, session_deals=4)
    results = Results(match).play(history=file)
    hands = list(HandHistory.loads_all(file.getvalue()))
    assert [hand.hand for hand in hands] == list(range(1, 31))
    assert "?" not in file.getvalue()
    won = sum([*hand][-1].payoffs[hand.players.index("loose_passive")] for hand in hands)
    assert won == results.scores[0].tally.net != 0


def test_the_news_adds_up_to_the_match():
    heard = []
    Results(Match(("random",) * 2, 50, seed=1, session_deals=10)).play(on_progress=heard.append)
    assert sum(news.hands for news in heard) == 50


def test_a_long_curve_stays_short_and_even_and_ends_at_the_total():
    curve = Curve()
    for _ in range(1001):
        curve.add(3)
    assert [point.deals for point in curve.points] == [*range(4, 1001, 4), 1001]
    assert curve.points[-1].total == 3003
