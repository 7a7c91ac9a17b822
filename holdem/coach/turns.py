"""A turn that is past, as its player had it: with the actions that were open to them."""

from collections.abc import Sequence

from msgspec.structs import replace

from holdem.events import BaseEvent
from holdem.hand.actions import WAGERS, Action
from holdem.hand.betting import legal_actions
from holdem.hand.posts import last_blind
from holdem.hand.record import HandRecord, replay
from holdem.hand.structures import STRUCTURES, BettingRound
from holdem.hand.view import HandView, view_hand


def decisions(hand: HandView) -> list[Action]:
    """The viewer's. The fold that is made out of turn for someone who has left is not one."""
    own = hand.you.seat if hand.you else None
    return [action for action in hand.actions if action.seat == own and not action.out_of_turn]


def view_at(events: Sequence[BaseEvent], viewer: str | None, turn: int) -> HandView:
    record = replay(events, turn)
    view = view_hand(record, viewer)
    if view.you is None or view.you.seat != record.to_act:
        return view
    legal = legal_actions(record, _betting(record), record.seats[view.you.seat])
    return replace(view, legal_actions=legal)


def _betting(record: HandRecord) -> BettingRound:
    """Added up from the record, and not played again, since today's rules might refuse a move."""
    structure, blind = STRUCTURES[record.stakes.structure], record.stakes.big_blind
    if record.street == "preflop":
        last = last_blind(record.posts)
        blind = last.amount if last and last.kind == "straddle" else blind
        betting = BettingRound([], step=blind, bet=blind, full_bet=blind, full_bets=1)
    else:
        betting = BettingRound([], structure.opening_step(blind, record.street))
    for action in record.actions:
        if action.street == record.street:
            if action.type in WAGERS:
                structure.count(betting, action.to)
                betting.bet = action.to
            betting.acted_at[action.seat] = betting.bet
    return betting
