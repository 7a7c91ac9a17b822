"""A hand's betting, turn by turn, from what one viewer may see of it.

The actions are added up and never judged, so a hand that was played under another site's rules
replays too. What a player could have done instead is worked out by our rules.
"""

from collections.abc import Iterator
from random import Random

from msgspec import Struct
from msgspec.structs import replace

from holdem.hand import events
from holdem.hand.actions import BOARD_SIZES, WAGERS, Action, Street
from holdem.hand.betting import first_round, later_round, legal_actions, limits, note_action
from holdem.hand.deal import Deal
from holdem.hand.hand import Hand
from holdem.hand.record import HandRecord
from holdem.hand.structures import Stakes
from holdem.hand.view import HandView, view_hand


class Turn(Struct, frozen=True):
    """An action, and how the betting stood just before it."""

    action: Action
    pot: int  # with this round's bets
    bet: int  # the round's highest total
    can_raise: bool  # or bet
    wagers: tuple[Action, ...]  # this round's bets and raises so far; a blind is not one
    size: float  # of the round's last bet or raise, this action included, in pots


def turns(hand: HandView | HandRecord) -> Iterator[Turn]:
    """Every action so far, in order, whether or not the hand is over."""
    seats = hand.seats if isinstance(hand, HandView) else hand.seats.values()
    most_callable = sorted([seat.starting_stack for seat in seats])[-2]
    street, size = "preflop", 0.0
    wagers: tuple[Action, ...] = ()
    replay = _Replay(hand)
    bet = max([seat.bet for seat in replay.record.seats.values()])
    for action in replay:
        record, betting = replay.record, replay.betting
        if action.street != street:
            street, bet, wagers, size = action.street, 0, (), 0.0
        own = record.seats[action.seat]
        is_wager = action.type in WAGERS
        if is_wager:
            pot_after_call = max(record.pot + bet - own.bet, 1)
            size = max(min(action.to, most_callable) - bet, 0) / pot_after_call
        can_raise = is_wager or limits(record, betting, own) is not None
        yield Turn(action, record.pot, bet, can_raise, wagers, size)
        bet = max(bet, action.to)  # a call raises it too, after a short big blind
        if is_wager:
            wagers += (action,)


def views(hand: HandView) -> Iterator[tuple[HandView, Action]]:
    """Every action, with the hand as its viewer saw it just before: no later card is in it.

    The view has `legal_actions` where the action is the viewer's own.
    """
    viewer = hand.seat(hand.you.seat).player_id if hand.you else None
    for action in (replay := _Replay(hand)):
        record, betting = replay.record, replay.betting
        view = replace(view_hand(record, viewer, hand.table_id), started_at=hand.started_at)
        if view.you and view.you.seat == action.seat and not action.out_of_turn:
            legal = legal_actions(record, betting, record.seats[action.seat])
            view = replace(view, legal_actions=legal)
        yield view, action


def resume(view: HandView, random: Random) -> Hand:
    """A live hand at the view's turn, to `fork` and try moves on. Unseen cards are made up."""
    assert view.to_act is not None
    replay = _Replay(view)
    for _ in replay:
        pass
    if view.street != replay.record.street:
        replay.deal(view.street)
    record, betting = replay.record, replay.betting
    record.to_act = view.to_act
    active = record.active(after=view.to_act - 1)
    betting.waiting = [seat for seat in active if betting.acted_at.get(seat) != betting.bet]
    known = {seat.seat: seat.cards for seat in view.seats if seat.cards}
    return Hand(record, Deal.shuffled(list(record.seats), random, known, view.board), betting)


class _Replay:
    """Yields each action while `record` and `betting` stand just before it."""

    def __init__(self, hand: HandView | HandRecord) -> None:
        self._hand = hand
        self.record = record = _before_the_posts(hand)
        for post in hand.posts:
            record.add_post(post)
        blind = max(record.stakes.big_blind, *[seat.bet for seat in record.seats.values()])
        self.betting = first_round(blind, waiting=[])

    def __iter__(self) -> Iterator[Action]:
        for action in self._hand.actions:
            if action.street != self.record.street:
                self.deal(action.street)
            self.record.to_act = action.seat
            yield action
            self.record.add_action(action)
            note_action(self.record, self.betting, action)

    def deal(self, street: Street) -> None:
        cards = self._hand.board[len(self.record.board) : BOARD_SIZES[street]]
        self.record.apply(events.BoardDealt(street, cards, self.record.gathered()))
        self.betting = later_round(self.record, waiting=[])


def _before_the_posts(hand: HandView | HandRecord) -> HandRecord:
    if isinstance(hand, HandRecord):
        stakes, seats = hand.stakes, list(hand.seats.values())
    else:
        blinds, seats = (hand.small_blind, hand.big_blind), hand.seats
        stakes = Stakes(hand.structure, *blinds, hand.ante, hand.ante_by, hand.level)
    as_dealt = {
        seat.seat: replace(
            seat, stack=seat.starting_stack, bet=0, committed=0, status="active", dead=0, shown=()
        )
        for seat in seats
    }
    return HandRecord(hand.number, stakes, hand.button, as_dealt)
