"""The betting that may follow a turn before the flop, played out by the engine's own rules.

All of it would be millions of lines at a full table, so the unlikely ones are left out: see
`_has_a_choice`.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import TypeAlias

import numpy as np
from msgspec import Struct
from numpy.typing import NDArray

from holdem.hand.actions import Move
from holdem.hand.betting import price
from holdem.hand.hand import Hand
from holdem.hand.record import HandRecord
from holdem.hand.view import HandView, view_hand
from holdem.solver.preflop.menu import Menu
from holdem.solver.tree import CALL, CHECK, FOLD

# A fixed strategy: from the view of the player to act, each move's chance by starting hand.
Policy: TypeAlias = Callable[[HandView], Mapping[Move, NDArray[np.float64]]]

LAST_SEATS = 3  # only these may be a third player to come in
MOST_RAISES = 4  # still to come
BARGAIN = 0.15  # of the pot; a player who is given no choice calls this much, and folds to more


class Node(Struct):
    """The state after a move. Without children, the round is over."""

    move: Move | None
    record: HandRecord
    children: range = range(0)  # places in the list of nodes
    chances: NDArray[np.float64] | None = None  # of the move, if a fixed strategy made it


def build(
    hand: Hand, moves: Sequence[Move], fixed: Mapping[int, Policy], whole: bool
) -> list[Node]:
    """The nodes, parents first, when the player to act chooses among `moves`.

    What follows that player's fold is left out unless the `whole` tree is wanted.
    """
    builder = _TreeBuilder(hand, fixed, whole)
    builder.branch(0, hand, dict.fromkeys(moves), frozenset(), 0)
    return builder.nodes


class _TreeBuilder:
    def __init__(self, hand: Hand, fixed: Mapping[int, Policy], whole: bool) -> None:
        self.nodes = [Node(None, hand.record)]
        self._fixed = {seat: policy for seat, policy in fixed.items() if seat != hand.to_act}
        self._whole = whole
        self._root, self._raiser = hand.to_act, hand.betting.aggressor
        calls = [action.seat for action in hand.record.actions if action.type == "call"]
        self._callers = calls[-2:]

    def branch(
        self,
        place: int,
        hand: Hand,
        moves: Mapping[Move, NDArray[np.float64] | None],
        entrants: frozenset[int],
        raises: int,
    ) -> None:
        """`entrants` have put in chips since the root, and there were so many `raises`."""
        seat = hand.to_act
        assert seat is not None
        children = range(len(self.nodes), len(self.nodes) + len(moves))
        self.nodes[place].children = children
        hands = [hand.fork() for _ in moves]
        self.nodes += [
            Node(move, after.record, chances=moves[move])
            for move, after in zip(moves, hands, strict=True)
        ]
        for child, move, after in zip(children, moves, hands, strict=True):
            after.act(move)
            if move == FOLD and not place and not self._whole:
                continue
            # Whoever is all-in for less shields nobody from the players behind.
            enters = move != FOLD and after.record.actions[-1].to >= hand.betting.bet
            joined = entrants | {seat} if enters or not place else entrants
            self._play_on(child, after, joined, raises + (move.type == "raise"))

    def _play_on(self, place: int, hand: Hand, entrants: frozenset[int], raises: int) -> None:
        while hand.record.street == "preflop" and (seat := hand.to_act) is not None:
            if not self._has_a_choice(hand, entrants, raises):
                owed = price(hand.record, hand.betting, hand.record.seats[seat])
                hand.act(CHECK if not owed else CALL if owed <= BARGAIN * hand.record.pot else FOLD)
                continue
            menu = Menu(hand)
            if policy := self._fixed.get(seat):
                moves = _fixed_moves(policy(view_hand(hand, menu.own.player_id)), menu, raises)
                self.branch(place, hand, moves, entrants, raises)
            else:
                others = len((entrants | {self._raiser}) - {None, seat})
                raises_left = 0 if seat in self._callers and others > 1 else MOST_RAISES - raises
                usual = _moves(
                    menu,
                    raises_left,
                    is_crowded=others + (seat in entrants or seat == self._raiser) > 2,
                )
                self.branch(place, hand, dict.fromkeys(usual), entrants, raises)
            return

    def _has_a_choice(self, hand: Hand, entrants: frozenset[int], raises: int) -> bool:
        """Besides the last raiser, any two players may come in, and sometimes a third."""
        count = len(entrants - {self._raiser})
        if count < 2 or hand.to_act in entrants or hand.to_act == self._raiser:
            return True
        betting, seats = hand.betting, hand.record.seats
        if hand.to_act in self._callers:  # one of them has to be able to answer a raise
            return sum(seat.bet == betting.bet for seat in seats.values()) < 2
        if count > 2:
            return False
        if betting.aggressor is None:  # a limped pot, which the big blind may raise
            return len(betting.waiting) == 1
        opened = betting.aggressor == self._root and self._raiser is None and raises == 1
        is_small = opened or seats[betting.aggressor].status == "all_in"
        return is_small and len(betting.waiting) <= LAST_SEATS


def _moves(menu: Menu, raises_left: int, is_crowded: bool) -> list[Move]:
    """The last raise is the largest that is allowed, and so is a 4-bet in a crowd."""
    moves = menu.moves()
    others = [move for move in moves if move.type != "raise"]
    if raises_left < 1 or menu.wager is None:
        return others
    if raises_left == 1 or (is_crowded and menu.raises > 1):
        return [*others, Move("raise", menu.wager.max)]
    return moves


def _fixed_moves(
    chances: Mapping[Move, NDArray[np.float64]], menu: Menu, raises: int
) -> dict[Move, NDArray[np.float64]]:
    moves: dict[Move, NDArray[np.float64]] = {}
    for move, chance in chances.items():
        if move.type == "raise" and raises >= MOST_RAISES:
            move = CALL if menu.to_call else CHECK
        if chance.any():
            moves[move] = moves.get(move, 0) + chance
    return dict(sorted(moves.items(), key=lambda item: item[0] != FOLD))  # a fold comes first
