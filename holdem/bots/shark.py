"""The shark: the expert, leaning toward whatever its opponents' leaks make pay."""

from collections.abc import Mapping
from typing import TypeAlias

from msgspec.structs import replace

from holdem.bots import expert
from holdem.bots.prizes import Prizes
from holdem.hand.view import HandView
from holdem.solver.blueprint.situations import Betting, betting_now
from holdem.solver.exploit import postflop, preflop
from holdem.solver.exploit.leaks import Leaks
from holdem.solver.exploit.rivals import Rival
from holdem.solver.plans import Option, Plan
from holdem.solver.reading import by_the_book, read_ranges
from holdem.statistics.tally import Tally

Chips: TypeAlias = dict[Option, float]

# The bounds on leaning, which is all that a player who misleads it can turn against it.
MOST_LOSS = 0.4  # pots that a move may fall short of the expert's, against sound play
MOST_SIZE = 1.6  # pots that it may wager for the sake of a read
MOST_LEAN = 0.95  # of the time; the rest keeps it guessing, and learning
CLEAR_GAIN = 0.03  # pots; for less it leans less

# How much of what a read promises is believed. The most promising of several moves is partly luck.
TRUST_BEFORE_THE_FLOP, TRUST_AFTER_THE_FLOP = 0.6, 0.8
HANDS_TO_HALF_TRUST = 10  # that a player was seen to play after the flop
MOST_RIVALS = 3  # a larger crowd has too many answers to play out


def plan(view: HandView, reads: Mapping[int, Tally], prizes: Prizes | None = None) -> Plan:
    assert view.you is not None
    sound = expert.plan(view, prizes)
    if sound.method not in ("blueprint", "solved"):
        return sound
    betting = betting_now(view)
    losses = _affordable(sound, betting, view.you.seat)
    weigh = _after_the_flop if view.board else _before_the_flop
    if len(losses) < 2 or not (worth := weigh(view, betting, reads, losses)):
        return sound
    return _leaning(sound, worth, betting.pot_for(view.you.seat))


def _affordable(sound: Plan, betting: Betting, seat: int) -> Chips:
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


def _before_the_flop(
    view: HandView, betting: Betting, reads: Mapping[int, Tally], losses: Chips
) -> Chips:
    """Too much is yet to come for a lookahead, so it only says what the leaks change.

    It overrates re-raising, which few answers have been seen to, so that is left to the expert.
    """
    if len(betting.raisers) > 1:
        return {}
    seen = preflop.Lookahead(view, betting, Leaks(view, reads))
    usual = preflop.Lookahead(view, betting, by_the_book)
    return {
        option: TRUST_BEFORE_THE_FLOP * (seen.worth(option.move) - usual.worth(option.move)) - loss
        for option, loss in losses.items()
        if not (betting.raisers and option.move.to)
    }


def _after_the_flop(
    view: HandView, betting: Betting, reads: Mapping[int, Tally], losses: Chips
) -> Chips:
    """Empty where it can't tell."""
    seats = [s.seat for s in view.seats if s.status != "folded" and s.seat != view.to_act]
    hands = min(reads[seat].read.hands if seat in reads else 0 for seat in seats)
    if not hands or len(seats) > MOST_RIVALS or not betting.stacks.keys() >= {*seats}:
        return {}
    ranges = read_ranges(view, before="flop", model=Leaks(view, reads))
    rivals = {seat: Rival(view, seat, reads[seat].read.settings, ranges[seat]) for seat in seats}
    seen = postflop.Lookahead(view, betting, rivals)
    trust = TRUST_AFTER_THE_FLOP * hands / (hands + HANDS_TO_HALF_TRUST)
    return {
        option: trust * seen.worth(option.move) - (1 - trust) * loss
        for option, loss in losses.items()
    }


def _leaning(sound: Plan, worth: Chips, pot: int) -> Plan:
    best = max(worth, key=lambda option: worth[option])
    gain = sum(option.frequency * (worth[best] - worth[option]) for option in worth)
    lean = MOST_LEAN * min(gain / (CLEAR_GAIN * pot), 1)
    moved = lean * sum(option.frequency for option in worth)
    options = [
        replace(each, frequency=(1 - lean) * each.frequency + moved * (each is best))
        if each in worth
        else each
        for each in sound.options
    ]
    return replace(sound, options=tuple(options))
