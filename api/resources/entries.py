from typing import Any

from api.contract.links import WHEN_ENTERED
from api.http.blueprint import Blueprint
from api.http.caller import Caller
from api.http.paths import TOURNAMENT
from api.http.replies import Answer
from api.http.table_access import READING
from api.http.tournament_access import CHANGING, change, read, with_tournament
from api.schemas import tournaments as schemas
from api.schemas.pages import Page, TablePageQuery
from api.text.tournaments import draw_standings, draw_tournament
from holdem.tournament.places import Places
from holdem.tournament.view import standing

blp = Blueprint("Entries", __name__, description="Who is in a tournament, and where they stand.")


@blp.operation(
    f"POST {TOURNAMENT}/entries",
    body=schemas.EntryRequest,
    idempotent=True,
    status=201,
    reply=schemas.Tournament,
    drawing=draw_tournament,
    refusals=[*CHANGING, "already_entered", "entry_closed", "tournament_full"],
    links=WHEN_ENTERED,
)
def enter_tournament(caller: Caller, body: dict[str, Any], tournament_id: str) -> Answer:
    """Enter, or re-enter

    A private tournament takes its `invite`, the first time. A late entrant gets the full stack.
    """
    me, invite = caller.me, body.get("invite")
    outcome = change(caller, tournament_id, lambda director: director.enter(me.id, me.name), invite)
    return with_tournament(caller, outcome)


@blp.operation(
    f"DELETE {TOURNAMENT}/entries/<player_id>", idempotent=True, status=204, refusals=CHANGING
)
def withdraw_entry(caller: Caller, tournament_id: str, player_id: str) -> Answer:
    """Withdraw, or remove a player

    After the start this only sits the player out, and they may sit in again at their table. The
    earliest person to have entered succeeds a host who withdraws; with none, it is cancelled.
    """
    me = caller.me.id
    outcome = change(caller, tournament_id, lambda director: director.withdraw(me, player_id))
    return Answer(None, outcome.repeated)


@blp.operation(
    f"GET {TOURNAMENT}/standings",
    token="optional",
    query=TablePageQuery,
    long_read=True,
    reply=schemas.StandingsPage,
    drawing=draw_standings,
    refusals=READING,
)
def list_standings(caller: Caller, query: dict[str, Any], tournament_id: str) -> Page:
    """See the standings

    The leaders first, and then those who are out. They change as hands end, between pages too.
    """
    places = Places(read(caller, tournament_id, query.get("invite")).tournament)
    first = int(query.get("cursor", 0))
    end = first + query["limit"]
    items = [standing(entrant, places) for entrant in places.order[first:end]]
    return Page(items, str(end) if end < len(places.order) else None)
