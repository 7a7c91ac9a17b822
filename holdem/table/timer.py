"""How long a table has been waiting, and until when it will. Time is always passed in."""

from datetime import datetime, timedelta

from msgspec import Struct


class Timer(Struct):
    waiting_for: str | None = None
    since: datetime | None = None
    seconds: int | None = None

    @property
    def due(self) -> datetime | None:
        if self.since is None or self.seconds is None:
            return None
        return self.since + timedelta(seconds=self.seconds)

    def wind(self, waiting_for: str | None, seconds: int | None, now: datetime) -> None:
        """Start afresh if the table waits for something new, and otherwise keep running."""
        if waiting_for != self.waiting_for:
            self.waiting_for, self.since = waiting_for, now
        self.seconds = seconds

    def waited(self, now: datetime) -> float:
        return (now - self.since).total_seconds() if self.since else 0

    def postpone(self, by: timedelta) -> None:
        if self.since:
            self.since += by

    def allow(self, seconds: int, after: datetime) -> None:
        """Leave at least so many seconds after a moment, or all of a clock that is shorter."""
        if self.due and self.seconds is not None:
            least = after + timedelta(seconds=min(seconds, self.seconds))
            self.postpone(max(least - self.due, timedelta()))
