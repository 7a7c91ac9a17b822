"""The list of each person's hands. A hand that was played here keeps its events at its table."""

import heapq
from collections.abc import Iterator, Sequence
from datetime import datetime
from operator import attrgetter
from typing import Any, Literal, NamedTuple, TypeAlias, get_args

from msgspec.structs import asdict
from sqlalchemy import ColumnElement, Connection, Row, Select, insert, select, tuple_

from api.store.batches import IMPORTED
from api.store.database import Database
from api.store.schema import player_hands
from api.wall_clock import from_milliseconds, milliseconds
from holdem.formats.imported import ImportedHand
from holdem.hand.positions import Position
from holdem.statistics.totals import GameKind
from holdem.study.hands import Source, Summary

Sort: TypeAlias = Literal["date", "net", "ev_loss"]

# In place of an `ev_loss`. So one index gives both the worst hands and the next to review.
UNREVIEWED, UNREVIEWABLE = -1, -2
AT_ONCE = 200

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

    def by_source(self) -> Iterator[list[ColumnElement[bool]]]:
        """The conditions for each source apart, since an index is in order only within one."""
        wanted = {name: getattr(self, name) for name in ("player_id", "game", "unit", "position")}
        where = [_HAND[name] == value for name, value in wanted.items() if value]
        if self.since:
            where.append(_HAND.played_at >= milliseconds(self.since))
        if self.until:
            where.append(_HAND.played_at < milliseconds(self.until))
        for source in [self.source] if self.source else get_args(Source):
            yield [_HAND.source == source, *where]


def as_row(player_id: str, hand: Summary) -> dict[str, Any]:
    return asdict(hand) | {
        "player_id": player_id,
        "played_at": milliseconds(hand.played_at),
        "cards": hand.cards and " ".join(hand.cards),
        "pot_bb": hand.pot / hand.big_blind,
        "ev_loss": UNREVIEWED,
    }


def summary(row: Row[Any]) -> Summary:
    fields = dict(zip(Summary.__struct_fields__, row, strict=False))
    fields["played_at"] = from_milliseconds(row.played_at)
    fields["cards"] = row.cards and tuple(row.cards.split())
    fields["ev_loss"] = row.ev_loss if row.ev_loss >= 0 else None
    return Summary(**fields)


def add_played(
    connection: Connection, player_id: str, table_key: int, hands: list[Summary]
) -> None:
    if rows := [as_row(player_id, hand) | {"table_key": table_key} for hand in hands]:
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
    at_once: int = AT_ONCE,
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
    return heapq.merge(*(read(query, start) for query in queries), key=place_of, reverse=descending)


def imported(database: Database, player_id: str) -> Iterator[ImportedHand]:
    """The oldest first."""
    selection, rows = Selection(player_id, "imported"), SUMMARIES.add_columns(_HAND.hand)
    return (IMPORTED.unpack(row.hand) for row in in_order(database, selection, rows=rows))
