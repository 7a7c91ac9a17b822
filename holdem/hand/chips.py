"""Where the chips stand after each event, so that a client can animate a hand without any sums."""

from collections.abc import Iterable, Iterator

from msgspec.structs import replace

from holdem.events import E
from holdem.hand import events
from holdem.hand.events import ChipEvent, Chips, SeatChips


def with_chips(in_order: Iterable[E]) -> Iterator[E]:
    """The same events, with `after` filled in. Each hand's have to begin with its start."""
    for event in in_order:
        if isinstance(event, events.HandStarted):
            table = _Table(event)
        yield replace(event, after=table.move(event)) if isinstance(event, ChipEvent) else event


class _Table:
    def __init__(self, start: events.HandStarted) -> None:
        self._stacks = {seat.seat: seat.stack for seat in start.seats}
        self._bets = dict.fromkeys(self._stacks, 0)
        self._pot = 0
        self._told: list[SeatChips] = []

    def move(self, event: ChipEvent) -> Chips:
        match event:
            case events.ForcedBetPosted(post):
                self._put_in(post.seat, post.amount, is_bet=post.live)
            case events.PlayerActed(action):
                self._put_in(action.seat, action.amount)
            case events.BetReturned(seat, amount):
                self._put_in(seat, -amount)
            case events.PotAwarded(winners=winners):
                for share in winners:
                    self._put_in(share.seat, -share.amount)
            case events.HandCompleted(seats):
                self._pot, self._stacks = 0, self._stacks | {s.seat: s.stack for s in seats}
        if isinstance(event, events.BoardDealt | events.PotAwarded | events.HandCompleted):
            self._bets = dict.fromkeys(self._bets, 0)
        now = [SeatChips(seat, stack, self._bets[seat]) for seat, stack in self._stacks.items()]
        changed, self._told = [seat for seat in now if seat not in self._told], now
        return Chips(self._pot, changed)

    def _put_in(self, seat: int, chips: int, is_bet: bool = True) -> None:
        self._stacks[seat] -= chips
        self._pot = max(self._pot + chips, 0)  # another site may pay out more than was put in
        if is_bet:  # what is returned may include part of an ante
            self._bets[seat] = max(self._bets[seat] + chips, 0)
