"""What the coach can be asked. A question can be pickled, and answered by another process.

The solver is imported only with the answer, so that a process which merely asks never loads it.
"""

from random import Random

from holdem.bots.prizes import Prizes
from holdem.coach.answers import RangedAdvice, Recommendation, Verdict
from holdem.hand.actions import Action
from holdem.hand.view import HandView


def advise(view: HandView, random: Random) -> RangedAdvice:
    from holdem.coach.table_reading import ranged_advice

    return ranged_advice(view, random)


def recommend(view: HandView, prizes: Prizes | None = None) -> Recommendation:
    """The view is that of the player to act, with their legal actions."""
    from holdem.coach.lesson import Lesson

    return Lesson(view, prizes).recommendation()


def review(view: HandView, played: Action, prizes: Prizes | None = None) -> Verdict:
    """The view is from just before the action."""
    from holdem.coach.lesson import Lesson

    return Lesson(view, prizes).verdict(played)
