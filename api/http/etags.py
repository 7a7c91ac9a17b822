"""ETags, so that a client that polls gets a 304 while nothing has changed."""

import hashlib
from collections import OrderedDict
from functools import wraps
from importlib.metadata import version
from typing import Any

import msgspec
from flask import Response, abort, after_this_request, g, request

from api.http.caller import Caller
from api.http.routes import View, doc

_RELEASE = version("holdem-api")
_LAST_TAGS = OrderedDict[str, str]()  # see `check_version`
_MAX_TAGS = 4096


def conditional(view: View) -> View:
    """Gives the reply an ETag, and ends with a 304 if If-None-Match has that tag.

    The tag hashes only what the caller may see. A revision would also tell of a secret intent.
    """

    @doc(conditional=True)
    @wraps(view)
    def unless_unchanged(caller: Caller, *arguments: Any, **path: Any) -> Any:
        shown = view(caller, *arguments, **path)
        etag = _hash(caller, shown)
        if "version" in g:
            _LAST_TAGS[g.version] = etag
            if len(_LAST_TAGS) > _MAX_TAGS:
                _LAST_TAGS.popitem(last=False)
        _tag_reply(caller, etag)
        return shown

    return unless_unchanged


def check_version(caller: Caller, version: object) -> None:
    """Lets a `@conditional` view end early, if nothing has been stored since it made its tag."""
    g.version = _hash(caller, version)
    etag = _LAST_TAGS.get(g.version)
    if etag and request.if_none_match.contains_weak(etag):
        _tag_reply(caller, etag)


def _hash(caller: Caller, source: object) -> str:
    whose = caller.account and caller.account.token_hash
    asked = request.full_path, request.headers.get("Accept")  # text and CSV have tags of their own
    made_from = msgspec.json.encode([_RELEASE, asked, whose, source])
    return hashlib.sha256(made_from).hexdigest()[:32]


def _tag_reply(caller: Caller, etag: str) -> None:
    @after_this_request
    def tag(response: Response) -> Response:
        if response.status_code in (200, 304):
            response.set_etag(etag)
            if not caller.account:  # a spectator sees no hidden card, so a browser may keep it
                response.headers["Cache-Control"] = "private, no-cache"
                response.vary.add("Accept")
        return response

    if request.if_none_match.contains_weak(etag):  # a proxy that compresses makes a tag weak
        abort(Response(status=304))
