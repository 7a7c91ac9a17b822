import pytest

from holdem.hand import betting, pots, structures
from holdem.hand.actions import WAGERS, Move
from tests.holdem.hand.differential import compare, compare_random_hands
from tests.holdem.hand.referee import DIFFERENCES
from tests.holdem.helpers import position

EXAMPLES = {
    "short_big_blind": """
        stacks   100*  100  4
        preflop  0 call, 1 raise 20, 0 fold
    """,
    "reopens": """
        stacks   17*  100  100  100
        preflop  3 call, 0 raise 17, 1 fold, 2 call, 3 call
        flop     2 bet 10, 3 fold
    """,
    "stays_closed": """
        stacks   1000*  1000  170  230  260
        preflop  3 call, 4 call, 0 call, 1 call, 2 check
        flop     1 bet 100, 2 raise 160, 3 raise 220, 4 raise 250, 0 call, 1 raise 350, 0 fold
    """,
    "limit_cap": """
        game     fixed_limit 5/10
        stacks   100*  100
        preflop  0 raise 20, 1 raise 30, 0 raise 40, 1 fold
    """,
    "half_bet": """
        game     fixed_limit 5/10
        stacks   14*  100  100
        preflop  0 raise 14, 1 raise 20, 2 fold
    """,
    "odd_chips": """
        stacks   10*   100   10    10
        cards    2c3d  4c5d  6c7d  8c9d
        board    Ah Kh Qh Jh Th
        preflop  3 call, 0 call, 1 fold
    """,
    "merged_pots": """
        stacks   17*   32    32    32    17
        cards    8s8d  AsAd  AhAc  KsKd  QsQd
        preflop  3 raise 32, 4 call, 0 call, 1 call, 2 call
    """,
    "lone_check": """
        stacks   10*  100  100
        preflop  0 call, 1 fold
    """,
    "equal_blinds": """
        game     no_limit 10/10
        stacks   100*  100
        preflop  0 raise 20, 1 fold
    """,
}


def award_by_seat(chips, seats, ranks, award=pots.award):
    return award(chips, seats, dict(sorted(ranks.items())))


@pytest.mark.long
def test_random_hands_differ_only_in_the_known_ways():
    counts = compare_random_hands(range(800))
    assert counts["alike"] > counts["hands"] / 2


@pytest.mark.parametrize("difference", DIFFERENCES)
def test_each_known_difference_is_real_and_is_told_from_the_others(difference):
    hand = position(EXAMPLES[difference])
    record = hand.record
    stacks = {number: seat.starting_stack for number, seat in record.seats.items()}
    moves = (Move(done.type, done.to if done.type in WAGERS else None) for done in record.actions)
    excused, _ = compare(record.stakes, stacks, record.button, hand.deal, lambda _: next(moves))
    assert excused == {difference}


@pytest.mark.parametrize(
    ("owner", "name", "fault"),
    [
        pytest.param(structures.FixedLimit, "CAP", 5, id="a cap of five"),
        pytest.param(structures.NoLimit, "count", lambda *_: None, id="raises are forgotten"),
        pytest.param(structures.PotLimit, "limits", structures.NoLimit.limits, id="no pot limit"),
        pytest.param(betting, "_could_be_called", lambda *_: True, id="raising an all-in"),
        pytest.param(pots, "award", award_by_seat, id="odd chips go to the lowest seat"),
    ],
)
def test_the_excuses_hide_no_planted_fault(monkeypatch, owner, name, fault):
    monkeypatch.setattr(owner, name, fault)
    with pytest.raises(AssertionError, match="!="):
        compare_random_hands(range(800))
