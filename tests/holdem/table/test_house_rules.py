"""Straddles, the big-blind ante, mucking, showing, and running it twice."""

import pytest

from holdem import Script, errors, view_table
from holdem.hand.record import replay
from holdem.table.cash import host
from tests.holdem.helpers import (
    NOON,
    all_in,
    cards,
    cards_in,
    choices,
    fold_round,
    news,
    play,
    refused,
    rigged,
    stacks,
    table_of,
)


def kinds(table):
    return [post.kind for post in table.hand.record.posts]


class TestStraddles:
    def straddled(self, names="Ada Ben Cy Di", stack=None, **options):
        table = table_of(names, **{"straddles": True} | options)
        for seat in table.seating.seats:
            table.choose(seat.player_id, seat.seat, straddle=True)
        table.deal("Ada", Script(stacks=[stack] * len(names.split())))
        return table

    def test_the_straddler_acts_last_and_the_least_raise_is_to_four_big_blinds(self):
        table = self.straddled()
        assert choices(table.hand) == "0: fold, call 20, raise 40-1000"
        play(table, "Ada call, Ben call, Cy call")
        assert choices(table.hand) == "3: fold, check, raise 40-1000"
        play(table, "Di check")
        assert choices(table.hand) == "1: fold, check, bet 10-980"

    def test_three_handed_it_is_the_button(self):
        assert choices(self.straddled("Ada Ben Cy").hand) == "1: fold, call 15, raise 40-1000"

    def test_at_pot_limit_it_is_in_the_pot(self):
        table = self.straddled(structure="pot_limit")
        assert choices(table.hand) == "0: fold, call 20, raise 40-75"

    @pytest.mark.parametrize(
        ("options", "straddles"),
        [
            ({"names": "Ada Ben"}, False),
            ({"structure": "fixed_limit"}, False),
            ({"straddles": False}, False),
            ({"stack": 20}, False),
            ({"stack": 21}, True),
            ({"stack": 21, "ante": 1}, False),
            ({"stack": 21, "ante": 1, "ante_by": "big_blind"}, True),
        ],
    )
    def test_where_there_is_one(self, options, straddles):
        assert ("straddle" in kinds(self.straddled(**options))) == straddles


def test_a_short_big_blind_pays_the_blind_before_the_tables_ante():
    table = table_of("Cy Ada Ben", small_blind=100, ante=200, ante_by="big_blind")
    hole_cards = [cards("7c2d"), None, cards("AsAd")]
    table.deal("Cy", Script(stacks=[None, None, 250], hole_cards=hole_cards, board=cards("Ah9s3c")))
    posts = [(post.seat, post.amount, post.dead) for post in table.hand.record.posts]
    assert posts == [(1, 100, False), (2, 200, False), (2, 50, True)]
    play(table, "Cy call, Ada fold")
    assert stacks(table)["Ben"] == 550


class TestMucking:
    def to_the_showdown(self, script=None, **options):
        """Ben shows first with the second best hand, then Cy with the worst, and Ada wins."""
        table = table_of("Ada Ben Cy", **{"mucking": True} | options)
        table.deal("Ada", rigged(table, **script or {}))
        play(table, "Ada call, Ben call, Cy check")
        while table.hand.record.street != "river":
            play(table, f"{table.to_act.name} check")
        return table

    def outcome(self, table):
        while table.to_act:
            play(table, f"{table.to_act.name} check")
        result = table.hand.record.result
        return [shown.seat for shown in result.showdown], result.mucked

    def test_a_hand_that_is_behind_one_already_shown_stays_hidden(self):
        table = self.to_the_showdown()
        assert self.outcome(table) == ([1, 0], [2])
        assert not cards_in([view_table(table, viewer) for viewer in ("Ada", None)]) & {"Qs", "Qd"}

    def test_a_seat_may_turn_it_off_until_the_betting_ends(self):
        table = self.to_the_showdown()
        table.choose("Cy", 2, muck=False)
        assert self.outcome(table) == ([1, 2, 0], [])

    def test_with_anyone_all_in_every_hand_is_shown(self):
        assert self.outcome(self.to_the_showdown({"stacks": [10]})) == ([1, 2, 0], [])

    def test_a_tie_is_shown(self):
        table = table_of("Ada Ben", mucking=True)
        table.deal("Ada", Script(board=cards("As Ks Qs Js Ts")))
        play(table, "Ada call")
        assert self.outcome(table) == ([1, 0], [])

    def test_a_change_of_the_rule_waits_for_the_next_hand(self):
        table = self.to_the_showdown(mucking=False)
        host.change(table, "Ada", NOON, {"mucking": True})
        table.choose("Cy", 2, muck=True)
        assert self.outcome(table) == ([1, 2, 0], [])


class TestRunningItTwice:
    def dealt(self, second_board, **script):
        table = table_of("Ada Ben Cy", run_it_twice=True)
        table.deal("Ada", rigged(table, second_board=cards(second_board), **script))
        return table

    def test_each_board_wins_half_and_the_first_has_the_odd_chip(self):
        table = self.dealt("Qh 2d 5h 8c Jc", stacks=[100, None, 100])
        play(table, "Ada raise 100, Ben fold, Cy call")
        hand = view_table(table, "Cy").hand
        assert [(pot.board, pot.amount, pot.winners[0].seat) for pot in hand.result.pots] == [
            (1, 103, 0),
            (2, 102, 2),
        ]
        assert (hand.board, hand.second_board) == (cards("2c7d9h3s4c"), cards("Qh2d5h8cJc"))
        assert (hand.you.best_hand.category, [pot.amount for pot in hand.pots]) == ("pair", [205])

    def test_the_boards_share_what_was_dealt_and_the_events_tell_it_in_order(self):
        table = self.dealt("Kh 2d")
        play(table, "Ada call, Ben call, Cy fold")
        all_in(table)
        told = [event for event in table.publish(NOON) if event.hand]
        assert [event.type for event in told[-11:]] == [
            *["cards_tabled"] * 2,
            *["board_dealt"] * 2,
            *["second_board_dealt"] * 2,
            *["hand_shown"] * 2,
            *["pot_awarded"] * 2,
            "hand_completed",
        ]
        assert replay(told).second_board == cards("2c 7d 9h Kh 2d")
        assert stacks(table) == {"Ada": 1005, "Ben": 1005, "Cy": 990}

    def test_it_takes_every_live_seat_and_no_other(self):
        for objector, twice in [("Ben", True), ("Cy", False)]:
            table = self.dealt("")
            play(table, "Ada raise 1000, Ben fold")
            table.choose(objector, table.seating.find(objector).seat, run_it_twice=False)
            play(table, "Cy call")
            assert (table.hand.record.second_board is not None) == twice

    def test_a_second_board_is_scripted_only_where_there_can_be_one(self):
        table = table_of("Ada Ben")
        with refused(table, errors.InvalidInput, "run_it_twice"):
            table.deal("Ada", Script(second_board=["As"]))


class TestShowing:
    @pytest.fixture
    def table(self):
        table = table_of("Ada Ben")
        table.deal("Ada", rigged(table))
        fold_round(table)
        return table

    def test_one_card_and_then_the_other(self, table):
        table.show("Ben", ["kd"])
        assert cards_in(view_table(table, None)) == {"Kd"}
        table.show("Ben")
        table.show("Ben")
        assert [event.cards for event in news(table, "cards_shown")] == [("Kd",), ("Ks",)]
        assert view_table(table, None).hand.seats[1].cards == cards("KsKd")

    def test_from_the_end_of_a_hand_until_the_end_of_the_next(self, table):
        table.deal("Ada")
        with refused(table, errors.HandInProgress):
            table.show("Ada")
        table.show("Ada", number=1)
        assert [(e.hand, e.cards) for e in news(table, "cards_shown")] == [(1, cards("AsAd"))]
        assert cards_in(view_table(table, None)) == set()
        fold_round(table)
        with refused(table, errors.TooLateToShow):
            table.show("Ben", number=1)

    def test_only_ones_own_cards(self, table):
        with refused(table, errors.InvalidInput, "were As and Ad"):
            table.show("Ada", ["As", "Ks"])
        table.join("Cy", "Cy")
        with refused(table, errors.Forbidden):
            table.show("Cy")
