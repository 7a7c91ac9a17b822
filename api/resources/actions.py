from typing import Any

from api.http.blueprint import Blueprint
from api.http.caller import me
from api.http.paths import HAND
from api.http.table_access import change, read
from api.http.terminal import draw_hand
from api.play.replays import hand_at, latest_hand
from api.schemas import hands as schemas
from api.schemas.pages import Page, TableQuery
from holdem import HandView

blp = Blueprint("Actions", __name__, description="Fold, check, call, bet and raise.")


@blp.operation(
    f"POST {HAND}/actions",
    body=schemas.ActionRequest,
    reply=schemas.Hand,
    drawing=draw_hand,
    refusals=[
        "stale_turn",
        "hand_complete",
        "not_your_turn",
        "illegal_action",
        "amount_out_of_range",
    ],
)
def act(body: dict[str, Any], table_id: str, hand: int | None) -> HandView:
    """Act

    Computer players answer inside this request, so the reply waits for a person or is complete.
    To be sure what you are answering, send the hand's `turn`, to its number: `current` may
    be a later hand by then.
    """
    table = change(table_id, lambda t: t.act(me().id, body["move"], hand, body["turn"]))
    return latest_hand(table)


@blp.operation(f"GET {HAND}/actions", token="optional", query=TableQuery, reply=schemas.ActionList)
def list_actions(query: dict[str, Any], table_id: str, hand: int | None) -> Page:
    """List a hand's actions"""
    return Page(hand_at(read(table_id, query.get("invite")), hand).actions)
