"""Changing seats, and the host's adjustments."""

from itertools import combinations

import pytest

from holdem import errors, view_table
from holdem.table.cash import host, ledger
from tests.holdem.helpers import fold_round, news, refused, table_of
from tests.holdem.table.test_blinds import owed, places, posts_of, seated


def test_moving_away_from_the_blinds_costs_both_and_moving_toward_them_nothing():
    table = seated(0, 1, 2, 3, 5, size=8)
    assert places(table) == (0, 1, 2)
    table.move("3", 3, 6)  # the next big blind, who now comes after seat 5
    table.move("1", 1, 7)
    assert owed(table) == {6: 15}
    assert places(table) == (0, 2, 5)
    assert posts_of(table, 6) == [("missed_big_blind", 10), ("missed_small_blind", 5)]
    assert owed(table) == {}


def blinds_paid(seats, mover, to, hands, **options):
    """By a player who moves after the first hand, in each of so many more."""
    table = seated(*seats, **options)
    places(table)
    table.move(str(mover), mover, to)
    paid = []
    for _ in range(hands):
        places(table)
        paid.append(sum(amount for _, amount in posts_of(table, to)))
    return paid


@pytest.mark.parametrize("missed_blinds", [False, True])
def test_no_move_at_a_table_of_six_ever_leaves_a_player_having_paid_less(missed_blinds):
    for guests in (each for count in (1, 2, 3, 4) for each in combinations(range(1, 6), count)):
        seats = (0, *guests)
        for mover in seats:
            staying = blinds_paid(seats, mover, mover, 8)
            for to in set(range(6)) - {*seats}:
                moving = blinds_paid(seats, mover, to, 8, missed_blinds=missed_blinds)
                for hands in range(1, 9):
                    assert sum(moving[:hands]) >= sum(staying[:hands]), (seats, mover, to)


def test_a_move_needs_a_free_seat_of_ones_own_choosing_and_no_hand_in_progress():
    table = table_of("Ada Ben", size=3)
    for refusal, move in [
        (errors.SeatTaken, ("Ada", 0, 1)),
        (errors.InvalidInput, ("Ada", 0, 3)),
        (errors.Forbidden, ("Ada", 1, 2)),
    ]:
        with refused(table, refusal):
            table.move(*move)
    table.deal("Ada")
    with refused(table, errors.HandInProgress):
        table.move("Ada", 0, 2)


def test_an_adjustment_changes_the_stack_and_what_was_bought_but_not_the_net():
    table = table_of("Ada Ben")
    table.deal("Ada")
    with refused(table, errors.HandInProgress):
        host.adjust(table, "Ada", 1, 100)
    fold_round(table)
    with refused(table, errors.Forbidden):
        host.adjust(table, "Ben", 1, 100)
    for seat, amount in ((0, -996), (1, -1001), (1, 0), (1, 10**15)):
        with refused(table, errors.InvalidInput):
            host.adjust(table, "Ada", seat, amount)
    host.adjust(table, "Ada", 1, -400)
    assert [(each.reason, each.stack) for each in news(table, "seat_changed")] == [
        ("adjusted", 605)
    ]
    table.leave("Ben", 1)
    table.join("Ben", "Ben")
    entry = ledger.entry(table, table.seating.at(1))
    assert (entry.bought_in, entry.adjusted, entry.stack, entry.net) == (600, -400, 605, 5)
    assert view_table(table, None).seats[1].stack == 605
