"""Every complete hand that a player was dealt into, for an export."""

from collections.abc import Iterator

from api.errors import TokenEnded
from api.play import replays
from api.store import members, tables, tournaments
from api.store.accounts import player_games, tokens
from api.store.accounts.players import Account
from api.store.database import Database
from holdem.formats import Format, TournamentInfo
from holdem.tournament.table import TournamentTable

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
        table, billing = saved.table, None
        former = members.last_seat(connection, saved, player_id)
        if isinstance(table, TournamentTable) and (
            held := tournaments.load(connection, table.tournament_id)
        ):
            settings = held.tournament.settings
            billing = TournamentInfo(
                table.tournament_id, settings.name, settings.buy_in, table.number
            )
    last = table.hands_dealt - bool(table.live_hand)
    if former and former.left_after is not None:
        last = min(last, former.left_after)
    for hand in replays.hands(database, saved, player_id, range(1, last + 1)):
        is_own = any(seat.player_id == player_id for seat in hand.seats)
        yield form.write(hand, table.settings.name, table.settings.size, billing) if is_own else ""
