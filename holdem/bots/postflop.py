"""After the flop: bet good hands, draws and some bluffs, and call when the price is right."""

from collections.abc import Sequence
from math import prod, sqrt
from random import Random
from typing import NamedTuple

from holdem.bots.ranges import postflop_ranges
from holdem.bots.spot import Spot
from holdem.bots.styles import Profile
from holdem.cards import Card
from holdem.equity.draws import chance_by_river, draws
from holdem.equity.standing import Standing, standing
from holdem.hand.actions import Move
from holdem.ranking import category_of, rank_of
from holdem.statistics.habits import ORDINARY, OVERBET

BET_SIZES = (0.5, 0.9)  # pots; the same for every hand, so that the size gives nothing away
TOKEN_PRICE = 0.15  # a first bet that offers a lower price is attacked as a check would be
SLOW_PLAYS = 0.25  # of good hands before the river, so that a check is no invitation to steal
BLUFF_RAISES = 0.2  # how often it raises as a bluff, against how often it would bet as one
FOLDS_ALLOWED = 0.7  # of the share at which a bluff breaks even, since it may also hit a card
STRONG_DRAW = 8  # outs
SPARE_OUTS = 3  # what any hand has toward a pair, two pair or trips that would be good
OUTDRAWN = 0.06  # the chance that a card to come costs the best hand its lead


class _Chances(NamedTuple):
    now: Standing  # among all hands
    ahead: float  # of all the opponents, given how they have played


def play(profile: Profile, spot: Spot, random: Random) -> Move:
    cards, board = spot.cards, spot.view.board
    made = _has_made_hand(cards, board)
    chances = _chances(spot) if made else None  # the costly part, which most checks can do without
    if chances and chances.ahead >= _confidence_needed(profile, spot) + random.uniform(-0.05, 0.05):
        if spot.view.street != "river" and random.random() < SLOW_PLAYS:
            return spot.stay()
        return spot.wager(random.uniform(*BET_SIZES))

    outs = len({out for draw in draws(cards, board) for out in draw.outs})
    if (outs >= STRONG_DRAW or not made) and random.random() < _bluffing(profile, spot, outs):
        return spot.wager(random.uniform(*BET_SIZES))
    if not spot.to_call:
        return spot.stay()

    now, ahead = chances or _chances(spot)
    if not now.better or spot.worth_calling(_equity(spot, ahead, outs), profile.stickiness):
        return spot.stay()
    return spot.stay() if _must_defend(spot, now) else spot.give_up()


def _must_defend(spot: Spot, now: Standing) -> bool:
    """Heads-up, a hand's first bet is called often enough that any two cards can't win with it."""
    if len(spot.view.seats) > 2 or spot.wagers != 1:
        return False
    stabs = [turn for turn in spot.turns if turn.action.type == "bet"]
    if len(stabs) != 1 or stabs[0].size > OVERBET:
        return False
    size = stabs[0].size
    return now.chance_against(1) >= FOLDS_ALLOWED * size / (1 + size)


def _chances(spot: Spot) -> _Chances:
    now = standing(spot.cards, spot.view.board)
    against_any = now.chance_against(1)
    chances = []
    for seat, best_of in postflop_ranges(spot).items():
        bluffing = 0.4 * spot.habits(seat).bets  # whoever bets more often has nothing more often
        chances.append(bluffing * against_any + (1 - bluffing) * now.chance_against(best_of))
    return _Chances(now, prod(chances))


def _equity(spot: Spot, ahead: float, outs: int) -> float:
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
    # A crowd pays more when the hand holds, so it needs to hold less often.
    return float(needed ** sqrt(len(spot.opponents)))


def _bluffing(profile: Profile, spot: Spot, outs: int) -> float:
    """The chance of betting a hand that is probably behind."""
    committed = spot.play_left < 0.7 or any(seat.status == "all_in" for seat in spot.opponents)
    if committed or spot.wagers > 1:
        return 0
    if outs >= STRONG_DRAW:
        chance = profile.semi_bluffs
    else:
        folds = min([spot.habits(seat.seat).folds for seat in spot.opponents])
        chance = profile.bluffs * min(folds / ORDINARY.folds, 1.3) / 4 ** (len(spot.opponents) - 1)
    return chance * (BLUFF_RAISES if _under_pressure(spot) else 1)


def _under_pressure(spot: Spot) -> bool:
    return spot.wagers > 1 or (spot.to_call > 0 and spot.price > TOKEN_PRICE)
