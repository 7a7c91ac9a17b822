from types import SimpleNamespace
from typing import Any

from api.accounts import credentials, pairing
from api.http.caller import Caller, is_fuzzer, sent_token, service, show_player
from api.http.routes import Blueprint, drawn, idempotent, no_token, refuses, token_required
from api.schemas import players as schemas
from api.schemas.pages import Page
from api.store.accounts import tokens
from api.text.lists import draw_pairing, draw_tokens
from holdem.errors import Forbidden

blp = Blueprint(
    "Tokens", __name__, description="A token for each device or program, all for the same player."
)


@blp.post("/v1/me/tokens")
@token_required
@blp.arguments(schemas.TokenRequest)
@idempotent
@blp.response(201, schemas.NewToken)
@refuses("too_many_tokens")
def create_token(caller: Caller, body: dict[str, Any]) -> credentials.Issued:
    """Get another token

    It has the same rights as this one, and works even after this one is revoked.
    """
    database = service().database
    return credentials.add_token(database, caller.me, sent_token(), body["name"], caller.claim)


@blp.post("/v1/me/token")
@token_required
@blp.arguments(schemas.EmptyRequest)
@idempotent
@blp.response(200, schemas.Token)
def renew_token(caller: Caller, body: dict[str, Any]) -> credentials.Issued:
    """Replace this token

    The old token, and the stream keys that came with it, work until the new one is first used.
    It keeps its `id` and `name`, and your other tokens are left alone.
    """
    return credentials.renew_token(service().database, caller.me, sent_token(), caller.claim)


@blp.get("/v1/me/tokens")
@token_required
@drawn(draw_tokens)
@blp.response(200, schemas.TokenList)
def list_tokens(caller: Caller) -> Page:
    """List your tokens

    The oldest first. They all fit on one page.
    """
    with service().database.read() as connection:
        stored = tokens.of_player(connection, caller.me.id)
    found = map(service().token_uses.with_latest_use, stored)
    own = caller.me.token_id
    return Page([SimpleNamespace(**each._asdict(), current=each.id == own) for each in found])


@blp.delete("/v1/me/tokens/<token_id>")
@token_required
@idempotent
@blp.response(204)
@refuses("forbidden")
def revoke_token(caller: Caller, token_id: str) -> None:
    """Revoke a token

    Its stream keys, open streams and pairing code stop working too. You may
    revoke the one that you are using. If that is your last, only the operator can give you another.
    """
    if token_id == caller.me.token_id and is_fuzzer():
        raise Forbidden("Schemathesis may not revoke the token that it runs with.")
    credentials.revoke(service().database, caller.me, token_id, caller.claim)


@blp.post("/v1/me/pairings")
@token_required
@blp.arguments(schemas.EmptyRequest)
@drawn(draw_pairing)
@blp.response(201, schemas.Pairing)
@refuses("too_many_tokens")
def create_pairing(caller: Caller, body: dict[str, Any]) -> pairing.Pairing:
    """Get a code to pair another device

    The other device sends it to `POST /v1/tokens`. It works once, within five minutes. Asking again
    replaces it, so this takes no `Idempotency-Key`.
    """
    return pairing.offer(service().database, caller.me)


@blp.post("/v1/tokens")
@no_token
@blp.arguments(schemas.PairingRequest)
@blp.response(201, schemas.PairedToken)
@refuses("wrong_pairing_code", "too_many_tokens")
def pair_device(caller: Caller, body: dict[str, Any]) -> SimpleNamespace:
    """Trade a pairing code for a token

    The new token belongs to the player who asked for the code.
    """
    account, issued = pairing.redeem(service().database, body["code"], body["name"])
    paired = account._replace(token_id=issued.id, token_hash=tokens.hashed(issued.token))
    return SimpleNamespace(id=issued.id, token=issued.token, player=show_player(caller, paired))
