"""What a player faces at a turn after the flop, in the few facts that most people go by."""

from collections.abc import Iterator
from typing import NamedTuple, Self

from holdem.hand.actions import WAGERS, Action, Street
from holdem.hand.record import HandRecord
from holdem.hand.view import HandView

ANSWERS = FOLD, STAY, WAGER = range(3)  # to stay is to check or call


class Turn(NamedTuple):
    street: Street
    size: float  # of the bet to call, in pots, or 0
    rivals: int
    pressure: int  # the others' earlier bets and raises since the flop came
    raised: bool  # after a bet or raise of their own in this round
    leading: bool  # nobody has bet, and the last round's raiser has yet to speak


class Story(NamedTuple):
    """Who has bet and raised so far, by seat."""

    street: Street = "preflop"
    earlier: tuple[int, ...] = ()  # in past rounds since the flop came
    raisers: tuple[int, ...] = ()  # in this round
    awaited: int | None = None  # the last round's raiser, until they speak

    def on(self, street: Street) -> Self:
        if street == self.street:
            return self
        earlier = () if self.street == "preflop" else self.earlier + self.raisers
        return type(self)(street, earlier, (), self.raisers[-1] if self.raisers else None)

    def after(self, seat: int, answer: int) -> Self:
        if answer == WAGER:
            return self._replace(raisers=(*self.raisers, seat), awaited=None)
        return self._replace(awaited=None) if seat == self.awaited else self

    def turn(self, seat: int, size: float, rivals: int) -> Turn:
        pressure = sum(other != seat for other in self.earlier + self.raisers[:-1])
        leading = self.awaited not in (None, seat)
        return Turn(self.street, round(size, 2), rivals, pressure, seat in self.raisers, leading)


def answer_of(action: Action) -> int:
    return WAGER if action.type in WAGERS else FOLD if action.type == "fold" else STAY


def turns(hand: HandRecord | HandView, seat: int) -> Iterator[tuple[Turn, Action]]:
    """One player's, after the flop, each with what they did."""
    own = hand.seats[seat] if isinstance(hand, HandRecord) else hand.seat(seat)
    stack = own.starting_stack - sum(post.amount for post in hand.posts if post.seat == seat)
    story, rivals = Story(), len(hand.seats) - 1
    pot, bet, own_bet = sum(post.amount for post in hand.posts), 0, 0
    for action in hand.actions:
        if action.street != story.street:
            story, bet, own_bet = story.on(action.street), 0, 0
        if action.seat == seat:
            if action.street != "preflop" and not action.out_of_turn:
                owed = bet - own_bet
                yield story.turn(seat, min(owed, stack) / max(pot - owed, 1), rivals), action
            stack, own_bet = stack - action.amount, own_bet + action.amount
        story, pot = story.after(action.seat, answer_of(action)), pot + action.amount
        rivals -= action.type == "fold"
        if action.type in WAGERS:
            bet = action.to


def story_of(view: HandView) -> Story:
    story = Story()
    for action in view.actions:
        story = story.on(action.street).after(action.seat, answer_of(action))
    return story.on(view.street)
