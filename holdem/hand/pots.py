"""Where the chips go: uncalled bets, side pots and odd chips."""

from collections.abc import Mapping, Sequence

from msgspec import Struct


class Share(Struct, frozen=True):
    seat: int
    amount: int


class Pot(Struct, frozen=True):
    amount: int
    seats: tuple[int, ...]  # those that can win it

    def without(self, seat: int) -> "Pot":
        return Pot(self.amount, tuple([other for other in self.seats if other != seat]))


class AwardedPot(Pot, frozen=True):
    winners: tuple[Share, ...]
    board: int = 1  # the one that decided it


def uncalled(staked: Mapping[int, int]) -> Share | None:
    """The chips that one seat put in and nobody matched."""
    *_, second, top = sorted(staked.values())
    return Share(max(staked, key=staked.__getitem__), top - second) if top > second else None


def gather(staked: Mapping[int, int], live: Sequence[int], dead: int = 0) -> tuple[Pot, ...]:
    """The main pot, with the `dead` chips, then the side pots. Only a live hand closes a pot."""
    pots = []
    gathered, contenders = 0, tuple(live)
    for level in sorted({staked[seat] for seat in live})[:-1]:
        reached = dead + sum([min(chips, level) for chips in staked.values()])
        pots.append(Pot(reached - gathered, contenders))
        gathered, contenders = reached, tuple([seat for seat in live if staked[seat] > level])
    # The last takes all the rest, since players who left may have folded above every live hand.
    return (*pots, Pot(dead + sum(staked.values()) - gathered, contenders))


def pay(pots: Sequence[Pot], boards: Sequence[Mapping[int, int]]) -> list[AwardedPot]:
    """Board by board, an equal part of each pot. A board is given as the rank of each seat on it.

    The first board has the odd chip.
    """
    awarded = []
    for board, ranks in enumerate(boards, 1):
        for pot in pots:
            each, odd = divmod(pot.amount, len(boards))
            if part := each + (board <= odd):
                winners = award(part, pot.seats, ranks)
                awarded.append(AwardedPot(part, pot.seats, winners, board))
    return awarded


def award(chips: int, seats: Sequence[int], ranks: Mapping[int, int]) -> tuple[Share, ...]:
    """Split chips among the best of these seats. Odd ones go one each, in the order of `ranks`."""
    best = max([ranks[seat] for seat in seats])
    winners = [seat for seat, rank in ranks.items() if rank == best and seat in seats]
    each, odd = divmod(chips, len(winners))
    return tuple([Share(seat, each + (place < odd)) for place, seat in enumerate(winners)])
