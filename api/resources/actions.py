from typing import Any

from api.contract.links import AFTER_A_MOVE
from api.http.blueprint import Blueprint
from api.http.caller import Caller
from api.http.paths import HAND
from api.http.replies import Answer
from api.http.table_access import CHANGING, READING, change, read, read_hand, with_hand
from api.schemas import hands as schemas
from api.schemas.pages import Page
from api.text.lists import draw_actions
from api.text.tables import draw_hand

blp = Blueprint("Actions", __name__, description="Fold, check, call, bet and raise.")


@blp.operation(
    f"POST {HAND}/actions",
    body=schemas.ActionRequest,
    idempotent=True,
    reply=schemas.Hand,
    drawing=draw_hand,
    refusals=[
        *CHANGING,
        "stale_turn",
        "hand_complete",
        "not_your_turn",
        "illegal_action",
        "amount_out_of_range",
    ],
    links=AFTER_A_MOVE,
)
def act(caller: Caller, body: dict[str, Any], table_id: str, hand: int | None) -> Answer:
    """Act

    Computer players answer inside this request, so the reply waits for a person or is complete.
    Only an `expert` or a `shark` may be left `to_act`, if it thinks for longer than a request
    waits, which is 5 seconds by default. Events then tell of its move.

    To be sure what you are answering, send the hand's `turn`, to its number: `current` may
    be a later hand by then.
    """
    move, turn = body["move"], body["turn"]
    outcome = change(caller, table_id, lambda table: table.act(caller.me.id, move, hand, turn))
    return with_hand(caller, outcome)


@blp.operation(
    f"GET {HAND}/actions",
    token="optional",
    query=schemas.HandQuery,
    reply=schemas.ActionList,
    drawing=draw_actions,
    refusals=READING,
)
def list_actions(caller: Caller, query: dict[str, Any], table_id: str, hand: int | None) -> Page:
    """List a hand's actions"""
    saved = read(caller, table_id, query.get("invite"))
    return Page(read_hand(caller, saved, hand, query.get("turn")).actions)


@blp.operation(
    f"PUT {HAND}/intent",
    body=schemas.IntentRequest,
    idempotent=True,
    reply=schemas.Hand,
    drawing=draw_hand,
    refusals=[*CHANGING, "stale_turn", "hand_complete", "illegal_action", "price_changed"],
    links=["hand", "dropIntent"],
)
def set_intent(caller: Caller, body: dict[str, Any], table_id: str, hand: int | None) -> Answer:
    """Act when your turn comes

    `check` and `call` lapse if the price changes, and all lapse with the betting round. On your own
    turn it acts at once. Nobody else can tell until it acts, so it makes no event.
    """
    me, intent, street = caller.me.id, body["intent"], body["street"]
    outcome = change(caller, table_id, lambda table: table.intend(me, intent, hand, street))
    return with_hand(caller, outcome)


@blp.operation(
    f"DELETE {HAND}/intent", idempotent=True, status=204, refusals=[*CHANGING, "hand_complete"]
)
def drop_intent(caller: Caller, table_id: str, hand: int | None) -> Answer:
    """Take an intent back

    If it has already acted, there is nothing to take back, and the action stands.
    """
    outcome = change(caller, table_id, lambda table: table.intend(caller.me.id, None, hand))
    return Answer(None, outcome.repeated)
