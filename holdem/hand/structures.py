"""Betting structures. Each answers one question: may this player raise, and to how much?"""

from typing import Literal, Protocol, TypeAlias

from msgspec import Struct

from holdem.hand.actions import Street

Structure: TypeAlias = Literal["no_limit", "pot_limit", "fixed_limit"]
AnteBy: TypeAlias = Literal["everyone", "big_blind"]
Limits: TypeAlias = tuple[int, int]


class Stakes(Struct, frozen=True):
    structure: Structure = "no_limit"
    small_blind: int = 5
    big_blind: int = 10
    ante: int = 0
    ante_by: AnteBy = "everyone"
    level: int | None = None  # its number, where the stakes go up by levels

    def __str__(self) -> str:
        if self.structure == "fixed_limit":  # named for its bets, not its blinds
            return f"{self.big_blind}/{2 * self.big_blind} Limit"
        name = "No-Limit" if self.structure == "no_limit" else "Pot-Limit"
        return f"{self.small_blind}/{self.big_blind} {name}"


class BettingRound(Struct):
    """How the betting of one round stands."""

    waiting: list[int]  # the seats still to act, in order
    step: int  # the size of a full bet or raise
    bet: int = 0  # the total to match
    full_bet: int = 0  # the total after the last full bet or raise
    full_bets: int = 0
    acted_at: dict[int, int] = {}  # for each seat, the total to match when it last acted
    aggressor: int | None = None


class BettingStructure(Protocol):
    def opening_step(self, big_blind: int, street: Street) -> int:
        """The size of the least full bet on a street."""

    def limits(self, betting: BettingRound, seat: int, pot_size: int, all_in: int) -> Limits | None:
        """The least and most that a full bet or raise may go to, or None if the seat may not raise.

        A pot-sized bet or raise would go to `pot_size`, and the seat's whole stack to `all_in`.
        """

    def count(self, betting: BettingRound, to: int) -> None:
        """Take note of a bet or raise, before it becomes the total to match."""


class NoLimit:
    def opening_step(self, big_blind: int, street: Street) -> int:
        return big_blind

    def limits(self, betting: BettingRound, seat: int, pot_size: int, all_in: int) -> Limits | None:
        # Judged seat by seat, so short all-ins that add up to a full raise reopen the betting.
        if seat in betting.acted_at and betting.bet - betting.acted_at[seat] < betting.step:
            return None
        return betting.bet + betting.step, all_in

    def count(self, betting: BettingRound, to: int) -> None:
        betting.step = max(betting.step, to - betting.bet)


class PotLimit(NoLimit):
    def limits(self, betting: BettingRound, seat: int, pot_size: int, all_in: int) -> Limits | None:
        if (unlimited := super().limits(betting, seat, pot_size, all_in)) is None:
            return None
        least = unlimited[0]  # allowed however small the pot
        return least, min(max(least, pot_size), all_in)


class FixedLimit:
    CAP = 4

    def opening_step(self, big_blind: int, street: Street) -> int:
        return big_blind if street in ("preflop", "flop") else 2 * big_blind

    def limits(self, betting: BettingRound, seat: int, pot_size: int, all_in: int) -> Limits | None:
        if betting.full_bets >= self.CAP or betting.acted_at.get(seat, -1) >= betting.full_bet:
            return None
        to = betting.full_bet + betting.step
        return to, to

    def count(self, betting: BettingRound, to: int) -> None:
        # An all-in of half a bet counts as a full one. Under that, the next raise completes it.
        if 2 * (to - betting.full_bet) >= betting.step:
            betting.full_bet = to
            betting.full_bets += 1


STRUCTURES: dict[Structure, BettingStructure] = {
    "no_limit": NoLimit(),
    "pot_limit": PotLimit(),
    "fixed_limit": FixedLimit(),
}
