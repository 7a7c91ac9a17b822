"""Bearer tokens, and the read-only keys that stand in for them in a stream's URL."""

import hmac
import re

from api.accounts.credentials import hashed
from api.accounts.token_lookup import TokenLookup
from api.errors import TokenEnded, Unauthenticated
from api.store.accounts import tokens
from api.store.accounts.players import Account
from api.store.database import Database
from holdem.chance import ID_PATTERN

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


def bearer_token(authorization: str) -> str:
    scheme, _, token = authorization.strip().partition(" ")
    if scheme.lower() != "bearer" or not token:
        raise NoToken(
            "Send the header `Authorization: Bearer TOKEN`, with a token from POST /v1/players."
        )
    return token.strip()


def from_header(token_lookup: TokenLookup, authorization: str) -> Account:
    token = bearer_token(authorization)
    account = token_lookup.account_of(hashed(token))
    if account is None:
        raise TokenEnded if looks_like_token(token) else Unauthenticated(_NOT_A_TOKEN)
    return account


def stream_key(account: Account, game_id: str) -> str:
    """Derived and never stored, so it dies with the token and opens no other stream."""
    proof = hmac.digest(account.token_hash, game_id.encode(errors="replace"), "sha256")
    return account.token_id + proof[:16].hex()


def from_stream_key(database: Database, key: str, game_id: str) -> Account:
    account = None
    if key.isascii() and (token_id := ID_PATTERN.match(key)):
        with database.read() as connection:
            account = tokens.by_id(connection, token_id[0])
    if account is None or not hmac.compare_digest(key, stream_key(account, game_id)):
        raise Unauthenticated("This stream key is not valid. Read `you.stream_url` again.")
    return account


def looks_like_token(text: str) -> bool:
    return bool(re.fullmatch(r"holdem_[\w-]{43}", text))
