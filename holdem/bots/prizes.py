"""What chips are worth in a tournament."""

from msgspec import Struct


class Prizes(Struct, frozen=True):
    """As they stood when the table's last hand ended. Anyone may know all of it."""

    payouts: tuple[int, ...]  # those still to be won, the largest first
    remaining: int  # players, at all tables
    chips: int  # at all tables
    elsewhere: tuple[int, ...] | None  # the stacks at other tables; None if they are many
