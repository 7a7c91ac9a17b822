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
from holdem.hand.betting import first_round, later_round, legal_actions, limits, note_action, price
from holdem.hand.deal import Deal
from holdem.hand.hand import Hand
from holdem.hand.record import HandRecord, HandSeat
from holdem.hand.structures import Stakes
from holdem.hand.view import HandView, view_hand


class Turn(Struct, frozen=True):
    """An action, and how the betting stood just before it."""

    action: Action
    pot: int  # with this round's bets
    bet: int  # the round's highest total
    to_call: int  # at most the stack
    stack: int
    players: int  # who have not folded, this one included
    can_raise: bool  # or bet
    wagers: tuple[Action, ...]  # this round's bets and raises so far; a blind is not one
    size: float  # of the round's last bet or raise, this action included, in pots


def turns(hand: HandView | HandRecord) -> Iterator[Turn]:
    """Every action so far, in order, whether or not the hand is over."""
    seats = hand.seats if isinstance(hand, HandView) else hand.seats.values()
    most_callable = sorted([seat.starting_stack for seat in seats])[-2]
    players, street, size = len(seats), "preflop", 0.0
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
        to_call = price(record, betting, own)
        yield Turn(action, record.pot, bet, to_call, own.stack, players, can_raise, wagers, size)
        if is_wager:
            bet, wagers = action.to, (*wagers, action)
        players -= action.type == "fold"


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
    replay.move_to(view.street, view.to_act)
    record, betting = replay.record, replay.betting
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
            record.apply(events.ForcedBetPosted(post))
        blind = max(record.stakes.big_blind, *[seat.bet for seat in record.seats.values()])
        self.betting = first_round(blind, waiting=[])

    def __iter__(self) -> Iterator[Action]:
        for action in self._hand.actions:
            self.move_to(action.street, action.seat)
            yield action
            self.record.apply(events.PlayerActed(action, timed_out=False))
            note_action(self.record, self.betting, action)

    def move_to(self, street: Street, seat: int) -> None:
        record = self.record
        if street != record.street:
            cards = self._hand.board[len(record.board) : BOARD_SIZES[street]]
            record.apply(events.BoardDealt(street, cards, record.gathered()))
            self.betting = later_round(record, waiting=[])
        record.to_act = seat


def _before_the_posts(hand: HandView | HandRecord) -> HandRecord:
    if isinstance(hand, HandRecord):
        stakes, seats = hand.stakes, list(hand.seats.values())
    else:
        blinds, seats = (hand.small_blind, hand.big_blind), hand.seats
        stakes = Stakes(hand.structure, *blinds, hand.ante, hand.ante_by, hand.level)
    return HandRecord(hand.number, stakes, hand.button, {s.seat: _as_dealt(s) for s in seats})


def _as_dealt(seat: HandSeat) -> HandSeat:
    who, stack = (seat.player_id, seat.name, seat.style), seat.starting_stack
    return HandSeat(*who, seat.seat, seat.position, stack, stack, cards=seat.cards)
