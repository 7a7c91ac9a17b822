"""Monte Carlo CFR with external sampling, compiled by numba.

Each deal is walked for one seat, the hero. The others play one move at each turn, and the hero
tries all of theirs, and comes to regret those that did worse. Values are in pots, from here on.
"""

from typing import Any, TypeAlias

import numpy as np
from numba import njit
from numpy.typing import NDArray

from holdem.equity.holdings import CARD_BITS
from holdem.solver.blueprint.menu import FOLD, LARGE, MENU, SMALL, STAY
from holdem.solver.blueprint.training.boards import RANK
from holdem.solver.blueprint.training.graph import (
    ALWAYS,
    ENTERING,
    HAND_OVER,
    KINDS,
    NOT_OFFERED,
    OPENING,
    ORDINARY,
    RACE,
    SELDOM,
)
from holdem.solver.blueprint.training.prefetch import prefetch
from holdem.solver.preflop.equities import equities

_MOVES = len(MENU)

# Cells are laid out by bucket and then by situation, so that a walk stays within a few pages.
CELL = np.dtype([(name, np.float32, _MOVES) for name in ("regret", "played", "tried", "earned")])
_TURN = np.dtype([("chances", np.float32, _MOVES), ("values", np.float32, _MOVES)])
Records: TypeAlias = NDArray[Any]

_EQUITIES = equities().astype(np.float32)
_LONGEST_HAND = 64  # in turns of the hero

# Most walks leave out a move whose regret has fallen far below zero, in pots, and that also earns
# clearly less than those played. By regret alone, the wild first epochs would never be lived down.
_HOPELESS, _CLEARLY_LESS, _THOROUGH_WALKS = 40.0, 0.2, 0.1
_DARING_WALKS = 0.08  # those in which the moves that are seldom on offer are

# A turn reports this much of what happened on this deal, and for the rest what its cell has earned
# on average. That blurs a little, but takes out much of the luck of the later streets.
_OF_THIS_DEAL, _VISITS_TO_TRUST = 0.6, 10

# The others sometimes slip from one move to another, as real opponents do. Without that, nothing
# would be learnt about a size that the blueprint does not like, or about a pot with three limpers.
_SLIPS = np.zeros((len(KINDS), _MOVES, _MOVES))
_SLIPS[:, SMALL, LARGE] = _SLIPS[:, LARGE, SMALL] = 0.15
_SLIPS[ORDINARY, STAY, SMALL] = 0.01
_SLIPS[ENTERING, (FOLD, SMALL, LARGE), STAY] = 0.015, 0.04, 0.04
_SLIPS[OPENING, (FOLD, SMALL, LARGE), STAY] = 0.015, 0.1, 0.1


@njit
def train(
    nodes: Records,
    roots: NDArray[np.int32],
    seats: int,
    cells: Records,
    board_cards: NDArray[np.int64],
    holdings: NDArray[np.int16],
    weight: float,
    seed: int,
) -> None:
    """Deal once for each of `roots`. Later deals are to be given more weight."""
    np.random.seed(seed)
    deal = np.zeros((seats, RANK + 1), np.int16)
    turns = np.zeros(_LONGEST_HAND, _TURN)
    for root in roots:
        board = np.random.randint(len(board_cards))
        taken = board_cards[board]
        for seat in range(seats):
            holding = np.random.randint(len(CARD_BITS))
            while CARD_BITS[holding] & taken:
                holding = np.random.randint(len(CARD_BITS))
            taken |= CARD_BITS[holding]
            deal[seat] = holdings[board, holding]
        for hero in range(seats):
            floor = -np.inf if np.random.random() < _THOROUGH_WALKS else -_HOPELESS
            rarest = SELDOM if np.random.random() < _DARING_WALKS else ALWAYS
            walk = hero, weight, floor, rarest
            _walk(nodes, cells, deal, turns, walk, root, (1 << seats) - 1, 1.0, 0)


@njit(error_model="numpy")
def _walk(
    nodes: Records,
    cells: Records,
    deal: NDArray[np.int16],
    turns: Records,
    walk: tuple[int, float, float, int],  # what stays the same throughout
    node: int,
    live: int,  # a bit for each seat that has not folded
    pot: float,  # in those that the hand began with
    turn: int,
) -> float:
    hero, weight, floor, rarest = walk
    chances, values, growth = turns[turn]["chances"], turns[turn]["values"], 1.0
    while node >= 0:
        here = nodes[node]
        seat = _nth(live, here.actor)
        cell = cells[deal[seat, here.street], here.situation]
        _ask_for_nodes(nodes, here)
        _match_regrets(cell, here.on_offer, rarest, chances)
        if seat == hero:
            break
        move = _play(here, cell, chances, weight)
        live &= ~((move == FOLD) << seat)
        node, growth = here.children[move], growth * (1 + here.costs[move])
    if node == RACE:  # its equity is known, and much steadier than one board
        return growth * float(_EQUITIES[deal[hero, 0], deal[_nth(live ^ 1 << hero, 0), 0]])
    if node == HAND_OVER:
        return growth * _share(deal, live, hero)

    _ask_for_cells(nodes, here, cells, deal, live)
    pot, mean, lowest = pot * growth, 0.0, _earned(cell, chances.argmax()) - _CLEARLY_LESS
    for move in range(_MOVES):
        child, cost = here.children[move], here.costs[move]
        grown = pot * (1 + cost)
        if here.on_offer[move] < rarest:
            values[move] = np.nan
        elif move == FOLD:
            values[move] = 0.0
        elif (
            not chances[move]
            and cell.regret[move] < floor * weight * grown
            and _earned(cell, move) < lowest
        ):
            values[move] = np.nan
        else:
            won = _walk(nodes, cells, deal, turns, walk, child, live, grown, turn + 1)
            values[move] = (1 + cost) * won - cost
            mean += chances[move] * values[move]
    steadied = _steadied(cell, chances, values, weight)
    _learn(cell, values, mean, pot, weight)
    return growth * steadied


@njit(inline="always")
def _play(here: Any, cell: Any, chances: NDArray[Any], weight: float) -> int:
    """An opponent's move. The blueprint is the average of how the opponents played."""
    for move in range(_MOVES):
        cell.played[move] += weight * weight * chances[move]
    # Rounding may leave the chances a hair short of 1.
    move = _draw(chances, STAY if here.on_offer[STAY] else FOLD)
    slip = _draw(_SLIPS[here.kind, move], move)
    return move if here.children[slip] == NOT_OFFERED else slip


@njit(inline="always")
def _steadied(cell: Any, chances: NDArray[Any], values: NDArray[Any], weight: float) -> float:
    total = 0.0
    for move in range(_MOVES):
        if chances[move]:
            visits = cell.tried[move] / (weight * weight)
            trust = (1 - _OF_THIS_DEAL) * visits / (visits + _VISITS_TO_TRUST)
            total += chances[move] * (trust * _earned(cell, move) + (1 - trust) * values[move])
    return total


@njit(inline="always")
def _earned(cell: Any, move: int) -> float:
    return cell.earned[move] / (cell.tried[move] + 1e-9)


@njit(inline="always")
def _learn(cell: Any, values: NDArray[Any], mean: float, pot: float, weight: float) -> None:
    for move in range(_MOVES):
        if not np.isnan(values[move]):
            cell.regret[move] += weight * pot * (values[move] - mean)
            cell.tried[move] += weight * weight
            cell.earned[move] += weight * weight * values[move]


@njit(inline="always")
def _ask_for_nodes(nodes: Records, here: Any) -> None:
    for child in here.children:
        if child >= 0:
            prefetch(nodes[child])


@njit(inline="always")
def _ask_for_cells(
    nodes: Records, here: Any, cells: Records, deal: NDArray[np.int16], live: int
) -> None:
    for child in here.children[STAY:]:
        if child >= 0:
            after = nodes[child]
            prefetch(cells[deal[_nth(live, after.actor), after.street], after.situation])


@njit(inline="always")
def _match_regrets(cell: Any, on_offer: NDArray[Any], rarest: int, chances: NDArray[Any]) -> None:
    """Play each move as often as one regrets not having played it."""
    total, least_bad = 0.0, -1
    for move in range(_MOVES):
        is_offered = on_offer[move] >= rarest
        chances[move] = max(cell.regret[move], 0.0) * is_offered
        total += chances[move]
        if is_offered and (least_bad < 0 or cell.regret[move] > cell.regret[least_bad]):
            least_bad = move
    if total == 0:
        chances[least_bad] = total = 1.0
    for move in range(_MOVES):
        chances[move] /= total


@njit(inline="always")
def _draw(chances: NDArray[Any], otherwise: int) -> int:
    luck = np.random.random()
    for move in range(_MOVES):
        luck -= chances[move]
        if luck < 0:
            return move
    return otherwise


@njit(inline="always")
def _nth(live: int, place: int) -> int:
    seat = -1
    while place >= 0:
        seat += 1
        place -= live >> seat & 1
    return seat


@njit(inline="always")
def _share(deal: NDArray[np.int16], live: int, hero: int) -> float:
    """Of the pot. All stacks are equal, so there are no side pots."""
    winners = 0
    for seat in range(len(deal)):
        if live >> seat & 1:
            if deal[seat, RANK] > deal[hero, RANK]:
                return 0.0
            winners += deal[seat, RANK] == deal[hero, RANK]
    return 1 / winners
