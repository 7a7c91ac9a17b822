"""Plays the turns of experts and sharks, who think with no lock held and off the event loop.

The process that last stored a table plays its bot's turn. Nothing here is stored: a turn that is
dropped, for want of room or by a crash, makes its table fall due, and the clocks store it again.
Two processes may then think about one turn, and the guard on hand and turn lets one of them play.
"""

import logging
import threading
import time
from contextlib import suppress

from api.errors import Unavailable
from api.jobs.pool import Pool, Priority, Run
from api.pacing import throttle
from api.play import idempotency
from api.play.commands import Commands
from api.play.outcome import Outcome
from api.play.queues import Queue
from api.store import tables
from api.store.database import OUTAGES
from api.store.receipts import Claim
from holdem import Move, Refusal
from holdem.hand.actions import Check, chips_for
from holdem.table.autoplay import Decision, next_decision
from holdem.table.dealer import Dealer

MAX_TABLES = 500  # half of the room is kept for tables where a person is playing
TRIES = 3  # of a decision whose process dies, since it may be the decision that kills it

log = logging.getLogger("holdem")


class BotTurns:
    """Each table has a thread, which goes to the back of the queue after each decision."""

    def __init__(self, commands: Commands, pool: Pool, stopping: threading.Event) -> None:
        self._commands, self._pool, self._stopping = commands, pool, stopping
        self._unattended = Queue(timeout=None)  # such tables have one place in the queue in all
        self._running: set[str] = set()
        self._wanted: dict[str, bool] = {}  # tables to read again, and whether a person is playing
        self._lock = threading.Lock()

    def schedule(self, table: Dealer) -> None:
        """Have a table's expert or shark play, once the table is stored. It does no I/O."""
        is_attended = not all(map(table.auto_folds, table.seating.people))
        with self._lock:
            is_new = table.id not in self._running
            if is_new and len(self._running) >= (MAX_TABLES if is_attended else MAX_TABLES // 2):
                return
            self._running.add(table.id)
            self._wanted[table.id] = is_attended
        if is_new:
            threading.Thread(target=self._keep_playing, args=(table.id,), daemon=True).start()

    def wait_for_moves(self, table: Dealer, claim: Claim | None, until: float) -> Outcome[Dealer]:
        """The table once its hand waits for a person or is complete, or as it is at `until`."""
        database, hand = self._commands.database, table.hands_dealt
        # An outage is no reason to fail a change that has been made.
        with suppress(*OUTAGES), self._commands.channels.watch(table.id) as (_, wakeup):
            while True:
                wakeup.clear()
                with database.read() as connection:
                    saved = tables.load(connection, table.id)
                table = saved.table if saved else table
                left = 0 if self._stopping.is_set() else until - time.monotonic()
                if table.hands_dealt != hand or not table.solver_bot or left <= 0:
                    break
                wakeup.wait(left)
        final = Outcome(table, hand=hand)
        return idempotency.finish(database, claim, final) if claim else final

    def _keep_playing(self, table_id: str) -> None:
        while True:
            with self._lock:
                if (is_attended := self._wanted.pop(table_id, None)) is None:
                    self._running.remove(table_id)
                    return
            try:
                if is_attended:
                    self._play_turn(table_id)
                else:
                    with self._unattended.slot():
                        throttle(self._play_turn(table_id))
            except OUTAGES:
                pass  # the table will fall due
            except Exception:
                log.exception("A computer player's turn at %s failed", table_id)

    def _play_turn(self, table_id: str) -> float:
        """Returns the seconds that the worker itself spent, on storing the move."""
        with self._pool.slot(Priority.BOT_TURN, owner=table_id, key=table_id) as run:
            # Only now, since another process may have played the turn during the wait.
            with self._commands.database.read() as connection:
                saved = tables.load(connection, table_id)
            if not (saved and (bot := saved.table.solver_bot)):
                return 0
            decision = next_decision(saved.table)
            if not (move := self._think(run, decision, table_id)):
                return 0
        turn, started = (decision.view.number, decision.view.turn), time.perf_counter()
        with suppress(Refusal):  # the hand has moved on, and that change scheduled the next turn
            self._commands.on_table(
                table_id, lambda _, table: table.act(bot.player_id, move, *turn)
            )
        return time.perf_counter() - started

    def _think(self, run: Run, decision: Decision, table_id: str) -> Move | None:
        """A legal move whatever goes wrong, or None if the worker is stopping."""
        view = decision.view
        assert view.to_act is not None
        for _ in range(TRIES):
            if self._stopping.is_set():
                return None
            try:
                move = run(decision.make)
                chips_for(move, list(view.legal_actions), view.seat(view.to_act).bet)
                return move
            except (Unavailable, OSError):
                if self._stopping.is_set():
                    return None
                log.warning("The process that was thinking for %s was lost", table_id)
            except Exception:
                log.exception("A decision at %s failed", table_id)
                break
        turn = f"hand {view.number}, turn {view.turn}"
        log.error("The %s at %s checks or folds in %s", decision.style, table_id, turn)
        return Move("check" if Check() in view.legal_actions else "fold")
