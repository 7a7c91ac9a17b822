"""Finds a player's own hands, wherever they are stored, and reviews them in the background."""

import logging
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from api.errors import Unavailable
from api.jobs import coaching
from api.jobs.pool import Pool, Priority
from api.store import event_log, tables
from api.store.batches import IMPORTED
from api.store.database import OUTAGES, Database
from api.store.study import hands, reviews
from holdem.coach.answers import Against, Verdict
from holdem.errors import NotFound, SolverUnavailable
from holdem.events import BaseEvent
from holdem.hand.record import replay
from holdem.hand.view import HandView, view_hand
from holdem.study.leaks import findings
from holdem.table.dealer import Dealer

log = logging.getLogger("holdem")


class OwnHand(NamedTuple):
    events: Sequence[BaseEvent]  # with everyone's secrets
    viewer: str | None
    table: Dealer | None = None  # if it was played here
    why_no_review: str | None = None

    def view(self, turn: int | None = None) -> HandView:
        return view_hand(
            replay(self.events, turn), self.viewer, self.table.id if self.table else ""
        )

    def review(
        self, database: Database, against: Against | None = None
    ) -> Iterator[Callable[[], Verdict]]:
        """A job for each of the viewer's decisions."""
        if self.why_no_review:
            return iter(())
        return coaching.review(database, self.table, self.view(), against)


def own_hand(database: Database, player_id: str, hand_id: str) -> OwnHand:
    with database.read() as connection:
        if found := hand_id.isprintable() and hands.find(connection, player_id, hand_id):
            if found.hand:
                imported = IMPORTED.unpack(found.hand)
                return OwnHand(imported.events, imported.hero, None, imported.why_no_review())
            table_id, _, number = hand_id.partition("-")
            if saved := tables.load(connection, table_id):
                (events,) = event_log.hands(connection, saved, int(number), int(number))
                return OwnHand(events, player_id, saved.table)
    raise NotFound("You have no such hand. Take its `id` from GET /v1/me/hands.")


def review_next(database: Database, pool: Pool) -> bool:
    """Review one hand, of the player who has waited longest. False if nobody is waiting."""
    with database.read() as connection:
        if not (player_id := reviews.next_due(connection)):
            return False
    with database.write() as connection:
        if not (hand_id := reviews.lease(connection, player_id)):
            return True
    found = None
    try:
        if not (hand := own_hand(database, player_id, hand_id)).why_no_review:
            work = hand.review(database)
            found = findings([pool.run(each, Priority.BACKGROUND, player_id) for each in work])
    except (*OUTAGES, Unavailable, SolverUnavailable):
        raise
    except NotFound:  # it has just been deleted
        pass
    except Exception:
        log.exception("Hand %s could not be reviewed", hand_id)
    with database.write() as connection:
        reviews.save(connection, player_id, hand_id, found)
        reviews.requeue(connection, player_id)
    return True
