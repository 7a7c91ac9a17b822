"""Leaving, being removed, and who is the host afterwards."""

import pytest

from holdem import errors
from tests.holdem.helpers import all_in, fold_round, news, play, refused, rigged, stacks, table_of
from tests.holdem.table.cash.helpers import seat_changes


class TestLeaving:
    def test_a_leaver_folds_when_the_turn_comes_and_frees_the_seat_after_the_hand(self):
        table = table_of("Ada Ben Cy")
        table.deal("Ada")
        table.leave("Ben", 1)
        assert table.hand.record.seats[1].status == "active"
        play(table, "Ada call")
        assert (table.hand.record.seats[1].status, table.to_act.name) == ("folded", "Cy")
        with refused(table, errors.SeatTaken):
            table.join("Di", "Di", seat=1)
        fold_round(table)
        (left,) = news(table, "player_left")
        assert (left.player_id, left.reason, left.stack) == ("Ben", "left", 995)

    def test_the_table_is_told_once_that_a_player_is_leaving(self):
        table = table_of("Ada Ben Cy")
        table.deal("Ada")
        table.leave("Cy", 2)
        assert seat_changes(table) == [("Cy", "leaving")]
        table.leave("Cy", 2)
        assert seat_changes(table) == []

    def test_removing_a_player_who_has_already_left_does_not_make_the_hand_wait_for_them(self):
        table = table_of("Ada Ben Cy")
        table.deal("Ada")
        table.leave("Ben", 1)
        table.leave("Ada", 1)
        play(table, "Ada call")
        assert table.to_act.name == "Cy"

    def test_leaving_on_ones_turn_folds_at_once(self):
        table = table_of("Ada Ben")
        table.deal("Ada")
        table.leave("Ada", 0)
        assert stacks(table) == {"Ben": 1005}

    def test_an_all_in_hand_stays_live_and_its_winnings_wait_for_its_owner(self):
        table = table_of("Ada Ben")
        table.deal("Ada", rigged(table, stacks=[100, 300]))
        play(table, "Ada raise 100")
        table.leave("Ada", 0)
        play(table, "Ben call")
        table.join("Ada", "Ada")
        assert stacks(table) == {"Ada": 200, "Ben": 200}

    def test_leaving_and_coming_back_makes_no_chips(self):
        table = table_of("Ada Ben")
        table.deal("Ada", rigged(table))
        all_in(table)
        table.leave("Ben", 1)
        table.join("Ben", "Ben", seat=3)
        assert stacks(table) == {"Ada": 2000, "Ben": 0}

    def test_someone_who_is_not_in_the_hand_leaves_at_once(self):
        table = table_of("Ada Ben")
        table.deal("Ada")
        table.join("Cy", "Cy")
        table.leave("Cy", 2)
        assert "Cy" not in stacks(table)

    def test_a_leaver_may_not_take_a_second_seat_while_the_hand_holds_the_first(self):
        table = table_of("Ada Ben Cy")
        table.deal("Ada")
        table.leave("Cy", 2)
        with refused(table, errors.AlreadySeated, "until this hand is over"):
            table.join("Cy", "Cy")


class TestTheHost:
    def test_whoever_has_sat_longest_follows_as_host(self):
        table = table_of("Ada")
        table.join("Ben", "Ben", seat=4)
        table.join("Cy", "Cy", seat=1)
        table.leave("Ada", 0)
        assert [event.host_id for event in news(table, "host_changed")] == ["Ben"]
        table.join("Ada", "Ada")
        assert table.host_id == "Ben"

    def test_a_host_who_leaves_during_a_hand_hands_over_at_once_to_someone_who_stays(self):
        table = table_of("Ada Ben Cy Di")
        table.deal("Ada")
        table.leave("Ben", 1)
        table.leave("Ada", 0)
        assert table.host_id == "Cy"

    def test_a_newcomer_is_the_host_at_once_if_everyone_else_is_leaving(self):
        table = table_of("Ada", bots=2)
        table.deal("Ada")
        table.leave("Ada", 0)
        table.join("Ben", "Ben")
        assert table.host_id == "Ben"

    def test_the_host_removes_people_and_computer_players_between_hands(self):
        table = table_of("Ada Ben", bots=1)
        table.leave("Ada", 1)
        table.leave("Ada", 5)
        assert [event.reason for event in news(table, "player_left")] == ["removed"] * 2

    def test_a_removed_player_plays_the_hand_out_first(self):
        table = table_of("Ada Ben")
        table.deal("Ada", rigged(table))
        table.leave("Ada", 1)
        play(table, "Ada call, Ben raise 50, Ada fold")
        (left,) = news(table, "player_left")
        assert (left.reason, left.stack) == ("removed", 1010)

    def test_a_host_who_has_gone_removes_nobody_even_if_there_is_no_successor(self):
        table = table_of("Ada Ben", bots=2)
        table.sit_out("Ada", 0)
        table.deal("Ada")
        table.leave("Ada", 1)
        table.leave("Ada", 0)
        with refused(table, errors.Forbidden):
            table.leave("Ada", 5)

    @pytest.mark.parametrize("remover", ["Ben", "a stranger"])
    def test_nobody_else_removes_a_player(self, remover):
        table = table_of("Ada Ben Cy")
        with refused(table, errors.Forbidden):
            table.leave(remover, 2)
