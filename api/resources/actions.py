from functools import partial
from typing import Any

from api.http.caller import Caller
from api.http.routes import Blueprint, drawn, idempotent, refuses, token_optional, token_required
from api.http.table_access import CHANGING, change, read, read_hand, show_hand
from api.resources.paths import HAND
from api.schemas import hands as schemas
from api.schemas.pages import Page
from api.text.lists import draw_actions
from api.text.tables import draw_hand
from holdem import HandView
from holdem.table.dealer import Dealer

blp = Blueprint("Actions", __name__, description="Fold, check, call, bet and raise.")


@blp.post(f"{HAND}/actions")
@token_required
@blp.arguments(schemas.ActionRequest)
@idempotent
@drawn(draw_hand)
@blp.response(200, schemas.Hand)
@refuses(
    *CHANGING,
    "stale_turn",
    "hand_complete",
    "not_your_turn",
    "price_changed",
    "illegal_action",
    "amount_out_of_range",
)
def act(caller: Caller, body: dict[str, Any], table_id: str, hand: int | None) -> HandView:
    """Act

    Computer players act within this request, so in the reply it is a person's turn or the hand
    is complete. If an `expert` or a `shark` thinks for over 5 seconds, the reply shows it `to_act`,
    and its move comes as an event.

    To act only on what you saw, put the hand's number in the path, in place of `current`, and send
    its `turn`. If play has moved on, you get `stale_turn`.
    """
    acting = partial(Dealer.act, player_id=caller.me.id, number=hand, **body)
    return show_hand(caller, change(caller, table_id, acting))


@blp.get(f"{HAND}/actions")
@token_optional
@blp.arguments(schemas.HandQuery, location="query")
@drawn(draw_actions)
@blp.response(200, schemas.ActionList)
def list_actions(caller: Caller, query: dict[str, Any], table_id: str, hand: int | None) -> Page:
    """List a hand's actions"""
    saved = read(caller, table_id, query.get("invite"))
    return Page(read_hand(caller, saved, hand, query.get("turn")).actions)


@blp.put(f"{HAND}/intent")
@token_required
@blp.arguments(schemas.IntentRequest)
@idempotent
@drawn(draw_hand)
@blp.response(200, schemas.Hand)
@refuses(*CHANGING, "stale_turn", "hand_complete", "illegal_action", "price_changed")
def set_intent(caller: Caller, body: dict[str, Any], table_id: str, hand: int | None) -> HandView:
    """Choose an action in advance

    This intent is played when your turn comes, or at once if it has. It is dropped when the betting
    round ends, and a `check` or `call` also when the price changes. Nobody else can see it.
    """
    me, intent, street = caller.me.id, body["intent"], body["street"]
    outcome = change(caller, table_id, lambda table: table.intend(me, intent, hand, street))
    return show_hand(caller, outcome)


@blp.delete(f"{HAND}/intent")
@token_required
@idempotent
@blp.response(204)
@refuses(*CHANGING, "hand_complete")
def drop_intent(caller: Caller, table_id: str, hand: int | None) -> None:
    """Cancel your intent

    If it has already been played, the action stands.
    """
    change(caller, table_id, lambda table: table.intend(caller.me.id, None, hand))
