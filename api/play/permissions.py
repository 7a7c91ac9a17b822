"""Who may see a table or a tournament."""

from hmac import compare_digest
from typing import Literal, NamedTuple, Self

from sqlalchemy import Connection

from api.store import clubs, members, tables, tournaments
from api.store.clubs import Club, Role
from api.store.games import Lock
from api.store.snapshots import SavedTable
from api.store.tournaments import SavedTournament
from holdem.errors import NotFound
from holdem.randomness import ID_PATTERN
from holdem.table.dealer import Dealer
from holdem.tournament.state import Tournament


class Requester(NamedTuple):
    """Whoever asks to see a game: a player or a spectator, perhaps with an invite."""

    player_id: str | None
    invite: str | None = None
    # Their role in the game's club, which `at` looks up.
    role: Role | Literal["shut_out", "guest"] | None = None

    def at(self, connection: Connection, game: Dealer | Tournament) -> Self:
        club_id, player_id = game.settings.club_id, self.player_id
        if self.role or not (club_id and player_id):
            return self
        if role := clubs.role_of(connection, club_id, player_id):
            return self._replace(role=role)
        game_id = (isinstance(game, Dealer) and game.belongs_to()) or game.id
        is_shut_out = clubs.is_closed_to(connection, game_id, player_id)
        return self._replace(role="shut_out" if is_shut_out else "guest")

    @property
    def is_member(self) -> bool:
        return self.role in ("owner", "admin", "member")

    @property
    def is_admin(self) -> bool:
        return self.role in ("owner", "admin")

    def has_invite(self, invite: str) -> bool:
        return compare_digest((self.invite or "").encode(errors="replace"), invite.encode())

    def invited_to(self, game: Dealer | Tournament) -> bool:
        is_public = game.settings.visibility == "public"
        return is_public or self.is_member or self.has_invite(game.invite)

    def may_see(self, tournament: Tournament) -> bool:
        if self.role == "shut_out" or tournament.hides_from(self.player_id):
            return self.is_admin
        return tournament.has_member(self.player_id) or self.invited_to(tournament)


def visible_table(connection: Connection, table_id: str, requester: Requester) -> SavedTable:
    """Load a table for a requester who may see it."""
    return require_access(connection, find_table(connection, table_id), requester)


def find_table(connection: Connection, table_id: str, lock: Lock = None) -> SavedTable:
    if ID_PATTERN.fullmatch(table_id) and (saved := tables.load(connection, table_id, lock)):
        return saved
    raise _not_found("table")


def require_access(connection: Connection, saved: SavedTable, requester: Requester) -> SavedTable:
    """A table is open to whoever sits at it, is invited, or sat there and is not banned.

    Whoever may see a tournament may see its tables. A club's members are all invited to its games,
    and one who has left it is shut out of them, once they have finished their hand.
    """
    if _has_access(connection, saved, requester.at(connection, saved.table)):
        return saved
    raise _not_found("table")


def visible_tournament(
    connection: Connection, tournament_id: str, requester: Requester
) -> SavedTournament:
    """Load a tournament for a requester who hosts it, has entered it, or is invited."""
    return require_tournament_access(
        connection, find_tournament(connection, tournament_id), requester
    )


def find_tournament(connection: Connection, game_id: str, lock: Lock = None) -> SavedTournament:
    if ID_PATTERN.fullmatch(game_id) and (saved := tournaments.load(connection, game_id, lock)):
        return saved
    raise _not_found("tournament")


def require_tournament_access(
    connection: Connection, saved: SavedTournament, requester: Requester
) -> SavedTournament:
    if requester.at(connection, saved.tournament).may_see(saved.tournament):
        return saved
    raise _not_found("tournament")


def visible_club(
    connection: Connection, club_id: str, requester: Requester, lock: bool = False
) -> Club:
    """Load a club for a member, or for one who comes with its invite to join."""
    if ID_PATTERN.fullmatch(club_id) and requester.player_id:
        club = clubs.load(connection, club_id, requester.player_id, lock)
        if club and (club.role or requester.has_invite(club.invite)):
            return club
    raise NotFound("There is no such club, or you are not in it. Joining takes its invite.")


def _not_found(kind: str) -> NotFound:
    """The same whether it is missing or hidden, so that nobody learns that it exists."""
    return NotFound(f"There is no such {kind}, or it is private and you need its invite.")


def _has_access(connection: Connection, saved: SavedTable, requester: Requester) -> bool:
    table, player_id = saved.table, requester.player_id
    seat = table.seating.find(player_id)
    if requester.role == "shut_out" or (seat and table.hides_from(seat)):
        return requester.is_admin or bool(seat and seat.leaving)
    if seat or requester.is_admin or table.settings.visibility == "public":
        return True
    if tournament_id := table.belongs_to():
        if player_id and tournaments.has_entered(connection, tournament_id, player_id):
            return True
        # The tournament's own invite counts: a table that has closed keeps an old one.
        may_be_invited = requester.invite or requester.is_member
        held = tournaments.load(connection, tournament_id) if may_be_invited else None
        return held is not None and requester.may_see(held.tournament)
    if player_id and (former := members.last_seat(connection, saved, player_id)):
        return not table.hides_from(former)
    return requester.invited_to(table)
