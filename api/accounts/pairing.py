"""A code that a person reads off one device and types into another, which then gets a token.

It has 60 random bits. A million guesses a second for its five minutes would hit it about once in
four billion tries, so wrong guesses need lock nobody out: a stranger could use that against them.
"""

import re
import secrets
from datetime import datetime, timedelta
from textwrap import wrap
from typing import NamedTuple

from api.accounts import credentials
from api.accounts.credentials import Issued
from api.errors import TokenEnded, Unauthenticated, WrongPairingCode
from api.store.accounts import tokens
from api.store.accounts.players import Account
from api.store.database import Database
from api.wall_clock import now

LASTS = timedelta(minutes=5)

# Crockford's base 32 leaves out the letters that look like digits, and reads them as the digits.
_ALPHABET, _LOOK_ALIKES = "0123456789ABCDEFGHJKMNPQRSTVWXYZ", str.maketrans("OIL", "011")
_LENGTH = 12


class Pairing(NamedTuple):
    code: str
    expires_at: datetime


def offer(database: Database, account: Account) -> Pairing:
    """A new code replaces this token's earlier one, and ends with the token."""
    code, until = "".join(secrets.choice(_ALPHABET) for _ in range(_LENGTH)), now() + LASTS
    with database.write() as connection:
        credentials.require_room(connection, account)
        if not tokens.set_pairing_code(connection, account, tokens.hashed(code), until):
            raise TokenEnded
    return Pairing("-".join(wrap(code, 4)), until)


def redeem(database: Database, typed: str, name: str) -> tuple[Account, Issued]:
    """The account that offered the code, and a new token of its player's."""
    code_hash = tokens.hashed(re.sub("[ -]", "", typed).upper().translate(_LOOK_ALIKES))
    try:
        with database.read() as connection:  # so that a wrong guess never takes the write lock
            account = tokens.by_code(connection, code_hash, now())
        if account is None:
            raise WrongPairingCode
        with database.write() as connection:
            credentials.require_room(connection, account)
            if not tokens.spend_code(connection, code_hash):
                raise WrongPairingCode
            return account, credentials.issue(connection, account.id, name)
    except Unauthenticated:  # the token that asked for the code has ended
        raise WrongPairingCode from None
