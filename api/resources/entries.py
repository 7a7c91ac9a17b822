from typing import Any

from api.http.caller import Caller
from api.http.etags import conditional
from api.http.lists import Rows, long_read, paginated
from api.http.routes import Blueprint, drawn, idempotent, refuses, token_optional, token_required
from api.http.tournament_access import CHANGING, change, read
from api.resources.paths import TOURNAMENT
from api.schemas import tournaments as schemas
from api.schemas.pages import GamePageQuery
from api.text.tournaments import draw_standings, draw_tournament
from api.wall_clock import now
from holdem.tournament.places import Places
from holdem.tournament.view import TournamentView, standing

blp = Blueprint("Entries", __name__, description="Who is in a tournament, and where they stand.")


@blp.post(f"{TOURNAMENT}/entries")
@token_required
@blp.arguments(schemas.EntryRequest)
@idempotent
@drawn(draw_tournament)
@blp.response(201, schemas.Tournament)
@refuses(*CHANGING, "already_entered", "entry_closed", "tournament_full", "too_many_tables")
def enter_tournament(caller: Caller, body: dict[str, Any], tournament_id: str) -> TournamentView:
    """Enter, or re-enter

    A private tournament needs its `invite`, the first time. A late entrant gets the full stack.
    """
    me, invite = caller.me, body.get("invite")
    return change(caller, tournament_id, lambda director: director.enter(me.id, me.name), invite)


@blp.delete(f"{TOURNAMENT}/entries/<player_id>")
@token_required
@blp.arguments(schemas.WithdrawQuery, location="query")
@idempotent
@blp.response(204)
@refuses(*CHANGING)
def withdraw_entry(
    caller: Caller, query: dict[str, Any], tournament_id: str, player_id: str
) -> None:
    """Withdraw, or remove a player

    After the start this only sits the player out, and they may sit in again at their table. Who
    may remove whom, and when, is as at a cash table. One whom another entrant removes is still
    asked to act, until they let a turn run out.

    If the host withdraws before the start, the person who entered first becomes the host. If there
    is nobody, the tournament is cancelled.
    """
    me, ban = caller.me.id, query.get("ban", False)
    change(caller, tournament_id, lambda director: director.withdraw(me, player_id, now(), ban))


@blp.get(f"{TOURNAMENT}/standings")
@token_optional
@blp.arguments(GamePageQuery, location="query")
@long_read
@drawn(draw_standings)
@blp.response(200, schemas.StandingsPage)
@conditional
@paginated
def list_standings(caller: Caller, query: dict[str, Any], tournament_id: str) -> Rows:
    """See the standings

    The leaders first, and then those who are out. They change as hands end, between pages too.
    """
    places = Places(read(caller, tournament_id, query.get("invite")).tournament)
    after = query.get("cursor", 0)
    return enumerate((standing(entrant, places) for entrant in places.order[after:]), after + 1)
