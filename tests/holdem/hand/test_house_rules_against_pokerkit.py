import pytest

from holdem import Move
from holdem.hand import hand, pots, record
from holdem.hand.deal import Deal
from holdem.hand.structures import Stakes
from tests.holdem.hand.house_deals import scripted_deal
from tests.holdem.hand.house_differential import compare, compare_random_hands
from tests.holdem.hand.house_referee import HOUSE_DIFFERENCES
from tests.holdem.hand.referee import DIFFERENCES, game

BOTH = "both_blinds"
# Each has its stacks, the rest of its deal, and its moves.
EXAMPLES = {
    "straddle_raise": ([100] * 4, {"straddles": True}, "raise 40, fold, fold, fold"),
    "dead_chips_first": ([100, 100, 15], {"ante": 10, "ante_by": "big_blind"}, "raise 30, fold"),
    "short_ante": (
        [2, 100, 100, 100],
        {"ante": 5, "missed": {3: "small_blind"}},
        "raise 30, fold, fold",
    ),
    "first_turn": ([100, 5, 5, 100], {"ante": 5, "missed": {0: BOTH}}, "raise 30, fold"),
    "idle_option": ([8, 5, 10, 100], {"missed": {3: BOTH}}, "check, call"),
    "folded_post": ([100, 100, 7, 100], {"missed": {3: BOTH}}, "fold, fold, call"),
}


def differences_in(stacks, deal, moves):
    moves = (Move(kind, *map(int, to)) for kind, *to in map(str.split, moves.split(",")))
    return compare(*scripted_deal(stacks, **deal), lambda _: next(moves))


@pytest.mark.long
def test_random_hands_with_house_rules_differ_only_in_the_known_ways():
    counts = compare_random_hands(range(600))
    rules_met = [hands for name, hands in counts.items() if name.startswith("had ")]
    assert len(rules_met) == 5
    assert min(rules_met) >= 50
    assert counts["alike"] > counts["hands"] / 2


@pytest.mark.parametrize("difference", [n for n in HOUSE_DIFFERENCES if n not in DIFFERENCES])
def test_each_known_difference_is_told_from_the_others(difference):
    assert differences_in(*EXAMPLES[difference]) == {difference}


def test_two_posts_that_are_folded_above_every_live_hand_stay_in_the_pot():
    deal = {"missed": {3: BOTH, 0: BOTH}}
    assert differences_in([100, 100, 7, 100], deal, "fold, fold, call") == {"folded_post"}


def test_pokerkit_does_take_the_ante_before_a_short_big_blind():
    state = game(Stakes(), [0, 10, 0], [5, 10], trims_antes=False)([100, 15, 100], 3)
    assert state.bets == [5, 5, 0]


def test_pokerkit_does_give_a_short_ante_all_the_others_if_they_are_dead():
    state = game(Stakes(), [5, 5, 10, 5], [5, 10], trims_antes=False)([100, 100, 100, 2], 4)
    assert list(state.pot_amounts) == [22]


def big_blind_alone(posts):
    return next(post for post in posts if post.kind == "big_blind")


def staked_with_dead_chips(self):
    return {number: seat.committed for number, seat in self.seats.items()}


def pay_the_second_board_first(gathered, boards, pay=pots.pay):
    return pay(gathered, boards[::-1])


def run_again_from_the_flop(self, shared):
    return Deal(self.hole_cards, self.spare)


@pytest.mark.parametrize(
    ("owner", "name", "fault"),
    [
        pytest.param(hand, "last_blind", big_blind_alone, id="a straddle is only a post"),
        pytest.param(record.HandRecord, "staked", staked_with_dead_chips, id="no chips are dead"),
        pytest.param(
            pots, "pay", pay_the_second_board_first, id="the odd chip to the second board"
        ),
        pytest.param(Deal, "run_again", run_again_from_the_flop, id="the boards share nothing"),
    ],
)
def test_the_excuses_hide_no_planted_fault(monkeypatch, owner, name, fault):
    monkeypatch.setattr(owner, name, fault)
    with pytest.raises(AssertionError, match="!="):
        compare_random_hands(range(600))
