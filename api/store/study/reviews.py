"""What reviews found, and whose hands wait to be reviewed."""

from collections.abc import Iterator
from datetime import timedelta

from sqlalchemy import Connection, delete, func, select, update

from api.store.codec import Codec
from api.store.database import Database, upsert
from api.store.schema import player_hands, review_queue
from api.store.study import hands
from api.store.study.hands import UNREVIEWABLE, UNREVIEWED, Selection
from api.wall_clock import now
from holdem.study.hands import Summary
from holdem.study.leaks import Findings, Mistake

HANDS_PER_REQUEST = 1000  # so that one request does not cost a day of CPU
LEASE = timedelta(minutes=1)  # other processes leave a player's queue alone for this long

_MISTAKES = Codec(list[Mistake])
_HAND, _QUEUED = player_hands.c, review_queue.c


def ask(connection: Connection, player_id: str) -> None:
    row = {"player_id": player_id, "due_at": now(), "hands_left": HANDS_PER_REQUEST}
    upsert(connection, review_queue, row, ["player_id"], "hands_left")


def next_due(connection: Connection) -> str | None:
    due = select(_QUEUED.player_id).where(_QUEUED.due_at <= now())
    return connection.scalars(due.order_by(_QUEUED.due_at).limit(1)).first()


def lease(connection: Connection, player_id: str) -> str | None:
    """The id of their largest pot to review. None if there is none, or another was quicker."""
    moment, own = now(), _QUEUED.player_id == player_id
    put_off = update(review_queue).where(own, _QUEUED.due_at <= moment)
    changes = {"due_at": moment + LEASE, "hands_left": _QUEUED.hands_left - 1}
    left = connection.scalar(put_off.values(changes).returning(_QUEUED.hands_left))
    if left is None:
        return None
    waiting = select(_HAND.pot_bb, _HAND.id).where(_HAND.ev_loss == UNREVIEWED)
    first = waiting.order_by(_HAND.pot_bb.desc(), _HAND.key.desc()).limit(1)
    sources = Selection(player_id).by_source()
    largest = [row for each in sources for row in connection.execute(first.where(*each))]
    if largest and left >= 0:
        return str(max(largest).id)
    connection.execute(delete(review_queue).where(own))
    return None


def requeue(connection: Connection, player_id: str) -> None:
    own = update(review_queue).where(_QUEUED.player_id == player_id)
    connection.execute(own.values(due_at=now()))


def save(connection: Connection, player_id: str, hand_id: str, found: Findings | None) -> None:
    """`found` is None for a hand that the coach can't follow."""
    changes = {
        "ev_loss": found.ev_loss if found else UNREVIEWABLE,
        "mistakes": _MISTAKES.pack(found.mistakes) if found and found.mistakes else None,
    }
    one = update(player_hands).where(_HAND.player_id == player_id, _HAND.id == hand_id)
    connection.execute(one.values(changes))


def progress(connection: Connection, selection: Selection) -> tuple[int, int, int]:
    """How many hands there are, how many are reviewed, and how many wait."""
    states = _HAND.ev_loss >= 0, _HAND.ev_loss == UNREVIEWED
    counts = select(func.count(), *(func.count().filter(state) for state in states))
    rows = [connection.execute(counts.where(*each)).one() for each in selection.by_source()]
    count, reviewed, waiting = map(sum, zip(*rows, strict=True))
    return count, reviewed, waiting


def with_mistakes(
    database: Database, selection: Selection
) -> Iterator[tuple[Summary, list[Mistake]]]:
    """The worst first."""
    rows = hands.SUMMARIES.add_columns(_HAND.mistakes)
    rows = rows.where(_HAND.ev_loss > 0, _HAND.mistakes.is_not(None))
    for row in hands.in_order(database, selection, "ev_loss", descending=True, rows=rows):
        yield hands.summary(row), _MISTAKES.unpack(row.mistakes)
