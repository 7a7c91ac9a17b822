from functools import cache
from typing import Any

from api.http.caller import Caller, is_local, limits, service
from api.http.routes import (
    TABLE,
    Blueprint,
    drawn,
    idempotent,
    refuses,
    token_required,
)
from api.http.table_access import CHANGING, change
from api.play import replays
from api.schemas.events import MessagePostedEvent
from api.schemas.tables import MessageRequest
from api.text.lists import draw_message
from holdem.table.dealer import Dealer
from holdem.table.events import Event

blp = Blueprint("Chat", __name__, description="Messages arrive among a table's events.")


@blp.post(f"{TABLE}/messages")
@token_required
@blp.arguments(MessageRequest)
@idempotent
@drawn(draw_message)
@blp.response(201, MessagePostedEvent)
@refuses(*CHANGING, "chat_off")
def post_message(caller: Caller, body: dict[str, Any], table_id: str) -> Event:
    """Say something

    For seated players. Whoever may see the table can read it, as a `message_posted` event.
    """

    @cache  # since a command may be run again
    def count() -> None:
        limits().messages.count(caller.me.id, is_local())

    def say(table: Dealer) -> None:
        table.say(caller.me.id, body["text"])
        count()

    outcome = change(caller, table_id, say)
    return replays.last_event(service().database, outcome.game)
