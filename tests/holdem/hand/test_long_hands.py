import pytest

from holdem import Move
from holdem.hand.actions import Wager
from holdem.hand.betting import LONG_HAND
from tests.holdem.helpers import final_stacks, position


@pytest.mark.parametrize("game", ["no_limit", "pot_limit"])
def test_a_war_of_least_raises_is_brought_to_an_end(game):
    hand = position(f"game {game} 1/1\nstacks {10**12}* {10**12} {10**12}")
    while legal := hand.legal_actions():
        if isinstance(wager := legal[-1], Wager):
            if len(hand.record.actions) in (LONG_HAND - 1, LONG_HAND):
                assert (wager.min == wager.max) == (len(hand.record.actions) == LONG_HAND)
            hand.act(Move(wager.type, size="min"))
        else:
            hand.act(Move(wager.type))
    assert LONG_HAND < len(hand.record.actions) < LONG_HAND + 50
    assert sum(final_stacks(hand)) == 3 * 10**12
