"""The moves that are weighed at a turn before the flop, in the sizes that good players use."""

from math import log

from holdem.hand.actions import Call, Move, Wager
from holdem.hand.hand import Hand
from holdem.hand.positions import clockwise
from holdem.solver.tree import CALL, CHECK, FOLD

PUSH_OR_FOLD = 10  # big blinds; with no more, the first player in moves all-in or folds
SHORT = 40  # big blinds; with no more, raises are smaller
LARGE_OPEN = 6  # big blinds; it is raised as a 3-bet would be
COMMITTING = 0.4  # a raise of this share of the stack takes the rest along
LARGEST_ALL_IN = (3, 6)  # in pots, when deep and when short

# In multiples of the bet, in position and out of it: an open, a 3-bet, and any later raise.
# Each caller adds one, and limpers a further half.
DEEP_SIZES = ((2.5, 3.0), (3.0, 4.2), (2.2, 2.5))
SHORT_SIZES = ((2.0, 2.5), (2.6, 3.3), (2.1, 2.2))


class Menu:
    """For the player to act in a hand."""

    def __init__(self, hand: Hand) -> None:
        record = self._record = hand.record
        assert record.to_act is not None
        self.own = own = record.seats[record.to_act]
        self.rivals = [s for s in record.seats.values() if s.status != "folded" and s is not own]
        self.bet = hand.betting.bet
        self.raises = self.callers = 0  # the callers are those since the last raise
        for action in record.actions:
            if action.type == "raise":
                self.raises, self.callers = self.raises + 1, 0
            self.callers += action.type == "call"
        _, stay, *wager = hand.legal_actions()
        self.to_call = stay.amount if isinstance(stay, Call) else 0
        self.wager = wager[0] if wager and isinstance(wager[0], Wager) else None
        # The most that this player can have at stake.
        self.depth = min(own.bet + own.stack, max([s.bet + s.stack for s in self.rivals]))
        self._is_short = self.depth <= SHORT * record.stakes.big_blind

    @property
    def is_push_or_fold(self) -> bool:
        first_in = not self.raises and not self.callers
        short = self.depth <= PUSH_OR_FOLD * self.bet
        return first_in and short and self._record.stakes.structure == "no_limit"

    def moves(self) -> list[Move]:
        raises = [Move("raise", to) for to in self._sizes()]
        if not self.to_call:
            return [CHECK, *raises]
        # Limping first in gains next to nothing, except from a blind, and charts leave it out.
        may_limp = (self.own.bet and not self.is_push_or_fold) or not raises
        return [FOLD, CALL, *raises] if self.raises or self.callers or may_limp else [FOLD, *raises]

    def moves_with(self, move: Move) -> list[Move]:
        """A raise is taken to be this player's size, in place of the nearest usual one."""
        moves = self.moves()
        if move.to and move not in moves and (sizes := [each.to for each in moves if each.to]):
            to = min(move.to, self.depth)
            nearest = min(sizes, key=lambda size: abs(log(min(size, self.depth) / to)))
            moves.remove(Move("raise", nearest))
        return moves if move in moves else [*moves, move]

    def _sizes(self) -> list[int]:
        if (wager := self.wager) is None:
            return []
        usual = max(self._usual_size(), wager.min)
        if usual >= min(wager.max, COMMITTING * self.depth) or self.is_push_or_fold:
            return [wager.max]
        pot = self._record.pot + self.to_call
        most = self.bet + LARGEST_ALL_IN[self._is_short] * pot
        all_in = self.depth <= min(wager.max, most)
        return [usual, wager.max] if all_in else [usual]

    def _usual_size(self) -> int:
        stakes = self._record.stakes
        sizes = SHORT_SIZES if self._is_short else DEEP_SIZES
        is_large = self.bet >= LARGE_OPEN * stakes.big_blind
        times = sizes[2 if is_large else min(self.raises, 2)][self._is_out_of_position()]
        times += self.callers + (self.callers and not self.raises) / 2
        unit = stakes.small_blind if stakes.big_blind < 20 else stakes.big_blind // 10
        return round(times * self.bet / unit) * unit

    def _is_out_of_position(self) -> bool:
        """Against someone who has put in the whole bet."""
        order = clockwise(self._record.seats, self._record.button)
        later = order[order.index(self.own.seat) :]
        return any(rival.bet == self.bet and rival.seat in later for rival in self.rivals)
