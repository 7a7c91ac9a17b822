"""The shark: the expert, leaning toward the best reply to how its opponents have played."""

from collections.abc import Mapping
from math import log
from random import Random

import numpy as np
from msgspec.structs import astuple, replace

from holdem.bots import expert
from holdem.bots.analysis.analyse import analyse
from holdem.bots.analysis.limit import EXPERT
from holdem.bots.analysis.opponents import Opponents
from holdem.bots.prizes import Prizes
from holdem.bots.styles import PROFILES, Profile
from holdem.equity.holdings import index_of
from holdem.hand.actions import Move
from holdem.hand.view import HandView
from holdem.statistics.tally import Tally

# The bounds on leaning, which is all that a player who misleads it can turn against it.
MAX_LOSS = 0.4  # pots that a move may fall short of the expert's, against sound play
MAX_TRUST = 0.85  # the weight of what a read promises, beside what sound play would allow
HANDS_TO_HALF_TRUST = 10
SURPRISE = 0.05  # a read is less sure than a label


def play(
    view: HandView, reads: Mapping[int, Tally], random: Random, prizes: Prizes | None = None
) -> Move:
    assert view.you is not None
    rivals = [s.seat for s in view.seats if s.status != "folded" and s.seat != view.you.seat]
    known = {seat: reads[seat] for seat in rivals if seat in reads and reads[seat].asked}
    hands = sum(tally.asked for tally in known.values()) / len(rivals)
    if random.random() >= (trust := hands / (hands + HANDS_TO_HALF_TRUST)):
        return expert.play(view, random, prizes)

    profiles = {seat: profile_of(tally, len(view.seats)) for seat, tally in known.items()}
    opponents = Opponents(profiles, reads, SURPRISE)
    # An overbet has no EV against sound play, so its risk could not be bounded.
    reply = analyse(view, EXPERT, prizes=prizes, opponents=opponents, overbets=False)
    assert reply.sound is not None
    holding = index_of(view.you.cards)
    moves, assured, hoped = reply.moves, reply.sound.evs[:, holding], reply.evs[:, holding]
    worth = assured + MAX_TRUST * trust * (hoped - assured)
    risks_something = np.array([move.type != "check" for move in moves])
    worth[risks_something & (assured < assured.max() - MAX_LOSS * view.pot)] = -np.inf
    return moves[worth.argmax()]


def profile_of(tally: Tally, players: int) -> Profile:
    """The blend of the four styles that would have the same statistics at a table of this size.

    Recent habits count beside the totals, so that a change of gear shows within tens of hands.
    """
    entered = (tally.entered + 1) / (tally.asked + 3)
    looseness = -log(1 - entered) * players / 1.7
    initiative = 1.2 * (tally.raised + 1) / (tally.entered + 2)
    wagering = (tally.wagers + 1) / (tally.wagers + tally.calls + 2)
    bold = _mean_place(
        (wagering, 0.25, 0.65), (initiative, 0.3, 0.8), (tally.habits.bets, 0.15, 0.45)
    )
    loose = _mean_place((looseness, 0.9, 1.6), (tally.habits.folds, 0.65, 0.3))
    weights = {
        "tight_aggressive": (1 - loose) * bold,
        "loose_aggressive": loose * bold,
        "tight_passive": (1 - loose) * (1 - bold),
        "loose_passive": loose * (1 - bold),
    }
    blend = sum(weights[style] * np.array(astuple(each)) for style, each in PROFILES.items())
    blended = Profile(**dict(zip(Profile.__struct_fields__, np.ravel(blend).tolist(), strict=True)))
    bluffs = max(blended.bluffs, 2 * tally.habits.bets - 1)  # some bet more than any style
    return replace(blended, looseness=looseness, initiative=min(initiative, 1), bluffs=bluffs)


def _mean_place(*scales: tuple[float, float, float]) -> float:
    """Each is a figure, with where it counts as 0 and where as 1."""
    return float(np.mean([np.clip((x - low) / (high - low), 0, 1) for x, low, high in scales]))
