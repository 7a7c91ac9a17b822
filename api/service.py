"""The objects that one process's requests share, and its background tasks."""

import logging
import threading
import time
from collections.abc import Callable
from functools import partial

from api.accounts import deletion
from api.accounts.token_lookup import TokenLookup, TokenUses
from api.errors import Unavailable
from api.jobs import reviewing
from api.jobs.bot_turns import BotTurns
from api.jobs.counting import Counting
from api.jobs.importing import Importing
from api.jobs.pool import Pool
from api.play.channels import Channels
from api.play.clocks import TableClocks, TournamentClocks
from api.play.commands import Commands
from api.play.heartbeat import Heartbeat
from api.settings import Settings
from api.store import notifications, receipts
from api.store.database import OUTAGES, Locked, cause, connect
from api.wall_clock import now

RETRY_SECONDS = 0.5
POOLED_SECONDS = 0.05
SWEEP_SECONDS = 60
SWEEP_BATCH = 200
QUIET_SECONDS = 60  # between the log lines of a task that keeps failing

log = logging.getLogger("holdem")


class Service:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.database = connect(settings.database_url, settings.pool_size)
        self.channels = Channels()
        self.commands = Commands(self.database, self.channels, settings.max_tables)
        self.heartbeat = Heartbeat(self.database)
        self.pool = Pool()
        self.stopping = threading.Event()
        self.bot_turns = BotTurns(self.commands, self.pool, self.stopping)
        self.commands.on_bot_turn = self.bot_turns.schedule
        self.counting = Counting(self.database, self.pool)
        self.importing = Importing(self.database, self.pool, settings.max_imported_hands)
        self.token_lookup = TokenLookup(self.database)
        self.token_uses = TokenUses(self.database)

    def start(self) -> None:
        stop, database, commands = self.stopping, self.database, self.commands
        tasks: dict[str, Callable[[], None]] = {
            "heartbeats": lambda: self.heartbeat.run(stop),
            "clocks": lambda: TableClocks(commands, self.heartbeat).run(stop),
            "tournaments": lambda: TournamentClocks(commands, self.heartbeat).run(stop),
            "announcements": lambda: commands.notifier.run(stop),
            "notifications": lambda: notifications.listen(database, self.channels, stop),
            "streams": self._poll_for_missed_notifications,
            "receipts": self._sweep_receipts,
            "statistics": lambda: self.poll(1, self.counting.count_next_due),
            "imports": lambda: self.poll(2, self.importing.keep_alive),
            "reviews": lambda: self.poll(1, partial(reviewing.review_next, database, self.pool)),
            "uses of tokens": lambda: self.poll(30, self.token_uses.store),
            "deletions": lambda: self.poll(5, partial(deletion.finish_next, commands)),
        }
        for name, task in tasks.items():
            threading.Thread(target=self._supervise, args=(name, task), daemon=True).start()
        threading.Thread(target=self.pool.warm_up, daemon=True).start()

    def stop(self) -> None:
        """End the background tasks and the streams, and answer the long polls."""
        self.stopping.set()
        self.channels.notify_all()

    def close(self) -> None:
        self.stopping.set()
        self.pool.close()
        self.token_uses.close()
        self.database.close()

    def poll(self, seconds: float, step: Callable[[], bool | None]) -> None:
        """Until the service stops, call `step` this often, and again at once if it returns True."""
        while not self.stopping.wait(seconds):
            while not self.stopping.is_set() and step():
                pass

    def _poll_for_missed_notifications(self) -> None:
        seconds = min(1, self.settings.heartbeat_seconds / 2)
        # No notification comes through a pooler, so there this is the only way to hear.
        while not self.stopping.wait(POOLED_SECONDS if self.database.is_pooled else seconds):
            notifications.poll_for_missed(self.database, self.channels)

    def _sweep_receipts(self) -> None:
        swept = SWEEP_BATCH
        while not self.stopping.wait(0.01 if swept == SWEEP_BATCH else SWEEP_SECONDS):
            with self.database.write() as connection:
                swept = receipts.sweep(connection, now(), SWEEP_BATCH)

    def _supervise(self, name: str, task: Callable[[], None]) -> None:
        quiet_until = 0.0
        while not self.stopping.is_set():
            try:
                task()
            except Locked:  # by another process's task, or by `prune --shrink`
                pass
            except Exception as error:
                # A stop closes the pool, and so fails the tasks that are using it.
                is_cut_short = isinstance(error, Unavailable) and self.stopping.is_set()
                if not is_cut_short and time.monotonic() >= quiet_until:
                    quiet_until = time.monotonic() + QUIET_SECONDS
                    _report(name, error)
            self.stopping.wait(RETRY_SECONDS)


def _report(task: str, error: Exception) -> None:
    if isinstance(error, OUTAGES):
        log.warning("The %s wait for the database: %s", task, cause(error))
    else:
        log.error("The %s failed, and start again", task, exc_info=error)
