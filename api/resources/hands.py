from typing import Any

from api.contract.links import AFTER_A_MOVE, IN_A_HAND
from api.http.blueprint import Blueprint
from api.http.caller import Caller
from api.http.context import service
from api.http.paths import HAND, TABLE
from api.http.replies import Answer
from api.http.table_access import (
    CHANGING,
    READING,
    change,
    hand_of,
    read,
    read_hand,
    with_hand,
)
from api.play import replays
from api.schemas import hands as schemas
from api.schemas.pages import Page, TablePageQuery, newest_before
from api.server.event_loop import paced
from api.text.lists import draw_hands
from api.text.tables import draw_hand
from holdem import HandView

MOST_ACTIONS_IN_A_PAGE = 5000

blp = Blueprint("Hands", __name__, description="A hand is always shown as the caller may see it.")


@blp.operation(
    f"POST {TABLE}/hands",
    body=schemas.DealRequest,
    idempotent=True,
    status=201,
    reply=schemas.Hand,
    drawing=draw_hand,
    refusals=[
        *CHANGING,
        "stale_turn",
        "hand_in_progress",
        "table_paused",
        "table_waiting",
        "not_enough_players",
    ],
    headers=["Location"],
    links=AFTER_A_MOVE,
)
def deal_hand(caller: Caller, body: dict[str, Any], table_id: str) -> Answer:
    """Deal the next hand

    Anyone seated may, and so may a tournament's host. Computer players act at once, so the reply
    waits for a person or is already complete. Only an `expert` or a `shark` may be left `to_act`,
    as after an action. The host of a sandbox may script the button, stacks and cards.
    """
    script, number = body["script"], body["number"]
    outcome = change(caller, table_id, lambda table: table.deal(caller.me.id, script, number))
    return with_hand(caller, outcome, f"/v1/tables/{table_id}/hands/{hand_of(outcome)}")


@blp.operation(
    f"GET {TABLE}/hands",
    token="optional",
    query=TablePageQuery,
    long_read=True,
    reply=schemas.HandPage,
    drawing=draw_hands,
    refusals=READING,
    links=["firstHand", "moreHands"],
)
def list_hands(caller: Caller, query: dict[str, Any], table_id: str) -> Page:
    """List a table's hands

    Newest first, beginning with the current one. A page of very long hands may stop short of its
    `limit`.
    """
    saved = read(caller, table_id, query.get("invite"))
    last = min(saved.table.hands_dealt, newest_before(query) - 1)
    newest_first = range(last, 0, -1)[: query["limit"]]
    page: list[HandView] = []
    actions = 0
    for hand in paced(replays.hands(service().database, saved, caller.viewer, newest_first)):
        page.append(hand)
        if (actions := actions + hand.turn) >= MOST_ACTIONS_IN_A_PAGE:
            break
    return Page(page, str(page[-1].number) if page and page[-1].number > 1 else None)


@blp.operation(
    f"GET {HAND}",
    token="optional",
    query=schemas.HandQuery,
    reply=schemas.Hand,
    drawing=draw_hand,
    refusals=READING,
    links=IN_A_HAND,
)
def get_hand(caller: Caller, query: dict[str, Any], table_id: str, hand: int | None) -> HandView:
    """See a hand

    With `turn`, as it stood then: no later card shows, and a past turn has no `legal_actions`.
    """
    saved = read(caller, table_id, query.get("invite"))
    return read_hand(caller, saved, hand, query.get("turn"))


@blp.operation(
    f"POST {HAND}/shows",
    body=schemas.ShowRequest,
    idempotent=True,
    reply=schemas.Hand,
    drawing=draw_hand,
    refusals=[*CHANGING, "hand_in_progress", "too_late_to_show"],
    links=["hand"],
)
def show_cards(caller: Caller, body: dict[str, Any], table_id: str, hand: int | None) -> Answer:
    """Show your cards

    One or both, from the end of their hand until the end of the next. Name the hand by its number:
    `current` may be the next one by then.
    """
    me, cards = caller.me.id, body.get("cards", ())
    outcome = change(caller, table_id, lambda table: table.show(me, cards, hand))
    table = outcome.game
    shown = replays.hand_after_change(service().database, table, me, table.find_hand(hand))
    return Answer(shown, outcome.repeated)
