"""The stored heartbeat, by which every process knows when the service was up.

Clocks run on uptime. While the heartbeat beats, uptime keeps pace with the time of day. Across a
gap in it, or a step of the system clock, uptime stands still, and so does every clock.
"""

from datetime import datetime, timedelta
from typing import Any, NamedTuple, Self

from sqlalchemy import Connection, select, update

from api import wall_clock
from api.store.schema import heartbeat
from api.wall_clock import EPOCH, MILLISECOND, milliseconds

# A service that is frozen for this long is down as far as players can tell.
STALL = timedelta(seconds=2)

COLUMNS = (heartbeat.c.beat_at, heartbeat.c.uptime, heartbeat.c.resumed)
_READ = select(*COLUMNS)


class Beat(NamedTuple):
    """The latest beat, in milliseconds."""

    beat_at: int
    uptime: int
    resumed: int  # the uptime at which the last outage ended

    @classmethod
    def of(cls, row: Any) -> Self:
        return cls(row.beat_at, row.uptime, row.resumed)

    def is_overdue(self, now: datetime) -> bool:
        return abs(milliseconds(now) - self.beat_at) * MILLISECOND > STALL

    def downtime(self, now: datetime) -> int:
        """The time of day less the uptime. An outage counts even before a beat has recorded it."""
        return (milliseconds(now) if self.is_overdue(now) else self.beat_at) - self.uptime

    def uptime_at(self, now: datetime) -> int:
        return milliseconds(now) - self.downtime(now)

    def resumed_at(self, now: datetime) -> datetime:
        return EPOCH + (self.resumed + self.downtime(now)) * MILLISECOND


def read(connection: Connection) -> Beat:
    return Beat(*connection.execute(_READ).one())


def beat(connection: Connection, last: Beat, now: datetime) -> Beat | None:
    """Follow the `last` beat with another. None if another process has done so first."""
    uptime = last.uptime_at(now)
    new = Beat(milliseconds(now), uptime, uptime if last.is_overdue(now) else last.resumed)
    follow = update(heartbeat).where(heartbeat.c.beat_at == last.beat_at).values(new._asdict())
    return new if connection.execute(follow).rowcount else None


def from_joined_row(connection: Connection, row: Any) -> Beat:
    """The beat that was selected with a table or a tournament, to save a round trip."""
    beat = Beat.of(row)
    # It may only seem overdue, having been read before a wait for the row's lock.
    return read(connection) if row.beat_at is None or beat.is_overdue(wall_clock.now()) else beat
