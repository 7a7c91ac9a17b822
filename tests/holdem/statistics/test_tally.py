import msgspec

from holdem.statistics.tally import Tally, add_hand
from tests.holdem.helpers import position


def rates(seat, *diagrams):
    tally = Tally()
    for diagram in diagrams:
        add_hand(position(diagram).record, {seat: tally})
    return tally.hands, tally.vpip, tally.pfr


WALK = "stacks 1000* 1000\npreflop 0 fold"
RAISED = "stacks 1000* 1000\npreflop 0 call, 1 raise 50, 0 fold"
ALL_IN_FROM_THE_BLIND = "stacks 1000* 10\npreflop 0 call"


def test_walks_alone_give_no_rates():
    assert rates(1, *[WALK] * 10) == (10, None, None)


def test_a_hand_with_no_decision_before_the_flop_is_left_out_of_the_rates():
    assert rates(1, WALK, RAISED, ALL_IN_FROM_THE_BLIND) == (3, 1, 1)
    assert rates(0, WALK, RAISED) == (2, 0.5, 0)


def test_a_tally_that_was_stored_with_its_walks_keeps_its_rates():
    stored = '{"hands": 10, "unasked": 2, "entered": 4, "raised": 2}'
    tally = msgspec.json.decode(stored, type=Tally)
    add_hand(position(RAISED).record, {1: tally})
    tally = msgspec.json.decode(msgspec.json.encode(tally), type=Tally)
    assert (tally.hands, tally.vpip, tally.pfr) == (11, 5 / 9, 3 / 9)
