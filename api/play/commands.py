"""Runs a command in a unit of work, once however often it is sent, and notifies subscribers."""

import threading
import time
from collections.abc import Callable, Sequence
from contextlib import nullcontext
from contextvars import copy_context
from datetime import timedelta
from functools import partial
from typing import NamedTuple, TypeAlias, cast

from api.errors import Unavailable
from api.play import idempotency
from api.play.batching import Batcher
from api.play.channels import Channels
from api.play.outcome import G, Outcome
from api.play.permissions import Requester
from api.play.queues import Queues
from api.play.unit_of_work import Change, UnitOfWork
from api.server import metrics
from api.store import receipts
from api.store.database import DB_TIMEOUT_SECONDS, OUTAGES, Database, Locked, db_timeout
from api.store.notifications import Notifier
from api.store.receipts import Claim
from api.wall_clock import now
from holdem import Refusal
from holdem.hand.events import HandStarted, PlayerActed
from holdem.table.dealer import Dealer
from holdem.tournament.director import Director
from holdem.tournament.state import Tournament

# It changes what it locks or adds, and returns the game, club or season that the reply is about.
# It may be run again from the start, so it keeps nothing from one run to the next.
Command: TypeAlias = Callable[[UnitOfWork], G]

MAX_WAITING = 500  # for one table or tournament
# The clocks look at least this often, and are woken for a table that is due sooner.
POLL_SECONDS = 0.8
MAX_BATCH = 16  # in one transaction, since other requests wait while they are worked out


class TableCommand(NamedTuple):
    """A command that locks one table and nothing else, and so can share a transaction."""

    table_id: str
    command: Command[Dealer]
    claim: Claim | None = None


class Commands:
    def __init__(self, database: Database, channels: Channels, max_tables: int) -> None:
        self.database, self.channels, self.max_tables = database, channels, max_tables
        self.notifier = Notifier(database)
        self.tournament_changed = threading.Event()  # wakes `TournamentClocks`
        self.table_due_soon = threading.Event()
        self.on_bot_turn: Callable[[Dealer], None] = lambda table: None  # see `BotTurns`
        self._queues = Queues(MAX_WAITING, lambda: Unavailable("Too much is waiting. Try again."))
        self._batcher = Batcher(self.commit_batch, MAX_BATCH)

    def run(
        self, command: Command[G], claim: Claim | None = None, at: str | None = None
    ) -> Outcome[G]:
        """Commands `at` the same game are queued here, so together they hold one connection."""
        return self._once(partial(self._commit_when_free, command, claim), claim, at)

    def change(
        self, table_id: str, player_id: str, changing: Callable[[Dealer], None], claim: Claim | None
    ) -> Outcome[Dealer]:
        """The usual command: one player's change to one table."""

        def command(work: UnitOfWork) -> Dealer:
            table = work.lock_table_for(table_id, Requester(player_id))
            changing(table)
            return table

        return self.run_batched(TableCommand(table_id, command, claim))

    def on_table(self, table_id: str, changing: Callable[[UnitOfWork, Dealer], object]) -> Dealer:
        """A change that the service makes itself, with no player's rights to check."""

        def command(work: UnitOfWork) -> Dealer:
            (table,) = work.lock(table_id)
            changing(work, table)
            return table

        return self.run(command, at=table_id).game

    def on_tournament(
        self, game_id: str, changing: Callable[[UnitOfWork, Director], object]
    ) -> Tournament:
        """A change that the service makes itself, with no player's rights to check."""

        def command(work: UnitOfWork) -> Tournament:
            changing(work, director := work.lock_tournament(game_id, "wait"))
            return director.tournament

        return self.run(command, at=game_id).game

    def run_batched(self, queued: TableCommand) -> Outcome[Dealer]:
        """As `run`, but with any other commands that are ready."""
        table_id, command, claim = queued
        if table_id in self._queues:  # its wait there would use up the whole batch's timeout
            return self.run(command, claim, at=table_id)
        # Another request may be the one to call it, and it has to find its own in Flask's context.
        context = copy_context()
        shareable = queued._replace(command=lambda work: context.run(command, work))
        return self._once(
            lambda: self._batcher.submit(shareable) or self._commit_when_free(command, claim),
            claim,
            table_id,
        )

    def commit(self, command: Command[G], claim: Claim | None = None) -> Outcome[G]:
        """One try, which raises `Locked` if another transaction is in the way."""
        with self.database.write() as connection:
            work = UnitOfWork(connection, self.max_tables)
            game = command(work)
            changes = work.finish()
            outcome = _outcome(work, game, changes, claim)
        self._notify(work, changes)
        return outcome

    def commit_batch(self, batch: Sequence[TableCommand]) -> list[Outcome[Dealer] | None]:
        """Try commands for different tables in one transaction. Run any that gives None alone.

        So whatever is unusual, such as a refusal or a lock, takes the same path as a lone command.
        """
        if len(batch) == 1:
            return [None]
        try:
            with self.database.write() as connection:
                work = UnitOfWork(connection, self.max_tables)
                outcomes, changes = _run_batch(work, batch)
        except Locked:
            return [None] * len(batch)
        self._notify(work, changes)
        return outcomes

    def _once(
        self, attempt: Callable[[], Outcome[G]], claim: Claim | None, at: str | None
    ) -> Outcome[G]:
        try:
            with db_timeout(), self._queues.slot(at) if at else nullcontext():
                return attempt()
        except Unavailable:
            raise
        except Refusal as refusal:
            kept = idempotency.find(self.database, claim, refusal)
            return cast(Outcome[G], idempotency.restore(self.database, kept))

    def _notify(self, work: UnitOfWork, changes: dict[str, Change]) -> None:
        """None of this does any I/O, so nothing can fail a change that has been made."""
        revisions = {
            game_id: change.revision for game_id, change in changes.items()
        } | work.notified
        for changed, revision in revisions.items():
            self.channels.notify(changed, revision)
        for change in changes.values():
            metrics.count_events(change.published)
        self.notifier.send(revisions)
        if work.is_due_by(now() + timedelta(seconds=POLL_SECONDS)):
            self.table_due_soon.set()
        if work.has_tournament:
            self.tournament_changed.set()
        for table in work.awaiting_solver_bots:
            self.on_bot_turn(table)

    def _commit_when_free(self, command: Command[G], claim: Claim | None) -> Outcome[G]:
        """Retry while the game is locked, with backoff. No connection is held between tries."""
        pause, give_up = 0.02, time.monotonic() + DB_TIMEOUT_SECONDS
        while True:
            try:
                return self.commit(command, claim)
            except Locked:
                if time.monotonic() > give_up:
                    raise
                time.sleep(pause)
                pause = min(2 * pause, 1)


def _run_batch(
    work: UnitOfWork, batch: Sequence[TableCommand]
) -> tuple[list[Outcome[Dealer] | None], dict[str, Change]]:
    try:
        free = work.lock_free_cash_tables([queued.table_id for queued in batch])
        tables = [_attempt(work, each) if each.table_id in free else None for each in batch]
        changes = work.finish()
        return [
            _outcome(work, table, changes, queued.claim) if table else None
            for table, queued in zip(tables, batch, strict=True)
        ], changes
    except OUTAGES:
        raise
    except Exception as error:
        raise Locked("one of them failed, and only running each alone can tell which") from error


def _attempt(work: UnitOfWork, queued: TableCommand) -> Dealer | None:
    try:
        return queued.command(work)
    except Refusal:
        work.forget(queued.table_id)
        return None


def _outcome(
    work: UnitOfWork, game: G, changes: dict[str, Change], claim: Claim | None
) -> Outcome[G]:
    outcome = Outcome(game, unfinished=_started_bot_turn(game, changes))
    if claim:
        change = changes.get(game.id)
        kept = idempotency.keep(outcome, claim, change.snapshot if change else None)
        receipts.add(work.connection, claim, kept, now())
    return outcome


def _started_bot_turn(game: object, changes: dict[str, Change]) -> bool:
    """Only a deal or an action counts: a chat message need not wait for a bot that is thinking."""
    if not (isinstance(game, Dealer) and game.solver_bot):
        return False
    return any(isinstance(each, HandStarted | PlayerActed) for each in changes[game.id].published)
