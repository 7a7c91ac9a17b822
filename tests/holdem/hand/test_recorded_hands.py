from pathlib import Path

import pytest

from tests.holdem.hand.differential import offer_of
from tests.holdem.helpers import final_stacks, play_recorded, read_hands, recorded_hands

RULINGS = read_hands(Path(__file__).with_name("rulings.jsonl"))


def outcome(hand):
    if hand.record.complete:
        return {"final_stacks": final_stacks(hand)}
    seat, call, span = offer_of(hand)
    facts = {"to_act": seat, "call_amount": call, "can_raise": span is not None}
    return facts | ({"min_to": span[0], "max_to": span[1]} if span else {})


@pytest.mark.parametrize("case", RULINGS, ids=lambda case: case["name"])
def test_the_ruling_holds(case):
    assert outcome(play_recorded(case)) == case["expect"], case["why"]


@pytest.mark.parametrize(("name", "count"), [("pluribus", 2500), ("pokerstars", 378)])
def test_real_hands_replay_to_their_recorded_stacks(name, count):
    cases = recorded_hands(name)
    assert len(cases) == count
    for case in cases:
        assert outcome(play_recorded(case)) == case["expect"], case["name"]
