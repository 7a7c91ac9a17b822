"""When a table closes, and who may close it."""

import pytest

from holdem import Move, errors, view_table
from tests.holdem.helpers import fold_round, most, news, play, refused, stacks, table_of


def lose_everything(table):
    """With no script to fix the cards, Ada folds until the blinds have had her last chip."""
    while stacks(table)["Ada"]:
        table.deal("Ada")
        while seat := table.to_act:
            if seat.kind == "bot":
                table.act(seat.player_id, most(table.hand))
            else:
                table.act("Ada", Move("fold"))


class TestClosing:
    @pytest.mark.parametrize(
        ("options", "reason"),
        [({}, "out_of_chips"), ({"rebuys": True}, None), ({"sandbox": True}, None)],
    )
    def test_a_table_closes_when_no_person_has_chips_or_a_way_to_more(self, options, reason):
        table = table_of("Ada", bots=1, starting_stack=15, **{"sandbox": False} | options)
        lose_everything(table)
        assert table.closed_reason == reason

    def test_it_closes_when_the_last_person_with_chips_leaves(self):
        table = table_of("Ada Ben", bots=1, starting_stack=15, sandbox=False)
        table.sit_out("Ben", 1)
        lose_everything(table)
        assert table.closed_reason is None
        table.leave("Ben", 1)
        assert table.closed_reason == "out_of_chips"

    def test_the_last_person_to_leave_closes_it_once_the_hand_is_over(self):
        table = table_of("Ada", bots=2)
        table.deal("Ada")
        table.leave("Ada", 0)
        assert table.closed_reason is None
        fold_round(table)
        assert [event.reason for event in news(table, "table_closed")] == ["everyone_left"]

    def test_it_stays_open_while_the_only_persons_chips_are_all_in_the_pot(self):
        table = table_of("Ada", bots=2, sandbox=False)
        table.deal("Ada")
        play(table, "Ada raise 1000")
        table.leave("Ada", 5)
        assert (stacks(table)["Ada"], table.closed_reason) == (0, None)

    def test_nobody_sits_down_at_a_closed_table_or_closes_it_again(self):
        table = table_of("Ada")
        table.close("Ada")
        with refused(table, errors.TableClosed):
            table.join("Ben", "Ben")
        with refused(table, errors.TableClosed):
            table.close("Ada")

    def test_only_the_host_closes_it_and_only_between_hands(self):
        table = table_of("Ada Ben")
        table.deal("Ada")
        with refused(table, errors.HandInProgress):
            table.close("Ada")
        fold_round(table)
        with refused(table, errors.Forbidden):
            table.close("Ben")
        table.close("Ada")
        view = view_table(table, "Ben")
        assert (view.status, view.closed_reason, view.next_hand) == ("closed", "host", None)
        assert view.hand.status == "complete"
