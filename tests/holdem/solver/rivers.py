"""Rivers to solve, and an attacker who knows how they will be played."""

from math import inf
from random import Random
from typing import NamedTuple

import numpy as np

from holdem.cards import DECK
from holdem.equity.holdings import possible
from holdem.equity.ranges import parse_range
from holdem.hand.actions import BOARD_SIZES
from holdem.hand.hand import Hand
from holdem.hand.structures import Stakes
from holdem.hand.view import view_hand
from holdem.solver.endgame.best_response import judge
from holdem.solver.endgame.betting import TreeBuilder, after, opening
from holdem.solver.endgame.cfr import Solver
from holdem.solver.endgame.deals import deals_on, strengths_on
from holdem.solver.endgame.matchups import EveryHolding
from holdem.solver.endgame.river import solve_river
from holdem.solver.endgame.tree import Decision, Ending
from tests.holdem.kit import position, recorded_hands

POT = 100
OPENING_RANGES = (
    "any",
    "22+, A2+, K5+, Q8+, J8+, T8+, 98, 87s-54s, K2s+, Q2s+",
    "22+, A2s+, ATo+, KTs+, KQo, QTs+, JTs-54s",
)
ODD_SIZES = ((0.1, 0.22, 0.5, 1, 2.5, 5, inf), (0.3, 1.5, inf), (0.5, inf), (inf,))


class River(NamedTuple):
    hand: Hand  # seat 0 is about to open the betting
    ranges: dict

    def solved(self, *moves):
        return solve_river(view_of(after(self.hand, moves)), self.ranges)


def view_of(hand):
    return view_hand(hand, f"player {hand.to_act}")


def river(board, stack, ranges, game="no_limit 5/10"):
    """With 100 in the pot, and so many chips behind."""
    free = [card for card in DECK if card not in board]
    hand = position(f"""
        game     {game}
        stacks   {stack + POT // 2} {stack + POT // 2}*
        cards    {free[0]}{free[1]} {free[2]}{free[3]}
        board    {board}
        preflop  1 raise {POT // 2}, 0 call
        flop     0 check, 1 check
        turn     0 check, 1 check
    """)
    weights = [parse_range(each) if isinstance(each, str) else each for each in ranges]
    return River(hand, dict(enumerate(weights)))


def random_river(seed):
    """Stacks of 1 to 24 pots. Each range is wide or narrow, and flat, strong or middling."""
    random, noise = Random(seed), np.random.default_rng(seed)
    board = random.sample(DECK, 5)
    strengths = strengths_on(board)
    above = np.sort(strengths[possible(board)]).searchsorted(strengths) / possible(board).sum()
    shapes = [1, 0.15 + above**2, 0.1 + np.exp(-(((above - 0.6) / 0.2) ** 2))]
    ranges = [
        parse_range(random.choice(OPENING_RANGES), board)
        * random.choice(shapes)
        * noise.uniform(0.3, 1, len(above))
        for _ in range(2)
    ]
    return river(" ".join(board), POT * random.choice([1, 2, 4, 8, 16, 24]), ranges)


def libratus(street):
    """The arguments of `solve`, and the first player's EV by another solver."""
    cases = {len(case["request"]["board"]): case for case in recorded_hands("endgames")}
    case = cases[BOARD_SIZES[street]]
    ranges = [parse_range(text) for text in case["request"]["ranges"]]
    return case["request"] | {"ranges": ranges}, case["expect"]["first_players_ev"]


def won_by_odd_sizes(spot, victim):
    """What a best response with sizes of its own wins from `solve_river`, as a share of the pot.

    That is beyond what it would win from an exact solution of the same tree.
    """
    board = spot.hand.record.board
    holdings = np.flatnonzero(possible(board))
    deals = deals_on(board, holdings)
    ranges = [spot.ranges[seat][holdings] for seat in (0, 1)]
    played = {}

    def grow(line, path, hand):
        if hand.record.complete:
            seats = hand.record.seats.values()
            paid, live = min(seat.committed for seat in seats), hand.record.live()
            return Ending(POT + 2 * paid, paid, live[0] if len(live) == 1 else None)
        wagers = sum(move.to is not None for move in line)
        if hand.to_act == victim:
            solution = spot.solved(*line)
            moves, played[path] = solution.moves, solution.frequencies[holdings].T.astype("f")
        else:
            moves = TreeBuilder({"river": ODD_SIZES}).grow(hand, (), wagers).moves
            played[path] = np.full((len(moves), len(holdings)), 1 / len(moves), "f")
        bet, pot = hand.betting.bet, POT + 2 * hand.betting.bet
        sizes = [(move.to - bet) / pot if move.to else 0 for move in moves]
        children = [
            grow([*line, move], (*path, n), after(hand, [move])) for n, move in enumerate(moves)
        ]
        return Decision(hand.to_act, moves, tuple(sizes), tuple(children))

    stacks = [seat.stack for seat in spot.hand.record.seats.values()]
    tree = grow([], (), opening(Stakes(), "river", POT, stacks))
    exact = Solver(tree, EveryHolding(deals), [each.astype("f") for each in ranges])
    exact.run(200)
    fair = judge(tree, exact.strategy(), deals, ranges).evs[1 - victim]
    return (judge(tree, played, deals, ranges).best[1 - victim] - fair) / POT
