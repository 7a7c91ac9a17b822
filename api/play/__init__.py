"""Changing tables: the unit of work, the clocks, and telling those who wait."""
