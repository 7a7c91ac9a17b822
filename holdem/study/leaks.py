"""The mistakes that reviews found, gathered by where they were made and what kind they are."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Literal, TypeAlias

from msgspec import Struct

from holdem.coach.answers import Verdict
from holdem.hand.actions import WAGERS, Street
from holdem.hand.positions import Position
from holdem.study.hands import Summary

LeakKind: TypeAlias = Literal[
    "folds_too_much",
    "calls_too_much",
    "bets_too_much",
    "raises_too_much",
    "too_passive",
    "wrong_size",
]

HANDS_SHOWN = 10  # of each leak, and of the worst

_WHAT: dict[LeakKind, str] = {
    "folds_too_much": "fold hands that are worth playing on",
    "calls_too_much": "call with hands that should fold",
    "bets_too_much": "bet hands that should check",
    "raises_too_much": "raise hands that should not",
    "too_passive": "check or call with hands that should bet or raise",
    "wrong_size": "bet or raise the wrong amount",
}
_WHERE: dict[Position, str] = {
    "early": "in early position",
    "middle": "in middle position",
    "cutoff": "in the cutoff",
    "button": "on the button",
    "small_blind": "in the small blind",
    "big_blind": "in the big blind",
}


class Mistake(Struct, frozen=True):
    """It is stored, so a new field needs a default."""

    turn: int
    street: Street
    position: Position
    kind: LeakKind
    ev_loss: float  # in big blinds


class Findings(Struct, frozen=True):
    """What is kept of a hand's review."""

    ev_loss: float
    mistakes: list[Mistake]


class Leak(Struct, frozen=True):
    street: Street
    position: Position
    kind: LeakKind
    mistakes: int
    ev_loss: float
    bb_per_100: float
    sentence: str
    hands: list[str]  # the ids of the costliest


class Leaks(Struct, frozen=True):
    hands: int
    reviewed: int
    pending: int
    bb_per_100: float
    leaks: list[Leak]
    worst: list[Summary]


def findings(review: list[Verdict]) -> Findings:
    """A smaller loss than a mistake's may be the coach's own error, so it makes no leak."""
    mistakes = [
        Mistake(each.turn, each.street, each.actions[-1].position, _kind(each), each.ev_loss)
        for each in review
        if each.grade in ("mistake", "blunder")
    ]
    return Findings(round(sum(each.ev_loss for each in review), 3), mistakes)


def leaks(
    worst_first: Iterable[tuple[Summary, list[Mistake]]], hands: int, reviewed: int, pending: int
) -> Leaks:
    """Rates are over all the player's `hands`. Over those reviewed so far they would be far too
    high, since the largest pots come first.
    """
    alike, worst = defaultdict(list), list[Summary]()
    for hand, mistakes in worst_first:
        if mistakes and len(worst) < HANDS_SHOWN:
            worst.append(hand)
        for each in mistakes:
            alike[each.street, each.position, each.kind].append((each.ev_loss, hand.id))
    found = [_leak(*sort, losses, hands) for sort, losses in alike.items()]
    found.sort(key=lambda leak: -leak.ev_loss)
    rate = round(sum(leak.bb_per_100 for leak in found), 3)
    return Leaks(hands, reviewed, pending, rate, found, worst)


def _kind(verdict: Verdict) -> LeakKind:
    played, advised = verdict.played.type, verdict.action.type
    if played == "fold":
        return "folds_too_much"
    if played not in WAGERS:
        return "too_passive" if advised in WAGERS else "calls_too_much"
    if advised in WAGERS:
        return "wrong_size"
    return "bets_too_much" if played == "bet" else "raises_too_much"


def _leak(
    street: Street, position: Position, kind: LeakKind, losses: list[tuple[float, str]], hands: int
) -> Leak:
    lost, count = sum(loss for loss, _ in losses), len(losses)
    when = "Before the flop" if street == "preflop" else f"On the {street}"
    sentence = (
        f"{when}, {_WHERE[position]}, you {_WHAT[kind]}: "
        f"{'once' if count == 1 else f'{count} times'}, for {lost:.1f} big blinds."
    )
    ids = list(dict.fromkeys(hand_id for _, hand_id in sorted(losses, reverse=True)))
    rate = round(100 * lost / hands, 3)
    return Leak(street, position, kind, count, round(lost, 3), rate, sentence, ids[:HANDS_SHOWN])
