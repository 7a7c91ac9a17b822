"""How a player bets: each chance to do a thing, and each time that they did it."""

from collections.abc import Mapping, Sequence
from typing import Self

from msgspec import Struct

from holdem.hand.actions import WAGERS
from holdem.hand.record import HandSeat
from holdem.hand.replay import Turn

_STEALING = ("cutoff", "button", "small_blind")
_BLINDS = ("small_blind", "big_blind")


def ratio(top: float, bottom: int) -> float | None:
    return top / bottom if bottom else None


def rate(times: str, chances: str) -> property:
    """One count as a share of another, or None with no chance."""
    return property(lambda self: ratio(getattr(self, times), getattr(self, chances)))


class Counts(Struct):
    """It is stored, so a new count needs a default."""

    hands: int = 0
    net: int = 0
    asked: int = 0  # hands with a decision before the flop
    unasked: int = 0  # and without, such as a walk in the big blind
    entered: int = 0  # with a call or a raise
    raised: int = 0
    wagers: int = 0  # bets and raises after the flop
    calls: int = 0
    steal_chances: int = 0
    steals: int = 0
    fold_to_steal_chances: int = 0
    folds_to_steals: int = 0
    three_bet_chances: int = 0
    three_bets: int = 0
    fold_to_three_bet_chances: int = 0
    folds_to_three_bets: int = 0
    four_bet_chances: int = 0
    four_bets: int = 0
    continuation_bet_chances: int = 0
    continuation_bets: int = 0
    fold_to_continuation_bet_chances: int = 0
    folds_to_continuation_bets: int = 0
    check_raise_chances: int = 0
    check_raises: int = 0

    vpip = rate("entered", "asked")
    pfr = rate("raised", "asked")
    aggression_factor = rate("wagers", "calls")
    steal = rate("steals", "steal_chances")
    fold_to_steal = rate("folds_to_steals", "fold_to_steal_chances")
    three_bet = rate("three_bets", "three_bet_chances")
    fold_to_three_bet = rate("folds_to_three_bets", "fold_to_three_bet_chances")
    four_bet = rate("four_bets", "four_bet_chances")
    continuation_bet = rate("continuation_bets", "continuation_bet_chances")
    fold_to_continuation_bet = rate(
        "folds_to_continuation_bets", "fold_to_continuation_bet_chances"
    )
    check_raise = rate("check_raises", "check_raise_chances")

    def merge(self, other: Self) -> None:
        for name in Counts.__struct_fields__:
            setattr(self, name, getattr(self, name) + getattr(other, name))


def count(seats: Mapping[int, HandSeat], turns: Sequence[Turn], into: Mapping[int, Counts]) -> None:
    """Add a complete hand to the counts of each of its seats."""
    decisions = [turn for turn in turns if not turn.action.out_of_turn]
    preflop = [turn for turn in decisions if turn.action.street == "preflop"]
    _count_hand(preflop, seats, into)
    _count_steal(preflop, seats, into)
    _count_reraises(preflop, into)
    _count_after_the_flop(decisions[len(preflop) :], into)
    if raisers := [turn.action.seat for turn in preflop if turn.action.type == "raise"]:
        flop = [turn for turn in decisions if turn.action.street == "flop"]
        _count_continuation_bet(flop, raisers[-1], into)


def _count_hand(
    preflop: Sequence[Turn], seats: Mapping[int, HandSeat], into: Mapping[int, Counts]
) -> None:
    played: dict[int, list[str]] = {number: [] for number in seats}
    for turn in preflop:
        played[turn.action.seat].append(turn.action.type)
    for number, types in played.items():
        own = into[number]
        own.hands += 1
        own.net += seats[number].stack - seats[number].starting_stack
        own.asked += bool(types)
        own.unasked += not types
        own.entered += "call" in types or "raise" in types
        own.raised += "raise" in types


def _count_steal(
    preflop: Sequence[Turn], seats: Mapping[int, HandSeat], into: Mapping[int, Counts]
) -> None:
    """A steal is the first entry into the pot, by a raise from one of the last seats."""
    stolen = False
    for turn in preflop:
        own, position = into[turn.action.seat], seats[turn.action.seat].position
        if stolen and position in _BLINDS:
            own.fold_to_steal_chances += 1
            own.folds_to_steals += turn.action.type == "fold"
        elif not stolen and position in _STEALING and turn.can_raise:
            own.steal_chances += 1
            if stolen := turn.action.type == "raise":
                own.steals += 1
                continue
        if turn.action.type != "fold":
            return


def _count_reraises(preflop: Sequence[Turn], into: Mapping[int, Counts]) -> None:
    for turn in preflop:
        own, raised = into[turn.action.seat], turn.action.type == "raise"
        if len(turn.wagers) == 1:
            own.three_bet_chances += turn.can_raise
            own.three_bets += raised
        elif len(turn.wagers) == 2:
            own.four_bet_chances += turn.can_raise
            own.four_bets += raised
            if turn.action.seat == turn.wagers[0].seat:
                own.fold_to_three_bet_chances += 1
                own.folds_to_three_bets += turn.action.type == "fold"


def _count_after_the_flop(decisions: Sequence[Turn], into: Mapping[int, Counts]) -> None:
    last_played: dict[tuple[int, str], str] = {}  # by seat and street
    for turn in decisions:
        action, own = turn.action, into[turn.action.seat]
        own.wagers += action.type in WAGERS
        own.calls += action.type == "call"
        if last_played.get((action.seat, action.street)) == "check":
            own.check_raise_chances += turn.can_raise
            own.check_raises += action.type == "raise"
        last_played[action.seat, action.street] = action.type


def _count_continuation_bet(flop: Sequence[Turn], raiser: int, into: Mapping[int, Counts]) -> None:
    for turn in flop:
        action, own = turn.action, into[turn.action.seat]
        if action.seat == raiser and not turn.wagers:
            own.continuation_bet_chances += 1
            own.continuation_bets += action.type == "bet"
        elif len(turn.wagers) == 1 and turn.wagers[0].seat == raiser:
            own.fold_to_continuation_bet_chances += 1
            own.folds_to_continuation_bets += action.type == "fold"
