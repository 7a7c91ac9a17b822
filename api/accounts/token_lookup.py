"""Whose a token is, and when it was last used."""

import time
from contextlib import suppress
from datetime import datetime
from itertools import islice

import gevent

from api.play.batching import Batcher
from api.store.accounts import players, tokens
from api.store.accounts.players import Account
from api.store.accounts.tokens import Token
from api.store.database import OUTAGES, Database
from api.wall_clock import now

BATCH_SIZE = 100
LAST_TRY_SECONDS = 1  # a stop does not wait for a database that is away


class TokenLookup:
    """It asks the database each time, so that a revocation holds at once."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._lookups = Batcher(self._look_up, BATCH_SIZE)

    def account_of(self, token_hash: bytes) -> Account | None:
        """Raises `Banned` for a banned player. A renewed token's first use ends the old one."""
        if account := self._lookups.submit(token_hash):
            return account
        with self._database.read() as connection:
            account = tokens.by_hash(connection, token_hash)
        if account and account.token_hash != token_hash:
            with self._database.write() as connection:
                players.bump_revisions(connection, [account.id])  # which ends the old one's streams
                tokens.activate_next_hash(connection, token_hash)
                return tokens.by_hash(connection, token_hash)
        return account

    def is_valid(self, account: Account) -> bool:
        return self._lookups.submit(account.token_hash) is not None

    def _look_up(self, hashes: list[bytes]) -> list[Account | None]:
        with self._database.read() as connection:
            working = tokens.working(connection, hashes)
        return [working.get(each) for each in hashes]


class TokenUses:
    """A request only notes its use in memory, and a background task stores them all."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._unstored: dict[str, datetime] = {}  # by token

    def note(self, token_id: str) -> None:
        self._unstored[token_id] = now()

    def with_latest_use(self, token: Token) -> Token:
        """The token, with any later use that this process has yet to store."""
        if (here := self._unstored.get(token.id)) is None:
            return token
        return token._replace(last_used_at=max(here, token.last_used_at or here))

    def close(self) -> None:
        with suppress(*OUTAGES), gevent.Timeout(LAST_TRY_SECONDS, False):
            self.store()

    def store(self) -> None:
        waiting = iter(sorted(self._unstored.items()))  # so that processes lock rows in one order
        while some := dict(islice(waiting, BATCH_SIZE)):
            with self._database.write() as connection:
                tokens.note_uses(connection, some)
            for token_id, at in some.items():
                if self._unstored.get(token_id) == at:  # or it has been used again meanwhile
                    del self._unstored[token_id]
            if len(some) == BATCH_SIZE:
                time.sleep(0.01)  # let requests run
