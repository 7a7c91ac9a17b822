"""Who is asking, and whether they may ask so often."""

from ipaddress import IPv6Address, IPv6Network
from typing import Literal, TypeAlias, cast

from flask import g, request

from api.errors import Unauthenticated
from api.http import auth
from api.play.service import service
from api.store.players import Account

# "or key" is optional, and also takes a stream key. "unmetered" routes have no rate limit either.
Token: TypeAlias = Literal["required", "optional", "or key", "none", "unmetered"]


def admit(token: Token) -> None:
    if token == "unmetered":
        return
    try:
        g.account = None if token == "none" else _identify(token)
    except Unauthenticated:
        service().anonymous_rate.count(address(), is_local())
        raise
    if g.account:
        service().player_rate.count(g.account.id, is_local())
    else:
        service().anonymous_rate.count(address(), is_local())


def account() -> Account | None:
    return cast(Account | None, g.account)


def me() -> Account:
    """On a route that requires a token."""
    return cast(Account, g.account)


def viewer() -> str | None:
    return g.account.id if g.account else None


def address() -> str:
    """An IPv6 user has a whole /64 to choose from, so that is what counts as one address."""
    remote = request.remote_addr or ""
    if remote.count(":") < 2:
        return remote.partition(":")[0]  # some proxies add the port
    try:
        ip = IPv6Address(remote.removeprefix("[").partition("]")[0])
    except ValueError:
        return remote
    return str(ip.ipv4_mapped or IPv6Network((int(ip), 64), strict=False))


def is_local() -> bool:
    """From this machine, and not passed on by a proxy that runs on it."""
    proxied = "HTTP_X_FORWARDED_FOR" in request.environ or "HTTP_FORWARDED" in request.environ
    remote = request.remote_addr or ""
    return not proxied and (remote == "::1" or remote.startswith("127."))


def _identify(token: Token) -> Account | None:
    database = service().database
    if token == "or key" and "key" in request.args:
        table_id = (request.view_args or {})["table_id"]
        return auth.from_stream_key(database, request.args["key"], table_id)
    header = request.environ.get("HTTP_AUTHORIZATION", "")
    return auth.from_header(database, header) if header or token == "required" else None
