"""How the player's hand fares against what the others are likely to hold."""

from collections.abc import Mapping
from random import Random

from msgspec.structs import asdict

from holdem.bots.analysis.opponents import Opponents, labelled, read_range
from holdem.bots.styles import PROFILES
from holdem.coach.answers import RangedAdvice
from holdem.equity.advice import advise
from holdem.equity.equity import equities
from holdem.equity.holdings import PERCENTILES, Range
from holdem.hand.actions import WAGERS
from holdem.hand.posts import last_blind
from holdem.hand.view import HandView

# The share of hands that come into a pot before the flop: unraised, raised, and raised again.
_ENTERING = 0.15, 0.08, 0.03
_TRIALS = 20_000
# Advice has no time to solve, so whoever has no label is read as this style, and less surely.
_ANYONE, _SURPRISE = PROFILES["loose_aggressive"], 0.1


def ranged_advice(view: HandView, random: Random) -> RangedAdvice:
    advice = advise(view, random)
    assert view.you is not None
    if view.status == "complete" or view.seat(view.you.seat).status == "folded":
        return RangedAdvice(**asdict(advice), range_equity=advice.equity)
    known = labelled(view)
    guessed = Opponents(dict.fromkeys(opponents(view), _ANYONE), known.reads, _SURPRISE)
    ranges = {
        seat: read_range(known if seat in known.profiles else guessed, view, seat, None)
        for seat in opponents(view)
    }
    return RangedAdvice(**asdict(advice), range_equity=round(range_equity(view, ranges), 4))


def opponents(view: HandView) -> list[int]:
    assert view.you is not None
    return [s.seat for s in view.seats if s.status != "folded" and s.seat != view.you.seat]


def in_the_pot(view: HandView) -> list[int]:
    """The opponents who have acted and not folded, or are all-in. After the flop, all of them."""
    spoken = {action.seat for action in view.actions}
    return [
        seat
        for seat in opponents(view)
        if view.board or seat in spoken or view.seat(seat).status == "all_in"
    ]


def range_equity(view: HandView, ranges: Mapping[int, Range]) -> float:
    """Of those who have yet to speak before the flop, most will fold, and the rest hold good cards.

    So each of them counts by the chance of coming in. But a blind that is not raised is in.
    """
    rivals = in_the_pot(view)
    raises = sum(action.type in WAGERS for action in view.actions)
    waiting = [seat for seat in opponents(view) if seat not in rivals]
    if not raises and (blind := last_blind(view.posts)) and blind.seat in waiting:
        rivals.append(waiting.pop(waiting.index(blind.seat)))
    share = _equity(view, [ranges[seat] for seat in rivals]) if rivals else 1
    if not waiting:
        return share
    chance = _ENTERING[min(raises, len(_ENTERING) - 1)]
    newcomers = chance * len(waiting) if rivals else max(chance * len(waiting), 1)
    against_one = _equity(view, [(chance >= PERCENTILES).astype(float)])
    # The odds against a hand add up over its opponents, near enough.
    return share / (1 + share * newcomers * (1 / against_one - 1))


def _equity(view: HandView, ranges: list[Range]) -> float:
    assert view.you is not None
    # A weight's last digits depend on the processor, and would change the whole sample.
    ranges = [(held / held.max()).round(3) for held in ranges]
    # Narrow ranges may all need the same cards, so each gets a little of every holding.
    widened = [held + held.mean() * 0.002 * len(ranges) ** 2 for held in ranges]
    found = equities([view.you.cards, *widened], view.board, Random(0), trials=_TRIALS)
    return found.hands[0].equity
