from functools import partial
from typing import Any

from api.http.caller import Caller
from api.http.routes import (
    HAND,
    Blueprint,
    drawn,
    idempotent,
    refuses,
    token_optional,
    token_required,
)
from api.http.table_access import CHANGING, change, read, read_hand, show_hand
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

    Computer players answer inside this request, so the reply waits for a person or is complete.
    Only an `expert` or a `shark` may be left `to_act`, if it thinks for longer than a request
    waits, which is 5 seconds by default. Events then tell of its move.

    To be sure what you are answering, send the hand's `turn`, to its number: `current` may
    be a later hand by then.
    """
    acting = partial(Dealer.act, player_id=caller.me.id, number=hand, **body)
    return show_hand(caller, change(caller, table_id, acting))


@blp.get(f"{HAND}/actions")
@token_optional
@blp.arguments(schemas.HandQuery, location="query")
@drawn(draw_actions)
@blp.response(200, schemas.ActionList)
@refuses("not_found")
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
    """Act when your turn comes

    `check` and `call` lapse if the price changes, and all lapse with the betting round. On your own
    turn it acts at once. Nobody else can tell until it acts, so it makes no event.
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
    """Take an intent back

    If it has already acted, there is nothing to take back, and the action stands.
    """
    change(caller, table_id, lambda table: table.intend(caller.me.id, None, hand))
