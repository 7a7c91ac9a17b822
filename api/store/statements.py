"""Statements that each database spells its own way."""

from collections.abc import Callable
from typing import Any

from sqlalchemy import Connection, Executable
from sqlalchemy.dialects import postgresql, sqlite


def upsert(build: Callable[[Any], Executable]) -> Callable[[Connection], Executable]:
    """Build a statement with ON CONFLICT once for each dialect, from that dialect's `insert`."""
    built = {"sqlite": build(sqlite.insert), "postgresql": build(postgresql.insert)}
    return lambda connection: built[connection.dialect.name]
