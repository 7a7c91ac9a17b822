"""Answering a request that has been sent before, from its receipt."""

from msgspec.structs import replace

from api.errors import IdempotencyKeyReused
from api.play import replays
from api.play.work import Change
from api.store import receipts
from api.store.database import Database
from api.store.receipts import Claim
from api.store.snapshots import SNAPSHOT, Snapshot
from holdem import Refusal, Table
from holdem.errors import NotFound
from holdem.hand.events import PlayerActed

# Past this, receipts leave a hand's actions to the event log. If each held them all, a long hand
# would take storage by the square of its length.
MOST_ACTIONS_KEPT = 20


def find(database: Database, claim: Claim | None, refusal: Refusal) -> bytes:
    """What was kept of a refused request, if it is a repeat. Otherwise the refusal stands.

    Repeats are rare, so every request is tried first. A repeat is refused, by the game or for its
    taken key, and only then is its receipt looked for.
    """
    if claim is None:
        raise refusal
    with database.read() as connection:
        receipt = receipts.find(connection, claim)
    if receipt and receipt.fingerprint == claim.fingerprint:
        return receipt.kept
    if receipt and not isinstance(refusal, NotFound):  # a 404 comes before a 422
        raise IdempotencyKeyReused from None
    raise refusal


def keep(change: Change) -> bytes:
    table = change.saved.table
    if table.hand is None or len(table.hand.record.actions) <= MOST_ACTIONS_KEPT:
        return change.snapshot
    hand = replace(table.hand, record=replace(table.hand.record, actions=[]))
    return SNAPSHOT.pack(Snapshot(replace(table, hand=hand), without_actions=True))


def restore(database: Database, kept: bytes) -> Table:
    """The table as the request left it."""
    snapshot = SNAPSHOT.unpack(kept)
    table = snapshot.table
    if table.hand and snapshot.without_actions:
        events = replays.events_until(database, table, table.hands_dealt)
        table.hand.record.actions = [e.action for e in events if isinstance(e, PlayerActed)]
    return table
