"""Grows betting trees by playing out copies of a hand, so that the engine says what is legal."""

from collections.abc import Iterable, Sequence
from typing import TypeAlias

from msgspec import Struct

from holdem.cards import DECK
from holdem.hand.actions import BOARD_SIZES, Action, Call, Move, Street, Wager
from holdem.hand.deal import Deal
from holdem.hand.hand import Hand
from holdem.hand.record import HandRecord, HandSeat
from holdem.hand.structures import STRUCTURES, BettingRound, Stakes
from holdem.solver.endgame.tree import Decision, Ending, LastCard, Node

# Shares of the pot: for a bet, for a raise, for a re-raise and so on. The last serve from then on.
Sizes: TypeAlias = Sequence[Sequence[float]]

_FOLD, _CHECK, _CALL = Move("fold"), Move("check"), Move("call")
_MOST_WAGERS = 60  # in a round; a much deeper tree would overflow Python's stack
_ALIKE = 0.2  # wagers that differ by no more than this share


class TooLarge(Exception):
    """The tree has more decisions than its grower allows, or is too deep."""


def opening(
    stakes: Stakes, street: Street, pot: int, stacks: Sequence[int], earlier: Sequence[Action] = ()
) -> Hand:
    """A hand as a street begins, with seats from 0 in order of play. Its cards mean nothing."""
    cards = iter(DECK)
    board = tuple(next(cards) for _ in range(5))
    hole_cards = {n: (next(cards), next(cards)) for n in range(len(stacks))}
    seats = {n: HandSeat("", "", None, n, "early", chips, chips) for n, chips in enumerate(stacks)}
    shown = board[: BOARD_SIZES[street]]
    record = HandRecord(0, stakes, len(seats) - 1, seats, street, shown, pot, to_act=0)
    record.actions += earlier
    step = STRUCTURES[stakes.structure].opening_step(stakes.big_blind, street)
    return Hand(record, Deal({**hole_cards}, board), BettingRound(list(seats), step))


def after(hand: Hand, moves: Iterable[Move]) -> Hand:
    """A copy of the hand, in which these moves have been made."""
    copy = hand.fork()
    for move in moves:
        copy.act(move)
    return copy


class TreeBuilder(Struct):
    """Makes the tree between two `seats`. Any other seat folds, unless the line says otherwise."""

    sizes: dict[Street, Sizes]
    seats: tuple[int, int] = (0, 1)
    all_in_from: float = 1  # a wager of this share of the stack, or more, is rounded up to all-in
    room: int = 10_000  # for so many more decisions

    def grow(self, hand: Hand, line: Sequence[Move] = (), wagers: int = 0) -> Decision:
        """`line` is put into the tree whatever its sizes. `wagers` have been made in this round."""
        seat = hand.to_act
        assert seat is not None
        if seat not in self.seats:
            return self.grow(after(hand, line[:1] or [_FOLD]), line[1:], wagers)
        self.room -= 1
        if self.room < 0 or wagers > _MOST_WAGERS:
            raise TooLarge
        moves = self._moves(hand, wagers)
        if line and line[0] not in moves:
            moves = self._with_wager(hand, moves, line[0])
        children = [
            self._child(hand, seat, move, line[1:] if line and move == line[0] else (), wagers)
            for move in moves
        ]
        bet, pot = hand.betting.bet, _pot_after_call(hand)
        most = max(self._all_in(hand), bet)
        sizes = [(min(move.to, most) - bet) / pot if move.to else 0 for move in moves]
        return Decision(self.seats.index(seat), tuple(moves), tuple(sizes), tuple(children))

    def _moves(self, hand: Hand, wagers: int) -> list[Move]:
        _, stay, *rest = hand.legal_actions()
        moves = [_FOLD, _CALL] if isinstance(stay, Call) else [_CHECK]
        if rest and isinstance(wager := rest[0], Wager) and self._all_in(hand) > hand.betting.bet:
            sizes, pot = self.sizes[hand.record.street][: wagers + 1][-1], _pot_after_call(hand)
            chips = [round(min(size * pot, wager.max)) for size in sizes]
            totals = {self._held(hand, wager, hand.betting.bet + more) for more in chips}
            moves += [Move(wager.type, to) for to in sorted(totals)]
        return moves

    def _with_wager(self, hand: Hand, moves: list[Move], wager: Move) -> list[Move]:
        """It takes the place of any that is much the same, which would only split its range."""
        chips = min(wager.to or 0, self._all_in(hand))
        others = [move for move in moves if not move.to or abs(move.to - chips) > _ALIKE * chips]
        return sorted([*others, wager], key=lambda move: move.to or 0)

    def _held(self, hand: Hand, wager: Wager, to: int) -> int:
        if to >= self.all_in_from * (all_in := self._all_in(hand)):
            to = all_in
        return min(max(to, wager.min), wager.max)

    def _all_in(self, hand: Hand) -> int:
        """For the shorter stack, since no more than that can be called."""
        first, second = (hand.record.seats[seat] for seat in self.seats)
        return min(first.bet + first.stack, second.bet + second.stack)

    def _child(self, hand: Hand, seat: int, move: Move, line: Sequence[Move], wagers: int) -> Node:
        if move.to is not None:
            return self.grow(after(hand, [move]), line, wagers + 1)
        rival = sum(self.seats) - seat
        if move.type != "fold" and (line or rival in hand.betting.waiting):
            return self.grow(after(hand, [move]), line, wagers)
        ending = self._ending(hand, seat, rival, move)
        if move.type == "fold" or hand.record.street == "river":
            return ending
        following = after(hand, [move])
        return LastCard(ending if following.record.complete else self.grow(following))

    def _ending(self, hand: Hand, seat: int, rival: int, move: Move) -> Ending:
        """Two in three moves end the hand, and the engine's showdown would be slow to say how."""
        own, theirs = hand.record.seats[seat], hand.record.seats[rival]
        dead = hand.record.pot - own.committed - theirs.committed
        if move.type == "fold":
            chips, winner = own.committed, self.seats.index(rival)
        else:
            chips, winner = min(own.committed + own.stack, theirs.committed), None
        return Ending(dead + 2 * chips, chips, winner)


def _pot_after_call(hand: Hand) -> int:
    stay = hand.legal_actions()[1]
    return hand.record.pot + (stay.amount if isinstance(stay, Call) else 0)
