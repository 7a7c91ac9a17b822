"""A cash table, where people come and go, buy chips, and have a host."""

from holdem.table.cash.table import Table

__all__ = ["Table"]
