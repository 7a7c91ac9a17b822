"""Bets and raises in pots and in big blinds."""

import pytest

from holdem import Move, errors
from holdem.hand.actions import IllegalAction
from tests.holdem.helpers import play, table_of


def dealt(**options):
    table = table_of("Ada Ben Cy", **options)
    table.deal("Ada")
    return table


@pytest.mark.parametrize(
    ("structure", "amount", "to"),
    [
        ("no_limit", {"pots": 0.75}, 28),  # 10, and three quarters of 25
        ("no_limit", {"pots": 1}, 35),
        ("no_limit", {"pots": 0}, 20),
        ("no_limit", {"pots": 1000}, 1000),
        ("no_limit", {"big_blinds": 2.5}, 25),
        ("no_limit", {"big_blinds": 1}, 20),
        ("pot_limit", {"pots": 2}, 35),
        ("fixed_limit", {"big_blinds": 7}, 20),
    ],
)
def test_an_opening_raise_is_held_to_what_is_legal(structure, amount, to):
    table = dealt(structure=structure)
    table.act("Ada", Move("raise", **amount))
    assert table.hand.record.actions[-1].to == to


def test_a_share_is_taken_as_it_was_written():
    table = dealt()
    play(table, "Ada raise 45, Ben call, Cy fold")
    table.act("Ben", Move("bet", pots=0.29))
    assert table.hand.record.actions[-1].to == 29


def test_a_size_does_not_make_a_move_legal():
    table = dealt()
    play(table, "Ada raise 1000")
    with pytest.raises(IllegalAction, match="You can't raise"):
        table.act("Ben", Move("raise", pots=1))


@pytest.mark.parametrize(
    "amount", [{"pots": -1}, {"pots": float("nan")}, {"big_blinds": "2"}, {"to": 30, "pots": 1}]
)
def test_a_size_that_says_no_one_amount_is_refused(amount):
    with pytest.raises(errors.InvalidInput):
        Move("raise", **amount)
