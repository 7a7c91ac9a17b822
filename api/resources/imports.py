from contextlib import suppress
from functools import partial
from typing import Any

from flask import url_for

from api.http import uploads
from api.http.caller import Caller, service
from api.http.lists import Rows, long_read, newest_page, paginated
from api.http.routes import Blueprint, drawn, idempotent, refuses, token_required
from api.http.slow_requests import count_stream
from api.play import idempotency
from api.resources.paths import LOCATION
from api.schemas import imports as schemas
from api.schemas.pages import PageQuery
from api.store.study import imports
from api.store.study.imports import Import
from api.text.study import draw_import, draw_imports
from holdem.errors import NotFound, Refusal

blp = Blueprint("Imports", __name__, description="Hands that you played elsewhere, from files.")


@blp.post("/v1/me/imports")
@token_required
@blp.arguments(schemas.ImportQuery, location="query")
@blp.doc(requestBody=schemas.FILE)
@idempotent
@drawn(draw_import)
@blp.response(201, schemas.Import, headers=LOCATION)
@refuses("import_limit", "not_found")
def import_hands(caller: Caller, query: dict[str, Any]) -> tuple[Import, dict[str, str]]:
    """Import a file of hands

    PokerStars or GGPoker text, Poker Now's CSV log, PHH, or a zip of these, up to 50 MB unpacked.
    The reply waits two seconds at most: follow it while `status` is `reading`. A hand is counted
    once however often it is sent, and only you can see it. A repeat by Idempotency-Key gets the
    import as it now stands.
    """
    release = count_stream(caller)
    try:
        upload = uploads.receive(query.get("hero"))
        if claim := caller.claim:
            claim.fingerprint = uploads.fingerprint(upload)
        try:
            import_id = service().importing.start(caller.me.id, upload, claim)
        except Refusal as refusal:
            import_id = idempotency.find(service().database, claim, refusal).decode()
    finally:
        release()
    return _find(caller, import_id), {"Location": url_for(".get_import", import_id=import_id)}


@blp.get("/v1/me/imports")
@token_required
@blp.arguments(PageQuery, location="query")
@long_read
@drawn(draw_imports)
@blp.response(200, schemas.ImportPage)
@paginated
def list_imports(caller: Caller, query: dict[str, Any]) -> Rows:
    """List your imports

    Newest first.
    """
    with service().database.read() as connection:
        found = imports.newest(connection, caller.me.id, *newest_page(query))
    return ((each.key, each) for each in found)


@blp.get("/v1/me/imports/<import_id>")
@token_required
@long_read
@drawn(draw_import)
@blp.response(200, schemas.Import)
def get_import(caller: Caller, import_id: str) -> Import:
    """Follow an import"""
    return _find(caller, import_id)


@blp.delete("/v1/me/imports/<import_id>")
@token_required
@idempotent
@blp.response(204)
def delete_import(caller: Caller, import_id: str) -> None:
    """Undo an import

    Its hands leave your results, except those that another of your imports also has.
    """
    find = partial(imports.find, player_id=caller.me.id, import_id=import_id)
    idempotency.once(service().database, caller.claim, find)
    with suppress(NotFound):  # for a repeat too: the first may have been cut off
        service().importing.delete(caller.me.id, import_id)


def _find(caller: Caller, import_id: str) -> Import:
    with service().database.read() as connection:
        return imports.find(connection, caller.me.id, import_id)
