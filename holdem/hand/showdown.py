"""The end of a hand, from the last bet to the last chip paid.

Each phase yields its events. The hand adds each to the record before it asks for the next.
"""

from collections.abc import Iterator, Sequence

from holdem.hand import events, pots
from holdem.hand.deal import Deal
from holdem.hand.events import HandEvent
from holdem.hand.positions import clockwise
from holdem.hand.pots import Pot
from holdem.hand.record import HandRecord
from holdem.ranking import best_hand


def finish(record: HandRecord, deal: Deal, aggressor: int | None) -> Iterator[HandEvent]:
    """`aggressor` is the last seat to bet or raise in the last round that was played."""
    if excess := pots.uncalled(record.staked()):
        yield events.BetReturned(excess.seat, excess.amount)
    gathered = record.gathered()
    if len(record.live()) > 1:
        yield from _run_out(record, deal, gathered)
        yield from _show_down(record, deal, aggressor)
    yield from _pay(record, gathered)


def _run_out(record: HandRecord, deal: Deal, gathered: tuple[Pot, ...]) -> Iterator[HandEvent]:
    while record.street != "river":
        yield events.BoardDealt(*deal.street_after(record.street), gathered)


def _show_down(record: HandRecord, deal: Deal, aggressor: int | None) -> Iterator[HandEvent]:
    after = record.button if aggressor is None else aggressor - 1
    for seat in clockwise(record.live(), after):
        cards = deal.hole_cards[seat]
        yield events.HandShown(seat, cards, best_hand(record.board + cards))


def _pay(record: HandRecord, gathered: Sequence[Pot]) -> Iterator[HandEvent]:
    # From the button's left, which is the order that odd chips go in.
    ranks = dict.fromkeys(clockwise(record.live(), record.button), 0)
    for shown in record.result.showdown if record.result else ():
        ranks[shown.seat] = shown.best_hand.rank
    stacks = {n: seat.stack for n, seat in record.seats.items()}
    for pot in pots.pay(gathered, boards=[ranks]):
        yield events.PotAwarded(pot.amount, pot.seats, pot.winners, pot.board)
        for share in pot.winners:
            stacks[share.seat] += share.amount
    yield events.HandCompleted([events.FinalStack(*each) for each in stacks.items()])
