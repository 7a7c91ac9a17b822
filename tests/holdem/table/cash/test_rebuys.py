"""Running out of chips, and buying more."""

from holdem import errors, view_table
from tests.holdem.helpers import all_in, play, refused, rigged, stacks, table_of
from tests.holdem.table.cash.helpers import dealt_in, seat_changes


class TestRunningOutOfChips:
    def test_a_broke_computer_player_is_replaced_at_the_next_deal_by_someone_different(self):
        table = table_of("Ada", size=2, bots=1, seed=0)
        table.deal("Ada", rigged(table))
        for _ in range(30):
            broke = table.seating.at(1)
            all_in(table)
            assert table.seating.at(1) is broke
            table.deal("Ada", rigged(table))
            new = table.hand.record.seats[1]
            assert new.starting_stack == 1000
            assert new.player_id != broke.player_id
            assert new.name != broke.name
            assert new.style != broke.style

    def test_a_person_with_no_chips_keeps_the_seat_and_is_not_dealt_in(self):
        table = table_of("Ada Ben Cy")
        table.deal("Ada", rigged(table, stacks=[100, 200, 50]))
        all_in(table)
        table.deal("Cy")
        assert (dealt_in(table), stacks(table)["Cy"]) == (["Ada", "Ben"], 0)


class TestRebuys:
    def test_a_rebuy_tops_up_to_the_starting_stack(self):
        table = table_of("Ada Ben", rebuys=True)
        table.deal("Ada")
        play(table, "Ada fold")
        table.rebuy("Ada", 0)
        assert stacks(table) == {"Ada": 1000, "Ben": 1005}
        for name, seat in [("Ada", 0), ("Ben", 1)]:
            with refused(table, errors.RebuyNotAllowed, "nothing to top up"):
                table.rebuy(name, seat)

    def test_during_a_hand_it_waits_for_the_end_and_takes_nothing_from_a_winner(self):
        table = table_of("Ada Ben", rebuys=True)
        table.deal("Ada", rigged(table))
        table.rebuy("Ada", 0)
        table.rebuy("Ben", 1)
        assert stacks(table) == {"Ada": 995, "Ben": 990}
        all_in(table)
        assert stacks(table) == {"Ada": 2000, "Ben": 1000}

    def test_during_a_hand_even_a_full_stack_may_ask_for_one(self):
        table = table_of("Ada Ben Cy", rebuys=True)
        table.deal("Ada")
        table.rebuy("Ada", 0)
        assert [seat.rebuy_pending for seat in view_table(table, None).seats] == [
            True,
            False,
            False,
        ]

    def test_one_that_waits_is_announced_once_and_serves_for_one_hand(self):
        table = table_of("Ada Ben", rebuys=True)
        table.deal("Ada")
        table.rebuy("Ada", 0)
        table.rebuy("Ada", 0)
        assert seat_changes(table) == [("Ada", "rebuy_pending")]
        play(table, "Ada fold")
        assert seat_changes(table) == [("Ada", "rebuy")]
        table.deal("Ada")
        play(table, "Ben raise 20, Ada fold")
        assert stacks(table)["Ada"] == 990

    def test_a_player_who_is_leaving_may_not_rebuy(self):
        table = table_of("Ada Ben Cy", rebuys=True)
        table.deal("Ada")
        table.leave("Cy", 2)
        with refused(table, errors.RebuyNotAllowed, "leaving"):
            table.rebuy("Cy", 2)

    def test_leaving_cancels_a_rebuy_that_was_waiting(self):
        table = table_of("Ada Ben", rebuys=True)
        table.deal("Ada")
        table.rebuy("Ada", 0)
        table.leave("Ada", 0)
        table.join("Ada", "Ada")
        assert stacks(table)["Ada"] == 995

    def test_a_table_without_rebuys_refuses_them(self):
        table = table_of("Ada Ben")
        table.deal("Ada")
        with refused(table, errors.RebuyNotAllowed, "without `rebuys`"):
            table.rebuy("Ada", 0)
