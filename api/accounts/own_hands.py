"""Every complete hand that a player was dealt into, for an export."""

from collections.abc import Iterator

from api.errors import TokenEnded
from api.play import exports
from api.store import members, tables
from api.store.accounts import player_games, tokens
from api.store.accounts.players import Account
from api.store.database import Database
from holdem.formats import Format

CHECK_EVERY = 100  # hands, that the token still works


def texts(database: Database, account: Account, form: Format) -> Iterator[str]:
    """Each table, and each hand that they sat out, is an empty text, so no step takes long."""
    with database.read() as connection:
        table_ids = player_games.every_table(connection, account.id)
    for table_id in table_ids:
        for count, text in enumerate(_at_table(database, account.id, table_id, form)):
            if count % CHECK_EVERY == 0:
                with database.read() as connection:
                    if not tokens.still_works(connection, account):
                        raise TokenEnded
            yield text
        yield ""


def _at_table(database: Database, player_id: str, table_id: str, form: Format) -> Iterator[str]:
    with database.read() as connection:
        if not (saved := tables.load(connection, table_id)):  # it has just been pruned
            return
        former = members.last_seat(connection, saved, player_id)
    exporter = exports.Exporter.of_table(database, form, saved.table)
    last = former.left_after if former else None
    for hand in exports.complete_hands(database, saved, player_id, 1, last):
        is_own = any(seat.player_id == player_id for seat in hand.seats)
        yield exporter.write(saved.table, hand) if is_own else ""
