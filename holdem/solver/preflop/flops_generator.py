"""Fits the table of flop values to the solver's own play, in about ten minutes:

python -m holdem.solver.preflop.flops_generator

Hands are played before the flop by the present table. Each flop that two players see is solved
twice on the same runouts: with betting, and checked down. The model is fitted to the difference,
which is far less noisy than either.
"""

from collections.abc import Iterable, Sequence
from math import inf
from random import Random
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from holdem.cards import DECK
from holdem.equity.holdings import CARD_BITS, STARTING_HAND_OF, Range, possible, shares
from holdem.hand.actions import Street
from holdem.hand.hand import Hand
from holdem.hand.setup import set_up
from holdem.hand.structures import Stakes
from holdem.hand.view import view_hand
from holdem.solver import preflop
from holdem.solver.postflop import Game, Spot
from holdem.solver.preflop import flops
from holdem.solver.preflop.equities import COMBINATIONS, meetings
from holdem.solver.preflop.game import Chart
from holdem.solver.tree import Sizes, TreeConfig

FLOPS = 900
ITERATIONS = 40
STACKS = (120, 150, 200, 300, 500, 1000, 1000, 1000, 2000)  # at 5/10
# Twice as many sizes give the same values.
SIZES: dict[Street, Sizes] = {
    "flop": [[0.5], [0.8], [inf]],
    "turn": [[0.8], [1], []],
    "river": [[1], [1], []],
}
CHECKED_DOWN: dict[Street, Sizes] = {"flop": [[]]}

TERMS = (*flops.RANGE_TERMS, *flops.hand_terms())

_APART = CARD_BITS[:, None] & CARD_BITS == 0


class Sample(NamedTuple):
    """A solved flop. Each array has a row for the player out of position, and one for the other."""

    ratio: float  # of stack to pot
    ranges: Chart  # each hand's share, before the flop
    gains: Chart  # in pots: what each hand gains by playing on, over checking down
    equities: Chart  # what it wins by checking down
    counts: Chart  # of its holdings that the flop leaves


def sample(seed: int, iterations: int = ITERATIONS) -> Sample:
    random = Random(seed)
    while (hand := _played_to_a_flop(random)) is None:
        pass
    record, board = hand.record, random.sample(DECK, 3)
    by_seat = preflop.ranges(view_hand(hand, None))
    ranges = [by_seat[seat] for seat in record.active(after=record.button)]
    stacks = [record.seats[seat].stack for seat in record.live()]
    # Many flops tell more than many suits on one, so only some holdings are played, for the rest.
    chances = np.array([np.minimum(0.12 + 200 * shares(each), 1) for each in ranges])
    drawn = np.random.default_rng(seed).random(chances.shape) < chances
    standing_for = drawn * possible(board) / chances
    played, checked = (
        _values(
            TreeConfig("flop", record.pot, stacks, sizes, all_in_from=0.7),
            board,
            standing_for * ranges,
            iterations,
        )
        for sizes in (SIZES, CHECKED_DOWN)
    )
    counts = _by_hand(standing_for)
    gains, equities = (
        _by_hand(each * standing_for) / counts.clip(1e-9) for each in (played - checked, checked)
    )
    held = _by_hand(map(shares, ranges))
    return Sample(flops.stack_to_pot(record), held, gains, equities, counts)


def fit(samples: Sequence[Sample]) -> NDArray[np.float64]:
    """By least squares. The result has a row for each term, and a column for each ratio."""
    rows, wanted, weights = (
        np.concatenate(each) for each in zip(*map(_equations, samples), strict=True)
    )
    weighted = rows.T * weights
    solved: NDArray[np.float64] = np.linalg.lstsq(weighted @ rows, weighted @ wanted)[0]
    return solved.reshape(len(flops.RATIOS) - 1, -1).T[: len(TERMS)]


def _equations(solved: Sample) -> tuple[Chart, Chart, Chart]:
    """For each player and hand: the terms, what they should add up to, and how much it counts."""
    met, won = np.split(solved.ranges[::-1] @ meetings(), 2, axis=1)
    equity, held = won / met, solved.ranges * met
    held /= held.sum(axis=1, keepdims=True)
    mean = (held * equity).sum(axis=1, keepdims=True)
    edge = equity - mean
    terms = equity * [
        edge,
        edge**2,
        np.broadcast_to(mean - 0.5, edge.shape),
        *flops.hand_terms().values(),
    ]
    # In use, the shares are scaled to make one pot. A last equation asks for that scale to be 1.
    excess = (terms * held).sum(axis=(1, 2))
    terms -= equity * excess[:, None, None]
    # A hand that hits the flop gains more. Its luck averages 0, so these terms only take up noise.
    pairs, luck = flops.hand_terms()["pair"], solved.equities - equity
    noise = [luck, luck * equity, luck * pairs, luck * pairs * equity]
    rows = np.vstack([np.reshape([*terms, *noise], (-1, equity.size)).T, [*excess, 0, 0, 0, 0]])
    # Hands outside a range count too, since the solver has to know what they would win.
    weights = solved.counts * (solved.ranges / COMBINATIONS + 0.25 / COMBINATIONS.sum())
    by_ratio = np.kron(flops.blend(np.array([solved.ratio])), rows)
    return by_ratio, np.append(solved.gains, 0), np.append(weights, 0.01)


def write(table: NDArray[np.float64]) -> None:
    lines = [["term", *map(str, flops.RATIOS[1:])]]
    lines += [[name, *(f"{x:.3f}" for x in row)] for name, row in zip(TERMS, table, strict=True)]
    flops.TABLE.write_text("".join(",".join(line) + "\n" for line in lines), encoding="ascii")


def _by_hand(rows: Iterable[Range]) -> Chart:
    return np.array([np.bincount(STARTING_HAND_OF, row) for row in rows])


def _played_to_a_flop(random: Random) -> Hand | None:
    """Pots that were raised often are rare, so each move is drawn by a root of its frequency."""
    players = random.choice([2, 3, 6, 6])
    hand = set_up(Stakes(), [random.choice(STACKS)] * players)
    while hand.to_act is not None and hand.record.street == "preflop":
        solution = preflop.solve(view_hand(hand, None))
        often = solution.strategy @ np.bincount(STARTING_HAND_OF, solution.ranges[hand.to_act])
        hand.act(random.choices(solution.moves, (often**0.6).tolist())[0])
    two_play_on = len(hand.record.live()) == 2 and not hand.record.complete
    return hand if two_play_on else None


def _values(
    config: TreeConfig, board: list[str], ranges: Range, iterations: int
) -> NDArray[np.float64]:
    """For each player and holding, in pots."""
    solution = Game(config, board, list(ranges), sampled=True).solve(iterations)
    first = solution.at()
    meets = _APART[:, ranges[0] > 0] @ (first.strategy * ranges[0]).T[ranges[0] > 0]
    replies = np.array([_value(solution.at((move,))) for move in first.moves])
    second = (meets.T * replies).sum(axis=0) / meets.sum(axis=1)
    return np.array([_value(first), second]) / config.pot


def _value(spot: Spot) -> Range:
    value: Range = (spot.strategy * spot.evs).sum(axis=0)
    return value


if __name__ == "__main__":
    write(fit([sample(seed) for seed in range(FLOPS)]))
