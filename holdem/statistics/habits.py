"""What a player has been doing lately, as anyone at the table could tell."""

from typing import Literal, TypeAlias

from msgspec import Struct

from holdem.hand.actions import WAGERS
from holdem.hand.replay import Turn

Chance: TypeAlias = Literal["opens", "reraises", "bets", "raises"]

# Each time counts this much against all earlier ones, so a new habit shows within ten hands,
# however long the old one lasted.
RECENCY = 0.1
OVERBET = 1.5  # pots


def chance_at(turn: Turn) -> Chance:
    """The kind of wager that a turn was a chance to make."""
    if turn.action.street == "preflop":
        return "reraises" if turn.wagers else "opens"
    return "raises" if turn.wagers else "bets"


class Habits(Struct):
    """How often a player takes each chance. A stranger is taken for an ordinary player."""

    opens: float = 0.22  # raises before the flop, when nobody has yet
    reraises: float = 0.09  # and when somebody has
    bets: float = 0.35  # after the flop
    raises: float = 0.12
    folds: float = 0.45  # to a bet or raise after the flop
    overbets: float = 0.0  # of all bets and raises

    def observe(self, turn: Turn) -> None:
        action, chance = turn.action, chance_at(turn)
        if action.out_of_turn:
            return
        if action.type in WAGERS:
            self._note(chance, True)
            self._note("overbets", turn.size > OVERBET)
        # Against an all-in, or all-in oneself, not raising says little.
        elif not (action.all_in or (turn.wagers and turn.wagers[-1].all_in)):
            self._note(chance, False)
        if chance == "raises":
            self._note("folds", action.type == "fold")

    def _note(self, habit: Chance | Literal["folds", "overbets"], happened: bool) -> None:
        rate = getattr(self, habit)
        setattr(self, habit, round(rate + RECENCY * (happened - rate), 3))


ORDINARY = Habits()
