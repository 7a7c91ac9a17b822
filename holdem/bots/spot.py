"""The facts of one decision, and the legal moves that answer it."""

from collections.abc import Mapping
from functools import cached_property

from holdem.bots.prizes import Prizes
from holdem.hand.actions import WAGERS, Call, Move, Wager
from holdem.hand.posts import Post, last_blind
from holdem.hand.record import HandSeat
from holdem.hand.replay import Turn, turns
from holdem.hand.view import HandView
from holdem.statistics.habits import Habits
from holdem.statistics.tally import Tally

# A wager of this much of the stack would leave too little to fold, so it takes the rest along.
COMMITTING = 0.6

_FOLD, _CHECK, _CALL = Move("fold"), Move("check"), Move("call")
_STRANGER = Tally()


class Spot:
    def __init__(
        self, view: HandView, reads: Mapping[int, Tally], prizes: Prizes | None = None
    ) -> None:
        if view.you is None or not view.legal_actions:
            raise ValueError("A bot decides from the view of the player to act.")
        self.view, self.prizes = view, prizes
        self.cards = view.you.cards
        self.own = own = view.seat(view.you.seat)
        self.opponents = [s for s in view.seats if s.status != "folded" and s is not own]
        self.wagers = _wagers_in_this_round(view)
        self.blind = _blind(view)  # ranges and stacks are judged by it
        self._reads = reads

        _fold, stay, *bolder = view.legal_actions
        self.to_call = stay.amount if isinstance(stay, Call) else 0
        self._wager = bolder[0] if bolder and isinstance(bolder[0], Wager) else None
        # The most that this player can have at stake in this round.
        self.depth = min(own.bet + own.stack, max([s.bet + s.stack for s in self.opponents]))

    @cached_property
    def turns(self) -> list[Turn]:
        return list(turns(self.view))

    @cached_property
    def price(self) -> float:
        """The equity at which a call breaks even, counting only the pot that it can win."""
        return self.price_of(self.to_call, self.view.pot_for(self.own, self.to_call))

    def price_of(self, chips: int, winnings: int) -> float:
        """In a tournament, chips that may be lost weigh more than those that may be won."""
        risk: float = chips
        if self.prizes and chips:
            rival = max(self.opponents, key=lambda seat: seat.committed)
            risk *= self.bubble_factor(self.own, rival, self.own.committed + chips)
        return risk / (winnings + risk)

    def bubble_factor(self, player: HandSeat, rival: HandSeat, stake: int) -> float:
        stacks = {seat.seat: seat.starting_stack for seat in self.view.seats}
        return (
            self.prizes.bubble_factor(stacks, player.seat, rival.seat, stake) if self.prizes else 1
        )

    @property
    def play_left(self) -> float:
        """The share of the effective stack that a call would leave to bet with."""
        chips = self.depth - self.own.bet
        return 1 - self.to_call / chips if chips > self.to_call else 0

    def habits(self, seat: int) -> Habits:
        return self._reads.get(seat, _STRANGER).habits

    def worth_calling(self, equity: float, optimism: float) -> bool:
        # Styles differ in what they hope to make of the play to come. All-in there is none.
        return equity * (1 + (optimism - 1) * self.play_left**2) >= self.price

    def give_up(self) -> Move:
        return _FOLD if self.to_call else _CHECK

    def stay(self) -> Move:
        return _CALL if self.to_call else _CHECK

    def wager(self, pots: float) -> Move:
        """Bet or raise by so many pots, or as near as the rules allow. Failing that, call."""
        if self._wager is None:
            return self.stay()
        view = self.view
        to = self.own.bet + self.to_call + pots * (view.pot + self.to_call)
        if to >= COMMITTING * self.depth:
            return self.shove()
        # In whole small blinds, as people bet.
        return self._wager_to(round(to / view.small_blind) * view.small_blind)

    def shove(self) -> Move:
        return self._wager_to(self.depth)

    def _wager_to(self, to: int) -> Move:
        if (wager := self._wager) is None:
            return self.stay()
        return Move(wager.type, min(max(to, wager.min), wager.max))


def _wagers_in_this_round(view: HandView) -> int:
    wagers = 0
    for action in reversed(view.actions):
        if action.street != view.street:
            break
        wagers += action.type in WAGERS
    return wagers


def _blind(view: HandView) -> Post:
    """The straddle, or else the big blind in full."""
    last = last_blind(view.posts)
    if last and (last.kind == "straddle" or not last.all_in):
        return last
    seat = next(seat.seat for seat in view.seats if seat.position == "big_blind")
    return Post(seat, "big_blind", view.big_blind)
