"""Deletes a player: their tokens at once, and then their seats, clubs, name and messages.

Every step can be done twice, and is. Whichever process finds the deletion due goes over it again,
in case the first was killed, or a request that was already under way wrote the name once more.
"""

import threading
import time
from datetime import timedelta
from functools import partial

from api.accounts import seats
from api.accounts.credentials import SALT_BYTES
from api.pacing import rest_after, whenever_due
from api.play import idempotency, membership
from api.play.commands import Commands
from api.play.work import Work
from api.store import batches, clubs, members, tables, tournaments
from api.store.accounts import names, player_games, players, rewriting
from api.store.accounts.rewriting import in_place, rewrite
from api.store.snapshots import SNAPSHOT
from api.store.study import deletion as study
from api.wall_clock import now
from holdem.table.dealer import Dealer
from holdem.tournament.state import Tournament

AGAIN_AFTER = timedelta(seconds=30)  # by when no request that began before it is still waiting
LEFT_ALONE = timedelta(minutes=10)  # by other processes, once one has taken it on
LOOK_SECONDS = 5
READERS_SECONDS = 1  # for others to finish reading SQLite's log, which still has the name


def delete(commands: Commands, player_id: str) -> bool:
    """False if there is no such player."""
    with commands.database.write() as connection:
        if not players.mark_deleted(connection, player_id, now() + AGAIN_AFTER):
            return False
    _erase(commands, player_id)
    commands.database.empty_log(READERS_SECONDS)
    return True


def follow_up(commands: Commands, stop: threading.Event) -> None:
    whenever_due(lambda: finish_next(commands), stop, LOOK_SECONDS)


def finish_next(commands: Commands) -> bool:
    """False if no deletion is due."""
    with commands.database.read() as connection:
        player_id = players.next_to_erase(connection, now())
    if player_id is None:
        return False
    with commands.database.write() as connection:
        is_ours = players.take_on(connection, player_id, now(), now() + LEFT_ALONE)
    if is_ours:
        _erase(commands, player_id)
        if commands.database.empty_log(READERS_SECONDS):  # or it falls due again
            with commands.database.write() as connection:
                players.remove(connection, player_id)
    return True


def _erase(commands: Commands, player_id: str) -> None:
    """In the order that a name is copied: from a tournament to a table to events and receipts."""
    seats.leave_all(commands, player_id)
    with commands.database.read() as connection:
        own = clubs.of_player(connection, player_id)
    seats.for_each((club.id for _, club in own), partial(_leave_club, commands, player_id))
    while _delete_some_study(commands, player_id):
        pass
    with commands.database.read() as connection:
        tournament_ids = player_games.every_tournament(connection, player_id)
    seats.for_each(tournament_ids, partial(_erase_from_tournament, commands, player_id))
    with commands.database.read() as connection:
        table_ids = player_games.every_table(connection, player_id)
    # The latest first, as the likeliest to be looked at.
    seats.for_each(reversed(table_ids), partial(_erase_from_table, commands, player_id))
    for companion in rewriting.companions(commands.database, player_id):
        rewrite(
            commands.database,
            rewriting.receipts_of(companion),
            partial(_receipt_without, player_id),
        )


def _leave_club(commands: Commands, player_id: str, club_id: str) -> None:
    commands.run(lambda work: membership.strike_off(work, club_id, player_id, player_id))


def _delete_some_study(commands: Commands, player_id: str) -> bool:
    started = time.perf_counter()
    with commands.database.write() as connection:
        has_more = study.delete_some(connection, player_id)
    rest_after(time.perf_counter() - started)
    return has_more


def _erase_from_tournament(commands: Commands, player_id: str, tournament_id: str) -> None:
    def erase(work: Work) -> Tournament:
        tournament = work.lock_tournament(tournament_id, "wait").tournament
        names.erase_from_tournament(player_id, tournament)
        return tournament

    with commands.database.read() as connection:
        saved = tournaments.load(connection, tournament_id)
    if saved is None:
        return
    if names.erase_from_tournament(player_id, saved.tournament):
        commands.run(erase, at=tournament_id)
    change = in_place(tournaments.EVENTS, partial(names.erase_from_events, player_id))
    rewrite(commands.database, rewriting.events_of_tournament(saved.key), change)


def _erase_from_table(commands: Commands, player_id: str, table_id: str) -> None:
    def erase(work: Work) -> Dealer:
        (table,) = work.lock(table_id)
        names.erase_from_table(player_id, table, work.recent_events(table))
        return table

    with commands.database.read() as connection:
        saved = tables.load(connection, table_id)
    if saved is None:
        return
    if names.erase_from_table(player_id, saved.table, saved.recent):
        commands.run(erase, at=table_id)
    change = in_place(members.SEAT, lambda seat: names.erase(player_id, [seat]))
    rewrite(commands.database, rewriting.former_seat(saved.key, player_id), change)
    change = in_place(batches.EVENTS, partial(names.erase_from_events, player_id))
    rewrite(commands.database, rewriting.events_of_table(saved.key), change)


def _receipt_without(player_id: str, kept: bytes) -> bytes | None:
    nameless = idempotency.OF_A_CLUB, idempotency.OF_A_DRILL
    if len(kept) <= SALT_BYTES or kept.startswith(nameless):
        return None
    if not kept.startswith(idempotency.OF_A_TOURNAMENT):
        return in_place(
            SNAPSHOT, lambda s: names.erase_from_table(player_id, s.any_table, s.recent)
        )(kept)
    changed = in_place(
        idempotency.TOURNAMENT_RECEIPT, lambda receipt: names.erase(player_id, receipt.players)
    )(kept.removeprefix(idempotency.OF_A_TOURNAMENT))
    return changed and idempotency.OF_A_TOURNAMENT + changed
