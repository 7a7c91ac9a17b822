"""Fits the table of flop values to the solver's own play, in about a quarter of an hour:

python -m holdem.solver.preflop.flops_generator

Hands are played before the flop by the present table. Each flop that two players see is solved
twice on the same runouts: with betting, and checked down. The model is fitted to the difference,
which is far less noisy than either.
"""

from collections.abc import Iterable
from math import inf
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from holdem.cards import DECK
from holdem.equity.holdings import CARD_BITS, STARTING_HAND_OF, Range, possible
from holdem.hand.hand import Hand
from holdem.hand.setup import set_up
from holdem.hand.structures import Stakes
from holdem.hand.view import view_hand
from holdem.solver import preflop
from holdem.solver.postflop import Game, Spot
from holdem.solver.preflop import flops
from holdem.solver.preflop.equities import COMBINATIONS, meetings
from holdem.solver.preflop.game import Chart
from holdem.solver.tree import FOLD, TreeConfig

FLOPS = 600
ITERATIONS = 40
STACKS = (150, 250, 400, 600, 1000, 1000, 2000)  # at 5/10
SIZES = {"flop": [[0.5], [0.8], [inf]], "turn": [[0.8], [1], []], "river": [[1], [1], []]}

_APART = CARD_BITS[:, None] & CARD_BITS == 0


class Sample(NamedTuple):
    """A solved flop. Each array has a row for the player out of position, and one for the other."""

    ratio: float  # of stack to pot
    ranges: Chart  # each hand's share, before the flop
    gains: Chart  # in pots: what each hand gains by playing on, over checking down
    counts: Chart  # of its holdings that the flop leaves


def sample(seed: int, iterations: int = ITERATIONS) -> Sample:
    random = Random(seed)
    while (hand := _played_to_a_flop(random)) is None:
        pass
    record, board = hand.record, random.sample(DECK, 3)
    by_seat = preflop.ranges(view_hand(hand, None))
    ranges = [by_seat[seat] for seat in record.active(after=record.button)]
    stacks = [record.seats[seat].stack for seat in record.live()]
    played, checked = (
        _values(TreeConfig("flop", record.pot, stacks, sizes, all_in_from=0.7), board, ranges, n)
        for sizes, n in ((SIZES, iterations), ({"flop": [[]]}, iterations))
    )
    left = possible(board)
    counts = np.bincount(STARTING_HAND_OF, left)
    gains = [np.bincount(STARTING_HAND_OF, each * left) / counts.clip(1) for each in played - checked]
    shares = [np.bincount(STARTING_HAND_OF, each) / each.sum() for each in ranges]
    return Sample(flops.stack_to_pot(record), np.array(shares), np.array(gains), np.array([counts] * 2))


def _played_to_a_flop(random: Random) -> Hand | None:
    """Pots that were raised often are rare, so each move is drawn by a root of its frequency."""
    players = random.choice([2, 3, 6, 6])
    hand = set_up(Stakes(), [random.choice(STACKS)] * players)
    while hand.to_act is not None and hand.record.street == "preflop":
        solution = preflop.solve(view_hand(hand, None))
        often = solution.strategy @ np.bincount(STARTING_HAND_OF, solution.ranges[hand.to_act])
        hand.act(random.choices(solution.moves, often**0.6)[0])
    two_play_on = len(hand.record.live()) == 2 and not hand.record.complete
    return hand if two_play_on else None


def _values(
    config: TreeConfig, board: list[str], ranges: list[Range], iterations: int
) -> NDArray[np.float64]:
    """For each player and holding, in pots."""
    solution = Game(config, board, ranges, sampled=True).solve(iterations)
    first = solution.at()
    meets = _APART @ (first.strategy * first.ranges[0]).T
    replies = np.array([_value(solution.at((move,))) for move in first.moves])
    second = (meets.T * replies).sum(axis=0) / meets.sum(axis=1)
    return np.array([_value(first), second]) / config.pot


def _value(spot: Spot) -> Range:
    value: Range = (spot.strategy * spot.evs).sum(axis=0)
    return value
