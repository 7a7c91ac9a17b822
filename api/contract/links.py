"""Where a client can go from each kind of reply, and with which of its values."""

import re
from typing import Any


def _link(operation_id: str, description: str, **parameters: str) -> dict[str, Any]:
    """A parameter is a pointer into the reply if it starts with a slash."""
    values = {
        name: f"$response.body#{value}" if value.startswith("/") else value
        for name, value in parameters.items()
    }
    return {"operationId": operation_id, "description": description, "parameters": values}


def _move(kind: str) -> dict[str, Any]:
    link = _link("act", f"{kind.title()}, if it is among the `legal_actions`.", **_HAND)
    return {**link, "requestBody": {"type": kind}}


_TABLE = {"table_id": "/id"}
_SEAT = {"table_id": "/id", "seat": "/you/seat"}
_HAND = {"table_id": "/table_id", "hand": "/number"}
_TOURNAMENT = {"tournament_id": "/id"}
_CLUB = {"club_id": "/id"}
_SEASON = {"club_id": "/club_id", "season_id": "/id"}
_SAME_TABLE = {"table_id": "$request.path.table_id"}

_BY_SCHEMA = {
    "Table": {
        "table": _link("getTable", "See the table again.", **_TABLE),
        "deal": _link("dealHand", "Deal, when `you.can_deal`.", **_TABLE),
        "hands": _link("listHands", "The table's hands.", **_TABLE),
        "currentHand": _link("getHand", "The latest hand.", **_TABLE, hand="current"),
        "actNow": _link("act", "Act in the latest hand.", **_TABLE, hand="current"),
        "events": _link("listEvents", "What happens next.", **_TABLE, after="/last_event_id"),
        "stream": _link("streamEvents", "Stream later events.", **_TABLE, after="/last_event_id"),
        "stats": _link("listStats", "How each player has played.", **_TABLE),
        "ledger": _link("listLedger", "Who is up, and who is down.", **_TABLE),
        "history": _link("exportHistory", "The complete hands as a file.", **_TABLE),
        "join": _link("takeSeat", "Another player sits down, with the `invite`.", **_TABLE),
        "sitOut": _link("changeSeat", "Sit out, or come back in.", **_SEAT),
        "rebuy": _link("rebuy", "Top up, when `you.can_rebuy`.", **_SEAT),
        "adjust": _link("adjustStack", "The host mends a wrong buy-in.", **_SEAT),
        "leave": _link("leaveSeat", "Give up your seat.", **_SEAT),
        "close": _link("closeTable", "The host closes the table.", **_TABLE),
        "change": _link("changeTable", "The host changes settings, or pauses.", **_TABLE),
        "messages": _link("listMessages", "What has been said.", **_TABLE),
        "say": _link("postMessage", "Say something, where `chat` is on.", **_TABLE),
    },
    "Hand": {
        "hand": _link("getHand", "See the hand again.", **_HAND),
        "act": _link("act", "Take one of the `legal_actions`.", **_HAND),
        "call": _move("call"),
        "fold": _move("fold"),
        "intend": _link("setIntent", "Set one of `you.intents`.", **_HAND),
        "dropIntent": _link("dropIntent", "Take your intent back.", **_HAND),
        "show": _link("showCards", "Show your cards, once the hand is complete.", **_HAND),
        "actions": _link("listActions", "The hand's actions.", **_HAND),
        "advice": _link("getAdvice", "The numbers behind your decision.", **_HAND),
        "recommendation": _link("getRecommendation", "What to do, on your turn.", **_HAND),
        "review": _link("getReview", "How you played, once the hand is complete.", **_HAND),
        "nextHand": _link("dealHand", "Deal, once this hand is complete.", table_id="/table_id"),
        "tableOfHand": _link("getTable", "The hand's table.", table_id="/table_id"),
    },
    "Tournament": {
        "tournament": _link("getTournament", "See the tournament again.", **_TOURNAMENT),
        "myTable": _link("getTable", "The table where you play.", table_id="/you/table_id"),
        "dealAtMyTable": _link("dealHand", "Deal at your table.", table_id="/you/table_id"),
        "standings": _link("listStandings", "Who leads, and who is out.", **_TOURNAMENT),
        "tournamentEvents": _link(
            "listTournamentEvents", "What happens next.", **_TOURNAMENT, after="/last_event_id"
        ),
        "tournamentStream": _link("streamTournamentEvents", "Stream later events.", **_TOURNAMENT),
        "enter": _link("enterTournament", "Another player enters, or you re-enter.", **_TOURNAMENT),
        "withdraw": _link(
            "withdrawEntry", "Withdraw, or sit out.", **_TOURNAMENT, player_id="/you/player_id"
        ),
        "start": _link("startTournament", "The host starts it.", **_TOURNAMENT),
        "takeBreak": _link("changeTournament", "The host pauses it, or resumes.", **_TOURNAMENT),
        "newInvite": _link("replaceTournamentInvite", "The host replaces it.", **_TOURNAMENT),
        "tournamentHistory": _link("exportTournamentHistory", "All its hands.", **_TOURNAMENT),
        "tournamentChat": _link("listTournamentMessages", "What has been said.", **_TOURNAMENT),
        "sayToAll": _link("postTournamentMessage", "Say something to them all.", **_TOURNAMENT),
        "cancel": _link("cancelTournament", "The host calls it off.", **_TOURNAMENT),
    },
    "Club": {
        "club": _link("getClub", "See the club again.", **_CLUB),
        "renameClub": _link("changeClub", "An admin renames it.", **_CLUB),
        "newClubInvite": _link("replaceClubInvite", "An admin replaces the invite.", **_CLUB),
        "joinClub": _link("joinClub", "Another player joins, with the `invite`.", **_CLUB),
        "members": _link("listMembers", "Who is in it.", **_CLUB),
        "clubGames": _link("listClubGames", "Its tables and tournaments.", **_CLUB),
        "newSeason": _link("createSeason", "An admin adds a season.", **_CLUB),
        "seasons": _link("listSeasons", "Its seasons.", **_CLUB),
        "clubStandings": _link("listClubStandings", "Its leaderboard.", **_CLUB),
        "endClub": _link("deleteClub", "The owner ends it.", **_CLUB),
    },
    "Season": {
        "seasonStandings": _link(
            "listClubStandings", "Its leaderboard.", club_id="/club_id", season="/id"
        ),
        "changeSeason": _link("changeSeason", "An admin renames or moves it.", **_SEASON),
        "deleteSeason": _link("deleteSeason", "An admin deletes it.", **_SEASON),
    },
    "TablePage": {"firstTable": _link("getTable", "The first table.", table_id="/items/0/id")},
    "HandPage": {
        "firstHand": _link("getHand", "The first hand.", **_SAME_TABLE, hand="/items/0/number")
    },
    "EventBatch": {
        "moreEvents": _link("listEvents", "The next events.", **_SAME_TABLE, after="/last_event_id")
    },
    "Import": {
        "import": _link("getImport", "Follow it, while it is `reading`.", import_id="/id"),
        "undoImport": _link("deleteImport", "Undo it.", import_id="/id"),
    },
    "MyHandPage": {
        "myHand": _link("getMyHand", "The first hand.", hand_id="/items/0/id"),
        "myHandEvents": _link("listMyHandEvents", "Its events.", hand_id="/items/0/id"),
        "myReview": _link("reviewMyHand", "Its review.", hand_id="/items/0/id"),
    },
    "Drill": {"answer": _link("answerDrill", "Decide the `spot`.", drill_id="/id")},
    "NewToken": {"revoke": _link("revokeToken", "Revoke it.", token_id="/id")},
}


def of_reply(path: str, operation: dict[str, Any], schema: str) -> dict[str, Any]:
    """The links of an operation that replies with this schema, by name."""
    links, name = dict(_BY_SCHEMA.get(schema, {})), operation["operationId"]
    if path.startswith("/v1/me/hands/"):  # an imported hand has no table
        links = {}
    if any(each.get("name") == "cursor" for each in operation.get("parameters", ())):
        same = {part: f"$request.path.{part}" for part in re.findall(r"\{(\w+)\}", path)}
        links[f"{name}Next"] = _link(name, "The next page.", **same, cursor="/next")
    return links
