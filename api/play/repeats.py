"""Answering a request that has been sent before, from its receipt."""

from msgspec.structs import replace

from api.errors import IdempotencyKeyReused
from api.play import replays
from api.store import receipts, tournaments
from api.store.database import Database
from api.store.receipts import Claim
from api.store.snapshots import SNAPSHOT, Snapshot
from holdem import Refusal
from holdem.errors import NotFound
from holdem.hand.events import PlayerActed
from holdem.table.dealer import Dealer
from holdem.tournament.state import Tournament

# Past this, receipts leave a hand's actions to the event log. If each held them all, a long hand
# would take storage by the square of its length.
MOST_ACTIONS_KEPT = 20

_OF_A_TOURNAMENT = b"tournament "  # a table's snapshot begins with the number of its format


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


def keep(game: Dealer | Tournament, snapshot: bytes) -> bytes:
    if isinstance(game, Tournament):
        return _OF_A_TOURNAMENT + snapshot
    if game.hand is None or len(game.hand.record.actions) <= MOST_ACTIONS_KEPT:
        return snapshot
    hand = replace(game.hand, record=replace(game.hand.record, actions=[]))
    return SNAPSHOT.pack(Snapshot.of(replace(game, hand=hand), without_actions=True))


def restore(database: Database, kept: bytes) -> Dealer | Tournament:
    """As the request left it."""
    if kept.startswith(_OF_A_TOURNAMENT):
        return tournaments.SNAPSHOT.unpack(kept.removeprefix(_OF_A_TOURNAMENT)).tournament
    snapshot = SNAPSHOT.unpack(kept)
    table = snapshot.any_table
    if table.hand and snapshot.without_actions:
        events = replays.events_until(database, table, table.hands_dealt)
        table.hand.record.actions = [e.action for e in events if isinstance(e, PlayerActed)]
    return table
