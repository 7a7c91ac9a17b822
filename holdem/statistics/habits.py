"""What a player has been doing lately, as anyone at the table could tell."""

from collections.abc import Iterable, Iterator
from typing import Literal, TypeAlias

from msgspec import Struct

from holdem.hand.actions import WAGERS, Action
from holdem.hand.posts import Post
from holdem.hand.record import HandSeat

Chance: TypeAlias = Literal["opens", "reraises", "bets", "raises"]

# Each time counts this much against all earlier ones, so a new habit shows within ten hands,
# however long the old one lasted.
RECENCY = 0.1
OVERBET = 1.5  # pots


class Choice(Struct, frozen=True):
    """An action, and what the player faced."""

    action: Action
    wagers_before: int  # in this round, not counting the blinds
    size: float  # of the round's last bet or raise, this one included, in pots
    against_all_in: bool

    @property
    def chance(self) -> Chance:
        """The kind of wager that this was a chance to make."""
        if self.action.street == "preflop":
            return "reraises" if self.wagers_before else "opens"
        return "raises" if self.wagers_before else "bets"


class Habits(Struct):
    """How often a player takes each chance. A stranger is taken for an ordinary player."""

    opens: float = 0.22  # raises before the flop, when nobody has yet
    reraises: float = 0.09  # and when somebody has
    bets: float = 0.35  # after the flop
    raises: float = 0.12
    folds: float = 0.45  # to a bet or raise after the flop
    overbets: float = 0.0  # of all bets and raises

    def observe(self, choice: Choice) -> None:
        kind = choice.action.type
        if kind in WAGERS:
            self._note(choice.chance, True)
            self._note("overbets", choice.size > OVERBET)
        # Facing an all-in, or calling all-in, there may have been no way to raise.
        elif not (choice.against_all_in or choice.action.all_in):
            self._note(choice.chance, False)
        if choice.chance == "raises":
            self._note("folds", kind == "fold")

    def _note(self, habit: Chance | Literal["folds", "overbets"], happened: bool) -> None:
        rate = getattr(self, habit)
        setattr(self, habit, round(rate + RECENCY * (happened - rate), 3))


ORDINARY = Habits()


def choices(
    seats: Iterable[HandSeat], posts: Iterable[Post], actions: Iterable[Action]
) -> Iterator[Choice]:
    """Follow the betting of a hand."""
    callable_chips = sorted([seat.starting_stack for seat in seats])[-2]
    street, pot, bet = "preflop", 0, 0
    wagers, size, all_in = 0, 0.0, False
    for post in posts:
        pot += post.amount
        if post.live:
            bet = max(bet, post.amount)
    for action in actions:
        if action.street != street:
            street, bet, wagers, size, all_in = action.street, 0, 0, 0.0, False
        if action.type in WAGERS:
            call = bet - (action.to - action.amount)
            size = max(min(action.to, callable_chips) - bet, 0) / (pot + call)
            yield Choice(action, wagers, size, all_in)
            bet, wagers, all_in = action.to, wagers + 1, action.all_in
        else:
            yield Choice(action, wagers, size, all_in)
        pot += action.amount
