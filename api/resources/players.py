from types import SimpleNamespace
from typing import Any

from flask import Response

from api.accounts import credentials, deletion, own_hands, seats
from api.http.caller import Caller, is_fuzzer, is_local, limits, service, show_player
from api.http.etags import conditional
from api.http.lists import Rows, long_read, newest_page, paginated
from api.http.routes import Blueprint, drawn, idempotent, no_token, refuses, token_required
from api.http.slow_requests import FILE_OF_HANDS, download
from api.http.table_access import show
from api.play import idempotency
from api.schemas import players as schemas
from api.schemas.tables import MyTablesQuery, TablePage
from api.store import tables
from api.store.accounts import players
from api.store.study.hands import Selection
from api.text.lists import draw_fields, draw_tables
from holdem.errors import Forbidden
from holdem.formats import FORMATS

blp = Blueprint("Players", __name__, description="A player is a name and a bearer token.")


@blp.post("/v1/players")
@no_token
@blp.arguments(schemas.PlayerRequest)
@blp.response(201, schemas.NewPlayer)
@refuses("signup_closed", "wrong_signup_code")
def create_player(caller: Caller, body: dict[str, Any]) -> SimpleNamespace:
    """Become a player

    Keep the token: it is shown only here, and it is your way back to your seats. A server's
    operator may close sign-up, or ask for a `code`.
    """
    limits().new_players.count(caller.address, is_local())
    credentials.require_right_to_sign_up(service().settings, body.get("code"))
    player_id, token = credentials.register(service().database, body["name"])
    return SimpleNamespace(id=player_id, name=body["name"], token=token)


@blp.get("/v1/me")
@token_required
@drawn(draw_fields)
@blp.response(200, schemas.Player)
def get_me(caller: Caller) -> SimpleNamespace:
    """See who you are"""
    return show_player(caller, caller.me)


@blp.patch("/v1/me")
@token_required
@blp.arguments(schemas.PlayerChangeRequest)
@idempotent
@drawn(draw_fields)
@blp.response(200, schemas.Player)
def change_me(caller: Caller, body: dict[str, Any]) -> SimpleNamespace:
    """Change your name

    It changes at once at your open tables and in your tournaments. Hands that have been dealt, and
    messages, keep the name that they had.
    """
    me = caller.me._replace(name=body["name"])
    limits().renames.count(me.id, is_local())
    idempotency.once(
        service().database, caller.claim, lambda it: players.rename(it, me.id, me.name)
    )
    seats.show_name(service().commands, me.id)  # for a repeat too: the first may have been cut off
    return show_player(caller, me)


@blp.delete("/v1/me")
@token_required
@blp.arguments(schemas.DeletionQuery, location="query")
@blp.response(204)
@refuses("forbidden")
def delete_me(caller: Caller, query: dict[str, Any]) -> None:
    """Delete yourself, for good

    You leave your games and clubs, and all your tokens end. Everywhere, your name becomes
    `Deleted player` and your messages `(deleted)`. Your cards, bets and results in clubs stay,
    under your `player_id`. It finishes even if the request is cut off. A repeat gets 401.
    """
    if query.get("confirm", None if is_fuzzer() else caller.me.id) != caller.me.id:
        raise Forbidden("To delete yourself, send your `id` as `confirm`.")
    deletion.delete(service().commands, caller.me.id)


@blp.get("/v1/me/export")
@token_required
@blp.arguments(schemas.ExportQuery, location="query")
@long_read
@blp.response(200, **FILE_OF_HANDS)
def export_my_hands(caller: Caller, query: dict[str, Any]) -> Response:
    """Export all your hands

    Every complete hand that you were dealt into, as you may see it, as PHH or as PokerStars text.
    It comes a table at a time, in the order that you first sat at them, and then your imported
    hands, with their amounts as whole chips. Your results in clubs are at `GET /v1/me/results`.
    """
    form = FORMATS[query["format"]]
    texts = own_hands.texts(service().database, caller.me, form, Selection.of(caller.me.id, query))
    return download(caller, texts, f"holdem-{caller.me.id}.{form.extension}")


@blp.get("/v1/me/tables")
@token_required
@blp.arguments(MyTablesQuery, location="query")
@long_read
@drawn(draw_tables)
@blp.response(200, TablePage)
@conditional
@paginated
def list_my_tables(caller: Caller, query: dict[str, Any]) -> Rows:
    """List your tables

    The tables where you sit or sat, most recently joined first.
    """
    with service().database.read() as connection:
        found = tables.of_player(connection, caller.me.id, query, *newest_page(query))
    return ((place, game and show(caller, game)) for place, game in found)
