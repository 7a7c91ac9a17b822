"""Answering a request that has been sent before, from its receipt."""

from collections.abc import Callable
from datetime import datetime
from typing import Any

from msgspec import Struct
from msgspec.structs import replace
from sqlalchemy import Connection

from api.errors import IdempotencyKeyReused
from api.play import replays
from api.play.outcome import G, Outcome
from api.store import games, receipts
from api.store.clubs import Club
from api.store.codec import Codec
from api.store.database import Database
from api.store.receipts import Claim
from api.store.snapshots import SNAPSHOT, Snapshot
from api.store.standings import Season
from api.wall_clock import now
from holdem import Refusal
from holdem.errors import NotFound
from holdem.hand.events import PlayerActed
from holdem.table.dealer import Dealer
from holdem.tournament.state import Tournament
from holdem.tournament.view import TournamentView, view_tournament

# Past this, receipts leave a hand's actions to the event log. If each held them all, a long hand
# would take storage by the square of its length.
MAX_ACTIONS_KEPT = 20

CLUB_PREFIX = b"club "
DRILL_PREFIX = b"drill "
TOURNAMENT_PREFIX = b"tournament "  # a table's snapshot begins with the number of its format


class TournamentReceipt(Struct):
    """Only what the caller was shown: a whole field of a thousand takes 25 KB."""

    view: TournamentView | None = None
    tournament: Tournament | None = None  # in its place, in a receipt that 0.2.0 stored


TOURNAMENT_RECEIPT = Codec(TournamentReceipt)
_CLUB_RECEIPT: Codec[Club | Season] = Codec(Club | Season)  # type: ignore[arg-type]


def find(database: Database, claim: Claim | None, refusal: Refusal) -> bytes:
    """The stored result of a refused request, if it is a repeat. Otherwise raises the refusal.

    Repeats are rare, so every request is tried first. A repeat is refused, by the game or for its
    taken key, and only then is its receipt looked for.
    """
    if claim is None:
        raise refusal
    with database.read() as connection:
        receipt = receipts.find(connection, claim)
    if receipt and receipt.fingerprint == claim.fingerprint:
        claim.replayed = True
        return receipt.kept
    if receipt and not isinstance(refusal, NotFound):  # a 404 comes before a 422
        raise IdempotencyKeyReused from None
    raise refusal


def once(database: Database, claim: Claim | None, change: Callable[[Connection], object]) -> None:
    """Make a change whose reply needs nothing stored, unless the request is a repeat."""
    try:
        with database.write() as connection:
            change(connection)
            if claim:
                receipts.add(connection, claim, b"", now())
    except Refusal as refusal:
        find(database, claim, refusal)


def keep(outcome: Outcome[G], claim: Claim, stored: bytes | None = None) -> bytes:
    """The receipt's bytes. For a table these are usually its snapshot, as already `stored`."""
    game = outcome.game
    if isinstance(game, Club | Season):
        return CLUB_PREFIX + _CLUB_RECEIPT.pack(game)
    if isinstance(game, Tournament):
        view = view_tournament(game, claim.player_id)
        return TOURNAMENT_PREFIX + TOURNAMENT_RECEIPT.pack(TournamentReceipt(view))
    is_long = game.hand is not None and len(game.hand.record.actions) > MAX_ACTIONS_KEPT
    if stored and not (is_long or outcome.unfinished):
        return stored
    if game.hand and is_long:
        game = replace(game, hand=replace(game.hand, record=replace(game.hand.record, actions=[])))
    notes = {"without_actions": is_long, "unfinished": outcome.unfinished, "hand": outcome.hand}
    return SNAPSHOT.pack(Snapshot.of(game, **notes))


def finish(database: Database, claim: Claim, outcome: Outcome[Dealer]) -> Outcome[Dealer]:
    """Put what a request has waited for in its receipt, so that a repeat gets the same reply.

    If a repeat was waiting at the same time, both get the result of the first to finish.
    """
    with database.write() as connection:
        receipt = receipts.find(connection, claim, lock=True)
        if receipt is None:
            return outcome
        if SNAPSHOT.unpack(receipt.kept).unfinished:
            receipts.amend(connection, claim, keep(outcome, claim))
            return outcome
    return _restore_table(database, receipt.kept)


def restore(database: Database, kept: bytes) -> Outcome[Any]:
    """The outcome in a receipt. A tournament comes back as the view that its caller had."""
    if kept.startswith(CLUB_PREFIX):
        club: Any = _CLUB_RECEIPT.unpack(kept.removeprefix(CLUB_PREFIX))
        return Outcome(club)
    if kept.startswith(TOURNAMENT_PREFIX):
        receipt = TOURNAMENT_RECEIPT.unpack(kept.removeprefix(TOURNAMENT_PREFIX))
        game: Any = receipt.view or receipt.tournament
        game = replace(game, created_at=_created_at(database, game.id))
        return Outcome(game)
    return _restore_table(database, kept)


def _created_at(database: Database, game_id: str) -> datetime:
    """A pruned game is refused: a deletion can't find the receipts that name its players."""
    with database.read() as connection:
        if moment := games.created_at(connection, game_id):
            return moment
    raise NotFound("What this request was about has been pruned since.")


def _restore_table(database: Database, kept: bytes) -> Outcome[Dealer]:
    snapshot = SNAPSHOT.unpack(kept)
    table = snapshot.any_table
    table.created_at = _created_at(database, table.id)
    if table.hand and snapshot.without_actions:
        events = replays.events_until(database, table, table.hands_dealt)
        table.hand.record.actions = [e.action for e in events if isinstance(e, PlayerActed)]
    return Outcome(table, snapshot.unfinished, snapshot.hand)
