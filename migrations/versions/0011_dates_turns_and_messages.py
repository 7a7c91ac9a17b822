"""When each game ended, whose turn it is, where the messages are, and news of a player's games."""

import json
import sys
from collections.abc import Iterator
from datetime import datetime
from typing import Any

import sqlalchemy as sa
from alembic import op

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

revision = "0011"
down_revision = "0010"

LOGS = {"event_batches": "table_key", "tournament_events": "tournament_key"}
# Damage must not keep the rest from opening.
DAMAGE = (zstd.ZstdError, ValueError, LookupError, TypeError)


def upgrade() -> None:
    _add_columns()
    for key, stored in _rows("tables", "key", "snapshot"):
        _fill("tables", key, _of_table, stored)
    for key, stored in _rows("tournaments", "key", "snapshot"):
        _fill("tournaments", key, _of_tournament, stored)
    _mark_messages()
    is_message: dict[str, Any] = {
        "sqlite_where": sa.text("is_message = 1"),
        "postgresql_where": sa.text("is_message"),
    }
    for log, game in LOGS.items():
        op.create_index(f"ix_{log}_messages", log, [game, "last_event_id"], **is_message)


def _add_columns() -> None:
    op.add_column("tables", sa.Column("ended_at", sa.BigInteger))
    op.add_column("tables", sa.Column("to_act", sa.Text))
    op.add_column("tournaments", sa.Column("ended_at", sa.BigInteger))
    op.add_column("tournaments", sa.Column("status", sa.Text))
    for log in LOGS:
        op.add_column(
            log, sa.Column("is_message", sa.Boolean, nullable=False, server_default=sa.false())
        )
    op.add_column(
        "players", sa.Column("revision", sa.BigInteger, nullable=False, server_default=sa.text("0"))
    )
    if op.get_bind().dialect.name == "sqlite":
        op.execute("""
            CREATE TRIGGER announce_player AFTER UPDATE OF revision ON players BEGIN
                INSERT INTO notices (table_id, revision) VALUES (NEW.id, NEW.revision);
                DELETE FROM notices WHERE "key" <= last_insert_rowid() - 1000;
            END
        """)


def _fill(games: str, key: int, read: Any, stored: bytes) -> None:
    try:
        values = read(key, _unpack(stored))
    except DAMAGE:
        return
    if values:
        changes = ", ".join(f"{name} = :{name}" for name in values)
        _run(f"UPDATE {games} SET {changes} WHERE key = :key", key=key, **values)


def _of_table(key: int, snapshot: Any) -> dict[str, Any]:
    table = snapshot.get("table") or snapshot["tournament_table"]
    if table["closed_reason"]:
        return {"ended_at": _time_of_last(snapshot["recent"] or _last_batch("event_batches", key))}
    if table["hand"] and (seat := (record := table["hand"]["record"])["to_act"]) is not None:
        return {"to_act": record["seats"][str(seat)]["player_id"]}
    return {}


def _of_tournament(key: int, snapshot: Any) -> dict[str, Any]:
    status = snapshot["tournament"]["status"]
    is_over = status in ("finished", "cancelled")
    ended_at = _time_of_last(_last_batch("tournament_events", key)) if is_over else None
    return {"status": status, "ended_at": ended_at}


def _mark_messages() -> None:
    """A message has always ended its batch. Tournaments had none."""
    for key, last, stored in _rows("event_batches", "table_key, last_event_id", "events"):
        try:
            is_message = b'"type":"message_posted"' in zstd.decompress(stored[1:])
        except DAMAGE:
            continue
        if is_message:
            one = "table_key = :key AND last_event_id = :last"
            _run(f"UPDATE event_batches SET is_message = TRUE WHERE {one}", key=key, last=last)


def _rows(table: str, keys: str, column: str) -> Iterator[Any]:
    """A page at a time, so that a large database needs little memory."""
    after = ""
    while page := _run(
        f"SELECT {keys}, {column} FROM {table} {after} ORDER BY {keys} LIMIT 1000"
    ).all():
        yield from page
        after = f"WHERE ({keys}) > ({', '.join(map(str, page[-1][:-1]))})"


def _last_batch(log: str, key: int) -> Any:
    last = f"SELECT events FROM {log} WHERE {LOGS[log]} = :key ORDER BY last_event_id DESC LIMIT 1"
    return _unpack(_run(last, key=key).scalar())


def _time_of_last(events: Any) -> int:
    return round(datetime.fromisoformat(events[-1]["at"]).timestamp() * 1000)


def _unpack(stored: bytes) -> Any:
    return json.loads(zstd.decompress(stored[1:]))


def _run(statement: str, **values: Any) -> Any:
    return op.get_bind().execute(sa.text(statement), values)
