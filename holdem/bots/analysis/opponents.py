"""Opponents who play by a style: how often they make each move, and so what they hold."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cache
from itertools import takewhile
from statistics import fmean

import numpy as np
from msgspec import Struct
from msgspec.structs import astuple, replace

from holdem.bots import postflop, preflop
from holdem.bots.analysis.runouts import strengths, strongest
from holdem.bots.mix import Mix, PerHolding
from holdem.bots.prizes import Prizes
from holdem.bots.spot import Spot
from holdem.bots.styles import PROFILES, Profile
from holdem.equity.holdings import HOLDINGS, STARTING_HAND_OF, Range, possible, shares
from holdem.equity.starting_hands import StartingHand, starting_hand
from holdem.hand.actions import WAGERS, Move
from holdem.hand.positions import clockwise
from holdem.hand.replay import views
from holdem.hand.view import HandView, OwnHand
from holdem.statistics.habits import Habits
from holdem.statistics.tally import Tally

# The styles adapt to a player's recent habits, and a review can't know what those were. These are
# the habits that come of following the coach.
_COACHED_PLAYER = Tally(habits=Habits(opens=0.3, reraises=0.15, bets=0.6, raises=0.25, folds=0.57))
# No style folds less often after the flop, so a player who does calls with hands that none would.
_MIN_FOLDS = 0.25
_LIMPERS_TRAPS = 0.3  # of their best hands, which they limp with to raise again
_FAR_OFF = 3  # no style wagers so many times more, or less, than its middle size
_EXAMPLES = np.unique(STARTING_HAND_OF, return_index=True)[1]  # a holding for each starting hand


class Opponents(Struct, frozen=True):
    profiles: Mapping[int, Profile]  # by seat; a player with none is taken to play soundly
    reads: Mapping[int, Tally]  # what they know of each player
    surprise: float = 0.01  # the share of a range that makes a move whatever its cards
    sizes_tell: bool = False  # a label has known sizes, but a guess at a player's style has none

    def among(self, view: HandView) -> list[int]:
        """Those who have not folded."""
        return [s.seat for s in view.seats if s.seat in self.profiles and s.status != "folded"]


NOBODY = Opponents({}, {})


def labelled(view: HandView) -> Opponents:
    """The viewer's opponents of the four styles."""
    assert view.you is not None
    others = [seat for seat in view.seats if seat.seat != view.you.seat]
    profiles = {seat.seat: PROFILES[seat.style] for seat in others if seat.style in PROFILES}
    return Opponents(profiles, {view.you.seat: _COACHED_PLAYER}, sizes_tell=True)


def frequencies(mix: Mix, spot: Spot) -> dict[Move, PerHolding]:
    """Its bets and raises are all taken to be of their middle size."""
    often: dict[Move, PerHolding] = {}
    folds = 1 - mix.stays
    if spot.view.board:
        folds = folds * min(spot.habits(spot.own.seat).folds / _MIN_FOLDS, 1)
    for move, chance in (
        (spot.give_up(), (1 - mix.wagers) * folds),
        (spot.stay(), (1 - mix.wagers) * (1 - folds)),
        (spot.wager(fmean(mix.sizes)), mix.wagers),
    ):
        often[move] = often.get(move, 0) + chance
    return often


def by_holding(opponents: Opponents, view: HandView, prizes: Prizes | None) -> dict[Move, Range]:
    """For the player to act, whose view this is."""
    spot = Spot(view, opponents.reads, prizes)
    profile = opponents.profiles[spot.own.seat]
    if view.board:
        return frequencies(postflop.mix(profile, spot, strengths(view.board)), spot)
    often = frequencies(preflop.mix(profile, spot, _every_starting_hand()), spot)
    return {move: chance[STARTING_HAND_OF] for move, chance in often.items()}


def read_range(opponents: Opponents, view: HandView, seat: int, prizes: Prizes | None) -> Range:
    """What one of them holds, given all that they have done."""
    held = shares(possible(view.board))
    for before, action in views(replace(view, you=OwnHand(seat, (), view.board))):
        if before.legal_actions:
            often = by_holding(opponents, before, prizes)
            if opponents.sizes_tell:
                often = _by_size(often, before, action.to * (action.type in WAGERS), held)
            made = np.sum([often[move] for move in often if move.type == action.type], axis=0)
            if action.type in WAGERS and not np.any(held * made):
                # No holding would, so it is taken for one of the best.
                made = strongest(held, before.board, 0.1)
            held = shares(shares(held * made) + opponents.surprise * held)
    return held


def _by_size(often: dict[Move, Range], view: HandView, to: int, held: Range) -> dict[Move, Range]:
    """Up to half of huge wagers are the very best hands. A token bet stands in for a check too."""
    spot, usual = Spot(view, {}), max(often, key=lambda move: move.to or 0)
    times = min(to, spot.depth) / usual.to if to and usual.to else 1
    if (share := _FAR_OFF / times) < 1:
        top = strongest(shares(held * often[usual]), view.board, share)
        return often | {usual: often[usual] * np.maximum(top, share)}
    if usual.type == "bet" and (token := 1 - _FAR_OFF * times) > 0:
        return often | {usual: often[usual] + token * often[spot.stay()]}
    return often


@dataclass(frozen=True)
class PreflopPolicy:
    """One seat's play, as the solver takes it. Two that are equal play alike."""

    profile: Profile
    habits: tuple[tuple[float, ...], ...]  # of every seat, from the button
    prizes: Prizes | None
    traps: float  # the share of its raising hands that limp instead
    sizes_tell: bool
    reads: Mapping[int, Tally] = field(compare=False)

    def __call__(self, view: HandView, made: Move | None) -> dict[Move, PerHolding]:
        spot = Spot(view, self.reads, self.prizes)
        mix = preflop.mix(self.profile, spot, _every_starting_hand())
        if not spot.wagers:
            mix = mix._replace(wagers=mix.wagers * (1 - self.traps))
        often = frequencies(mix, spot)
        if not (self.sizes_tell and made and made.to):
            return often
        often = {move: chance[STARTING_HAND_OF] for move, chance in often.items()}
        often = _by_size(often, view, made.to, np.ones(len(HOLDINGS)))
        return {move: chance[_EXAMPLES] for move, chance in often.items()}


def preflop_policies(
    opponents: Opponents, view: HandView, prizes: Prizes | None
) -> dict[int, PreflopPolicy]:
    """A limper has left equilibrium, and is modelled as loose passive unless their style is known.

    A solver would fold most of their range to a raise, as people don't.
    """
    unraised = takewhile(lambda action: action.type != "raise", view.actions)
    limps = [a for a in unraised if (a.street, a.type, a.amount) == ("preflop", "call", a.to)]
    players = {limp.seat: (PROFILES["loose_passive"], _LIMPERS_TRAPS) for limp in limps}
    players |= {seat: (profile, 0) for seat, profile in opponents.profiles.items()}
    order, reads = clockwise([seat.seat for seat in view.seats], view.button), opponents.reads
    habits = tuple(astuple(reads.get(seat, Tally()).habits) for seat in order)
    return {
        seat: PreflopPolicy(profile, habits, prizes, traps, opponents.sizes_tell, reads)
        for seat, (profile, traps) in players.items()
    }


@cache
def _every_starting_hand() -> StartingHand:
    """Its fields are arrays, in the order of the chart."""
    hands = [astuple(starting_hand(HOLDINGS[each])) for each in _EXAMPLES]
    fields: list[PerHolding] = [np.array(column).T for column in zip(*hands, strict=True)]
    return StartingHand(*fields)
