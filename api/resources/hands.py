from itertools import repeat
from typing import Any

from flask import url_for

from api.http.caller import Caller, service
from api.http.etags import conditional
from api.http.lists import Rows, long_read, newest_page, paginated
from api.http.routes import Blueprint, drawn, idempotent, refuses, token_optional, token_required
from api.http.table_access import CHANGING, change, read, read_hand, show_hand
from api.play import replays
from api.resources.paths import HAND, LOCATION, TABLE
from api.schemas import hands as schemas
from api.schemas.pages import GamePageQuery
from api.text.lists import draw_hands
from api.text.tables import draw_hand
from holdem import HandView

MAX_ACTIONS_IN_A_PAGE = 5000

blp = Blueprint("Hands", __name__, description="A hand is always shown as the caller may see it.")


@blp.post(f"{TABLE}/hands")
@token_required
@blp.arguments(schemas.DealRequest)
@idempotent
@drawn(draw_hand)
@blp.response(201, schemas.Hand, headers=LOCATION)
@refuses(
    *CHANGING,
    "stale_turn",
    "hand_in_progress",
    "table_paused",
    "table_waiting",
    "not_enough_players",
)
def deal_hand(
    caller: Caller, body: dict[str, Any], table_id: str
) -> tuple[HandView, dict[str, str]]:
    """Deal the next hand

    Any seated player may deal, and so may a tournament's host. Computer players act within this
    request, as they do after an action. A sandbox's host may script the button, stacks and cards.
    """
    script, number = body["script"], body["number"]
    outcome = change(caller, table_id, lambda table: table.deal(caller.me.id, script, number))
    hand = show_hand(caller, outcome)
    return hand, {"Location": url_for(".get_hand", table_id=table_id, hand=hand.number)}


@blp.get(f"{TABLE}/hands")
@token_optional
@blp.arguments(GamePageQuery, location="query")
@long_read
@drawn(draw_hands)
@blp.response(200, schemas.HandPage)
@paginated
def list_hands(caller: Caller, query: dict[str, Any], table_id: str) -> Rows:
    """List a table's hands

    Newest first, beginning with the current one. A page of very long hands may stop short of its
    `limit`.
    """
    saved = read(caller, table_id, query.get("invite"))
    before, count = newest_page(query)
    newest_first = range(min(saved.table.hands_dealt, before - 1), 0, -1)[:count]
    actions = 0
    for hand in replays.hands(service().database, saved, caller.viewer, newest_first):
        yield hand.number, hand
        if (actions := actions + hand.turn) >= MAX_ACTIONS_IN_A_PAGE and hand.number > 1:
            yield from repeat((hand.number, None))  # the rest of the page stays empty


@blp.get(HAND)
@token_optional
@blp.arguments(schemas.HandQuery, location="query")
@drawn(draw_hand)
@blp.response(200, schemas.Hand)
@conditional
def get_hand(caller: Caller, query: dict[str, Any], table_id: str, hand: int | None) -> HandView:
    """See a hand

    With `turn`, you get the hand as it stood then, without later cards or `legal_actions`.
    """
    saved = read(caller, table_id, query.get("invite"))
    return read_hand(caller, saved, hand, query.get("turn"))


@blp.post(f"{HAND}/shows")
@token_required
@blp.arguments(schemas.ShowRequest)
@idempotent
@drawn(draw_hand)
@blp.response(200, schemas.Hand)
@refuses(*CHANGING, "hand_in_progress", "too_late_to_show")
def show_cards(caller: Caller, body: dict[str, Any], table_id: str, hand: int | None) -> HandView:
    """Show your cards

    Show one or both, after their hand ends and before the next one does. Put the hand's number in
    the path, since `current` may already be the next hand.
    """
    me, cards = caller.me.id, body.get("cards", ())
    outcome = change(caller, table_id, lambda table: table.show(me, cards, hand))
    return show_hand(caller, outcome, outcome.game.find_hand(hand))
