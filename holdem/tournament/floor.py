"""How a tournament gets at its tables, which may be stored apart and be in use meanwhile."""

from typing import Protocol

from holdem.tournament.table import TournamentTable


class Busy(Exception):
    """Somebody else is changing that table. The tournament comes back to it."""


class Floor(Protocol):
    def table(self, table_id: str) -> TournamentTable:
        """A table to change, if it is not `Busy`."""

    def add(self, table: TournamentTable) -> None: ...

    def recall(self, table: TournamentTable, player_id: str) -> None:
        """If the player has sat at the table before, put them among its `former`."""


class Tables(dict[str, TournamentTable]):
    """A floor that is all in memory."""

    def table(self, table_id: str) -> TournamentTable:
        return self[table_id]

    def add(self, table: TournamentTable) -> None:
        self[table.id] = table

    def recall(self, table: TournamentTable, player_id: str) -> None:
        pass
