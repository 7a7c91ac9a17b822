from functools import cache
from typing import Any

from api.http.blueprint import Blueprint
from api.http.caller import Caller, is_local
from api.http.context import limits, service
from api.http.paths import TABLE
from api.http.replies import Answer
from api.http.table_access import CHANGING, change
from api.play import replays
from api.schemas.events import MessagePostedEvent
from api.schemas.tables import MessageRequest
from api.text.lists import draw_message
from holdem.table.dealer import Dealer

blp = Blueprint("Chat", __name__, description="Messages arrive among a table's events.")


@blp.operation(
    f"POST {TABLE}/messages",
    body=MessageRequest,
    idempotent=True,
    status=201,
    reply=MessagePostedEvent,
    drawing=draw_message,
    refusals=[*CHANGING, "chat_off"],
)
def post_message(caller: Caller, body: dict[str, Any], table_id: str) -> Answer:
    """Say something

    For those who are seated. Whoever may see the table can read it, as a `message_posted` event.
    """

    @cache  # since a command may be run again
    def count() -> None:
        limits().messages.count(caller.me.id, is_local())

    def say(table: Dealer) -> None:
        table.say(caller.me.id, body["text"])
        count()

    outcome = change(caller, table_id, say)
    return Answer(replays.last_event(service().database, outcome.game), outcome.repeated)
