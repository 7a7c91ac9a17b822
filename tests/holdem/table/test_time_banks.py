"""Time banks, pauses, and the times that a front end is told."""

import pytest

from holdem import Script, errors, view_table
from holdem.table.cash import host
from tests.holdem.helpers import NOON, after, all_in, fold_round, news, play, refused, table_of


@pytest.fixture
def table():
    table = table_of("Ada Ben", turn_seconds=20, time_bank_seconds=30, auto_deal_seconds=5)
    table.deal("Ada")
    table.publish(NOON)
    return table


def banks(table):
    return [seat.time_bank for seat in view_table(table, None).seats]


def pause(table, at, paused=True, who="Ada"):
    host.change(table, who, after(at), {}, paused=paused)
    return table.publish(after(at))


def test_the_deadline_includes_the_bank(table):
    play(table, "Ada call")
    (started,) = news(table, "turn_started", now=after(1))
    hand = view_table(table, None).hand
    assert (started.seat, started.bank_starts_at, started.deadline) == (1, after(21), after(51))
    assert (hand.bank_starts_at, hand.deadline) == (after(21), after(51))


@pytest.mark.parametrize(("seconds", "left"), [(20, 30), (20.1, 29), (45, 5), (500, 0)])
def test_only_the_time_past_the_turn_is_spent(table, seconds, left):
    play(table, "Ada call")
    table.publish(after(seconds))
    assert banks(table) == [left, 30]


def test_a_player_who_acts_twice_running_has_only_what_is_left(table):
    play(table, "Ada call")
    table.publish(NOON)
    play(table, "Ben check")
    (started,) = news(table, "turn_started", now=after(30))
    assert (started.seat, started.deadline) == (1, after(30 + 20 + 20))


def test_it_gains_a_second_a_hand_and_none_by_leaving(table):
    table.tick(after(49))
    assert table.live_hand
    table.tick(after(50))
    table.publish(after(50))
    table.leave("Ada", 0)
    table.join("Ada", "Ada")
    assert banks(table) == [0, 30]
    table.deal("Ada")
    assert banks(table) == [1, 30]


def test_a_computer_player_has_no_bank_and_starts_no_turn():
    table = table_of("Ada", bots=2, turn_seconds=20, time_bank_seconds=30)
    table.deal("Ada")
    play(table, "Ada call")
    assert (banks(table), news(table, "turn_started")) == ([30, None, None], [])


def test_a_pause_stops_the_clock_where_it_was(table):
    assert [event.type for event in pause(table, at=15)] == ["table_paused"]
    table.tick(after(1000))
    assert (view_table(table, None).hand.deadline, table.hand.record.actions) == (None, [])
    assert [event.type for event in pause(table, 1000, False)] == ["table_resumed"]
    assert view_table(table, None).hand.deadline == after(1035)


def test_in_a_pause_actions_are_taken_at_no_cost_and_no_hand_is_dealt(table):
    pause(table, at=1)
    play(table, "Ada call")
    table.publish(after(100))
    pause(table, 200, False)
    assert (banks(table), table.timer.due) == ([30, 30], after(250))
    pause(table, at=201)
    fold_round(table)
    table.publish(after(202))
    assert not view_table(table, "Ada").you.can_deal
    with refused(table, errors.TablePaused):
        table.deal("Ada")
    pause(table, 300, False)
    assert table.timer.due == after(305)


def test_after_fifteen_minutes_anyone_seated_may_resume(table):
    pause(table, at=0)
    assert view_table(table, None).anyone_resumes_at == after(900)
    for who, at in [("Ben", 899), ("a stranger", 900)]:
        with refused(table, errors.Forbidden):
            pause(table, at, False, who)
    with refused(table, errors.Forbidden):
        host.change(table, "Ben", after(900), {"ante": 1}, paused=False)
    pause(table, 900, False, "Ben")
    assert not table.paused


def test_a_change_of_clock_waits_for_the_next_hand(table):
    host.change(table, "Ada", NOON, {"turn_seconds": 5, "time_bank_seconds": None})
    play(table, "Ada call")
    table.publish(NOON)
    assert table.timer.due == after(50)
    fold_round(table)
    table.deal("Ada")
    table.publish(NOON)
    assert (table.timer.due, table.timer.bank_starts_at) == (after(5), None)


@pytest.mark.parametrize(
    ("pause", "before", "wait"), [(5, "", 11), (5, "Ada call, Ben check", 9), (0, "", 0)]
)
def test_an_automatic_deal_waits_for_the_streets_that_were_run_out(pause, before, wait):
    table = table_of("Ada Ben", auto_deal_seconds=pause)
    table.deal("Ada", Script(board=["As", "Ks", "Qs", "Js", "Ts"]))
    if before:
        play(table, before)
    all_in(table)
    table.publish(NOON)
    assert table.timer.due == after(wait)
