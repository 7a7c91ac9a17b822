"""Statements that each database spells its own way."""

from collections.abc import Callable
from typing import Any

from sqlalchemy import Connection, Executable
from sqlalchemy.dialects import postgresql, sqlite

_INSERTS = {"sqlite": sqlite.insert, "postgresql": postgresql.insert}


def insert_on(connection: Connection) -> Any:
    """The `insert` that knows ON CONFLICT."""
    return _INSERTS[connection.dialect.name]


def upsert(build: Callable[[Any], Executable]) -> Callable[[Connection], Executable]:
    """Build a statement with ON CONFLICT once for each dialect, from that dialect's `insert`."""
    built = {dialect: build(insert) for dialect, insert in _INSERTS.items()}
    return lambda connection: built[connection.dialect.name]
