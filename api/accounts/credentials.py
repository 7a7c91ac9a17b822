"""Making tokens: for a new player, for another device, and in place of one that has leaked."""

import hmac
import secrets
from base64 import urlsafe_b64encode
from collections.abc import Callable
from typing import NamedTuple

from sqlalchemy import Connection

from api.errors import (
    Banned,
    IdempotencyKeyReused,
    SignupClosed,
    TokenEnded,
    TooManyTokens,
    WrongSignupCode,
)
from api.play import idempotency
from api.settings import Settings
from api.store import receipts
from api.store.accounts import players, tokens
from api.store.accounts.players import Account
from api.store.accounts.tokens import hashed
from api.store.database import Database
from api.store.receipts import Claim
from api.wall_clock import now
from holdem.errors import NotFound
from holdem.randomness import ID_PATTERN, new_id

MAX_TOKENS = 50  # of one player
SALT_BYTES = 32
FIRST_TOKEN, OPERATORS_TOKEN = "First token", "From the operator"


class Issued(NamedTuple):
    id: str
    token: str


def require_right_to_sign_up(settings: Settings, code: str | None) -> None:
    if settings.signup == "closed":
        raise SignupClosed("Sign-up is closed. Ask this server's operator for a token.")
    if settings.signup_code is None:
        return
    if code is None:
        raise WrongSignupCode("Sign-up here takes a `code`. Ask this server's operator for it.")
    if not hmac.compare_digest(hashed(code.strip()), hashed(settings.signup_code)):
        raise WrongSignupCode("This is not the sign-up code. Check it with the server's operator.")


def register(database: Database, name: str) -> tuple[str, str]:
    """A new player's id and token."""
    player_id = new_id()
    with database.write() as connection:
        players.add(connection, player_id, name, now())
        return player_id, issue(connection, player_id, FIRST_TOKEN).token


def issue(connection: Connection, player_id: str, name: str, token: str | None = None) -> Issued:
    issued = Issued(new_id(), token or _token(secrets.token_bytes(32)))
    tokens.add(connection, player_id, issued.id, name, hashed(issued.token), now())
    return issued


def from_operator(database: Database, player_id: str) -> Issued | None:
    """None if there is no such player. `MAX_TOKENS` doesn't apply: they may have lost them all."""
    with database.write() as connection:
        if not players.lock(connection, player_id):
            return None
        if players.is_banned(connection, player_id):
            raise Banned
        return issue(connection, player_id, OPERATORS_TOKEN)


def require_room(connection: Connection, account: Account) -> None:
    """Lock the player, and refuse if this token has ended or they have too many."""
    if not (players.lock(connection, account.id) and tokens.is_valid(connection, account)):
        raise TokenEnded
    if len(tokens.of_player(connection, account.id)) >= MAX_TOKENS:
        raise TooManyTokens(f"A player may have {MAX_TOKENS} tokens. Revoke one first.")


def add_token(
    database: Database, account: Account, sent: str, name: str, claim: Claim | None
) -> Issued:
    def store(connection: Connection, token: str) -> str:
        require_room(connection, account)
        return issue(connection, account.id, name, token).id

    return _derive(database, sent, claim, store)


def renew_token(database: Database, account: Account, sent: str, claim: Claim | None) -> Issued:
    """The old one works until the new one is used, so a lost reply locks nobody out."""

    def store(connection: Connection, token: str) -> str:
        if not tokens.set_next_hash(connection, account, hashed(token)):
            raise TokenEnded
        return account.token_id

    return _derive(database, sent, claim, store)


def revoke(database: Database, account: Account, token_id: str, claim: Claim | None) -> None:
    def change(connection: Connection) -> None:
        # This ends its streams, and the lock keeps it from making a token once this has answered.
        players.bump_revisions(connection, [account.id])
        if not (ID_PATTERN.fullmatch(token_id) and tokens.revoke(connection, account.id, token_id)):
            raise NotFound("You have no token with this id. GET /v1/me/tokens lists them.")

    idempotency.once(database, claim, change)


def _derive(
    database: Database, sent: str, claim: Claim | None, store: Callable[[Connection, str], str]
) -> Issued:
    """A token made from the one that was sent and a random salt.

    A receipt can keep the salt, and so answer a repeat, without giving a token away.
    """

    def token_from(salt: bytes) -> str:
        return _token(hmac.digest(salt, sent.encode(), "sha256"))

    salt = secrets.token_bytes(SALT_BYTES)
    try:
        with database.write() as connection:
            if claim:
                receipts.add(connection, claim, salt, now())
            return Issued(store(connection, token_from(salt)), token_from(salt))
    except IdempotencyKeyReused as refusal:
        token = token_from(idempotency.find(database, claim, refusal))
        with database.read() as connection:
            if not (account := tokens.by_hash(connection, hashed(token))):  # it has ended since
                raise
        return Issued(account.token_id, token)


def _token(secret: bytes) -> str:
    # The prefix keeps a shell from taking it for a flag, and lets secret scanners find it.
    return "holdem_" + urlsafe_b64encode(secret).decode().rstrip("=")
