"""Whose a token is. It is asked of the database each time, so that a revocation holds at once."""

from api.play.batching import Batcher
from api.store.accounts import tokens
from api.store.accounts.players import Account
from api.store.database import Database

AT_ONCE = 200


class TokenLookup:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._lookups = Batcher(self._look_up, AT_ONCE)

    def account_of(self, token_hash: bytes) -> Account | None:
        """Raises `Banned` for a banned player's. A successor takes the place of the old token."""
        if account := self._lookups.ask(token_hash):
            return account
        with self._database.read() as connection:
            account = tokens.by_hash(connection, token_hash)
        if account and account.token_hash != token_hash:
            with self._database.write() as connection:
                tokens.adopt_successor(connection, token_hash)
                return tokens.by_hash(connection, token_hash)
        return account

    def still_admits(self, account: Account) -> bool:
        return self._lookups.ask(account.token_hash) is not None

    def _look_up(self, hashes: list[bytes]) -> list[Account | None]:
        with self._database.read() as connection:
            working = tokens.working(connection, hashes)
        return [working.get(each) for each in hashes]
