"""A hand before the flop, as the game of push or fold sees it.

Players are numbered in their order of play. Each has one turn, and either folds or *enters*: by
moving all-in, or by calling if someone has.
"""

from collections.abc import Sequence
from typing import TypeAlias

from msgspec import Struct

from holdem.hand.actions import WAGERS, Action
from holdem.hand.positions import clockwise
from holdem.hand.view import HandView

COMMITS = 0.5  # a raise of this share of the effective stack is as good as all-in

Entrants: TypeAlias = tuple[int, ...]


class Stack(Struct, frozen=True):
    """One player's chips, once the blinds and antes are in."""

    behind: int
    bet: int
    ante: int
    dead: int


class Spot(Struct, frozen=True):
    stacks: tuple[Stack, ...]
    blind: int  # the bet to match before any raise
    entrants: Entrants  # those who have entered, or else just the player who may be first to
    reraisers: tuple[int, ...]  # those of them who moved all-in over a raise

    @property
    def all_in_blind(self) -> tuple[int, ...]:
        """Those whose posts took their last chip. They are in with any two cards."""
        return tuple(player for player, stack in enumerate(self.stacks) if not stack.behind)

    def behind(self, player: int) -> list[int]:
        """Those whose turn comes later."""
        return [n for n in range(player + 1, len(self.stacks)) if self.stacks[n].behind]

    def staked(self, entrants: Entrants) -> dict[int, int]:
        """What each player has put in, dead chips aside, once these have entered."""
        staked = {player: stack.ante + stack.bet for player, stack in enumerate(self.stacks)}
        bet = self.blind
        for player in entrants:
            stack = self.stacks[player]
            if bet == self.blind or player in self.reraisers:
                bet = max(bet, stack.bet + stack.behind)
            staked[player] = stack.ante + min(bet, stack.bet + stack.behind)
        return staked


def order_of_play(view: HandView) -> list[int]:
    first = view.actions[0].seat if view.actions else view.to_act
    assert first is not None
    return clockwise([seat.seat for seat in view.seats], first - 1)


def spot_of(view: HandView, order: Sequence[int]) -> Spot | None:
    """None after a limp or a small raise, or if the player to act has already had a turn."""
    stacks = tuple(_stack(view, seat) for seat in order)
    blind = max(view.big_blind, *(stack.bet for stack in stacks))
    entrants, raisers = list[int](), list[int]()
    for action in view.actions:
        player = order.index(action.seat)
        if action.seat == view.to_act or not _fits(action, player, stacks, bool(raisers)):
            return None
        if action.type != "fold":
            entrants.append(player)
        if action.type in WAGERS:
            raisers.append(player)
    first_in = [order.index(view.to_act)]
    return Spot(stacks, blind, tuple(entrants or first_in), tuple(raisers[1:]))


def _fits(action: Action, player: int, stacks: Sequence[Stack], raised: bool) -> bool:
    if action.type == "fold" or action.all_in:
        return True
    if action.type not in WAGERS:
        return raised
    own, *later = (stack.bet + stack.behind for stack in stacks[player:])
    return action.to >= COMMITS * min(own, max(later, default=own))


def _stack(view: HandView, number: int) -> Stack:
    seat = view.seat(number)
    posts = [post for post in view.posts if post.seat == number]
    posted, bet = sum(post.amount for post in posts), sum(p.amount for p in posts if p.live)
    return Stack(seat.starting_stack - posted, bet, posted - bet - seat.dead, seat.dead)
