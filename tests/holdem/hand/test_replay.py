from random import Random

import pytest
from msgspec.structs import replace

from holdem.hand import events
from holdem.hand.actions import WAGERS, Action, Move, Wager
from holdem.hand.chips import with_chips
from holdem.hand.deal import Deal
from holdem.hand.replay import resume, turns, views
from holdem.hand.structures import STRUCTURES, Stakes
from holdem.hand.view import view_hand
from tests.holdem.helpers import position, start


def played_at_random(structure, random):
    """A complete hand, and the view of the player to act at each of its turns."""
    stacks = {n: random.choice([3, 8, 25, 60, 400]) for n in range(random.randint(2, 6))}
    stakes = Stakes(
        structure, 5, 10, random.choice([0, 2]), random.choice(["everyone", "big_blind"])
    )
    hand, seen = start(stakes, stacks, 0, Deal.shuffled(list(stacks), random)), []
    while hand.to_act is not None:
        seen.append(view_hand(hand, f"player {hand.to_act}"))
        legal = random.choice(hand.legal_actions() + hand.legal_actions()[1:])
        hand.act(Move(legal.type, legal.min if isinstance(legal, Wager) else None))
    return hand, seen


@pytest.mark.parametrize("structure", STRUCTURES)
def test_each_turn_comes_back_as_its_player_had_it(structure):
    random = Random(structure)
    for _ in range(150):
        hand, seen = played_at_random(structure, random)
        for live, turn in zip(seen, turns(view_hand(hand, None)), strict=True):
            again, action = list(views(view_hand(hand, f"player {live.to_act}")))[live.turn]
            assert again == replace(live, you=replace(live.you, intents=[]))
            assert action == turn.action == hand.record.actions[live.turn]
            assert (turn.pot, turn.bet) == (live.pot, max(seat.bet for seat in live.seats))
            assert turn.can_raise == (len(live.legal_actions) == 3)


@pytest.mark.parametrize("structure", STRUCTURES)
def test_a_resumed_hand_plays_on_as_the_real_one_did(structure):
    random = Random(structure)
    for _ in range(150):
        hand, seen = played_at_random(structure, random)
        for view in seen:
            again = resume(view, random)
            for action in hand.record.actions[view.turn :]:
                assert again.legal_actions() == seen[action.turn].legal_actions
                again.act(Move(action.type, action.to if action.type in WAGERS else None))
            assert again.record.complete
            assert (again.record.actions, again.record.pots) == (
                hand.record.actions,
                hand.record.pots,
            )


@pytest.mark.parametrize("structure", STRUCTURES)
def test_what_events_say_of_the_chips_is_what_each_turns_view_shows(structure):
    random = Random(structure)
    for _ in range(150):
        hand, seen = played_at_random(structure, random)
        pot, seats = 0, {}
        for event in with_chips(hand.outbox):
            if isinstance(event, events.PlayerActed):
                view = seen[event.action.turn]
                assert (pot, seats) == (view.pot, {s.seat: (s.stack, s.bet) for s in view.seats})
            if isinstance(event, events.ChipEvent):
                pot = event.after.pot
                seats |= {s.seat: (s.stack, s.bet) for s in event.after.seats}
                chips = pot + sum(stack for stack, _ in seats.values())
                assert chips == sum(s.starting_stack for s in hand.record.seats.values())
        assert (pot, seats) == (0, {n: (s.stack, 0) for n, s in hand.record.seats.items()})


def test_a_turn_has_the_rounds_wagers_and_the_size_of_the_last():
    hand = position(
        """
        stacks   1000*  1000
        preflop  0 raise 30, 1 call
        flop     1 bet 30, 0 raise 150
        """
    )
    assert [(turn.bet, len(turn.wagers), turn.size) for turn in turns(hand.record)] == [
        (10, 0, 1),
        (30, 1, 1),
        (0, 0, 0.5),
        (30, 1, 1),
    ]


def test_a_raise_that_our_rules_refuse_is_replayed_as_it_was_recorded():
    record = position("stacks 1000* 1000").record
    record.apply(events.PlayerActed(Action(0, 0, "preflop", "raise", 7, 12, False), False))
    record.apply(events.PlayerActed(Action(1, 1, "preflop", "call", 2, 12, False), False))
    assert [(turn.pot, turn.bet) for turn in turns(record)] == [(15, 10), (22, 12)]
