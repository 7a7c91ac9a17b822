import msgspec

from holdem.statistics.habits import ORDINARY
from holdem.statistics.tally import Tally, add_hand
from tests.holdem.helpers import position

STEAL = position("stacks 1000* 1000\npreflop 0 raise 1000, 1 fold").record
WALK = position("stacks 1000* 1000\npreflop 0 fold").record


def tally_of(seat, *records):
    tally = Tally()
    for record in records:
        add_hand(record, {seat: tally})
    return tally


def test_ten_shoves_outweigh_five_hundred_quiet_hands():
    quiet = [WALK] * 500
    assert tally_of(0, *quiet).habits.opens < 0.01
    habits = tally_of(0, *quiet, *[STEAL] * 10).habits
    assert habits.opens > 0.6
    assert habits.overbets > 0.6


def test_facing_an_all_in_is_no_chance_to_reraise():
    assert tally_of(1, STEAL).habits == ORDINARY


def test_each_action_counts_toward_the_habit_that_it_shows():
    hand = position("""
        stacks   1000*  1000
        preflop  0 call, 1 raise 30, 0 call
        flop     1 bet 40, 0 raise 120, 1 fold
    """)

    def changes(seat):
        habits = msgspec.structs.asdict(tally_of(seat, hand.record).habits)
        change = {name: rate - getattr(ORDINARY, name) for name, rate in habits.items()}
        return {name: "up" if by > 0 else "down" for name, by in change.items() if by}

    assert changes(0) == {"opens": "down", "reraises": "down", "raises": "up", "folds": "down"}
    assert changes(1) == {"opens": "up", "bets": "up", "raises": "down", "folds": "up"}


def test_a_tally_stored_without_habits_loads_as_a_stranger():
    assert msgspec.json.decode('{"hands": 7}', type=Tally) == Tally(hands=7, habits=ORDINARY)
