import msgspec
import pytest

from holdem.hand.events import PotAwarded
from holdem.hand.pots import AwardedPot, Pot, pay

ADA_WINS, BEN_WINS, SPLIT = {0: 2, 1: 1, 2: 0}, {0: 1, 1: 2, 2: 0}, {1: 1, 0: 1, 2: 0}


def paid(pots, *boards):
    awarded = pay(pots, boards)
    return [(pot.board, {won.seat: won.amount for won in pot.winners}) for pot in awarded]


def test_two_boards_halve_a_pot_and_the_first_has_the_odd_chip():
    assert paid([Pot(205, (0, 1))], ADA_WINS, BEN_WINS) == [(1, {0: 103}), (2, {1: 102})]


def test_each_pot_is_paid_on_one_board_before_any_on_the_next():
    assert paid([Pot(30, (0, 1, 2)), Pot(11, (1, 2))], ADA_WINS, SPLIT) == [
        (1, {0: 15}),
        (1, {1: 6}),
        (2, {1: 8, 0: 7}),
        (2, {1: 5}),
    ]


def test_no_board_pays_a_pot_of_nothing():
    assert paid([Pot(1, (0, 1))], ADA_WINS, BEN_WINS) == [(1, {0: 1})]


@pytest.mark.parametrize("kind", [AwardedPot, PotAwarded])
def test_a_pot_that_was_stored_with_no_board_was_won_on_the_first(kind):
    stored = {"amount": 20, "seats": [0, 1], "winners": [{"seat": 0, "amount": 20}]}
    assert msgspec.convert(stored, kind).board == 1
