"""Imports, and the sums behind the statistics of their hands.

Each import lists every hand that its file had, so a hand stays for as long as any import has it.
Whatever writes here locks the player first, and changes the hands and the sums together.
"""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Any, Literal, NamedTuple, TypeAlias

from sqlalchemy import Connection, Row, delete, func, insert, select, update

from api.store import receipts
from api.store.accounts import players
from api.store.batches import Entry
from api.store.codec import Codec
from api.store.database import upsert
from api.store.receipts import Claim
from api.store.schema import import_hands, imported_statistics, imports, player_hands
from api.store.study import hands
from api.wall_clock import now
from holdem.errors import InvalidInput, NotFound
from holdem.formats.files import Skipped
from holdem.statistics.totals import StatsGroup, merged

Status: TypeAlias = Literal["reading", "done", "failed"]

BATCH_SIZE = 25  # hands in a transaction, which holds up play on SQLite
DEAD_AFTER = timedelta(seconds=10)  # with no sign of life from the process that was reading
MAX_SKIPPED = 1000  # that are listed
MAX_UNITS = 20
STOPPED = "The server stopped while reading. Send the file again: no hand is counted twice."
UNOWNED = (
    "Some hands are in nobody's results, since you were not dealt in or the file does not tell who "
    "you are. If you played them, send it again with `hero`, your name in the file."
)
DELETING = "It is being deleted. If that was cut off, delete it again."

_PARTS, _SKIPPED = Codec(list[StatsGroup]), Codec(list[Skipped])
_IMPORT, _HAND, _NOTED, _SUMS = imports.c, player_hands.c, import_hands.c, imported_statistics.c


class Import(NamedTuple):
    key: int
    id: str
    file: str
    created_at: datetime
    status: Status
    hands: int
    duplicates: int
    unowned: int
    skipped_count: int
    failure: str | None
    packed_skipped: bytes

    @property
    def skipped(self) -> list[Skipped]:
        return _SKIPPED.unpack(self.packed_skipped)

    @property
    def note(self) -> str | None:
        return self.failure or (UNOWNED if self.unowned else None)


def begin(
    connection: Connection, player_id: str, import_id: str, file: str, claim: Claim | None
) -> None:
    row: dict[str, Any] = dict.fromkeys(("hands", "duplicates", "unowned", "skipped_count"), 0)
    row |= dict.fromkeys(("created_at", "alive_at"), now())
    row |= {"id": import_id, "player_id": player_id, "file": file, "skipped": _SKIPPED.pack([])}
    _lock(connection, player_id)
    connection.execute(insert(imports).values(status="reading"), row)
    if claim:
        receipts.add(connection, claim, import_id.encode(), now())


def find(connection: Connection, player_id: str, import_id: str) -> Import:
    one = select(imports).where(_IMPORT.id == import_id, _IMPORT.player_id == player_id)
    if not (import_id.isalnum() and (row := connection.execute(one).first())):
        raise NotFound("You have no such import.")
    return _unpack(row)


def newest(connection: Connection, player_id: str, before: int, limit: int) -> list[Import]:
    own = select(imports).where(_IMPORT.player_id == player_id, _IMPORT.key < before)
    return list(map(_unpack, connection.execute(own.order_by(_IMPORT.key.desc()).limit(limit))))


def usage(connection: Connection, player_id: str) -> tuple[int, int]:
    """How many imports a player has, and how many hands those have between them."""
    sums = select(func.count(), func.sum(_IMPORT.hands + _IMPORT.duplicates))
    count, total = connection.execute(sums.where(_IMPORT.player_id == player_id)).one()
    return count, int(total or 0)


def parts(connection: Connection, player_id: str) -> list[StatsGroup]:
    stored = connection.scalar(select(_SUMS.parts).where(_SUMS.player_id == player_id))
    return [] if stored is None else _PARTS.unpack(stored)


def keep_alive(connection: Connection, import_ids: Sequence[str]) -> None:
    reading = update(imports).where(_IMPORT.id.in_(import_ids))
    connection.execute(reading.values(alive_at=now()))


def end(connection: Connection, import_id: str, failure: str | None) -> None:
    reading = update(imports).where(_IMPORT.id == import_id, _IMPORT.status == "reading")
    connection.execute(reading.values(status="failed" if failure else "done", failure=failure))


def add(
    connection: Connection, player_id: str, import_id: str, read: Sequence[Entry | Skipped]
) -> None:
    """A hand that comes again with another owner is not a duplicate: the later owner is taken."""
    _lock(connection, player_id)
    if (before := find(connection, player_id, import_id)).failure == DELETING:
        raise NotFound("The import is being deleted.")
    entries = [each for each in read if isinstance(each, Entry)]
    ids = [entry.id for entry in entries]
    noted = _noted(connection, player_id, ids)
    in_any = {row.hand_id for row in noted}
    in_this = {row.hand_id for row in noted if row.import_key == before.key}
    stored = {row.id: row for row in _stored(connection, player_id, ids)}
    first_seen: dict[str, Entry] = {}
    for entry in entries:
        if entry.id not in in_this and not entry.played_here:
            first_seen.setdefault(entry.id, entry)
    unowned = [e for e in first_seen.values() if not e.hero and e.id not in in_any]
    new = [
        entry
        for entry in first_seen.values()
        if entry.hero and not (entry.id in stored and stored[entry.id].hero == entry.hero)
    ]
    _replace(connection, player_id, [stored[each.id] for each in new if each.id in stored], new)
    if notes := [{"hand_id": each.id, "hero": each.hero} for each in first_seen.values()]:
        note = insert(import_hands).values(import_key=before.key, player_id=player_id)
        connection.execute(note, notes)
    skipped = [each for each in read if isinstance(each, Skipped)]
    counts: dict[str, Any] = {
        "hands": before.hands + len(new) + len(unowned),
        "duplicates": before.duplicates + len(entries) - len(new) - len(unowned),
        "unowned": before.unowned + len(unowned),
        "skipped_count": before.skipped_count + len(skipped),
    }
    if skipped and before.skipped_count < MAX_SKIPPED:
        counts["skipped"] = _SKIPPED.pack((before.skipped + skipped)[:MAX_SKIPPED])
    connection.execute(update(imports).where(_IMPORT.key == before.key), counts)


def delete_some(connection: Connection, player_id: str, import_id: str) -> bool:
    """False once it has all gone."""
    _lock(connection, player_id)
    key = find(connection, player_id, import_id).key
    own = _NOTED.import_key == key
    ids = connection.scalars(select(_NOTED.hand_id).where(own).limit(BATCH_SIZE)).all()
    connection.execute(delete(import_hands).where(own, _NOTED.hand_id.in_(ids)))
    kept = {(row.hand_id, row.hero) for row in _noted(connection, player_id, ids)}
    stored = _stored(connection, player_id, ids)
    _replace(connection, player_id, [row for row in stored if (row.id, row.hero) not in kept], [])
    if has_more := len(ids) == BATCH_SIZE:
        mark = update(imports).values(status="failed", failure=DELETING)
        connection.execute(mark.where(_IMPORT.key == key))
    else:
        connection.execute(delete(imports).where(_IMPORT.key == key))
    return has_more


def _lock(connection: Connection, player_id: str) -> None:
    if not players.lock(connection, player_id):
        raise NotFound("This player has been deleted.")


def _noted(connection: Connection, player_id: str, ids: Sequence[str]) -> Sequence[Row[Any]]:
    among = _NOTED.player_id == player_id, _NOTED.hand_id.in_(ids)
    return connection.execute(select(import_hands).where(*among)).all()


def _stored(connection: Connection, player_id: str, ids: Sequence[str]) -> Sequence[Row[Any]]:
    among = _HAND.player_id == player_id, _HAND.id.in_(ids)
    return connection.execute(select(*_HAND["key", "id", "hero", "part"]).where(*among)).all()


def _replace(
    connection: Connection, player_id: str, old: Sequence[Row[Any]], new: Sequence[Entry]
) -> None:
    changes, rows = [hands.PART.unpack(row.part).negated() for row in old], []
    for entry in new:
        assert entry.own
        changes.append(entry.own.part)
        kept = {"hero": entry.hero, "part": hands.PART.pack(entry.own.part), "hand": entry.packed}
        rows.append(hands.as_row(player_id, entry.own.summary) | kept)
    if old:
        connection.execute(delete(player_hands).where(_HAND.key.in_([row.key for row in old])))
    if rows:
        connection.execute(insert(player_hands), rows)
    if changes:
        sums = [p for p in merged(parts(connection, player_id) + changes) if p.statistics.hands]
        if len({part.unit for part in sums}) > MAX_UNITS:
            raise InvalidInput("file", f"Your hands may be in {MAX_UNITS} currencies at most.")
        row = {"player_id": player_id, "parts": _PARTS.pack(sums)}
        upsert(connection, imported_statistics, row, ["player_id"], "parts")


def _unpack(row: Row[Any]) -> Import:
    found = Import._make([*(getattr(row, name) for name in Import._fields[:-1]), row.skipped])
    if row.status == "reading" and row.alive_at < now() - DEAD_AFTER:
        return found._replace(status="failed", failure=STOPPED)
    return found
