"""The end of a hand, from the last bet to the last chip paid.

Each phase yields its events. The hand adds each to the record before it asks for the next.
"""

from collections.abc import Collection, Iterator, Sequence

from msgspec import Struct

from holdem.hand import events, pots
from holdem.hand.deal import Deal
from holdem.hand.events import HandEvent
from holdem.hand.positions import clockwise
from holdem.hand.pots import Pot
from holdem.hand.record import HandRecord
from holdem.ranking import best_of


class Wishes(Struct, frozen=True):
    """The seats that want to muck and to run it twice, where the table allows that."""

    muck: tuple[int, ...] = ()
    run_it_twice: tuple[int, ...] = ()


def finish(
    record: HandRecord, deal: Deal, aggressor: int | None, wishes: Wishes
) -> Iterator[HandEvent]:
    """`aggressor` is the last seat to bet or raise in the last round that was played."""
    if excess := pots.uncalled(record.staked()):
        yield events.BetReturned(excess.seat, excess.amount)
    gathered = record.gathered()
    by_button = clockwise(record.live(), record.button)
    live = by_button if aggressor is None else clockwise(by_button, aggressor - 1)
    if len(live) > 1:
        if record.street != "river":
            yield from (events.CardsTabled(seat, deal.hole_cards[seat]) for seat in live)
            yield from _run_out(record, deal, gathered, twice={*live} <= {*wishes.run_it_twice})
        anyone_all_in = "all_in" in [record.seats[seat].status for seat in live]
        yield from _show_down(record, deal, live, () if anyone_all_in else wishes.muck)
    yield from _pay(record, gathered, by_button)


def _run_out(
    record: HandRecord, deal: Deal, gathered: tuple[Pot, ...], twice: bool
) -> Iterator[HandEvent]:
    street, again = record.street, deal.run_again(shared=len(record.board))
    while record.street != "river":
        yield events.BoardDealt(*deal.street_after(record.street), gathered)
    while twice and street != "river":
        street, cards = again.street_after(street)
        yield events.SecondBoardDealt(street, cards)


def _show_down(
    record: HandRecord, deal: Deal, order: Sequence[int], may_muck: Collection[int]
) -> Iterator[HandEvent]:
    to_beat = 0
    for seat in order:
        cards = deal.hole_cards[seat]
        best = best_of(record.board + cards)
        if best.rank < to_beat and seat in may_muck:
            yield events.HandMucked(seat)
            continue
        to_beat = max(to_beat, best.rank)
        second = best_of(record.second_board + cards) if record.second_board else None
        yield events.HandShown(seat, cards, best, second)


def _pay(record: HandRecord, gathered: Sequence[Pot], live: Sequence[int]) -> Iterator[HandEvent]:
    """`live` starts at the button's left, which is the order that odd chips go in."""
    first, second = dict.fromkeys(live, 0), {}
    for shown in record.result.showdown if record.result else ():
        first[shown.seat] = shown.best_hand.rank
        if shown.second_best_hand:
            second[shown.seat] = shown.second_best_hand.rank
    stacks = {n: seat.stack for n, seat in record.seats.items()}
    for pot in pots.pay(gathered, [first, first | second] if second else [first]):
        yield events.PotAwarded(pot.amount, pot.seats, pot.winners, pot.board)
        for share in pot.winners:
            stacks[share.seat] += share.amount
    yield events.HandCompleted([events.FinalStack(n, stack) for n, stack in stacks.items()])
