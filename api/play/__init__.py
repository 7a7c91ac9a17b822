"""Changing games: commands, the unit of work, the clocks, and notifying subscribers."""
