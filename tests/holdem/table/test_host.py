"""The host runs the table; players buy chips."""

import pytest

from holdem import Options, Table, errors, view_table
from holdem.table.cash import host
from tests.holdem.helpers import (
    NOON,
    all_in,
    fold_round,
    news,
    play,
    refused,
    rigged,
    stacks,
    table_of,
)


def change(table, **settings):
    host.change(table, "Ada", NOON, settings)


class TestChangingSettings:
    def test_stakes_change_from_the_next_hand(self):
        table = table_of("Ada Ben", seed=1)
        table.deal("Ada")
        change(table, small_blind=10, big_blind=20, name="Friday")
        (event,) = news(table, "settings_changed")
        assert (event.changed, event.settings.seed) == (["name", "small_blind", "big_blind"], None)
        view = view_table(table, None)
        assert (view.hand.big_blind, view.next_hand.big_blind) == (10, 20)

    def test_no_change_is_no_event(self):
        table = table_of("Ada Ben")
        change(table, big_blind=10)
        assert table.publish(NOON) == []

    @pytest.mark.parametrize(
        ("settings", "field"),
        [
            ({"small_blind": 50}, "small_blind"),
            ({"size": 9}, "size"),
            ({"ante": -1}, "ante"),
            ({"mixed_hands": 3}, "mixed_hands"),
            ({"min_buy_in": 2000}, "min_buy_in"),
            ({"max_buy_in": 500, "min_buy_in": 100, "starting_stack": 600}, "max_buy_in"),
        ],
    )
    def test_a_bad_setting_is_named_and_nothing_changes(self, settings, field):
        table = table_of("Ada Ben")
        with refused(table, errors.InvalidInput) as raised:
            host.change(table, "Ada", NOON, {"name": "New", **settings}, "Ben", paused=True)
        assert raised.value.field == field

    def test_buy_ins_follow_the_starting_stack_only_if_they_had(self):
        table = table_of("Ada", min_buy_in=200)
        change(table, starting_stack=2000)
        assert (table.settings.min_buy_in, table.settings.max_buy_in) == (200, 2000)
        change(table, min_buy_in=3000, max_buy_in=5000)
        assert table.settings.starting_stack == 3000

    def test_a_table_becomes_mixed_and_stops_being_so(self):
        table = table_of("Ada Ben")
        change(table, structure="mixed", small_blind=10, big_blind=20, mixed_hands=1)
        assert view_table(table, None).stakes == "10/20 No-Limit and 40/80 Limit"
        table.deal("Ada")
        change(table, structure="pot_limit")
        assert view_table(table, None).stakes == "10/20 Pot-Limit"
        assert table.settings.mixed_hands is None


class TestRunningTheTable:
    def test_it_is_handed_only_to_a_person_who_is_staying(self):
        table = table_of("Ada Ben Cy Di", bots=1)
        table.deal("Ada")
        table.leave("Cy", 2)
        for successor in ("Cy", "a stranger", table.seating.at(5).player_id):
            with refused(table, errors.InvalidInput):
                host.change(table, "Ada", NOON, {}, host_id=successor)
        host.change(table, "Ada", NOON, {}, host_id="Di")
        with refused(table, errors.Forbidden):
            change(table, ante=1)
        table.join("Ed", "Ed")
        assert [event.host_id for event in news(table, "host_changed")] == ["Di"]

    def test_it_closes_after_the_hand(self):
        table = table_of("Ada Ben")
        table.deal("Ada")
        table.close("Ada", after_hand=True)
        assert view_table(table, None).closing
        fold_round(table)
        view = view_table(table, None)
        assert (view.closed_reason, view.closing) == ("host", False)
        assert table.publish(NOON)[-1].type == "table_closed"

    def test_a_computer_player_takes_a_free_seat_and_is_dealt_into_the_next_hand(self):
        table = table_of("Ada Ben", size=3)
        table.deal("Ada")
        with refused(table, errors.Forbidden):
            host.add_bot(table, "Ben", "tight_passive")
        host.add_bot(table, "Ada", "tight_passive")
        with refused(table, errors.TableFull):
            host.add_bot(table, "Ada", "tight_passive")
        fold_round(table)
        table.deal("Ada")
        assert table.hand.record.seats[2].style == "tight_passive"

    def test_a_banned_player_finishes_the_hand_and_never_sees_the_new_invite(self):
        table = table_of("Ada Ben Cy")
        table.deal("Ada")
        invite = table.invite
        for who, seat in [("Ben", 2), ("Ada", 0), ("Ben", 1)]:
            with refused(table, errors.Forbidden):
                table.leave(who, seat, ban=True)
        table.leave("Ada", 1, ban=True)
        assert (table.invite != invite, view_table(table, "Ben").invite) == (True, None)
        with refused(table, errors.Forbidden):
            table.say("Ben", "Hey!")
        play(table, "Ada fold, Ben raise 30, Cy fold")
        with refused(table, errors.Forbidden, "banned"):
            table.join("Ben", "Ben")

    @pytest.mark.parametrize(
        ("options", "open_seats"),
        [({}, 2), ({"bots_give_way": False}, 0), ({"visibility": "public"}, 0)],
    )
    def test_open_seats_count_computer_players_who_give_way(self, options, open_seats):
        assert (
            view_table(Table.open("Ada", "Ada", Options(size=3, **options)), None).open_seats
            == open_seats
        )

    def test_they_give_way_at_a_public_table_if_asked_to(self):
        table = table_of("Ada Ben", size=2, bots=1, visibility="public", bots_give_way=True)
        assert list(stacks(table)) == ["Ada", "Ben"]


class TestBuyingChips:
    RANGE = {"min_buy_in": 400, "max_buy_in": 2000}  # noqa: RUF012

    def test_a_buy_in_is_within_the_range(self):
        table = table_of("Ada", **self.RANGE)
        for chips in (399, 2001):
            with refused(table, errors.InvalidInput, "from 400 to 2000"):
                table.join("Ben", "Ben", buy_in=chips)
        table.join("Ben", "Ben", buy_in=400)
        assert stacks(table) == {"Ada": 1000, "Ben": 400}

    @pytest.mark.parametrize(
        ("rebuys", "buy_in", "stack"), [(True, 400, 1000), (True, 1500, 1500), (False, 1500, 1000)]
    )
    def test_who_comes_back_has_no_less_and_more_only_with_rebuys(self, rebuys, buy_in, stack):
        table = table_of("Ada Ben", rebuys=rebuys, **self.RANGE)
        table.leave("Ben", 1)
        table.join("Ben", "Ben", buy_in=buy_in)
        assert stacks(table)["Ben"] == stack

    def test_a_rebuy_goes_up_to_the_most(self):
        table = table_of("Ada Ben", rebuys=True, **self.RANGE)
        table.rebuy("Ada", 0, 300)
        you = view_table(table, "Ada").you
        assert (you.max_rebuy, you.can_rebuy) == (700, False)
        with refused(table, errors.RebuyNotAllowed, "700 at most"):
            table.rebuy("Ada", 0, 701)

    def test_one_that_waited_for_the_hand_is_cut_to_fit(self):
        table = table_of("Ada Ben", rebuys=True, **self.RANGE)
        table.deal("Ada", rigged(table, stacks=[1000, 700]))
        table.rebuy("Ada", 0, 500)
        table.rebuy("Ben", 1, 500)
        all_in(table)
        assert stacks(table) == {"Ada": 2000, "Ben": 500}
