"""What one complete hand adds to the statistics of each player in it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import TypeAlias

from holdem.equity.all_ins import expected_winnings
from holdem.hand.actions import WAGERS, Action
from holdem.hand.view import HandView
from holdem.statistics.totals import Statistics

BySeat: TypeAlias = Mapping[int, Statistics]


def track(hand: HandView) -> BySeat:
    """It uses only what a spectator sees. An all-in before the flop takes tens of milliseconds."""
    seats = {}
    for seat in hand.seats:
        net = seat.stack - seat.starting_stack
        won = net / hand.big_blind
        seats[seat.seat] = Statistics(hands=1, net=net, big_blinds=won, big_blinds_squared=won**2)
    decisions = [action for action in hand.actions if not action.out_of_turn]
    preflop = [action for action in decisions if action.street == "preflop"]
    _count_actions(seats, decisions)
    _count_three_bets(seats, preflop, hand)
    if raisers := [action.seat for action in preflop if action.type == "raise"]:
        flop = [action for action in decisions if action.street == "flop"]
        _count_continuation_bet(seats, flop, raisers[-1])
    if hand.board:
        _count_showdown(seats, hand)
    for number, expected in expected_winnings(hand).items():
        own = seats[number]
        own.all_ins, own.luck = 1, own.net + hand.seat(number).committed - expected
    return seats


def _count_actions(seats: BySeat, decisions: Sequence[Action]) -> None:
    for action in decisions:
        own = seats[action.seat]
        if action.street == "preflop":
            own.asked = 1
            own.entered |= action.type in ("call", "raise")
            own.raised |= action.type == "raise"
        else:
            own.wagers += action.type in WAGERS
            own.calls += action.type == "call"


def _count_three_bets(seats: BySeat, preflop: Sequence[Action], hand: HandView) -> None:
    """A chance is a turn that faces the hand's first raise, with the right to raise again."""
    most = Counter({seat.seat: seat.starting_stack for seat in hand.seats})  # that each can bet
    for post in hand.posts:
        most[post.seat] -= 0 if post.live else post.amount
    limped: dict[int, int] = {}
    opened = 0
    for action in preflop:
        seat = action.seat
        if opened:
            could_be_called = any(chips > opened for other, chips in most.items() if other != seat)
            if most[seat] > opened and could_be_called and _reopens(hand, opened, limped.get(seat)):
                seats[seat].three_bet_chances = 1
                seats[seat].three_bets = int(action.type == "raise")
            if action.type == "raise":
                return
        elif action.type == "raise":
            opened = action.to
        else:
            limped[seat] = action.to
        if action.type == "fold":
            del most[seat]


def _reopens(hand: HandView, opened: int, limped: int | None) -> bool:
    """One who has limped may not raise an all-in that fell short of a full raise."""
    if limped is None:
        return True
    return opened - limped >= (limped / 2 if hand.structure == "fixed_limit" else limped)


def _count_continuation_bet(seats: BySeat, flop: Sequence[Action], raiser: int) -> None:
    actions = iter(flop)
    first = next((each for each in actions if each.seat == raiser or each.type == "bet"), None)
    if first is None or first.seat != raiser:
        return
    seats[raiser].continuation_bet_chances = 1
    if first.type != "bet":
        return
    seats[raiser].continuation_bets = 1
    for answer in actions:
        seats[answer.seat].fold_to_continuation_bet_chances = 1
        seats[answer.seat].folds_to_continuation_bets = int(answer.type == "fold")
        if answer.type == "raise":  # those behind face more than the continuation bet
            return


def _count_showdown(seats: BySeat, hand: HandView) -> None:
    assert hand.result is not None
    folded = {a.seat for a in hand.actions if a.street == "preflop" and a.type == "fold"}
    winners = {share.seat for pot in hand.result.pots for share in pot.winners if share.amount}
    for seat in hand.seats:
        own = seats[seat.seat]
        own.flops = int(seat.seat not in folded)
        if hand.result.showdown and seat.status != "folded":
            own.showdowns, own.showdowns_won = 1, int(seat.seat in winners)
