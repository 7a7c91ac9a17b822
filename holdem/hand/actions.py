"""What a player may do, asks to do, and did."""

from math import inf
from typing import Literal, TypeAlias, get_args

from msgspec import Struct

from holdem.errors import InvalidInput, Refusal

Street: TypeAlias = Literal["preflop", "flop", "turn", "river"]
ActionType: TypeAlias = Literal["fold", "check", "call", "bet", "raise"]
Size: TypeAlias = Literal["min", "half_pot", "pot", "all_in"]

WAGERS = ("bet", "raise")
AMOUNTS = ("to", "size", "pots", "big_blinds")  # the ways that a `Move` can say how much
BOARD_SIZES: dict[Street, int] = {"preflop": 0, "flop": 3, "turn": 4, "river": 5}
STREETS = tuple(BOARD_SIZES)


class Fold(Struct, frozen=True):
    type: Literal["fold"] = "fold"


class Check(Struct, frozen=True):
    type: Literal["check"] = "check"


class Call(Struct, frozen=True):
    amount: int
    all_in: bool
    type: Literal["call"] = "call"


class Presets(Struct, frozen=True):
    half_pot: int
    pot: int
    all_in: int | None


class Wager(Struct, frozen=True):
    """A bet or a raise, to any total for the round from `min` to `max`."""

    type: Literal["bet", "raise"]
    min: int
    max: int
    presets: Presets


LegalAction: TypeAlias = Fold | Check | Call | Wager


class IllegalAction(Refusal):
    code = "illegal_action"

    def __init__(self, message: str, legal_actions: list[LegalAction]) -> None:
        super().__init__(message)
        self.legal_actions = legal_actions.copy()  # the hand goes on using its own


class AmountOutOfRange(IllegalAction):
    code = "amount_out_of_range"


class Move(Struct, frozen=True):
    """What a player asks to do. A bet or raise takes the total it goes `to`, or a `size`.

    Or it takes so many `pots` or `big_blinds`, which are held to what is legal.
    """

    type: ActionType
    to: int | None = None
    size: Size | None = None
    pots: float | None = None  # what it adds beyond a call, in pots after that call
    big_blinds: float | None = None  # the total that it goes to

    def __post_init__(self) -> None:
        if (self.to, self.size, self.pots, self.big_blinds) == (None, None, None, None):
            return
        field, *others = [name for name in AMOUNTS if getattr(self, name) is not None]
        if self.type not in WAGERS:
            raise InvalidInput(field, f"A {self.type} takes no amount. Leave `{field}` out.")
        if others:
            raise InvalidInput(others[0], f"Give `{field}` or `{others[0]}`, not both.")
        if field in ("pots", "big_blinds"):
            share = getattr(self, field)
            if isinstance(share, bool) or not (isinstance(share, int | float) and 0 <= share < inf):
                raise InvalidInput(field, f"Give a number, 0 or more, not {share!r}.")
        if field == "to" and type(self.to) is not int:
            raise InvalidInput("to", f"Chips are whole numbers, and {self.to!r} is not an int.")
        if self.size is not None and self.size not in get_args(Size):
            raise InvalidInput("size", f"Use one of {', '.join(get_args(Size))}.")


class Action(Struct, frozen=True):
    """`amount` is the chips that the action added, and `to` the player's total for the round."""

    turn: int
    seat: int
    street: Street
    type: ActionType
    amount: int
    to: int
    all_in: bool
    out_of_turn: bool = False  # the fold of a player who has left, when that ends the hand


def chips_for(move: Move, legal_actions: list[LegalAction], bet: int) -> int:
    """The chips that a move adds to the player's `bet`, if it is one of the legal actions."""
    for legal in legal_actions:
        if legal.type != move.type:
            continue
        if legal.type == "fold" or legal.type == "check":
            return 0
        if legal.type == "call":
            return legal.amount
        return _total_for(move, legal, legal_actions) - bet
    *others, last = (legal.type for legal in legal_actions)
    raise IllegalAction(
        f"You can't {move.type} now. You may {', '.join(others)} or {last}.", legal_actions
    )


def _total_for(move: Move, wager: Wager, legal_actions: list[LegalAction]) -> int:
    fixed = wager.min == wager.max
    to: int | None
    if move.size == "min" or (fixed and move.size is None and move.to is None):
        to = wager.min
    else:
        to = getattr(wager.presets, move.size) if move.size else move.to
    if to is not None and wager.min <= to <= wager.max:
        return to
    if to is not None:
        cause = f"You can't {wager.type} to {to}."
    elif move.size:
        cause = "The limit does not allow your whole stack."
    else:
        cause = "Say how much, with `to` or `size`."
    span = f"exactly {wager.min}" if fixed else f"between {wager.min} and {wager.max}"
    raise AmountOutOfRange(f"{cause} A {wager.type} goes to {span}.", legal_actions)
