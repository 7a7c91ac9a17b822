"""Learns a player's manner from each hand: from what they did, and from any cards they showed."""

from collections.abc import Iterator, Sequence
from operator import mul, truediv

from msgspec import Struct

from holdem.hand.actions import BOARD_SIZES, Action, Street
from holdem.hand.record import HandRecord
from holdem.statistics.reads import strength
from holdem.statistics.reads.postflop_model import DIALS, Traits, facts
from holdem.statistics.reads.strength import STRENGTHS, Chances
from holdem.statistics.reads.turns import FOLD, Turn, answer_of, turns

# Of a dial, at most so many times what is assumed of a stranger, so that a change of gear shows.
MOST_EVIDENCE = 12
_PARTS = 200  # small whole numbers take the least room in a table's snapshot
_NUDGE = 0.01
_WITHOUT_A_BET, _FACING_A_BET = ("bets", "bluffs", "traps"), ("calls", "raises", "steals", "traps")


class Read(Struct, array_like=True):
    hands: int = 0  # in which they had a turn after the flop
    # By dial, in parts: how many spreads it has turned from the usual, and how sure that is.
    turned: list[int] = []
    evidence: list[int] = []

    @property
    def settings(self) -> list[float]:
        turned = self.turned or [0] * len(DIALS)
        return [d.usual + d.spread * by / _PARTS for d, by in zip(DIALS, turned, strict=True)]

    def observe(self, record: HandRecord, seat: int) -> None:
        """Turn each dial toward what explains the hand, and by less the more that is known."""
        if not (played := list(turns(record, seat))):
            return
        self.hands += 1
        self.turned = self.turned or [0] * len(DIALS)
        self.evidence = self.evidence or [_PARTS] * len(DIALS)
        for place, slope in enumerate(_slopes(record, seat, played, self.settings)):
            evidence = self.evidence[place] / _PARTS + slope**2
            self.turned[place] += round(_PARTS * slope / evidence)
            self.evidence[place] = round(_PARTS * min(evidence, MOST_EVIDENCE))


def likelihood(traits: Traits, turn: Turn, action: Action) -> Chances:
    """That a player takes this action, with each strength."""
    answers = traits.answers(turn.size > 0)
    if action.type == "call" and action.all_in:  # there was nothing left to raise with
        return [1 - fold for fold in answers[FOLD]]
    return [chance + 1e-4 for chance in answers[answer_of(action)]]


def _slopes(
    record: HandRecord, seat: int, played: Sequence[tuple[Turn, Action]], settings: Sequence[float]
) -> Iterator[float]:
    """By dial: how much likelier these actions would be, if it were turned up by its spread."""
    traits = [Traits.at(turn, settings) for turn, _ in played]
    chances = [likelihood(own, *each) for own, each in zip(traits, played, strict=True)]
    held = _held(record, seat, [turn.street for turn, _ in played], chances)
    slopes = []
    for own, (turn, action), chance in zip(traits, played, chances, strict=True):
        weights = list(map(truediv, held[turn.street], chance))
        by_trait = {}
        for name in _FACING_A_BET if turn.size else _WITHOUT_A_BET:
            nudged = own._replace(**{name: getattr(own, name) + _NUDGE})
            by_trait[name] = (sum(map(mul, weights, likelihood(nudged, turn, action))) - 1) / _NUDGE
        true = facts(turn)
        slopes.append([by_trait.get(d.trait, 0) * true[d.fact] * d.spread for d in DIALS])
    return map(sum, zip(*slopes, strict=True))


def _held(
    record: HandRecord, seat: int, streets: Sequence[Street], chances: Sequence[Chances]
) -> dict[Street, Chances]:
    """What they probably held on each street. Only a showdown's cards are seen by everyone."""
    showdown = record.result.showdown if record.result else []
    cards = next((shown.cards for shown in showdown if shown.seat == seat), None)
    signs = {
        street: strength.of_cards(cards, record.board[: BOARD_SIZES[street]])
        if cards
        else [1.0] * len(STRENGTHS)
        for street in dict.fromkeys(streets)
    }
    for street, chance in zip(streets, chances, strict=True):
        signs[street] = strength.together(signs[street], chance)
    # Those who see a flop have better cards than most, and more so after raises or at a full table.
    raises = sum(a.street == "preflop" and a.type == "raise" for a in record.actions)
    start = strength.around(0.12 * min(raises, 4) + 0.15 * (len(record.seats) > 2), 1)
    return dict(zip(signs, strength.in_hindsight(start, list(signs.values())), strict=True))
