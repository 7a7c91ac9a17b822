from typing import Any

from flask import g

from api.http.blueprint import Blueprint
from api.http.caller import me, viewer
from api.http.paths import HAND, TABLE
from api.http.table_access import change, read
from api.http.terminal import draw_hand
from api.play.replays import hand_at, hands_between, latest_hand
from api.play.service import service
from api.schemas import hands as schemas
from api.schemas.pages import Page, TablePageQuery, newest_before
from holdem import HandView

blp = Blueprint("Hands", __name__, description="A hand is always shown as the caller may see it.")


@blp.operation(
    f"POST {TABLE}/hands",
    body=schemas.DealRequest,
    reply=schemas.Hand,
    status=201,
    drawing=draw_hand,
    refusals=["stale_turn", "hand_in_progress", "not_enough_players"],
)
def deal_hand(body: dict[str, Any], table_id: str) -> HandView:
    """Deal the next hand

    Anyone seated may. Computer players act at once, so the reply waits for a person or is already
    complete. The host of a sandbox may script the button, stacks and cards.
    """
    table = change(table_id, lambda t: t.deal(me().id, body["script"], body["number"]))
    g.location = f"/v1/tables/{table.id}/hands/{table.hands_dealt}"
    return latest_hand(table)


@blp.operation(f"GET {TABLE}/hands", token="optional", query=TablePageQuery, reply=schemas.HandPage)
def list_hands(query: dict[str, Any], table_id: str) -> Page:
    """List a table's hands

    Newest first, beginning with the current one.
    """
    saved = read(table_id, query.get("invite"))
    last = min(saved.table.hands_dealt, newest_before(query) - 1)
    first = max(1, last - query["limit"] + 1)
    hands = hands_between(service().database, saved, viewer(), first, last)
    return Page(hands[::-1], str(first) if first > 1 else None)


@blp.operation(
    f"GET {HAND}", token="optional", query=schemas.HandQuery, reply=schemas.Hand, drawing=draw_hand
)
def get_hand(query: dict[str, Any], table_id: str, hand: int | None) -> HandView:
    """See a hand

    With `turn`, as it stood then: no later card shows, and a past turn has no `legal_actions`.
    """
    return hand_at(read(table_id, query.get("invite")), hand, query.get("turn"))
