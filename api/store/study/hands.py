"""The list of each person's hands. A hand that was played here keeps its events at its table."""

import heapq
from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime
from itertools import islice
from operator import attrgetter
from typing import Any, Literal, NamedTuple, TypeAlias, get_args

from msgspec.structs import asdict
from sqlalchemy import ColumnElement, Connection, Row, Select, insert, select, tuple_

from api.pacing import yielding
from api.store.batches import IMPORTED
from api.store.codec import Codec
from api.store.database import Database
from api.store.schema import player_hands
from holdem.formats.imported import ImportedHand
from holdem.hand.positions import Position
from holdem.statistics.totals import GameKind, StatsGroup, merged
from holdem.study.hands import OwnHandStats, Source, Summary

Sort: TypeAlias = Literal["date", "net", "ev_loss"]

# In place of an `ev_loss`. So one index gives both the worst hands and the next to review.
UNREVIEWED, UNREVIEWABLE = -1, -2
BATCH_SIZE = 200

PART = Codec(StatsGroup)
_HAND = player_hands.c
_ORDERS: dict[Sort, tuple[str, ...]] = {  # each is that of an index
    "date": ("played_at", "key"),
    "net": ("net", "key"),
    "ev_loss": ("ev_loss", "pot_bb", "key"),
}
SUMMARIES = select(*_HAND[Summary.__struct_fields__], _HAND.pot_bb, _HAND.key)


class Selection(NamedTuple):
    """Some of a player's hands. None takes any."""

    player_id: str
    source: Source | None = None
    game: GameKind | None = None
    unit: str | None = None
    position: Position | None = None
    since: datetime | None = None
    until: datetime | None = None

    @classmethod
    def of(cls, player_id: str, query: Mapping[str, Any]) -> "Selection":
        filters = {name: query.get(name) for name in cls._fields[1:]}
        return cls(player_id, **{name: value for name, value in filters.items() if value != "all"})

    def overlaps(self, first: datetime | None, last: datetime | None) -> bool:
        """Whether any moment from `first` to `last` is in its period. None is an open end."""
        is_too_late = first and self.until and first >= self.until
        return not (is_too_late or (last and self.since and last < self.since))

    def by_source(self) -> Iterator[list[ColumnElement[bool]]]:
        """The conditions for each source apart, since an index is in order only within one."""
        wanted = {name: getattr(self, name) for name in ("player_id", "game", "unit", "position")}
        where = [_HAND[name] == value for name, value in wanted.items() if value]
        if self.since:
            where.append(_HAND.played_at >= self.since)
        if self.until:
            where.append(_HAND.played_at < self.until)
        for source in [self.source] if self.source else get_args(Source):
            yield [_HAND.source == source, *where]


def as_row(player_id: str, hand: Summary) -> dict[str, Any]:
    return asdict(hand) | {
        "player_id": player_id,
        "cards": hand.cards and " ".join(hand.cards),
        "pot_bb": hand.pot / hand.big_blind,
        "ev_loss": UNREVIEWED,
    }


def summary(row: Row[Any]) -> Summary:
    fields = dict(zip(Summary.__struct_fields__, row, strict=False))
    fields["cards"] = row.cards and tuple(row.cards.split())
    fields["ev_loss"] = row.ev_loss if row.ev_loss >= 0 else None
    return Summary(**fields)


def add_played(
    connection: Connection, player_id: str, table_key: int, hands: list[OwnHandStats]
) -> None:
    rows = [
        as_row(player_id, own.summary) | {"table_key": table_key, "part": PART.pack(own.part)}
        for own in hands
    ]
    if rows:
        connection.execute(insert(player_hands), rows)


def find(connection: Connection, player_id: str, hand_id: str) -> Row[Any] | None:
    """Its `hand` is None if it was played here."""
    one = select(_HAND.hand).where(_HAND.player_id == player_id, _HAND.id == hand_id)
    return connection.execute(one).first()


def in_order(
    database: Database,
    selection: Selection,
    sort: Sort = "date",
    descending: bool = False,
    after: int | None = None,
    at_once: int = BATCH_SIZE,
    rows: Select[Any] = SUMMARIES,
) -> Iterator[Row[Any]]:
    """The rows after the one with this key, read a few at a time as they are asked for."""
    columns, place_of = _HAND[_ORDERS[sort]], attrgetter(*_ORDERS[sort])
    order = [column.desc() if descending else column for column in columns]
    start = None
    if after is not None:
        with database.read() as connection:
            own = select(*columns).where(_HAND.key == after, _HAND.player_id == selection.player_id)
            if not (start := connection.execute(own).first()):
                return iter(())

    def read(query: Select[Any], last: Sequence[Any] | None) -> Iterator[Row[Any]]:
        while True:
            beyond, place = query, tuple_(*columns)
            if last:
                beyond = query.where(place < tuple(last) if descending else place > tuple(last))
            with database.read() as connection:
                found = connection.execute(beyond).all()
            yield from found
            if len(found) < at_once:
                return
            last = place_of(found[-1])

    queries = [rows.where(*each).order_by(*order).limit(at_once) for each in selection.by_source()]
    sources = (read(query, start) for query in queries)
    return yielding(heapq.merge(*sources, key=place_of, reverse=descending))


def parts(database: Database, selection: Selection) -> list[StatsGroup]:
    """The statistics of these hands, added up anew."""
    rows = in_order(database, selection, rows=select(*_HAND["played_at", "key", "part"]))
    sums: list[StatsGroup] = []
    while some := [PART.unpack(row.part) for row in islice(rows, BATCH_SIZE)]:
        sums = merged(sums + some)
    return sums


def imported(database: Database, selection: Selection) -> Iterator[ImportedHand]:
    """The oldest first."""
    selection, rows = selection._replace(source="imported"), SUMMARIES.add_columns(_HAND.hand)
    return (IMPORTED.unpack(row.hand) for row in in_order(database, selection, rows=rows))
