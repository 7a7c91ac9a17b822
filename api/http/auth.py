"""Bearer tokens, and the read-only keys that stand in for them in a stream's URL."""

import hashlib
import hmac
import re
import secrets
from base64 import urlsafe_b64encode

from api.errors import IdempotencyKeyReused, Unauthenticated
from api.play import repeats
from api.store import players, receipts
from api.store.database import Database
from api.store.players import Account
from api.store.receipts import Claim
from api.wall_clock import now
from holdem.chance import ID_PATTERN, new_id

_UNKNOWN_TOKEN = "This token is unknown or has been replaced. Get one from POST /v1/players."
_NOT_A_TOKEN = (
    "This is not a token. Send one `token` from POST /v1/players, whole and without quotes."
)


class NoToken(Unauthenticated):
    """The request has no bearer token at all, as against one that is wrong."""


def challenge(refusal: Unauthenticated) -> str:
    """WWW-Authenticate, as RFC 6750 has it: only a token that was sent can be in error."""
    if isinstance(refusal, NoToken):
        return 'Bearer realm="holdem"'
    words = re.sub(r'[^ -~]|["\\]', "", str(refusal))  # the RFC allows no escapes
    return f'Bearer realm="holdem", error="invalid_token", error_description="{words}"'


def register(database: Database, name: str) -> tuple[Account, str]:
    token = _token(secrets.token_bytes(32))
    account = Account(new_id(), name, _hash(token))
    with database.write() as connection:
        players.add(connection, account, now())
    return account, token


def renew_token(
    database: Database, account: Account, authorization: str, claim: Claim | None
) -> tuple[str, bool]:
    """A new token, and whether this request had it before.

    The old one works until the new one is used, so a lost reply locks nobody out. The new one is
    made from the old and a random salt: a receipt can keep the salt, and give no token away.
    """
    salt = secrets.token_bytes(32)
    try:
        with database.write() as connection:
            if claim:
                receipts.add(connection, claim, salt, now())
            token = _next_token(authorization, salt)
            if not players.offer_token(connection, account, _hash(token)):
                raise Unauthenticated(_UNKNOWN_TOKEN)
        return token, False
    except IdempotencyKeyReused as refusal:
        token = _next_token(authorization, repeats.find(database, claim, refusal))
        with database.read() as connection:
            if players.by_token(connection, _hash(token)) is None:  # a later one has replaced it
                raise
        return token, True


def from_header(database: Database, authorization: str) -> Account:
    scheme, _, token = authorization.strip().partition(" ")
    if scheme.lower() != "bearer" or not token:
        raise NoToken(
            "Send the header `Authorization: Bearer TOKEN`, with a token from POST /v1/players."
        )
    token_hash = _hash(token.strip())
    with database.read() as connection:
        account = players.by_token(connection, token_hash)
    if account and account.token_hash != token_hash:
        with database.write() as connection:
            players.adopt_token(connection, token_hash)
            account = players.by_token(connection, token_hash)
    if account is None:
        raise Unauthenticated(_UNKNOWN_TOKEN if looks_like_token(token.strip()) else _NOT_A_TOKEN)
    return account


def stream_key(account: Account, game_id: str) -> str:
    """Derived and never stored, so it dies with the token and opens no other stream."""
    proof = hmac.digest(account.token_hash, game_id.encode(errors="replace"), "sha256")
    return account.id + proof[:16].hex()


def from_stream_key(database: Database, key: str, game_id: str) -> Account:
    account = None
    if key.isascii() and (player_id := ID_PATTERN.match(key)):
        with database.read() as connection:
            account = players.by_id(connection, player_id[0])
    if account is None or not hmac.compare_digest(key, stream_key(account, game_id)):
        raise Unauthenticated("This stream key is not valid. Read `you.stream_url` again.")
    return account


def looks_like_token(text: str) -> bool:
    return bool(re.fullmatch(r"holdem_[\w-]{43}", text))


def _token(secret: bytes) -> str:
    # The prefix keeps a shell from taking it for a flag, and lets secret scanners find it.
    return "holdem_" + urlsafe_b64encode(secret).decode().rstrip("=")


def _next_token(authorization: str, salt: bytes) -> str:
    return _token(hmac.digest(salt, authorization.split()[-1].encode(), "sha256"))


def _hash(token: str) -> bytes:
    # 256 random bits can't be guessed, so a slow hash would add nothing.
    return hashlib.sha256(token.encode(errors="replace")).digest()
