"""Every complete hand that a player was dealt into, for an export."""

from collections.abc import Iterator
from itertools import chain

from msgspec.structs import replace

from api.errors import TokenEnded
from api.play import exports
from api.store import members, tables
from api.store.accounts import player_games, tokens
from api.store.accounts.players import Account
from api.store.database import Database
from api.store.study import hands
from api.store.study.hands import Selection
from holdem.formats import Format, TournamentInfo

CHECK_EVERY = 100  # hands, that the token still works


def texts(database: Database, account: Account, form: Format, wanted: Selection) -> Iterator[str]:
    """Yields an empty text for each table and each skipped hand, so that no step takes long."""
    played = _played(database, wanted, form) if wanted.source != "imported" else ()
    imported = _imported(database, wanted, form) if wanted.source != "played" else ()
    for count, text in enumerate(chain(played, imported)):
        if count % CHECK_EVERY == 0:
            with database.read() as connection:
                if not tokens.is_valid(connection, account):
                    raise TokenEnded
        yield text


def _played(database: Database, wanted: Selection, form: Format) -> Iterator[str]:
    with database.read() as connection:
        table_ids = player_games.every_table(connection, wanted.player_id)
    for table_id in table_ids:
        yield from _at_table(database, wanted, table_id, form)
        yield ""


def _imported(database: Database, wanted: Selection, form: Format) -> Iterator[str]:
    for hand in hands.imported(database, wanted):
        view = replace(hand.view(), table_id=hand.key)  # which the hand's number is made from
        event = hand.tournament
        tournament = TournamentInfo(event, event, 0, 1) if event else None
        name, size = f"{hand.site} {hand.site_id} in {hand.unit}", view.seats[-1].seat + 1
        yield form.write(view, name, max(size, 6), tournament, hand)


def _at_table(database: Database, wanted: Selection, table_id: str, form: Format) -> Iterator[str]:
    player_id = wanted.player_id
    with database.read() as connection:
        if not (saved := tables.load(connection, table_id)):  # it has just been pruned
            return
        former = members.last_seat(connection, saved, player_id)
    if not wanted.overlaps(saved.table.created_at, saved.table.ended_at):
        return
    exporter = exports.Exporter.of_table(database, form, saved.table)
    last = former.left_after if former else None
    for hand in exports.complete_hands(database, saved, player_id, 1, last):
        is_own = any(seat.player_id == player_id for seat in hand.seats)
        is_wanted = wanted.overlaps(hand.started_at, hand.started_at)
        yield exporter.write(saved.table, hand) if is_own and is_wanted else ""
