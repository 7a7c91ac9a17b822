"""Hands, moves and seats, as one player would name them to another."""

from collections import Counter

from holdem.cards import RANK_OF
from holdem.coach.facts import Facts
from holdem.equity.draws import draws
from holdem.equity.holdings import Range
from holdem.equity.starting_hands import name_of
from holdem.hand.actions import Move
from holdem.hand.positions import Position
from holdem.ranking import best_hand

GERUNDS = {
    "fold": "folding",
    "check": "checking",
    "call": "calling",
    "bet": "betting",
    "raise": "raising",
    "go": "going",
}

_SEATS = {"early": "the player in early position", "middle": "the player in middle position"}
_PLACES = {"early": "in early position", "middle": "in middle position", "button": "on the button"}


def percent(share: float) -> str:
    """Never 0% or 100% for what is not certain."""
    if 1e-6 < share < 0.005:
        return "under 1%"
    return "over 99%" if 0.995 <= share < 1 - 1e-6 else f"{share:.0%}"


def width(held: Range) -> float:
    """The share of all starting hands that are in a range, where its likeliest counts in full."""
    return float(held.mean() / held.max())


def capital(text: str) -> str:
    return text[0].upper() + text[1:]


def count(number: int, noun: str) -> str:
    return f"{number} {noun}{'' if number == 1 else 's'}"


def who(position: Position) -> str:
    return _SEATS.get(position, f"the {position.replace('_', ' ')}")


def where(position: Position) -> str:
    return _PLACES.get(position, f"in the {position.replace('_', ' ')}")


def order(facts: Facts, move: Move) -> str:
    """Such as "raise to 60"."""
    if move.to is None:
        return f"call {facts.call:,}" if move.type == "call" else move.type
    if move.to == facts.own.bet + facts.own.stack:
        return f"go all-in for {move.to:,}"
    return f"{'raise to' if move.type == 'raise' else 'bet'} {move.to:,}"


def doing(facts: Facts, move: Move) -> str:
    """Such as "raising to 60"."""
    verb, _, rest = order(facts, move).partition(" ")
    return f"{GERUNDS[verb]} {rest}".strip()


def hand(facts: Facts) -> str:
    """Such as "KQs" or "top pair and 9 outs to a flush"."""
    if not facts.view.board:
        return name_of(facts.cards)
    found = draws(facts.cards, facts.view.board)
    kinds = " or a ".join("flush" if draw.kind == "flush" else "straight" for draw in found)
    return _made(facts) + (f" and {facts.outs} outs to a {kinds}" if found else "")


def _made(facts: Facts) -> str:
    """What is on the board belongs to everyone, so only what the hole cards add is named."""
    board, cards = facts.view.board, facts.cards
    best, shared = best_hand((*board, *cards)), Counter(RANK_OF[card] for card in board)
    if len(board) == 5 and best.rank == best_hand(board).rank:
        return "only the board's five cards"
    low, high = sorted(RANK_OF[card] for card in cards)
    pairs = [rank for rank in {low, high} if rank in shared or low == high]
    plain = "high_card", "pair", "two_pair", "three_of_a_kind", "four_of_a_kind"
    if 4 in shared.values():
        return "a kicker to the board's four of a kind"
    if best.category in plain and not pairs:
        return "no pair of your own" if len(shared) < len(board) else "no pair"
    if best.category in ("pair", "two_pair") and len(pairs) == 1:
        above = sum(rank > pairs[0] for rank in shared)
        if low == high:
            return "a pocket pair" if above else "an overpair"
        return "top pair" if not above else "second pair" if above == 1 else "a low pair"
    name = best.category.replace("_", " ")
    return name if best.category in plain else f"a {name}"
