"""Deletes the tables and tournaments at which nothing has happened for a long time."""

import logging
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from datetime import datetime
from functools import partial
from typing import NamedTuple

from sqlalchemy import Connection

from api.accounts import closing
from api.jobs.counting import Counting
from api.play.commands import Commands
from api.store import event_log, tables, tournaments
from api.store.accounts import pruning
from api.store.accounts.pruning import TABLES, TOURNAMENTS, GameSchema
from api.store.codec import DECODE_ERRORS
from api.store.snapshots import SavedTable

log = logging.getLogger("holdem")


class OldGame(NamedTuple):
    """A cash table, or a tournament with all of its tables."""

    tournament_id: str | None
    table_ids: list[str]
    hands: int
    is_over: bool


@dataclass(frozen=True)
class Pruning:
    commands: Commands
    counting: Counting
    before: datetime

    def find(self) -> Iterator[OldGame]:
        """Lazily, so that each game is checked just before it is deleted."""
        yield from self._find(TABLES, self._cash_table)
        yield from self._find(TOURNAMENTS, self._tournament)

    def delete(self, old: OldGame) -> None:
        """Its hands are counted first, so that people's own statistics keep them."""
        if not old.is_over:
            if old.tournament_id:
                closing.cancel_tournament(self.commands, old.tournament_id)
            else:
                closing.close_table(self.commands, *old.table_ids)
        for table_id in old.table_ids:
            self.counting.count_all(table_id)
        games = [(TABLES, table_id) for table_id in old.table_ids]
        games += [(TOURNAMENTS, old.tournament_id)] if old.tournament_id else []
        with self.commands.database.write() as connection:
            keys = [(kind, pruning.hide(connection, kind, game_id)) for kind, game_id in games]
        for kind, key in keys:
            if key:
                self._delete_hidden(kind, key)

    def delete_leftovers(self) -> None:
        """Finish deleting what a killed prune had hidden."""
        for kind in (TABLES, TOURNAMENTS):
            with self.commands.database.read() as connection:
                keys = pruning.hidden(connection, kind)
            for key in keys:
                self._delete_hidden(kind, key)

    def _find(
        self, kind: GameSchema, look: Callable[[Connection, str], OldGame | None]
    ) -> Iterator[OldGame]:
        for game_id in pruning.made_before(self.commands.database, kind, self.before):
            try:
                with self.commands.database.read() as connection:
                    old = look(connection, game_id)
            except DECODE_ERRORS:
                log.warning("%s is damaged, and was left as it is.", game_id)
                continue
            if old:
                yield old

    def _cash_table(self, connection: Connection, table_id: str) -> OldGame | None:
        saved = tables.load(connection, table_id)
        if saved is None or saved.table.belongs_to() or not self._is_still(connection, saved):
            return None
        return OldGame(None, [table_id], saved.table.hands_dealt, bool(saved.table.closed_reason))

    def _tournament(self, connection: Connection, tournament_id: str) -> OldGame | None:
        if not (saved := tournaments.load(connection, tournament_id)):
            return None
        tournament = saved.tournament
        latest = tournaments.events_after(
            connection, saved, max(tournament.last_event_id - 1, 0), 1
        )
        is_to_come = tournament.status == "registering" and tournament.settings.starts_at
        if is_to_come or not all(self._is_old(event.at) for event in latest):
            return None
        table_ids = tournament.all_table_ids
        hands, is_over = 0, tournament.is_over
        for table_id in table_ids:
            each = tables.load(connection, table_id)
            if not (each and self._is_still(connection, each)):
                return None
            hands += each.table.hands_dealt
            is_over &= bool(each.table.closed_reason)
        return OldGame(tournament_id, table_ids, hands, is_over)

    def _is_still(self, connection: Connection, saved: SavedTable) -> bool:
        latest = event_log.events_after(connection, saved, saved.table.last_event_id - 1, limit=1)
        return all(self._is_old(event.at) for event in latest)

    def _is_old(self, moment: datetime | None) -> bool:
        return moment is not None and moment <= self.before

    def _delete_hidden(self, kind: GameSchema, key: int) -> None:
        self.commands.database.write_in_batches(partial(pruning.delete_some, kind=kind, key=key))
