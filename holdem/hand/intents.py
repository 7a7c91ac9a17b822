"""What a player means to do when their turn comes."""

from typing import Literal, TypeAlias, get_args

from msgspec import Struct

from holdem.errors import InvalidInput
from holdem.hand.actions import Move

IntentType: TypeAlias = Literal["fold", "check", "check_fold", "call", "call_any"]


class Intent(Struct, frozen=True):
    """A call names the `amount` that its player saw."""

    type: IntentType
    amount: int | None = None

    def __post_init__(self) -> None:
        if self.type not in get_args(IntentType):
            raise InvalidInput("type", f"Use one of {', '.join(get_args(IntentType))}.")
        if self.type == "call" and self.amount is None:
            raise InvalidInput("amount", "A call takes the `amount` that you saw, or use call_any.")
        if self.type != "call" and self.amount is not None:
            raise InvalidInput("amount", f"A {self.type} takes no amount. Leave `amount` out.")

    def move(self, price: int) -> Move:
        if self.type == "fold" or (self.type == "check_fold" and price):
            return Move("fold")
        return Move("call" if price else "check")


def on_offer(price: int) -> list[Intent]:
    """An intent lapses once it is no longer among these."""
    stay = Intent("call", price) if price else _CHECK
    return [_FOLD, _CHECK_FOLD, stay, _CALL_ANY]


_FOLD, _CHECK = Intent("fold"), Intent("check")
_CHECK_FOLD, _CALL_ANY = Intent("check_fold"), Intent("call_any")
