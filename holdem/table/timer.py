"""How long a table has been waiting, and until when it will. Time is always passed in."""

from datetime import datetime, timedelta
from math import ceil
from typing import NamedTuple

from msgspec import Struct

# The host may have gone to bed, and nobody may hold a game up for good.
MAX_PAUSE = timedelta(minutes=15)


class Wait(NamedTuple):
    """What a table waits for, and for how long."""

    name: str | None = None
    seconds: int | None = None
    player_id: str | None = None  # whose turn it is
    bank: int | None = None  # the last so many of the `seconds` are their time bank


class Timer(Struct):
    waiting_for: str | None = None
    since: datetime | None = None
    seconds: int | None = None
    player_id: str | None = None
    bank: int | None = None
    paused_at: datetime | None = None

    @property
    def due(self) -> datetime | None:
        if self.since is None or self.seconds is None or self.paused_at:
            return None
        return self.since + timedelta(seconds=self.seconds)

    @property
    def bank_starts_at(self) -> datetime | None:
        return (
            self.due - timedelta(seconds=self.bank) if self.due and self.bank is not None else None
        )

    @property
    def anyone_resumes_at(self) -> datetime | None:
        return self.paused_at + MAX_PAUSE if self.paused_at else None

    def wait_for(self, wait: Wait, paused: bool, now: datetime) -> None:
        """Start afresh if the table waits for something new, and otherwise keep running."""
        if self.paused_at and not paused:
            self.postpone(now - self.paused_at)
        self.paused_at = (self.paused_at or now) if paused else None
        if wait.name != self.waiting_for:
            self.since = self.paused_at or now
        self.waiting_for, self.seconds, self.player_id, self.bank = wait

    def waited(self, now: datetime) -> float:
        return ((self.paused_at or now) - self.since).total_seconds() if self.since else 0

    def bank_spent(self, now: datetime) -> int:
        """A second that has been begun counts."""
        if not self.bank or self.seconds is None:
            return 0
        return min(max(ceil(self.waited(now)) - (self.seconds - self.bank), 0), self.bank)

    def postpone(self, by: timedelta) -> None:
        if self.since:
            self.since += by
        if self.paused_at:
            self.paused_at += by

    def allow(self, seconds: int, after: datetime) -> None:
        """Leave at least so many seconds after a moment, or all of a clock that is shorter."""
        if self.due and self.seconds is not None:
            least = after + timedelta(seconds=min(seconds, self.seconds))
            self.postpone(max(least - self.due, timedelta()))
