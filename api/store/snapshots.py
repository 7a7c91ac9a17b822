"""A table's live state, as it is stored."""

from datetime import datetime
from typing import Any, Self

from msgspec import Struct

from api.errors import CorruptData
from api.store.codec import Codec
from api.store.heartbeat import Beat
from api.wall_clock import EPOCH, MILLISECOND
from holdem.table.cash import Table
from holdem.table.dealer import Dealer
from holdem.table.events import Event
from holdem.tournament.table import TournamentTable

# After an outage a player needs a moment to reconnect, however little was left on their clock.
GRACE_SECONDS = 10


class Snapshot(Struct):
    # This or `tournament_table`: format 1 has no tag by which a union could tell them apart.
    table: Table | None = None
    # Events wait here until their hand is over: together they take a fraction of the space.
    recent: list[Event] = []
    downtime: int | None = None  # `Beat.downtime` when it was stored. Later outages delay its timer
    without_actions: bool = False  # only in a receipt
    tournament_table: TournamentTable | None = None
    # These too are only in a receipt, and are as in `Outcome`.
    unfinished: bool = False
    hand: int | None = None

    @classmethod
    def of(cls, table: Dealer, **rest: Any) -> Self:
        if isinstance(table, TournamentTable):
            return cls(tournament_table=table, **rest)
        assert isinstance(table, Table)
        return cls(table, **rest)

    @property
    def any_table(self) -> Dealer:
        if table := self.table or self.tournament_table:
            return table
        raise CorruptData("The snapshot has no table.")


class SavedTable(Struct):
    key: int
    revision: int
    table: Dealer
    recent: list[Event]
    downtime: int


SNAPSHOT = Codec(Snapshot)


def unpack(key: int, revision: int, stored: bytes, beat: Beat, now: datetime) -> SavedTable:
    """The table, with its timer put off by any outage since it was stored."""
    snapshot, downtime = SNAPSHOT.unpack(stored), beat.downtime(now)
    timer = snapshot.any_table.timer
    if snapshot.downtime is not None:
        timer.postpone((downtime - snapshot.downtime) * MILLISECOND)
    elif timer.since:  # it is from before there was a heartbeat, and starts again at the first
        timer.since = EPOCH + downtime * MILLISECOND
    timer.allow(GRACE_SECONDS, after=beat.resumed_at(now))
    return SavedTable(key, revision, snapshot.any_table, snapshot.recent, downtime)


def pack(saved: SavedTable) -> bytes:
    return SNAPSHOT.pack(Snapshot.of(saved.table, recent=saved.recent, downtime=saved.downtime))
