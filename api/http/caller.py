"""Who is asking, and whether they may ask so often."""

from dataclasses import dataclass
from ipaddress import IPv6Address, IPv6Network

from flask import g, request

from api.contract import Token
from api.errors import Unauthenticated
from api.http import auth
from api.http.context import limits, service
from api.store.accounts.players import Account
from api.store.receipts import Claim


@dataclass(frozen=True, slots=True)
class Caller:
    account: Account | None  # None for a spectator
    address: str
    root: str  # where the service is mounted, for the URLs that they are given
    claim: Claim | None = None  # on their request's Idempotency-Key

    @property
    def viewer(self) -> str | None:
        return self.account.id if self.account else None

    @property
    def identity(self) -> str:
        """What their limits are counted by."""
        return self.account.id if self.account else self.address

    @property
    def me(self) -> Account:
        """For a route that requires a token."""
        assert self.account is not None
        return self.account


def admit(token: Token) -> Account | None:
    if token == "unmetered":
        return None
    try:
        account = None if token == "none" else _identify(token)
    except Unauthenticated:
        limits().anonymous_rate.count(address(), is_local())
        raise
    if account:
        g.player_id = account.id  # for the log
        service().token_uses.note(account.token_id)
        limits().player_rate.count(account.id, is_local())
    else:
        limits().anonymous_rate.count(address(), is_local())
    return account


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


def sent_token() -> str:
    """That of a caller who was admitted by one."""
    return auth.bearer_token(request.headers["Authorization"])


def _identify(token: Token) -> Account | None:
    if token == "or key" and "key" in request.args:
        (game_id,) = (request.view_args or {}).values()  # a table's or a tournament's
        return auth.from_stream_key(service().database, request.args["key"], game_id)
    header = request.environ.get("HTTP_AUTHORIZATION", "")
    return (
        auth.from_header(service().token_lookup, header) if header or token == "required" else None
    )
