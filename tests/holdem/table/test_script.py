import pytest

from holdem import Script
from holdem.errors import Forbidden, InvalidInput, NotEnoughPlayers
from holdem.table.settings import MAX_STACK
from tests.holdem.helpers import all_in, cards, news, refused, rigged, stacks, table_of


def test_a_script_sets_what_it_gives_and_leaves_the_rest_to_chance():
    table = table_of("Ada Ben Cy")
    script = Script(button=2, stacks=[None, 77], hole_cards=[None, ["a♠", "10d"]], board=["2c"])
    table.deal("Ada", script)
    record, deal = table.hand.record, table.hand.deal
    assert record.button == 2
    assert [seat.starting_stack for seat in record.seats.values()] == [1000, 77, 1000]
    assert (deal.hole_cards[1], deal.board[0]) == (cards("AsTd"), "2c")


def test_stacks_bring_back_a_person_and_a_computer_player_who_had_none():
    table = table_of("Ada Ben", size=3, bots=1)
    bot = table.seating.at(2)
    table.deal("Ada", rigged(table))
    all_in(table)
    table.deal("Ada", Script(stacks=[None, 50, 60]))
    assert [seat.starting_stack for seat in table.hand.record.seats.values()] == [3000, 50, 60]
    assert table.seating.at(2) is bot


def test_the_table_is_told_of_each_stack_that_a_script_sets():
    table = table_of("Ada Ben Cy")
    table.deal("Ada", Script(stacks=[MAX_STACK, None, 77]))
    assert [(event.seat, event.reason, event.stack) for event in news(table, "seat_changed")] == [
        (0, "scripted", MAX_STACK),
        (2, "scripted", 77),
    ]


def test_a_stack_of_nothing_leaves_a_player_out():
    table = table_of("Ada Ben Cy")
    table.deal("Ada", Script(stacks=[None, 0]))
    assert (list(table.hand.record.seats), stacks(table)["Ben"]) == ([0, 2], 0)


@pytest.mark.parametrize(
    ("script", "field", "cause"),
    [
        ({"hole_cards": [["As", "Kd"], ["AS", "Qd"]]}, "hole_cards", "As is given twice"),
        ({"hole_cards": [["As", "Kd"]], "board": ["Kd"]}, "board", "Kd is given twice"),
        ({"hole_cards": [["As"]]}, "hole_cards", "Seat 0 needs two cards"),
        ({"hole_cards": [None, None, ["As", "Kd"]]}, "hole_cards", "Seat 2 is not dealt in"),
        ({"hole_cards": [None] * 5}, "hole_cards", "the table has 4 seats"),
        ({"board": cards("2c 3c 4c 5c 6c 7c")}, "board", "five cards at most"),
        ({"board": ["1x"]}, "board", "not a card"),
        ({"stacks": [1] * 5}, "stacks", "the table has 4 seats"),
        ({"stacks": [1, 1, 1, 1]}, "stacks", "Seat 3 is empty"),
        ({"stacks": [-1]}, "stacks", "whole number"),
        ({"stacks": [10.5]}, "stacks", "whole number"),
        ({"stacks": [MAX_STACK + 1]}, "stacks", "whole number"),
        ({"button": 3}, "button", "Seat 3 is empty"),
        ({"button": 2, "stacks": [7]}, "button", "Seat 2 is not dealt in"),
    ],
)
def test_a_script_that_cannot_be_dealt_is_refused_with_the_cause(script, field, cause):
    table = table_of("Ada Ben Cy", size=4)
    table.sit_out("Cy", 2)
    with refused(table, InvalidInput, cause) as raised:
        table.deal("Ada", Script(**script))
    assert raised.value.field == field


def test_a_script_that_leaves_one_player_is_refused():
    table = table_of("Ada Ben")
    with refused(table, NotEnoughPlayers):
        table.deal("Ada", Script(stacks=[500, 0]))


@pytest.mark.parametrize(("dealer", "sandbox"), [("Ada", False), ("Ben", True)])
def test_only_the_host_of_a_sandbox_may_script_a_deal(dealer, sandbox):
    table = table_of("Ada Ben", sandbox=sandbox)
    with refused(table, Forbidden):
        table.deal(dealer, Script(button=0))
