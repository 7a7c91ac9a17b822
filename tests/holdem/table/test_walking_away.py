"""Nobody wins a hand that they have left, unless they were all-in."""

from holdem import Move, Script, view_table
from holdem.hand.record import replay
from holdem.table.state import UNATTENDED_HANDS
from tests.holdem.helpers import NOON, after, all_in, news, play, rigged, stacks, table_of


def dealt(names, stacks=(), **options):
    table = table_of(names, **options)
    table.deal("Ada", rigged(table, stacks=stacks))
    return table


def test_heads_up_the_hand_ends_as_the_big_blind_leaves():
    table = dealt("Ada Ben", turn_seconds=30)
    table.leave("Ben", 1)
    told = [event for event in table.publish(NOON) if event.hand]
    assert stacks(table) == {"Ada": 1005}
    assert view_table(table, "Ada").hand.legal_actions == []
    (fold,) = table.hand.record.actions
    assert (fold.seat, fold.type, fold.out_of_turn) == (1, "fold", True)
    assert replay(told, turn=0).to_act == 0


def test_a_fold_that_leaves_one_player_with_those_who_left_ends_the_hand():
    table = dealt("Ada Ben Cy")
    table.leave("Cy", 2)
    play(table, "Ada fold")
    assert stacks(table) == {"Ada": 1000, "Ben": 1005}


def test_the_best_hand_is_not_shown_down_for_someone_who_left_one_opponent():
    table = dealt("Ada Ben Cy")
    play(table, "Ada call, Ben call, Cy check" + ", Ben check, Cy check, Ada check" * 2)
    play(table, "Ben check, Cy check, Ada bet 50, Ben call")
    table.leave("Ada", 0)
    play(table, "Cy fold")
    assert table.hand.record.result.showdown == []
    assert stacks(table) == {"Ben": 1070, "Cy": 990}


def test_what_two_leavers_matched_is_forfeited_to_the_one_who_stays():
    table = dealt("Ada Ben Cy")
    play(table, "Ada raise 100, Ben call")
    table.leave("Ada", 0)
    table.leave("Ben", 1)
    assert stacks(table) == {"Cy": 1200}


def test_a_hand_with_a_player_all_in_goes_on():
    table = dealt("Ada Ben Cy", stacks=[10])
    play(table, "Ada call, Ben call, Cy check")
    table.leave("Cy", 2)
    play(table, "Ben check")
    assert stacks(table) == {"Ada": 30, "Ben": 990}


def test_a_player_who_is_removed_has_not_walked_away():
    table = dealt("Ada Ben")
    table.leave("Ada", 1)
    assert table.to_act.name == "Ada"


def test_a_rebuy_lapses_for_a_player_who_then_wins():
    table = dealt("Ada Ben", rebuys=True)
    table.rebuy("Ada", 0)
    table.rebuy("Ben", 1)
    table.publish(NOON)
    all_in(table)
    changes = [(event.player_id, event.reason) for event in news(table, "seat_changed")]
    assert changes == [("Ada", "rebuy_lapsed"), ("Ben", "rebuy")]


def test_a_table_where_nobody_is_ever_asked_stops_dealing_until_someone_deals():
    table = table_of("Ada Ben", auto_deal_seconds=0, ante=10**9, seed=1)
    for spell in (1, 2):
        table.deal("Ada", Script(stacks=[1000, 1000]))
        for _ in range(2 * UNATTENDED_HANDS):
            for seat in table.seating.seats:
                seat.stack = 1000
            table.publish(NOON)
            table.tick(after(1))
        assert table.hands_dealt == spell * (1 + UNATTENDED_HANDS)
        assert view_table(table, "Ada").next_hand.deals_at is None


def test_a_table_where_a_person_acts_deals_on():
    table = table_of("Ada Ben", auto_deal_seconds=0)
    for _ in range(2 * UNATTENDED_HANDS):
        table.publish(NOON)
        table.tick(after(1))
        table.act(table.to_act.player_id, Move("fold"))
    assert table.hands_dealt == 2 * UNATTENDED_HANDS
