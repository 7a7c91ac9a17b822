"""Deletes a player: their tokens at once, and then their seats, clubs, name and messages.

Every step is idempotent and runs twice. Some process repeats the deletion when it falls due,
in case the first was killed, or a request that was already under way wrote the name once more.
"""

from datetime import timedelta
from functools import partial

from api.accounts import seats
from api.accounts.credentials import SALT_BYTES
from api.play import idempotency, membership
from api.play.commands import Commands
from api.store import batches, clubs, members, tables, tournaments
from api.store.accounts import names, player_games, players, rewriting
from api.store.accounts.rewriting import in_place, rewrite
from api.store.snapshots import SNAPSHOT
from api.store.study import deletion as study
from api.wall_clock import now

AGAIN_AFTER = timedelta(seconds=30)  # any request that began before the deletion is over by then
LEASE = timedelta(minutes=10)  # other processes leave a deletion alone for this long
READERS_SECONDS = 1  # for others to finish reading SQLite's log, which still has the name


def delete(commands: Commands, player_id: str) -> bool:
    """False if there is no such player."""
    with commands.database.write() as connection:
        if not players.mark_deleted(connection, player_id, now() + AGAIN_AFTER):
            return False
    _erase(commands, player_id)
    commands.database.truncate_wal(READERS_SECONDS)
    return True


def finish_next(commands: Commands) -> bool:
    """False if no deletion is due."""
    with commands.database.read() as connection:
        player_id = players.next_to_erase(connection, now())
    if player_id is None:
        return False
    with commands.database.write() as connection:
        is_ours = players.lease(connection, player_id, now(), now() + LEASE)
    if is_ours:
        _erase(commands, player_id)
        if commands.database.truncate_wal(READERS_SECONDS):  # or it falls due again
            with commands.database.write() as connection:
                players.remove(connection, player_id)
    return True


def _erase(commands: Commands, player_id: str) -> None:
    """In the order that a name is copied: from a tournament to a table to events and receipts."""
    seats.leave_all(commands, player_id)
    with commands.database.read() as connection:
        own = clubs.of_player(connection, player_id)
    seats.for_each((club.id for _, club in own), partial(_leave_club, commands, player_id))
    commands.database.write_in_batches(lambda connection: study.delete_some(connection, player_id))
    with commands.database.read() as connection:
        tournament_ids = player_games.every_tournament(connection, player_id)
    seats.for_each(tournament_ids, partial(_erase_from_tournament, commands, player_id))
    with commands.database.read() as connection:
        table_ids = player_games.every_table(connection, player_id)
    # The latest first, as the likeliest to be looked at.
    seats.for_each(reversed(table_ids), partial(_erase_from_table, commands, player_id))
    for fellow in rewriting.fellow_players(commands.database, player_id):
        rewrite(
            commands.database,
            rewriting.receipts_of(fellow),
            partial(_receipt_without, player_id),
        )


def _leave_club(commands: Commands, player_id: str, club_id: str) -> None:
    commands.run(lambda work: membership.remove_from_club(work, club_id, player_id, player_id))


def _erase_from_tournament(commands: Commands, player_id: str, tournament_id: str) -> None:
    erase = partial(names.erase, player_id)
    with commands.database.read() as connection:
        saved = tournaments.load(connection, tournament_id)
    if saved is None:
        return
    if erase(saved):  # only then does it need the lock
        commands.on_tournament(tournament_id, lambda _, director: erase(director.tournament))
    stored = rewriting.events_of_tournament(saved.key)
    rewrite(commands.database, stored, in_place(tournaments.EVENTS, erase))


def _erase_from_table(commands: Commands, player_id: str, table_id: str) -> None:
    erase, database = partial(names.erase, player_id), commands.database
    with database.read() as connection:
        saved = tables.load(connection, table_id)
    if saved is None:
        return
    if erase(saved):
        commands.on_table(table_id, lambda work, table: erase([table, work.recent_events(table)]))
    rewrite(database, rewriting.former_seat(saved.key, player_id), in_place(members.SEAT, erase))
    rewrite(database, rewriting.events_of_table(saved.key), in_place(batches.EVENTS, erase))


def _receipt_without(player_id: str, kept: bytes) -> bytes | None:
    erase, prefix = partial(names.erase, player_id), idempotency.TOURNAMENT_PREFIX
    if kept.startswith(prefix):
        changed = in_place(idempotency.TOURNAMENT_RECEIPT, erase)(kept.removeprefix(prefix))
        return changed and prefix + changed
    nameless = idempotency.CLUB_PREFIX, idempotency.DRILL_PREFIX
    if len(kept) <= SALT_BYTES or kept.startswith(nameless):
        return None
    return in_place(SNAPSHOT, erase)(kept)
