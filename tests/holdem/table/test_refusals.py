"""Commands for a hand that is not there, and commands with several faults."""

import pytest

from holdem import Move, errors
from holdem.hand.actions import AmountOutOfRange, IllegalAction
from tests.holdem.helpers import fold_round, play, refused, table_of


class TestFindingAHand:
    def test_nobody_acts_before_the_first_deal(self):
        table = table_of("Ada Ben")
        with refused(table, errors.NotFound):
            play(table, "Ada check")

    def test_there_is_no_hand_0(self):
        table = table_of("Ada Ben")
        table.deal("Ada")
        with refused(table, errors.NotFound):
            table.act("Ada", Move("fold"), number=0)

    def test_nobody_acts_between_hands(self):
        table = table_of("Ada Ben")
        table.deal("Ada")
        fold_round(table)
        with refused(table, errors.HandComplete):
            play(table, "Ben check")


class TestWhichRefusalWins:
    """Each request has several faults."""

    @pytest.mark.parametrize(
        ("closed", "name", "move", "number", "turn", "refusal"),
        [
            (True, "a stranger", Move("bet", 1), 3, 9, errors.NotFound),
            (True, "a stranger", Move("bet", 1), 1, 9, errors.Forbidden),
            (True, "Ada", Move("bet", 1), 1, 9, errors.TableClosed),
            (False, "Ada", Move("bet", 1), 1, 0, errors.StaleTurn),
            (False, "Ada", Move("bet", 1), 2, 9, errors.StaleTurn),
            (False, "Ada", Move("bet", 1), 1, None, errors.HandComplete),
            (False, "Ada", Move("bet", 1), 2, 0, errors.NotYourTurn),
            (False, "Ben", Move("bet", 1), 2, 0, IllegalAction),
            (False, "Ben", Move("raise", 1), 2, 0, AmountOutOfRange),
        ],
    )
    def test_when_acting(self, closed, name, move, number, turn, refusal):
        with refused(table := self.in_its_second_hand(closed), refusal):
            table.act(name, move, number, turn)

    @pytest.mark.parametrize(
        ("closed", "name", "number", "refusal"),
        [
            (True, "a stranger", 2, errors.Forbidden),
            (True, "Ada", 2, errors.TableClosed),
            (False, "Ada", 2, errors.StaleTurn),
            (False, "Ada", 3, errors.HandInProgress),
        ],
    )
    def test_when_dealing(self, closed, name, number, refusal):
        with refused(table := self.in_its_second_hand(closed), refusal):
            table.deal(name, number=number)

    @pytest.mark.parametrize("command", ["leave", "sit_out", "rebuy"])
    @pytest.mark.parametrize(
        ("seat", "refusal"), [(2, errors.NotFound), (0, errors.Forbidden), (1, errors.TableClosed)]
    )
    def test_at_a_seat(self, command, seat, refusal):
        with refused(table := self.in_its_second_hand(closed=True), refusal):
            getattr(table, command)("Ben", seat)

    def in_its_second_hand(self, closed):
        table = table_of("Ada Ben")
        table.deal("Ada")
        fold_round(table)
        table.deal("Ada")
        if closed:
            fold_round(table)
            table.close("Ada")
        return table
