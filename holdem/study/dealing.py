"""Deals a drill's spots at a table of six, with cards that make the decision close."""

from random import Random

import numpy as np
from msgspec.structs import replace

from holdem.bots.analysis.analyse import Analysis, analyse
from holdem.bots.analysis.limit import COACH
from holdem.equity.holdings import HOLDINGS, Range, possible
from holdem.hand.actions import Move
from holdem.hand.deal import Deal
from holdem.hand.hand import Hand
from holdem.hand.setup import set_up
from holdem.hand.structures import Stakes
from holdem.hand.view import HandView, view_hand
from holdem.randomness import random_source
from holdem.study.drills import Spot, Topic

SEATS, BIG_BLIND = 6, 100
SHORT_STACKS = 5, 12  # in big blinds, for push or fold
STEEPNESS = 4  # the closest holding comes e**4 times as often as the most obvious


def deal(topic: Topic, seed: int | None, number: int) -> Spot:
    random = random_source(seed, number, 0, "drill")
    hand = _before_the_flop(topic, random)
    view = _play_to(topic, hand, random) if hand.record.board else _view(hand)
    analysis = analyse(view, COACH)
    (cards,) = random.choices(HOLDINGS, _weights(view, analysis).tolist())
    seats = [replace(seat, cards=cards[::-1]) for seat in view.seats]
    return Spot.of(replace(view, seats=seats))


def _before_the_flop(topic: Topic, random: Random) -> Hand:
    """One player comes in first, and a later one answers. The others fold."""
    is_short = topic == "push_or_fold"
    stacks = [BIG_BLIND * (random.randint(*SHORT_STACKS) if is_short else 100)] * SEATS
    stakes = Stakes("no_limit", BIG_BLIND // 2, BIG_BLIND)
    hand = set_up(stakes, stacks, SEATS - 3, Deal.shuffled(range(SEATS), random))  # seat 0 opens
    first = random.randrange(SEATS - 1)
    _fold_to(hand, first)
    if topic == "opening" or (is_short and random.random() < 0.5):
        return hand
    hand.act(Move("raise", stacks[first] if is_short else 5 * BIG_BLIND // 2))
    if is_short or topic == "facing_a_raise":
        _fold_to(hand, random.randrange(first + 1, SEATS))
        return hand
    button, big_blind = SEATS - 3, SEATS - 1
    _fold_to(hand, button if first < button and random.random() < 0.3 else big_blind)
    hand.act(Move("call"))
    while not hand.record.board:
        hand.act(Move("fold"))
    return hand


def _fold_to(hand: Hand, seat: int) -> None:
    while hand.to_act != seat:
        hand.act(Move("fold"))


def _play_to(street: str, hand: Hand, random: Random) -> HandView:
    """Both play as their whole ranges would, except that neither folds or goes all-in."""
    turns = random.choice((1, 2, 2, 3))  # of that street, the last of which is the spot
    seen: list[HandView] = []
    while len(seen) < turns and hand.to_act is not None:
        view = _view(hand)
        if view.street == street:
            seen.append(view)
        elif seen:
            break
        own = view.seat(hand.to_act)
        analysis = analyse(view, COACH)
        often = analysis.strategy @ analysis.ranges[own.seat]
        going_on = {
            move: share + 1e-9
            for move, share in zip(analysis.moves, often.tolist(), strict=True)
            if move.type != "fold" and (move.to or 0) < own.bet + own.stack
        }
        hand.act(random.choices(list(going_on), list(going_on.values()))[0])
    return seen[-1]


def _view(hand: Hand) -> HandView:
    """Of the player to act, with no cards, so that their whole range is analysed."""
    view = view_hand(hand, str(hand.to_act))
    assert view.you
    seats = [replace(seat, cards=None) for seat in view.seats]
    return replace(view, seats=seats, you=replace(view.you, cards=()))


def _weights(view: HandView, analysis: Analysis) -> Range:
    """A holding is the closer, the less it matters whether it folds or, with no bet, checks."""
    assert view.to_act is not None
    kinds = [move.type for move in analysis.moves]
    passive = kinds.index("check" if "check" in kinds else "fold")
    gap = np.abs(np.delete(analysis.evs, passive, axis=0).max(axis=0) - analysis.evs[passive])
    held = analysis.ranges[view.to_act] * possible(view.board)
    held = held * (held >= 0.05 * held.max())
    closest_first = np.argsort(gap)
    closer = np.empty_like(held)  # the share of the range that is closer than each holding
    closer[closest_first] = held[closest_first].cumsum() / held.sum()
    weights: Range = held * np.exp(-STEEPNESS * closer)
    return weights
