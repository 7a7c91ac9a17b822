"""What a review says of the move that was made."""

from holdem.bots.analysis.analyse import Option
from holdem.coach import words
from holdem.coach.answers import Grade
from holdem.coach.facts import Facts
from holdem.hand.actions import Move


def note(facts: Facts, option: Option, best: Move, grade: Grade, loss: float) -> str:
    """Of the option that was played. `loss` is in chips."""
    played, frequency = option.move, option.frequency
    did, better = words.doing(facts, played).capitalize(), words.doing(facts, best)
    if played == best:
        return f"{did} is the recommended move."
    if frequency:
        often = words.percent(frequency)
        return f"{did} is fine too: with this hand the strategy does that {often} of the time."
    if grade == "best":
        return f"{did} is as good as {better}."
    if grade == "close" and played.type == "fold" and not facts.call:
        return "Folding costs little here, but checking is free, so it is never worse."
    if grade == "close":
        return f"{did} is no clear mistake: the coach prefers {better}, but it is close."
    blinds = loss / facts.view.big_blind
    cost = f"{blinds:.1f}" if blinds < 10 else f"{blinds:,.0f}"
    return f"{did} loses about {cost} big blinds next to {better}{_fault(facts, played, best)}."


def _fault(facts: Facts, played: Move, best: Move) -> str:
    if played.type == "fold" and facts.has_the_nuts:
        return ": no hand was ahead of yours"
    if played.type == "fold" and not facts.call:
        return ": you could have stayed in for free"
    if played.type == "call" and not facts.view.board and not facts.wagers and best.to:
        return ": just calling can't win the blinds, and lets others in cheaply"
    if played.to and facts.size_of(played) > 2 and facts.size_of(played) > facts.size_of(best):
        return f": it risks {facts.chips_for(played):,} for a pot of {facts.pot:,}"
    return ""
