"""The shark: the expert, leaning toward whatever its opponents' leaks make pay."""

from collections.abc import Mapping

from msgspec.structs import replace

from holdem.analysis.tally import Tally
from holdem.bots import expert
from holdem.bots.prizes import Prizes
from holdem.hand.view import HandView
from holdem.solver.blueprint.situations import Betting, betting_now
from holdem.solver.leaks import Leaks
from holdem.solver.lookahead import Lookahead
from holdem.solver.plans import Option, Plan
from holdem.solver.reading import by_the_book

# The bounds on leaning, which is all that a player who misleads it can turn against it.
MOST_LOSS = 0.25  # pots that a move may fall short of the expert's, against sound play
MOST_SIZE = 1.6  # pots that it may wager for the sake of a read
MOST_LEAN = 0.9  # of the time; the rest keeps it guessing, and learning
CLEAR_GAIN = 0.06  # pots; for less it leans less
TRUST = 0.6  # of what a read promises, since the most promising of several is partly luck


def plan(view: HandView, reads: Mapping[int, Tally], prizes: Prizes | None = None) -> Plan:
    assert view.you is not None
    sound = expert.plan(view, prizes)
    if sound.method not in ("blueprint", "solved"):
        return sound
    betting = betting_now(view)
    losses = _affordable(sound, betting, view.you.seat)
    if len(losses) < 2:
        return sound
    seen = Lookahead(view, betting, Leaks(view, reads))
    usual = Lookahead(view, betting, by_the_book)
    promised = {each: TRUST * (seen.worth(each.move) - usual.worth(each.move)) for each in losses}
    best = max(losses, key=lambda option: promised[option] - losses[option])
    gain = sum(each.frequency * (promised[best] - losses[best] - promised[each]) for each in losses)
    lean = MOST_LEAN * min(max(gain / (CLEAR_GAIN * betting.pot_for(view.you.seat)), 0), 1)
    moved = lean * sum(option.frequency for option in losses)
    options = [
        replace(each, frequency=(1 - lean) * each.frequency + moved * (each is best))
        if each in losses
        else each
        for each in sound.options
    ]
    return replace(sound, options=tuple(options))


def _affordable(sound: Plan, betting: Betting, seat: int) -> dict[Option, float]:
    """The moves that are within the bounds, with what each loses beside the expert's mix."""
    usual = sum(option.frequency * (option.ev or 0) for option in sound.options)
    pot = betting.pot_for(seat)
    most = betting.bet + MOST_SIZE * (pot + betting.to_call(seat))
    return {
        option: max(usual - option.ev, 0)
        for option in sound.options
        if option.ev is not None and (option.move.to or 0) <= most
        if option.frequency or usual - option.ev <= MOST_LOSS * pot
    }
