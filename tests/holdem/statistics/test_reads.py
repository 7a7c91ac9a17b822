from random import Random

import msgspec
import pytest

from holdem.statistics.reads.learning import Read
from holdem.statistics.reads.postflop_model import Traits
from holdem.statistics.reads.turns import Turn, turns
from tests.holdem.bots.spots import HEADS_UP, TO_THE_RIVER, dealt_at_random
from tests.holdem.kit import position

RIVER = f"{HEADS_UP}{TO_THE_RIVER}\nriver "
CHECKED_TO, BET_INTO = Turn("river", 0, 1, 0, False, False), Turn("river", 0.75, 1, 0, False, False)


def read_of(records):
    read = Read()
    for record in records:
        read.observe(record, 1)
    return read


def test_a_turn_knows_the_price_and_the_betting_so_far():
    hand = position("""
        stacks 1000* 1000 1000
        preflop 0 raise 30, 1 call, 2 call
        flop 1 check, 2 check, 0 bet 45, 1 raise 135, 2 fold, 0 raise 315, 1 call
        turn 1 check
    """)
    assert [turn for turn, _ in turns(hand.record, 1)] == [
        Turn("flop", size=0, rivals=2, pressure=0, raised=False, leading=True),
        Turn("flop", size=0.5, rivals=2, pressure=0, raised=False, leading=False),
        Turn("flop", size=0.5, rivals=1, pressure=1, raised=True, leading=False),
        Turn("turn", size=0, rivals=1, pressure=2, raised=False, leading=True),
    ]


@pytest.mark.parametrize("turn", [CHECKED_TO, BET_INTO])
def test_the_chances_of_the_answers_add_up_at_every_strength(turn):
    answers = Traits.at(turn, Read().settings).answers(turn.size > 0)
    for chances in zip(*answers, strict=True):
        assert sum(chances) == pytest.approx(1)
        assert min(chances) >= 0


def test_it_takes_more_to_call_for_one_who_folds_and_less_for_one_who_calls():
    def strength_to_call(*answers):
        hands = [f"{RIVER}1 check, 0 bet 30, 1 {answer}" for answer in answers * 30]
        read = read_of(dealt_at_random(hand, Random(n)) for n, hand in enumerate(hands))
        return Traits.at(BET_INTO, read.settings).calls

    assert strength_to_call("call") < strength_to_call() < strength_to_call("fold")


def test_the_same_bets_are_read_as_bluffs_when_the_showdown_has_weak_cards():
    def bluffs(holding):
        hand = position(f"{RIVER}1 bet 30, 0 call\ncards QsQd {holding}\nboard Kc 7d 9h 3s Qc")
        return Traits.at(CHECKED_TO, read_of([hand.record] * 10).settings).bluffs

    assert bluffs("5s4d") > bluffs("KsKd") + 1


def test_cards_that_are_never_shown_teach_nothing():
    hands = [f"{RIVER}1 bet 30, 0 fold\ncards QsQd {holding}" for holding in ("8s5d", "AsAd")]
    first, second = (read_of([position(hand).record]) for hand in hands)
    assert first == second != Read()


def test_a_read_stays_small_however_long_and_odd_the_play():
    hand = position(f"{RIVER}1 check, 0 bet 30, 1 fold")
    assert len(msgspec.json.encode(read_of([hand.record] * 300))) < 220
