"""Where the chips go: uncalled bets, side pots and odd chips."""

from collections.abc import Mapping, Sequence

from msgspec import Struct


class Share(Struct, frozen=True):
    seat: int
    amount: int


class Pot(Struct, frozen=True):
    amount: int
    seats: tuple[int, ...]  # those that can win it


class AwardedPot(Pot, frozen=True):
    winners: tuple[Share, ...]


def uncalled(committed: Mapping[int, int]) -> Share | None:
    """The chips that one seat put in and nobody matched."""
    second, top = sorted(committed, key=committed.__getitem__)[-2:]
    excess = committed[top] - committed[second]
    return Share(top, excess) if excess else None


def gather(committed: Mapping[int, int], live: Sequence[int]) -> tuple[Pot, ...]:
    """The main pot, then the side pots. Only the level of a live hand closes a pot."""
    pots = []
    gathered = 0
    for level in sorted({committed[seat] for seat in live}):
        reached = sum([chips if chips < level else level for chips in committed.values()])
        seats = tuple([seat for seat in live if committed[seat] >= level])
        pots.append(Pot(reached - gathered, seats))
        gathered = reached
    return tuple(pots)


def award(pot: Pot, ranks: Mapping[int, int]) -> AwardedPot:
    """Split a pot among its best hands. Odd chips go one each, in the order of `ranks`."""
    best = max(ranks[seat] for seat in pot.seats)
    winners = [seat for seat, rank in ranks.items() if rank == best and seat in pot.seats]
    each, odd = divmod(pot.amount, len(winners))
    shares = tuple(Share(seat, each + (place < odd)) for place, seat in enumerate(winners))
    return AwardedPot(pot.amount, pot.seats, shares)
