from typing import Any

from api.http import table_access, tournament_access
from api.http.caller import Caller, count_once, limits, service
from api.http.lists import Rows, long_read, newest_page, paginated
from api.http.routes import Blueprint, drawn, idempotent, refuses, token_optional, token_required
from api.play import permissions, replays
from api.resources.paths import TABLE, TOURNAMENT
from api.schemas.events import MessagePage, MessagePostedEvent
from api.schemas.pages import GamePageQuery
from api.schemas.tables import MessageRequest
from api.schemas.tournament_events import TournamentMessagePage, TournamentMessagePostedEvent
from api.store import event_log, tournaments
from api.text.lists import draw_message, draw_messages
from holdem.events import BaseEvent
from holdem.table.dealer import Dealer
from holdem.tournament.director import Director

blp = Blueprint("Chat", __name__, description="Messages also arrive among a game's events.")


@blp.post(f"{TABLE}/messages")
@token_required
@blp.arguments(MessageRequest)
@idempotent
@drawn(draw_message)
@blp.response(201, MessagePostedEvent)
@refuses(*table_access.CHANGING, "chat_off")
def post_message(caller: Caller, body: dict[str, Any], table_id: str) -> BaseEvent:
    """Say something

    For seated players. Whoever may see the table can read it, as a `message_posted` event.
    """

    def say(table: Dealer) -> None:
        table.say(caller.me.id, body["text"])
        count_once(limits().messages, caller.me.id)

    outcome = table_access.change(caller, table_id, say)
    return replays.last_event(service().database, outcome.game)


@blp.get(f"{TABLE}/messages")
@token_optional
@blp.arguments(GamePageQuery, location="query")
@long_read
@drawn(draw_messages)
@blp.response(200, MessagePage)
@paginated
def list_messages(caller: Caller, query: dict[str, Any], table_id: str) -> Rows:
    """Read a table's chat

    Newest first.
    """
    saved = table_access.read(caller, table_id, query.get("invite"))
    with service().database.read() as connection:
        found = event_log.messages(connection, saved, *newest_page(query))
    return ((message.id, message) for message in found)


@blp.post(f"{TOURNAMENT}/messages")
@token_required
@blp.arguments(MessageRequest)
@idempotent
@drawn(draw_message)
@blp.response(201, TournamentMessagePostedEvent)
@refuses(*tournament_access.CHANGING, "chat_off")
def post_tournament_message(caller: Caller, body: dict[str, Any], tournament_id: str) -> BaseEvent:
    """Say something to a whole tournament

    For its host and entrants, from before the start until the end. Whoever may see it can read it.
    """

    def say(director: Director) -> None:
        director.say(caller.me.id, caller.me.name, body["text"])
        count_once(limits().messages, caller.me.id)

    event_id = tournament_access.change(caller, tournament_id, say).last_event_id
    with service().database.read() as connection:
        saved = permissions.find_tournament(connection, tournament_id)
        return tournaments.events_after(connection, saved, event_id - 1, limit=1)[0]


@blp.get(f"{TOURNAMENT}/messages")
@token_optional
@blp.arguments(GamePageQuery, location="query")
@long_read
@drawn(draw_messages)
@blp.response(200, TournamentMessagePage)
@paginated
def list_tournament_messages(caller: Caller, query: dict[str, Any], tournament_id: str) -> Rows:
    """Read a tournament's chat

    Newest first. Each of its tables has a chat of its own.
    """
    saved = tournament_access.read(caller, tournament_id, query.get("invite"))
    with service().database.read() as connection:
        found = tournaments.messages(connection, saved, *newest_page(query))
    return ((message.id, message) for message in found)
