"""A system clock that moves only when a test says so, for a service in the test's own process."""

from datetime import timedelta

from api.store import heartbeat
from tests.holdem.helpers import NOON


class Clock:
    def __init__(self, database):
        self._database, self._now = database, NOON

    def now(self, zone=None):
        return self._now

    def beat(self):
        with self._database.write() as connection:
            assert heartbeat.beat(connection, heartbeat.read(connection), self._now)

    def run(self, seconds):
        """Time passes with the service up."""
        for _ in range(seconds):
            self.jump(1)
            self.beat()

    def jump(self, seconds):
        """Time passes with no heartbeat, or the system clock is stepped."""
        self._now += timedelta(seconds=seconds)
