"""Who is likely to hold what, and how the player's hand fares against that."""

from collections.abc import Mapping
from random import Random

from msgspec.structs import asdict

from holdem.coach.answers import RangedAdvice
from holdem.equity.advice import advise
from holdem.equity.holdings import PERCENTILES, Range, index_of, shares
from holdem.hand.actions import WAGERS, Street
from holdem.hand.posts import last_blind
from holdem.hand.view import HandView
from holdem.solver.equity import equity
from holdem.solver.reading import as_people_play, read_ranges

# The share of hands that come into a pot before the flop: unraised, raised, and raised again.
_ENTERING = 0.15, 0.08, 0.03
_STRAY = 0.1  # a holding with less than this of the typical weight in a range


def ranged_advice(view: HandView, random: Random) -> RangedAdvice:
    advice = advise(view, random)
    assert view.you is not None
    is_settled = view.status == "complete" or view.seat(view.you.seat).status == "folded"
    share = advice.equity if is_settled else round(range_equity(view, likely_ranges(view)), 4)
    return RangedAdvice(**asdict(advice), range_equity=share)


def likely_ranges(view: HandView, before: Street | None = None) -> dict[int, Range]:
    return read_ranges(view, before, as_people_play)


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


def as_the_river_began(view: HandView) -> dict[int, Range]:
    """A player whose cards are not in their range does not play by the book, so half of it is
    taken to be whatever saw the flop. Otherwise their every bluff would be believed.
    """
    assert view.you is not None
    ranges, seat = likely_ranges(view, before="river"), view.you.seat
    if (own := ranges[seat])[index_of(view.you.cards)] < _STRAY * (own @ own):
        ranges[seat] = shares(own + likely_ranges(view, before="flop")[seat])
    return ranges


def range_equity(view: HandView, ranges: Mapping[int, Range]) -> float:
    """Of those who have yet to speak before the flop, most will fold, and the rest hold good cards.

    So each of them counts by the chance of coming in. But a blind that is not raised is in.
    """
    assert view.you is not None
    holding, rivals = index_of(view.you.cards), in_the_pot(view)
    if view.board:
        return min(equity(holding, view.board, [ranges[seat] for seat in rivals]), 1)
    raises = sum(action.type in WAGERS for action in view.actions)
    waiting = [seat for seat in opponents(view) if seat not in rivals]
    if not raises and (blind := last_blind(view.posts)) and blind.seat in waiting:
        rivals.append(waiting.pop(waiting.index(blind.seat)))

    def odds_against(held: Range) -> float:
        return 1 / equity(holding, (), [held]) - 1

    chance = _ENTERING[min(raises, len(_ENTERING) - 1)]
    newcomers = chance * len(waiting) if rivals else max(chance * len(waiting), 1)
    odds = newcomers * odds_against((chance >= PERCENTILES).astype(float))
    return 1 / (1 + odds + sum(odds_against(ranges[seat]) for seat in rivals))
