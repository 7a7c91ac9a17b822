"""Wakes the streams and long polls whose token has ended, in whichever process that happened."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import islice

from api.store.accounts import tokens
from api.store.accounts.players import Account
from api.store.database import Database

LOOK_SECONDS = 1
AT_ONCE = 200


class Revocations:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._watched: dict[threading.Event, bytes] = {}  # each bell's token, by its hash

    @contextmanager
    def watch(self, account: Account | None, bell: threading.Event) -> Iterator[None]:
        if account:
            self._watched[bell] = account.token_hash
        try:
            yield
        finally:
            self._watched.pop(bell, None)

    def run(self, stop: threading.Event) -> None:
        while not stop.wait(LOOK_SECONDS):
            watched = iter(list(self._watched.items()))
            while some := dict(islice(watched, AT_ONCE)):
                with self._database.read() as connection:
                    working = tokens.working(connection, list(set(some.values())))
                for bell, token_hash in some.items():
                    if token_hash not in working:
                        bell.set()
