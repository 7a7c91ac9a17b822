"""Runs a command as a unit of work, once however often it is sent, and tells those who wait."""

import threading
import time
from collections.abc import Callable
from contextlib import nullcontext
from typing import TypeAlias, cast

from api.errors import Unavailable
from api.play import repeats
from api.play.feeds import Feeds
from api.play.lines import Lines
from api.play.outcome import G, Outcome
from api.play.work import Change, Work
from api.server import metrics
from api.store import receipts
from api.store.database import PATIENCE_SECONDS, Database, Locked, patience
from api.store.notices import Announcer
from api.store.receipts import Claim
from api.wall_clock import now
from holdem import Refusal
from holdem.hand.events import HandStarted, PlayerActed
from holdem.table.dealer import Dealer

# It changes what it locks or adds, and returns the table or tournament that the reply is about. It
# may be run again from the start, so it keeps nothing from one run to the next.
Command: TypeAlias = Callable[[Work], G]

MOST_WAITING = 500  # for one table or tournament


class Commands:
    def __init__(self, database: Database, feeds: Feeds, max_tables: int) -> None:
        self.database, self.feeds, self.max_tables = database, feeds, max_tables
        self.announcer = Announcer(database)
        self.tournament_changed = threading.Event()  # so it may have something to do by itself
        self.on_thinker: Callable[[Dealer], None] = lambda table: None  # hears who is left to act
        self._lines = Lines(MOST_WAITING, lambda: Unavailable("Too much is waiting. Try again."))

    def run(
        self, command: Command[G], claim: Claim | None = None, at: str | None = None
    ) -> Outcome[G]:
        """Commands `at` one table wait for each other here, and so take one connection in all."""
        try:
            with patience(), self._lines.turn(at) if at else nullcontext():
                return self._insist(command, claim)
        except Unavailable:
            raise
        except Refusal as refusal:
            kept = repeats.find(self.database, claim, refusal)
            return cast(Outcome[G], repeats.restore(self.database, kept))

    def commit(self, command: Command[G], claim: Claim | None = None) -> Outcome[G]:
        """One try, which raises `Locked` if another transaction is in the way."""
        with self.database.write() as connection:
            work = Work(connection, self.max_tables)
            game = command(work)
            changes = work.finish()
            outcome = Outcome(game, unfinished=_gave_thinker_the_turn(game, changes))
            if claim:
                kept = repeats.keep(outcome, changes[game.id].snapshot)
                receipts.add(connection, claim, kept, now())
        # Nothing from here on does any I/O, so nothing can fail a change that has been made.
        for game_id, change in changes.items():
            self.feeds.ring(game_id, change.revision)
            self.announcer.announce(game_id, change.revision)
            metrics.count_events(change.published)
        if work.has_tournament:
            self.tournament_changed.set()
        for table in work.left_to_thinkers:
            self.on_thinker(table)
        return outcome

    def _insist(self, command: Command[G], claim: Claim | None) -> Outcome[G]:
        """Wait out a long lock with no connection in hand, so that other tables can have it."""
        pause, give_up = 0.02, time.monotonic() + PATIENCE_SECONDS
        while True:
            try:
                return self.commit(command, claim)
            except Locked:
                if time.monotonic() > give_up:
                    raise
                time.sleep(pause)
                pause = min(2 * pause, 1)


def _gave_thinker_the_turn(game: object, changes: dict[str, Change]) -> bool:
    """A message, say, may find one thinking already, and has no reason to wait."""
    if not (isinstance(game, Dealer) and game.thinker):
        return False
    return any(isinstance(each, HandStarted | PlayerActed) for each in changes[game.id].published)
