"""The button, the blinds, the positions and the game, from one hand to the next."""

import pytest

from holdem import Script, view_table
from holdem.hand.positions import blinds_after, positions
from tests.holdem.helpers import fold_round, table_of


def deal_and_fold(table):
    table.deal(table.host_id)
    fold_round(table)
    return table.hand.record


def holder(record, position):
    (seat,) = [seat for seat in record.seats.values() if seat.position == position]
    return seat


@pytest.mark.parametrize(
    "from_the_button",
    [
        "button big_blind",
        "button small_blind big_blind",
        "button small_blind big_blind cutoff",
        "button small_blind big_blind early cutoff",
        "button small_blind big_blind early middle cutoff",
        "button small_blind big_blind early early early middle middle middle cutoff",
    ],
)
def test_positions_are_named_from_the_button(from_the_button):
    names = from_the_button.split()
    named = positions(range(len(names)), blinds_after(range(len(names)), button=1))
    assert [named[(1 + place) % len(names)] for place in range(len(names))] == names


def test_the_host_has_the_first_button_and_it_moves_left():
    table = table_of("Ada Ben Cy")
    assert [deal_and_fold(table).button for _ in range(4)] == [0, 1, 2, 0]


def test_the_host_has_the_first_button_from_any_seat():
    table = table_of("Ada Ben Cy")
    table.leave("Ada", 0)
    table.join("Di", "Di")
    assert deal_and_fold(table).button == 1


def test_the_first_button_passes_over_a_host_who_sits_out():
    table = table_of("Ada Ben Cy")
    table.sit_out("Ada", 0)
    assert deal_and_fold(table).button == 1


@pytest.mark.parametrize(("leaver", "button"), [("Ada", 2), ("Ben", 2), ("Cy", 1)])
def test_going_heads_up_nobody_posts_the_big_blind_twice_running(leaver, button):
    table = table_of("Ada Ben Cy")
    deal_and_fold(table)
    table.leave(leaver, table.seating.find(leaver).seat)
    assert deal_and_fold(table).button == button


def test_changing_seats_does_not_make_a_player_post_the_big_blind_twice_heads_up():
    table = table_of("Ada")
    table.join("Ben", "Ben", seat=1)
    deal_and_fold(table)
    table.leave("Ben", 1)
    table.join("Ben", "Ben", seat=4)
    assert holder(deal_and_fold(table), "big_blind").name == "Ada"


class TestMixedTables:
    def games(self, table, hands):
        games = []
        for _ in range(hands):
            announced = view_table(table, None).next_hand
            stakes = deal_and_fold(table).stakes
            assert (announced.structure, announced.big_blind) == (
                stakes.structure,
                stakes.big_blind,
            )
            games.append(str(stakes))
        return games

    def test_an_orbit_of_no_limit_alternates_with_one_of_limit_at_twice_the_blinds(self):
        games = self.games(table_of("Ada Ben Cy", structure="mixed"), 7)
        assert games == ["5/10 No-Limit"] * 3 + ["20/40 Limit"] * 3 + ["5/10 No-Limit"]

    def test_an_orbit_is_as_long_as_its_first_hand_had_players(self):
        table = table_of("Ada Ben", structure="mixed")
        deal_and_fold(table)
        table.join("Cy", "Cy")
        assert self.games(table, 5) == ["5/10 No-Limit", *["20/40 Limit"] * 3, "5/10 No-Limit"]

    def test_a_table_may_set_the_length_of_a_round_and_the_limit_blinds(self):
        table = table_of("Ada Ben Cy", structure="mixed", mixed_hands=1, limit_big_blind=30)
        assert self.games(table, 3) == ["5/10 No-Limit", "30/60 Limit", "5/10 No-Limit"]


def test_the_button_moves_on_from_where_a_script_put_it():
    table = table_of("Ada Ben Cy")
    table.deal("Ada", Script(button=2))
    fold_round(table)
    assert deal_and_fold(table).button == 0
