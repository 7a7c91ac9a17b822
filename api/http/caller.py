"""Identifies the caller by their token or stream key, and counts them against a rate limit."""

import hmac
import re
from collections.abc import Callable
from dataclasses import dataclass
from ipaddress import IPv6Address, IPv6Network
from types import SimpleNamespace
from typing import cast

from flask import current_app, g, request

from api.errors import NoToken, TokenEnded, Unauthenticated
from api.http.limits import Limits, RateLimit
from api.service import Service
from api.store.accounts import tokens
from api.store.accounts.players import Account
from api.store.receipts import Claim
from holdem.randomness import ID_PATTERN

MY_GAMES = "my games"  # in place of a game's id, in the key of the stream of them all


@dataclass(slots=True)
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
        """The key of their rate limits: their player's id, or else their address."""
        return self.account.id if self.account else self.address

    @property
    def me(self) -> Account:
        """For a route that requires a token."""
        assert self.account is not None
        return self.account


def service() -> Service:
    return cast(Service, current_app.extensions["holdem"])


def limits() -> Limits:
    return cast(Limits, current_app.extensions["limits"])


def authenticate(identify: Callable[[], Account | None]) -> Caller:
    """Count the request against its player's rate or, with no valid token, its address's."""
    try:
        account = identify()
    except Unauthenticated:
        limits().anonymous_rate.count(address(), is_local())
        raise
    if account:
        g.player_id = account.id  # for the log
        service().token_uses.note(account.token_id)
        limits().player_rate.count(account.id, is_local())
    else:
        limits().anonymous_rate.count(address(), is_local())
    return Caller(account, address(), request.script_root)


def count_once(rate: RateLimit, identity: str, times: int = 1) -> None:
    """Count once for the request, though its command is retried whenever it meets a lock."""
    if not g.get("is_counted"):
        rate.count(identity, is_local(), times)
        g.is_counted = True


def sent_token() -> str:
    header: str = request.environ.get("HTTP_AUTHORIZATION", "")
    scheme, _, token = header.strip().partition(" ")
    if scheme.lower() != "bearer" or not token:
        raise NoToken
    return token.strip()


def by_token() -> Account:
    token = sent_token()
    if account := service().token_lookup.account_of(tokens.hashed(token)):
        return account
    if re.fullmatch(r"holdem_[\w-]{43}", token):
        raise TokenEnded
    raise Unauthenticated(
        "This is not a token. Send one `token` from POST /v1/players, whole and without quotes."
    )


def by_token_if_sent() -> Account | None:
    return by_token() if request.environ.get("HTTP_AUTHORIZATION") else None


def by_stream_key() -> Account | None:
    """An EventSource can send no header, so a read-only key in the URL stands in for the token."""
    if (key := request.args.get("key")) is None:
        return by_token_if_sent()
    (game_id,) = (request.view_args or {}).values() or [MY_GAMES]  # a table's or a tournament's
    account = None
    if key.isascii() and (token_id := ID_PATTERN.match(key)):
        with service().database.read() as connection:
            account = tokens.by_id(connection, token_id[0])
    if account is None or not hmac.compare_digest(key, stream_key(account, game_id)):
        raise Unauthenticated("This stream key is not valid. Read its `stream_url` again.")
    return account


def by_own_stream_key() -> Account:
    return by_stream_key() or by_token()


def stream_url(caller: Caller, collection: str, game_id: str) -> str:
    return f"{caller.root}/v1/{collection}/{game_id}/stream?key={stream_key(caller.me, game_id)}"


def show_player(caller: Caller, account: Account) -> SimpleNamespace:
    """Show this only to the player, since it has the key to the stream of their games."""
    url = f"{caller.root}/v1/me/stream?key={stream_key(account, MY_GAMES)}"
    return SimpleNamespace(id=account.id, name=account.name, stream_url=url)


def stream_key(account: Account, game_id: str) -> str:
    """Derived and never stored, so it dies with the token and opens no other stream."""
    proof = hmac.digest(account.token_hash, game_id.encode(errors="replace"), "sha256")
    return account.token_id + proof[:16].hex()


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


def is_fuzzer() -> bool:
    """Schemathesis calls every route, and a contract has no way to tell it to spare one."""
    return "X-Schemathesis-TestCaseId" in request.headers


def is_local() -> bool:
    """From this machine, and not passed on by a proxy that runs on it."""
    proxied = "HTTP_X_FORWARDED_FOR" in request.environ or "HTTP_FORWARDED" in request.environ
    remote = request.remote_addr or ""
    return not proxied and (remote == "::1" or remote.startswith("127."))
