"""After the flop: bet good hands, draws and some bluffs, and call when the price is right."""

from collections.abc import Sequence
from math import prod, sqrt
from typing import NamedTuple

from holdem.bots.mix import Mix, PerHolding, chance_above, either
from holdem.bots.ranges import postflop_ranges
from holdem.bots.spot import Spot
from holdem.bots.styles import Profile
from holdem.cards import Card
from holdem.equity.draws import chance_by_river, draws
from holdem.equity.standing import Standing, standing
from holdem.ranking import category_of, rank_of
from holdem.statistics.habits import ORDINARY, OVERBET

BET_SIZES = (0.5, 0.9)  # pots
TOKEN_PRICE = 0.15  # a first bet that offers a lower price is attacked as a check would be
SLOW_PLAYS = 0.25  # of good hands before the river, so that a check is no invitation to steal
BLUFF_RAISES = 0.2  # how often it raises as a bluff, against how often it would bet as one
FOLDS_ALLOWED = 0.7  # of the share at which a bluff breaks even, since it may also hit a card
STRONG_DRAW = 8  # outs
SPARE_OUTS = 3  # what any hand has toward a pair, two pair or trips that would be good
OUTDRAWN = 0.06  # the chance that a card to come costs the best hand its lead

_HOPELESS = Standing(better=1, equal=0)


class Strength(NamedTuple):
    """All that a style sees in its cards."""

    made: PerHolding  # the hole cards give a pair or better
    outs: PerHolding  # to a straight or a flush
    standing: Standing


def strength_of(spot: Spot) -> Strength:
    cards, board = spot.cards, spot.view.board
    made = _has_made_hand(cards, board)
    outs = len({out for draw in draws(cards, board) for out in draw.outs})
    # The standing is the costly part, and with no hand and no bet to call it decides nothing.
    return Strength(made, outs, standing(cards, board) if made or spot.to_call else _HOPELESS)


def mix(profile: Profile, spot: Spot, hand: Strength) -> Mix:
    ahead = _ahead(spot, hand.standing)
    for_value = hand.made * chance_above(ahead, _confidence_needed(profile, spot), 0.05)
    slow_plays = SLOW_PLAYS * (spot.view.street != "river")
    wagers = either(for_value, 1 - slow_plays, _bluffing(profile, spot, hand))
    if not spot.to_call:
        return Mix(wagers, True, BET_SIZES)
    has_the_price = spot.worth_calling(_equity(spot, ahead, hand.outs), profile.stickiness)
    is_strong = (for_value > 0) | (hand.standing.better == 0)
    return Mix(wagers, is_strong | has_the_price | _must_defend(spot, hand.standing), BET_SIZES)


def _must_defend(spot: Spot, now: Standing) -> PerHolding:
    """Heads-up, a hand's first bet is called often enough that any two cards can't win with it."""
    if len(spot.view.seats) > 2 or spot.wagers != 1:
        return False
    stabs = [turn for turn in spot.turns if turn.action.type == "bet"]
    if len(stabs) != 1 or stabs[0].size > OVERBET:
        return False
    size = stabs[0].size
    return now.chance_against(1) >= FOLDS_ALLOWED * size / (1 + size)


def _ahead(spot: Spot, now: Standing) -> PerHolding:
    """The chance of leading all the opponents, given how they have played."""
    against_any = now.chance_against(1)
    chances = []
    for seat, best_of in postflop_ranges(spot).items():
        bluffing = 0.4 * spot.habits(seat).bets  # whoever bets more often has nothing more often
        chances.append(bluffing * against_any + (1 - bluffing) * now.chance_against(best_of))
    return prod(chances)


def _equity(spot: Spot, ahead: PerHolding, outs: PerHolding) -> PerHolding:
    board = spot.view.board
    to_come = 5 - len(board)
    if not to_come:
        return ahead
    improves = chance_by_river(1, board) * (outs + SPARE_OUTS / len(spot.opponents))
    if to_come == 2:  # a second card overlaps with the first, and may cost another bet
        improves *= 0.9 - 0.25 * spot.play_left
    return ahead * (1 - OUTDRAWN * to_come) + (1 - ahead) * improves


def _has_made_hand(hole: Sequence[Card], board: Sequence[Card]) -> bool:
    """Whether the hole cards give a pair or better, and not just a kicker."""
    ranks = [card[0] for card in (*hole, *board)]
    if ranks.count(hole[0][0]) > 1 or ranks.count(hole[1][0]) > 1:
        return True
    rank = rank_of([*hole, *board])
    plays_the_board = len(board) == 5 and rank == rank_of(board)
    return category_of(rank) in ("straight", "flush", "straight_flush") and not plays_the_board


def _confidence_needed(profile: Profile, spot: Spot) -> float:
    needed = profile.raise_confidence if _under_pressure(spot) else profile.bet_confidence
    # More opponents pay more when the hand holds, so it needs to hold less often.
    return float(needed ** sqrt(len(spot.opponents)))


def _bluffing(profile: Profile, spot: Spot, hand: Strength) -> PerHolding:
    """The chance of betting a hand that is probably behind."""
    committed = spot.play_left < 0.7 or any(seat.status == "all_in" for seat in spot.opponents)
    if committed or spot.wagers > 1:
        return 0
    folds = min([spot.habits(seat.seat).folds for seat in spot.opponents])
    bluffs = profile.bluffs * min(folds / ORDINARY.folds, 1.3) / 4 ** (len(spot.opponents) - 1)
    chance = either(hand.outs >= STRONG_DRAW, profile.semi_bluffs, (1 - hand.made) * bluffs)
    return chance * (BLUFF_RAISES if _under_pressure(spot) else 1)


def _under_pressure(spot: Spot) -> bool:
    return spot.wagers > 1 or (spot.to_call > 0 and spot.price > TOKEN_PRICE)
