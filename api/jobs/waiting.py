"""A request that gives an expert or a shark the turn waits for them, so as to show their moves."""

import threading
import time
from contextlib import suppress

from api.play import idempotency
from api.play.commands import Commands
from api.play.outcome import Outcome
from api.store import tables
from api.store.database import OUTAGES
from api.store.receipts import Claim
from holdem.table.dealer import Dealer


def for_thinkers(
    commands: Commands,
    outcome: Outcome[Dealer],
    claim: Claim | None,
    until: float,
    stopping: threading.Event,
) -> Outcome[Dealer]:
    """The table once its hand waits for a person or is complete, or else as it is at `until`."""
    table, hand = outcome.game, outcome.game.hands_dealt
    # An outage is no reason to fail a change that has been made.
    with suppress(*OUTAGES), commands.feeds.watch(table.id) as (_, bell):
        while True:
            bell.clear()
            with commands.database.read() as connection:
                saved = tables.load(connection, table.id)
            table = saved.table if saved else table
            left = until - time.monotonic()
            if table.hands_dealt != hand or not table.thinker or left <= 0 or stopping.is_set():
                break
            bell.wait(left)
    final = Outcome(table, outcome.repeated, hand=hand)
    return idempotency.finish(commands.database, claim, final) if claim else final
