"""Statements that each database spells its own way."""

from collections.abc import Callable
from typing import Any

from sqlalchemy import Connection, Executable, Table
from sqlalchemy.dialects import postgresql, sqlite

_INSERTS = {"sqlite": sqlite.insert, "postgresql": postgresql.insert}


def insert_on(connection: Connection) -> Any:
    """The `insert` that knows ON CONFLICT."""
    return _INSERTS[connection.dialect.name]


def per_dialect(build: Callable[[Any], Executable]) -> Callable[[Connection], Executable]:
    """Build a statement with ON CONFLICT once for each dialect, from that dialect's `insert`."""
    built = {dialect: build(insert) for dialect, insert in _INSERTS.items()}
    return lambda connection: built[connection.dialect.name]


def upsert(rows: Table, keys: list[str], updated: list[str]) -> Callable[[Connection], Executable]:
    """An insert that, where a row with these `keys` exists, changes its `updated` columns."""

    def build(insert: Any) -> Any:
        new = insert(rows)
        values = {name: new.excluded[name] for name in updated}
        return new.on_conflict_do_update(index_elements=keys, set_=values)

    return per_dialect(build)
