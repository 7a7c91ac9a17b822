"""The betting that may follow a turn before the flop, played out by the engine's own rules.

All of it would be millions of lines at a full table, so the unlikely ones are left out: see
`_may_come_in` and `_may_call`.
"""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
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
from holdem.solver.tree import CALL, CHECK, FOLD, TooLarge

# A fixed strategy: from the view of the player to act, each move's chance by starting hand.
# It is also told the move that was really made, when that move is being read.
Policy: TypeAlias = Callable[[HandView, Move | None], Mapping[Move, NDArray[np.float64]]]

LAST_SEATS = 3  # only these may be a third player to come in
MAX_CALLERS = 3  # of a raise at the root
MAX_RAISES, MIN_RAISES = 4, 2  # still to come: as many as fit in
MAX_NODES = 900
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
    # Pot-limit has no early all-in or cap to end the raising, so a full table's tree can be huge.
    for most_raises in range(MAX_RAISES, MIN_RAISES - 1, -1):
        builder = _TreeBuilder(hand, fixed, whole, most_raises)
        with suppress(TooLarge):
            builder.branch(0, hand, dict.fromkeys(moves), frozenset(), 0)
            break
    return builder.nodes


class _TreeBuilder:
    def __init__(
        self, hand: Hand, fixed: Mapping[int, Policy], whole: bool, most_raises: int
    ) -> None:
        self.nodes = [Node(None, hand.record)]
        self._fixed = {seat: policy for seat, policy in fixed.items() if seat != hand.to_act}
        self._whole, self._most_raises = whole, most_raises
        self._root, self._raiser = hand.to_act, hand.betting.aggressor
        self._callers = [action.seat for action in hand.record.actions if action.type == "call"]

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
        if len(self.nodes) > MAX_NODES and self._most_raises > MIN_RAISES:
            raise TooLarge("actions", "The tree is too large.")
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
            # The first to be all-in for less shields nobody from the players behind.
            is_short = after.record.actions[-1].to < hand.betting.bet
            enters = move != FOLD and (not is_short or self._has_short_call(hand))
            joined = entrants | {seat} if enters or not place else entrants
            self._play_on(child, after, joined, raises + (move.type == "raise"))

    def _has_short_call(self, hand: Hand) -> bool:
        since = hand.record.actions[len(self.nodes[0].record.actions) :]
        return any(action.all_in and action.to < hand.betting.bet for action in since)

    def _play_on(self, place: int, hand: Hand, entrants: frozenset[int], raises: int) -> None:
        while hand.record.street == "preflop" and (seat := hand.to_act) is not None:
            if self._may_come_in(hand, entrants, raises):
                raises_left = self._most_raises - raises
            elif self._may_call(hand, raises):
                raises_left = 0
            else:
                owed = price(hand.record, hand.betting, hand.record.seats[seat])
                hand.act(CHECK if not owed else CALL if owed <= BARGAIN * hand.record.pot else FOLD)
                continue
            menu = Menu(hand)
            if policy := self._fixed.get(seat):
                chances = policy(view_hand(hand, menu.own.player_id), None)
                moves = _fixed_moves(chances, menu, raises_left)
                self.branch(place, hand, moves, entrants, raises)
            else:
                is_crowded = len((entrants | {self._raiser}) - {None}) > 2
                usual = _moves(menu, raises_left, is_crowded)
                self.branch(place, hand, dict.fromkeys(usual), entrants, raises)
            return

    def _may_come_in(self, hand: Hand, entrants: frozenset[int], raises: int) -> bool:
        """Besides the last raiser, any two players have every move, and sometimes a third."""
        betting, seat = hand.betting, hand.to_act
        count = len(entrants - {self._raiser})
        if seat in entrants or seat == self._raiser:
            return True
        if seat in self._callers:
            return len((entrants | {self._raiser}) - {None}) < 2
        if count < 2:
            return True
        if count > 2:
            return False
        if betting.aggressor is None:  # a limped pot, which the big blind may raise
            return len(betting.waiting) == 1
        opened = betting.aggressor == self._root and self._raiser is None and raises == 1
        is_small = opened or hand.record.seats[betting.aggressor].status == "all_in"
        return is_small and len(betting.waiting) <= LAST_SEATS

    def _may_call(self, hand: Hand, raises: int) -> bool:
        """If those who have called before always folded, a raise would steal too much from them."""
        betting, seat = hand.betting, hand.to_act
        callers = sum(each.bet == betting.bet for each in hand.record.seats.values()) - 1
        if betting.aggressor == self._root and raises == 1:
            return callers < MAX_CALLERS and (seat in self._callers or seat in self._fixed)
        return not callers and seat in self._callers[-2:]


def _moves(menu: Menu, raises_left: int, is_crowded: bool) -> list[Move]:
    """The last raise is the largest that is allowed, and so is a multiway 4-bet."""
    moves = menu.moves()
    pot_limited = menu.wager is not None and menu.wager.max < menu.depth
    others = [move for move in moves if move.type != "raise"]
    if raises_left < 1 or menu.wager is None or (is_crowded and menu.raises > 2 and pot_limited):
        return others
    if raises_left == 1 or (is_crowded and menu.raises > 1):
        return [*others, Move("raise", menu.wager.max)]
    return moves


def _fixed_moves(
    chances: Mapping[Move, NDArray[np.float64]], menu: Menu, raises_left: int
) -> dict[Move, NDArray[np.float64]]:
    moves: dict[Move, NDArray[np.float64]] = {}
    for move, chance in chances.items():
        if move.type == "raise" and raises_left < 1:
            move = CALL if menu.to_call else CHECK
        if chance.any():
            moves[move] = moves.get(move, 0) + chance
    return dict(sorted(moves.items(), key=lambda item: item[0] != FOLD))  # a fold comes first
