from types import SimpleNamespace
from typing import Any

from api.accounts import credentials, pairing
from api.http.blueprint import Blueprint
from api.http.caller import Caller, sent_token
from api.http.context import service
from api.http.replies import Answer
from api.schemas import players as schemas
from api.schemas.pages import Page
from api.store.accounts import tokens
from api.text.lists import draw_pairing, draw_tokens

blp = Blueprint(
    "Tokens", __name__, description="A token for each device or program, all for the same player."
)


@blp.operation(
    "POST /v1/me/tokens",
    body=schemas.TokenRequest,
    idempotent=True,
    status=201,
    reply=schemas.NewToken,
    refusals=["too_many_tokens"],
    links=["revoke"],
)
def create_token(caller: Caller, body: dict[str, Any]) -> Answer:
    """Get another token

    It can do all that this one can, and outlives it. Keep one somewhere safe, as a spare.
    """
    database = service().database
    issued = credentials.add_token(database, caller.me, sent_token(), body["name"], caller.claim)
    return Answer(issued, issued.repeated)


@blp.operation("GET /v1/me/tokens", reply=schemas.TokenList, drawing=draw_tokens)
def list_tokens(caller: Caller) -> Page:
    """List your tokens

    The oldest first. They all fit on one page.
    """
    with service().database.read() as connection:
        stored = tokens.of_player(connection, caller.me.id)
    found = map(service().token_uses.brought_up_to_date, stored)
    own = caller.me.token_id
    return Page([SimpleNamespace(**each._asdict(), current=each.id == own) for each in found])


@blp.operation(
    "DELETE /v1/me/tokens/<token_id>", idempotent=True, status=204, refusals=["not_found"]
)
def revoke_token(caller: Caller, token_id: str) -> Answer:
    """Revoke a token

    Its stream keys, its open streams and any pairing code that it asked for end with it. You may
    revoke the one that you are using. If that is your last, only the operator can give you another.
    """
    return Answer(None, credentials.revoke(service().database, caller.me, token_id, caller.claim))


@blp.operation(
    "POST /v1/me/pairings",
    body=schemas.EmptyRequest,
    status=201,
    reply=schemas.Pairing,
    drawing=draw_pairing,
    refusals=["too_many_tokens"],
)
def create_pairing(caller: Caller, body: dict[str, Any]) -> pairing.Pairing:
    """Get a code to pair another device

    Type it there, for `POST /v1/tokens`. It works once, for five minutes. Asking again gives a new
    code in its place, so this takes no `Idempotency-Key`.
    """
    return pairing.offer(service().database, caller.me)


@blp.operation(
    "POST /v1/tokens",
    token="none",
    body=schemas.PairingRequest,
    status=201,
    reply=schemas.PairedToken,
    refusals=["wrong_pairing_code", "too_many_tokens"],
)
def pair_device(body: dict[str, Any]) -> SimpleNamespace:
    """Trade a pairing code for a token

    The token is this device's own, for the player who asked for the code.
    """
    account, issued = pairing.redeem(service().database, body["code"], body["name"])
    return SimpleNamespace(id=issued.id, token=issued.token, player=account)
