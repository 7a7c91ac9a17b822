"""The time, and since when players have been able to play."""

from datetime import UTC, datetime, timedelta

# A process, or a database, that is frozen for this long is down as far as players can tell.
STALL = timedelta(seconds=2)

_NEVER = datetime.min.replace(tzinfo=UTC)


def now() -> datetime:
    """To the millisecond, which is what is stored."""
    moment = datetime.now(UTC)
    return moment.replace(microsecond=moment.microsecond // 1000 * 1000)


class Uptime:
    """Nobody is charged for the time before `since`."""

    def __init__(self) -> None:
        self.since = self._last_alive = _NEVER

    def note_alive(self) -> None:
        """The database has just answered."""
        moment = now()
        if moment - self._last_alive > STALL:
            self.since = moment
        self._last_alive = moment

    def note_down(self) -> None:
        self._last_alive = _NEVER
