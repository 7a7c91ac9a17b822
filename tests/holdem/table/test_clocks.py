"""Turn clocks, automatic deals, and how long a table puts up with an absent player."""

import pytest

from holdem import view_table
from holdem.errors import Forbidden
from tests.holdem.helpers import (
    NOON,
    after,
    fold_round,
    news,
    play,
    refused,
    stacks,
    stored,
    table_of,
)


def dealt(names, **options):
    table = table_of(names, **options)
    table.deal("Ada")
    table.publish(NOON)
    return table


def tick(table, seconds):
    """The actions that the clock took."""
    table.tick(after(seconds))
    acted = news(table, "player_acted", now=after(seconds))
    assert all(event.timed_out for event in acted)
    return [event.action.type for event in acted]


def sits_out_after_each_of_two_turns(table, seconds):
    """Twice Ada checks, and Ben lets his 30 seconds run out."""
    sitting_out = []
    for start in (seconds, seconds + 30):
        play(table, "Ada check")
        table.publish(after(start))
        assert tick(table, start + 30) == ["check"]
        sitting_out.append(table.seating.at(1).sitting_out)
    return sitting_out


class TestPublishing:
    def test_events_are_numbered_without_gaps_and_handed_over_once(self):
        table = table_of("Ada Ben")
        table.deal("Ada")
        published = table.publish(after(1))
        assert [event.id for event in published] == list(range(3, 9))
        assert {event.at for event in published} == {after(1)}
        assert table.publish(after(2)) == []

    def test_a_hand_knows_when_it_started_and_its_own_last_event(self):
        table = dealt("Ada Ben")
        play(table, "Ada call")
        _, turn_started = table.publish(after(5))
        table.join("Cy", "Cy")
        (joined,) = table.publish(after(6))
        view = view_table(table, None)
        assert (view.hand.started_at, view.hand.last_event_id) == (NOON, turn_started.id)
        assert view.last_event_id == joined.id


class TestTheTurnClock:
    def test_without_a_clock_a_hand_waits_for_good(self):
        table = dealt("Ada Ben")
        assert (view_table(table, None).hand.deadline, tick(table, 10**6)) == (None, [])

    def test_a_player_out_of_time_folds_if_something_is_owed(self):
        table = dealt("Ada Ben", turn_seconds=30)
        assert view_table(table, None).hand.deadline == after(30)
        assert (tick(table, 29.9), tick(table, 30)) == ([], ["fold"])

    def test_a_player_out_of_time_checks_if_that_is_free(self):
        table = dealt("Ada Ben", turn_seconds=30)
        play(table, "Ada call")
        table.publish(after(10))
        assert (tick(table, 39), tick(table, 40)) == ([], ["check"])

    def test_a_clock_of_over_a_minute_checks_too(self):
        table = dealt("Ada Ben", turn_seconds=120)
        play(table, "Ada call")
        table.publish(NOON)
        assert tick(table, 120) == ["check"]

    def test_a_move_that_is_made_in_time_is_not_marked_as_timed_out(self):
        table = dealt("Ada Ben", turn_seconds=30)
        play(table, "Ada call")
        assert [event.timed_out for event in news(table, "player_acted")] == [False]

    def test_a_hand_that_the_clock_ends_is_settled_like_any_other(self):
        table = dealt("Ada Ben", turn_seconds=30, rebuys=True)
        table.rebuy("Ada", 0)
        table.leave("Ada", 1)
        tick(table, 30)
        assert stacks(table) == {"Ada": 1000}

    def test_nothing_but_a_new_turn_restarts_the_clock(self):
        table = dealt("Ada Ben", turn_seconds=30)
        table.sit_out("Ada", 0)
        table.join("Cy", "Cy")
        table.publish(after(20))
        assert table.timer.due == after(30)

    def test_two_turns_in_a_row_that_run_out_sit_a_player_out(self):
        table = dealt("Ada Ben", turn_seconds=30)
        play(table, "Ada call")
        table.publish(NOON)
        tick(table, 30)
        assert not table.seating.at(1).sitting_out
        table.tick(after(60))
        (changed,) = news(table, "seat_changed")
        assert (changed.player_id, changed.reason, changed.sitting_out) == (
            "Ben",
            "timed_out",
            True,
        )

    def test_sitting_out_is_announced_after_the_turn_that_caused_it_and_only_once(self):
        table = dealt("Ada Ben", turn_seconds=30)
        told = []
        for turn, move in enumerate(["Ada call", None, "Ada check"], 1):
            if move:
                play(table, move)
                table.publish(after(30 * (turn - 1)))
            table.tick(after(30 * turn))
            events = news(table, "player_acted", "seat_changed", now=after(30 * turn))
            told.append([event.type for event in events])
        assert told == [["player_acted"], ["player_acted", "seat_changed"], ["player_acted"]]

    def test_after_sitting_back_in_it_takes_two_turns_again(self):
        table = dealt("Ada Ben", turn_seconds=30)
        play(table, "Ada call")
        table.publish(NOON)
        tick(table, 30)
        tick(table, 60)
        table.sit_out("Ben", 1, False)
        assert sits_out_after_each_of_two_turns(table, 60) == [False, True]

    def test_after_a_move_of_ones_own_it_takes_two_turns_again(self):
        table = dealt("Ada Ben", turn_seconds=30)
        play(table, "Ada call, Ben check, Ben check")
        assert sits_out_after_each_of_two_turns(table, 0) == [False, True]

    def test_acting_in_between_starts_the_count_again(self):
        table = dealt("Ada Ben", turn_seconds=30)
        play(table, "Ada call")
        table.publish(NOON)
        tick(table, 30)
        play(table, "Ben check, Ada check")
        table.publish(after(30))
        assert tick(table, 60) == ["check"]
        assert not table.seating.at(1).sitting_out

    def test_a_clock_that_is_postponed_keeps_the_time_that_it_had(self):
        table = dealt("Ada Ben", turn_seconds=30)
        table.timer.postpone(after(500) - NOON)
        assert (tick(table, 529), tick(table, 530)) == ([], ["fold"])

    @pytest.mark.parametrize(("seconds", "at", "due"), [(30, 5, 30), (30, 25, 35), (4, 3, 7)])
    def test_an_allowance_only_tops_a_clock_up_and_never_past_its_length(self, seconds, at, due):
        table = dealt("Ada Ben", turn_seconds=seconds)
        table.timer.allow(10, after(at))
        assert table.timer.due == after(due)


class TestAutomaticDeals:
    def test_the_next_hand_is_dealt_after_the_pause(self):
        table = dealt("Ada Ben", auto_deal_seconds=5)
        fold_round(table)
        table.publish(after(10))
        assert view_table(table, None).next_hand.deals_at == after(15)
        tick(table, 14)
        assert table.hands_dealt == 1
        tick(table, 15)
        assert table.hands_dealt == 2

    def test_the_pause_is_not_shown_as_a_deadline_to_act_nor_a_turn_as_the_next_deal(self):
        table = dealt("Ada Ben", turn_seconds=30, auto_deal_seconds=5)
        during = view_table(table, None)
        fold_round(table)
        table.publish(after(10))
        between = view_table(table, None)
        assert (during.hand.deadline, during.next_hand.deals_at) == (after(30), None)
        assert (between.hand.deadline, between.next_hand.deals_at) == (None, after(15))

    def test_with_no_pause_the_deal_is_due_at_once(self):
        table = table_of("Ada Ben", auto_deal_seconds=0)
        table.tick(NOON)
        assert table.hands_dealt == 1

    def test_the_pause_runs_only_while_a_person_is_there_to_be_dealt_in(self):
        table = table_of("Ada", bots=2, auto_deal_seconds=5)
        table.sit_out("Ada", 0)
        table.publish(after(1))
        assert table.timer.due is None
        table.sit_out("Ada", 0, False)
        table.publish(after(100))
        assert table.timer.due == after(105)


class TestADeadlineCountsOnlyForWhatItWasSetFor:
    """Commands may follow one another before `publish` winds the timer again."""

    def test_a_second_tick_does_not_fold_the_next_player(self):
        table = dealt("Ada Ben Cy", turn_seconds=30)
        table.tick(after(30))
        assert tick(table, 30) == ["fold"]

    def test_a_turns_deadline_deals_no_hand(self):
        table = dealt("Ada Ben", turn_seconds=30)
        play(table, "Ada fold")
        table.tick(after(30))
        assert table.hands_dealt == 1

    def test_a_deals_deadline_does_not_reopen_a_closed_table(self):
        table = table_of("Ada Ben", auto_deal_seconds=5)
        table.close("Ada")
        before = stored(table)
        table.tick(after(5))
        assert stored(table) == before

    def test_one_players_delay_is_not_held_against_the_next(self):
        table = dealt("Ada Ben")
        play(table, "Ada raise 500")
        table.leave("Ada", 1, after(90))
        assert table.to_act.name == "Ben"


class TestPatience:
    def test_removing_a_player_who_has_stalled_for_a_minute_folds_them(self):
        table = dealt("Ada Ben")
        play(table, "Ada call")
        table.publish(NOON)
        table.leave("Ada", 1, after(60))
        assert stacks(table) == {"Ada": 1010}

    @pytest.mark.parametrize(("who", "timed_out"), [("Ada", True), ("Ben", False)])
    def test_that_fold_is_marked_as_timed_out_unless_they_leave_by_themselves(self, who, timed_out):
        table = dealt("Ada Ben")
        play(table, "Ada call")
        table.publish(NOON)
        table.leave(who, 1, after(60))
        (folded,) = news(table, "player_acted")
        assert (folded.action.type, folded.timed_out) == ("fold", timed_out)

    def test_without_the_time_a_removal_folds_nobody(self):
        table = dealt("Ada Ben")
        play(table, "Ada call")
        table.publish(NOON)
        table.leave("Ada", 1)
        assert table.to_act.name == "Ben"

    @pytest.mark.parametrize("turn_seconds", [None, 300])
    def test_removed_sooner_they_have_the_rest_of_the_minute(self, turn_seconds):
        table = dealt("Ada Ben", turn_seconds=turn_seconds)
        play(table, "Ada call")
        table.publish(NOON)
        table.leave("Ada", 1, after(20))
        table.publish(after(20))
        assert (tick(table, 59), tick(table, 60)) == ([], ["fold"])

    def test_a_shorter_clock_still_checks_for_a_removed_player(self):
        table = dealt("Ada Ben", turn_seconds=10)
        play(table, "Ada call")
        table.leave("Ada", 1, NOON)
        table.publish(NOON)
        assert tick(table, 10) == ["check"]

    def test_a_host_cannot_stall_and_then_fold_someone_else(self):
        table = dealt("Ada Ben")
        table.leave("Ada", 1, after(600))
        play(table, "Ada call")
        table.publish(after(600))
        assert tick(table, 659) == []

    def test_anyone_seated_may_remove_a_host_who_has_stalled_for_a_minute(self):
        table = dealt("Ada Ben")
        with refused(table, Forbidden):
            table.leave("Ben", 0, after(59))
        table.leave("Ben", 0, after(60))
        assert (table.host_id, stacks(table)) == ("Ben", {"Ben": 1005})

    def test_anyone_seated_may_remove_any_player_who_has_stalled_for_five(self):
        table = dealt("Ada Ben Cy")
        play(table, "Ada call")
        table.publish(NOON)
        with refused(table, Forbidden):
            table.leave("Cy", 1, after(299))
        table.leave("Cy", 1, after(300))
        assert table.to_act.name == "Cy"

    @pytest.mark.parametrize(
        ("remover", "seat", "turn_seconds"),
        [
            pytest.param("a stranger", 0, None, id="from outside"),
            pytest.param("Ben", 2, None, id="a player who is not to act"),
            pytest.param("Ben", 0, 3600, id="where a clock will see to it"),
        ],
    )
    def test_a_stalled_hand_gives_no_other_right_to_remove(self, remover, seat, turn_seconds):
        table = dealt("Ada Ben Cy", turn_seconds=turn_seconds)
        with refused(table, Forbidden):
            table.leave(remover, seat, after(1000))
