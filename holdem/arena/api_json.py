"""Hands and actions in the API's JSON. A test holds them to the API's own schemas."""

from typing import Any, get_args, get_type_hints

import msgspec
from msgspec.structs import asdict, replace

from holdem.arena.faults import Fault, quoted
from holdem.errors import InvalidInput
from holdem.hand.actions import AMOUNTS, WAGERS, ActionType, Call, Check, Fold, Move, Wager
from holdem.hand.record import HandSeat
from holdem.hand.view import HandView, OwnHand
from holdem.players import STYLES

_ACTION_TYPES = get_args(ActionType)
_ACTION_FIELDS = {"type", "turn", *AMOUNTS}
# So that one of the `legal_actions` can be the answer, as it is listed.
_AS_LISTED = {"call": ("amount", "all_in"), **dict.fromkeys(WAGERS, ("min", "max", "presets"))}
_LEGAL_ACTIONS = {"fold": Fold, "check": Check, "call": Call, "bet": Wager, "raise": Wager}
_PLAIN_FIELDS = {
    name: kind
    for name, kind in get_type_hints(HandView).items()
    if name not in ("seats", "legal_actions", "you")
}


def hand_json(view: HandView) -> bytes:
    hand = asdict(view)
    hand["seats"] = [_seat(seat) for seat in view.seats]
    if you := view.you:
        hand["you"] = {
            "seat": you.seat,
            "best_hand": you.best_hand,
            "intent": you.intent,
            "intents": you.intents,
        }
    return msgspec.json.encode(hand)


def _seat(seat: HandSeat) -> dict[str, Any]:
    fields = asdict(seat)
    del fields["dead"]
    fields["kind"], fields["label"] = seat.kind, seat.label
    return fields


def view_from(hand: dict[str, Any]) -> HandView:
    """A Hand from a server, for a bot that reads views."""
    view = HandView(
        **{name: msgspec.convert(hand[name], kind) for name, kind in _PLAIN_FIELDS.items()},
        seats=[_seat_from(seat, hand["posts"]) for seat in hand["seats"]],
        legal_actions=[
            msgspec.convert(legal, _LEGAL_ACTIONS[legal["type"]]) for legal in hand["legal_actions"]
        ],
        you=None,
    )
    own = view.seat(hand["you"]["seat"])
    return replace(view, you=OwnHand(own.seat, own.cards or (), view.board))


def _seat_from(seat: dict[str, Any], posts: list[dict[str, Any]]) -> HandSeat:
    dead = sum(post["amount"] for post in posts if post["dead"] and post["seat"] == seat["seat"])
    style = seat["style"] if seat["style"] in STYLES else None  # a newer server has more
    return msgspec.convert({**seat, "dead": dead, "style": style}, HandSeat)


def move_from(action: object, turn: int) -> Move:
    """Takes what the API takes as an action's body, and raises a `Fault` for the rest."""
    try:
        return _move_from(action, turn)
    except InvalidInput as error:
        said = quoted(msgspec.json.encode(action))
        raise Fault("illegal", f"It answered {said}. {error}") from None


def _move_from(action: object, turn: int) -> Move:
    if not isinstance(action, dict) or action.get("type") not in _ACTION_TYPES:
        raise InvalidInput("type", f"An action has a `type`: one of {', '.join(_ACTION_TYPES)}.")
    if not action.keys() <= _ACTION_FIELDS.union(_AS_LISTED.get(action["type"], ())):
        raise InvalidInput("type", "An action has no fields but `type`, `turn` and its amount.")
    if action.get("turn") not in (None, turn) or isinstance(action.get("turn"), bool):
        raise InvalidInput("turn", f"The hand is at turn {turn}.")
    to = action.get("to")
    whole = int(to) if isinstance(to, float) and to.is_integer() else to
    return Move(
        action["type"], whole, action.get("size"), action.get("pots"), action.get("big_blinds")
    )


def action_from(move: Move) -> dict[str, Any]:
    return {name: value for name, value in asdict(move).items() if value is not None}
