"""Sitting down, and sitting out."""

import pytest

from holdem import Options, Table, errors, view_table
from tests.holdem.helpers import fold_round, news, refused, stacks, table_of
from tests.holdem.table.cash.helpers import dealt_in, seat_changes


class TestJoining:
    def test_a_person_takes_the_seat_asked_for_or_else_the_lowest_free_one(self):
        table = table_of("Ada")
        table.join("Ben", "Ben", seat=2)
        table.join("Cy", "Cy")
        assert [seat.name for seat in table.seating.by_number.values()] == ["Ada", "Cy", "Ben"]

    def test_seat_0_may_be_asked_for_like_any_other(self):
        table = table_of("Ada Ben")
        table.leave("Ada", 0)
        table.join("Cy", "Cy", seat=0)
        assert view_table(table, "Cy").you.seat == 0

    def test_the_table_is_told_whether_a_person_or_a_computer_player_has_sat_down(self):
        table = Table.open("Ada", "Ada", Options(bot_styles=("loose_passive",)))
        assert [(event.kind, event.label) for event in news(table, "player_joined")] == [
            ("human", None),
            ("bot", "Loose passive"),
        ]

    def test_someone_who_joins_during_a_hand_is_dealt_into_the_next(self):
        table = table_of("Ada Ben")
        table.deal("Ada")
        table.join("Cy", "Cy")
        fold_round(table)
        assert dealt_in(table) == ["Ada", "Ben"]
        table.deal("Cy")
        assert dealt_in(table) == ["Ada", "Ben", "Cy"]

    @pytest.mark.parametrize(
        ("name", "seat", "refusal"),
        [
            ("Ben", None, errors.AlreadySeated),
            ("Cy", 1, errors.SeatTaken),
            ("Cy", 3, errors.SeatTaken),
            ("Cy", 4, errors.InvalidInput),
            ("Cy", -1, errors.InvalidInput),
        ],
    )
    def test_a_seat_that_cannot_be_had_is_refused(self, name, seat, refusal):
        table = table_of("Ada Ben", size=4, bots=1)
        with refused(table, refusal):
            table.join(name, name, seat)

    def test_at_a_full_private_table_a_computer_player_gives_way_between_hands(self):
        table = table_of("Ada", size=3, bots=2)
        table.deal("Ada")
        with refused(table, errors.TableFull):
            table.join("Ben", "Ben")
        fold_round(table)
        table.join("Ben", "Ben", seat=2)
        left, joined = news(table, "player_left", "player_joined")
        assert (left.seat, left.reason, joined.seat, joined.stack) == (2, "gave_way", 2, 1000)

    def test_at_a_public_table_no_computer_player_gives_way(self):
        table = table_of("Ada", size=2, bots=1, visibility="public")
        with refused(table, errors.TableFull):
            table.join("Ben", "Ben")


class TestSittingOut:
    def test_someone_who_sits_out_keeps_seat_and_chips_and_is_not_dealt_in(self):
        table = table_of("Ada Ben Cy")
        table.sit_out("Cy", 2)
        table.deal("Ada")
        assert (dealt_in(table), stacks(table)["Cy"]) == (["Ada", "Ben"], 1000)
        table.sit_out("Cy", 2, False)
        fold_round(table)
        table.deal("Ada")
        assert "Cy" in dealt_in(table)

    def test_the_table_is_told_once_of_sitting_out_and_once_of_sitting_in(self):
        table = table_of("Ada Ben")
        for sitting_out in (True, True, False, False):
            table.sit_out("Ben", 1, sitting_out)
        assert seat_changes(table) == [("Ben", "sat_out"), ("Ben", "sat_in")]

    def test_sitting_out_during_a_hand_leaves_that_hand_to_be_played(self):
        table = table_of("Ada Ben")
        table.deal("Ada")
        table.sit_out("Ada", 0)
        assert table.to_act.name == "Ada"

    @pytest.mark.parametrize("bots", [0, 1, 3])
    def test_a_deal_needs_two_players_and_one_of_them_a_person(self, bots):
        table = table_of("Ada", bots=bots)
        table.sit_out("Ada", 0, sitting_out=bots > 0)
        assert not table.can_deal
        with refused(table, errors.NotEnoughPlayers):
            table.deal("Ada")

    def test_only_the_host_may_sit_another_out_and_only_a_bot_back_in(self):
        table = table_of("Ada Ben", bots=1)
        with refused(table, errors.Forbidden):
            table.sit_out("Ben", 0)
        for seat in (1, 5):
            table.sit_out("Ada", seat)
        table.sit_out("Ada", 5, False)
        with refused(table, errors.Forbidden):
            table.sit_out("Ada", 1, False)
        assert [seat.sitting_out for seat in table.seating.seats] == [False, False, True]
