"""The best reply, after the flop, to opponents whose way of playing is known.

It plays out this round of betting, and against one opponent the next round too. At each of their
turns their range splits by their own strategy, and at each of the player's the best move is taken.
"""

from collections.abc import Mapping, Sequence
from functools import cache, cached_property, reduce
from math import prod
from random import Random

import numpy as np
from numpy.typing import NDArray

from holdem.bots import postflop
from holdem.bots.analysis.opponents import Opponents, frequencies
from holdem.bots.analysis.runouts import Floats, Opponent, Runouts
from holdem.bots.prizes import Prizes
from holdem.bots.spot import Spot
from holdem.bots.styles import PROFILES
from holdem.equity.holdings import HOLDINGS, Range, index_of, possible
from holdem.hand.actions import Move
from holdem.hand.hand import Hand
from holdem.hand.record import HandRecord, HandSeat
from holdem.hand.replay import resume
from holdem.hand.view import HandView, view_hand

BET, RAISE = 0.75, 0.8  # pots; the player's own sizes at later turns
# An opponent's move is passed over if its chance, times the growth of the pot, is under this.
NEGLIGIBLE = 0.004
MAX_FULL_SEARCH = 3  # opponents; more have so many lines that only the likely ones can be followed
# What the rounds that are not played out are worth, as fitted to spots where they were. A hand that
# is ahead this often bets for value. The nuts then win so many pots from each of two opponents, by
# the number of rounds, but only part of their stacks. Heads-up, a bad hand sometimes steals.
WORTH_A_BET, PAID_OFF, MAX_PAID_OFF, STOLEN = 0.6, {1: 0.38, 2: 1.05}, 0.7, 0.08
_UNKNOWN = PROFILES["tight_aggressive"]  # how anyone with no profile is taken to go on


def best_reply(
    view: HandView,
    moves: Sequence[Move],
    ranges: Mapping[int, Range],
    opponents: Opponents,
    prizes: Prizes | None,
) -> NDArray[np.float64]:
    """Each move's EV, by holding: for the player's own or, if the view has no cards, for all."""
    assert view.you is not None
    cards = view.you.cards
    own = np.array([index_of(cards)]) if cards else np.flatnonzero(possible(view.board))
    search = _Search(view, Runouts(view.board, cards, own), ranges, opponents, prizes)
    evs = np.zeros((len(moves), len(HOLDINGS)))
    evs[:, own] = [search.ev(move) for move in moves]
    return evs


class _Subrange:
    """The part of an opponent's range that takes this line."""

    def __init__(self, opponent: Opponent, reach: Floats) -> None:
        self.opponent, self.reach = opponent, reach
        self.share = float(reach.sum(axis=1).mean())

    @cached_property
    def met(self) -> Floats:
        return self.opponent.met(self.reach)

    @cached_property
    def beaten_and_tied(self) -> tuple[Floats, Floats]:
        return self.opponent.beaten_and_tied(self.reach)


class _Search:
    """A value is chips or prizes times the chance of getting there, by next card and holding."""

    def __init__(
        self,
        view: HandView,
        runouts: Runouts,
        ranges: Mapping[int, Range],
        opponents: Opponents,
        prizes: Prizes | None,
    ) -> None:
        assert view.you is not None
        self._view, self._own = view, view.seat(view.you.seat)
        self._opponents, self._prizes = opponents, prizes
        self._hand = resume(view, Random(0))
        self._dealt = (runouts.own_ranks > 0).astype(np.float32)
        rivals = {n: runouts.opponent(held) for n, held in ranges.items() if n != self._own.seat}
        self._held = {seat: _Subrange(rival, rival.reach) for seat, rival in rivals.items()}
        self._last_board = len(view.board) + (len(rivals) == 1)  # the longest that is bet on
        self._is_crowded = len(rivals) > MAX_FULL_SEARCH
        self._negligible = NEGLIGIBLE * max(len(rivals) - MAX_FULL_SEARCH + 1, 1) ** 2
        self._random = Random(0)
        self._scale = prizes.scale(view) if prizes else None

    def ev(self, move: Move) -> Floats:
        whole = self._sum(_met(self._held)).sum(axis=0)
        evs: Floats = self._after(self._hand, move, self._held).sum(axis=0) / whole
        return np.interp(evs, *self._scale) if self._scale else evs

    def _after(self, hand: Hand, move: Move, held: Mapping[int, _Subrange]) -> Floats:
        seat, hand = hand.to_act, hand.fork()
        if seat == self._own.seat and move.type == "fold":
            lost = hand.record.seats[seat].committed - self._own.committed
            return self._worth(-lost) * self._sum(_met(held))
        hand.act(move)
        if hand.to_act is None or len(hand.record.board) > self._last_board:
            return self._showdown(hand, held)
        player = hand.record.seats[hand.to_act]
        spot = Spot(view_hand(hand, player.player_id), self._opponents.reads, self._prizes)
        turn = self._own_turn if player.seat == self._own.seat else self._their_turn
        return turn(hand, spot, held)

    def _own_turn(self, hand: Hand, spot: Spot, held: Mapping[int, _Subrange]) -> Floats:
        is_later = spot.view.street != self._view.street
        moves = [spot.give_up(), spot.stay()]
        if spot.wagers < (2 if is_later or self._is_crowded else 3):
            moves.append(spot.wager(RAISE if spot.to_call else BET))
        values = np.array([self._after(hand, move, held) for move in dict.fromkeys(moves)])
        # In this round one move has to serve whichever card comes next.
        best = (values if is_later else values.sum(axis=1, keepdims=True)).argmax(axis=0)
        chosen: Floats = np.take_along_axis(values, best[None], axis=0)[0]
        return chosen

    def _their_turn(self, hand: Hand, spot: Spot, held: Mapping[int, _Subrange]) -> Floats:
        seat = spot.own.seat
        rival, reach = held[seat].opponent, held[seat].reach
        strength = rival.now if spot.view.street == self._view.street else rival.on_the_next_card
        mix = postflop.mix(self._opponents.profiles.get(seat, _UNKNOWN), spot, strength)
        parts = {
            move: _Subrange(rival, (reach * chance).astype(np.float32))
            for move, chance in frequencies(mix, spot).items()
        }
        others = prod(each.share for n, each in held.items() if n != seat)
        parts = self._pruned(parts, spot, others)
        values = [self._after(hand, move, {**held, seat: part}) for move, part in parts.items()]
        total: Floats = np.sum(values, axis=0)
        return total

    def _pruned(
        self, parts: dict[Move, _Subrange], spot: Spot, others: float
    ) -> dict[Move, _Subrange]:
        """A negligible move goes with the likeliest. If all are, one is drawn to stand for all."""

        def is_negligible(move: Move) -> bool:
            pot = spot.view.pot + (move.type != "fold") * (move.to or spot.to_call)
            return others * parts[move].share * pot < self._negligible * self._view.pot

        shares = {move: part.share for move, part in parts.items()}
        likeliest, rare = max(shares, key=shares.__getitem__), [*filter(is_negligible, parts)]
        rival = parts[likeliest].opponent
        if len(rare) == len(parts):
            (move,) = self._random.choices([*shares], [*shares.values()])
            return {
                move: _Subrange(rival, parts[move].reach * (sum(shares.values()) / shares[move]))
            }
        reach = np.sum([parts.pop(move).reach for move in dict.fromkeys([likeliest, *rare])], 0)
        return parts | {likeliest: _Subrange(rival, reach)}

    def _showdown(self, hand: Hand, held: Mapping[int, _Subrange]) -> Floats:
        record, own = hand.record, hand.record.seats[self._own.seat]
        pots = [pot for pot in record.gathered() if own.seat in pot.seats]
        met = _met(held)
        won: Floats = 0 * met
        ahead = met
        for pot in reversed(pots):
            ahead = _share_of_pot([held[n] for n in pot.seats if n != own.seat]) * prod(
                each.met for n, each in held.items() if n not in pot.seats
            )
            won = won + pot.amount * ahead
        if not record.complete:
            won = won + met * _in_later_bets(record, own, ahead / np.maximum(met, 1e-30))
        paid, most = own.committed - self._own.committed, sum(pot.amount for pot in pots)
        lost = self._worth(-paid)
        return self._sum(lost * met + won * (self._worth(most - paid) - lost) / most)

    def _worth(self, chips: int) -> float:
        return float(np.interp(chips, self._scale[1], self._scale[0])) if self._scale else chips

    def _sum(self, by_runout: Floats) -> Floats:
        total: Floats = (by_runout * self._dealt).sum(axis=1)
        return total


def _met(held: Mapping[int, _Subrange]) -> Floats:
    """The chance that they have all played this way, by run-out."""
    return reduce(np.multiply, [each.met for each in held.values()])


def _share_of_pot(rivals: Sequence[_Subrange]) -> Floats:
    """A tie with n rivals wins 1/(n+1), the integral of x^n, so one integral splits all pots."""
    points, weights = _quadrature(len(rivals) // 2 + 1)
    outcomes = [each.beaten_and_tied for each in rivals]
    terms = np.array([prod(beaten + x * tied for beaten, tied in outcomes) for x in points])
    share: Floats = np.average(terms, axis=0, weights=weights)
    return share


@cache
def _quadrature(count: int) -> tuple[list[float], list[float]]:
    points, weights = np.polynomial.legendre.leggauss(count)
    return ((points + 1) / 2).tolist(), (weights / 2).tolist()


def _in_later_bets(record: HandRecord, own: HandSeat, ahead: Floats) -> Floats:
    """In chips, for a hand that is `ahead` so often at the showdown."""
    rounds = 6 - len(record.board)
    stacks = sorted(record.seats[n].stack for n in record.live() if n != own.seat)
    most = min(own.stack, stacks[-1])
    if record.stakes.structure == "fixed_limit":
        most = min(most, 2 * record.stakes.big_blind * rounds)
    paid_off = min(PAID_OFF[rounds] * record.pot, MAX_PAID_OFF * most)
    callers = min(len(stacks) - stacks.count(0), 2)
    chips: Floats = paid_off * callers * np.maximum(ahead - WORTH_A_BET, 0) / (1 - WORTH_A_BET)
    if len(stacks) == 1:
        chips += STOLEN * rounds * min(record.pot, most) * (1 - ahead) ** 2
    return chips
