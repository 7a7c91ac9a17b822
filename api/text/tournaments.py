"""A tournament, and its standings."""

from api.text.layout import Json, columns, listing, minute, paragraphs
from api.text.tables import COUNTED

_PRIZES_SHOWN = 9
_STANDINGS = ["Place", "Player", "Style", "Stack", "Prize", "Table"]


def draw_tournament(tournament: Json) -> str:
    state = [tournament["status"], *["paused"] * tournament["paused"]]
    state += ["hand for hand"] * tournament["hand_for_hand"]
    heading = f"{tournament['settings']['name']}: {', '.join(state)}, tournament {tournament['id']}"
    prizes = ", ".join(map(str, tournament["prizes"][:_PRIZES_SHOWN]))
    if len(tournament["prizes"]) > _PRIZES_SHOWN:
        prizes += f", and so on to {len(tournament['prizes'])} places"
    rows = [
        ["Players", _players(tournament)],
        ["Prizes", f"{prizes}, of {tournament['prize_pool']}"],
    ]
    if tournament["status"] in ("registering", "running"):
        rows += [["Level", _level(tournament["level"])], ["Next", _level(tournament["next_level"])]]
    leaders = columns([_STANDINGS, *map(_standing, tournament["leaders"])])
    has_begun = tournament["status"] != "registering" and tournament["leaders"]
    title = [heading, *[COUNTED] * tournament["counted"]]
    return paragraphs([title, columns(rows), leaders if has_begun else [], _yours(tournament)])


def draw_tournaments(page: Json) -> str:
    rows = [
        [t["id"], t["settings"]["name"], minute(t["created_at"]), t["status"], _players(t)]
        for t in page["items"]
    ]
    return listing(page, ["Tournament", "Name", "Created (UTC)", "Status", "Players"], rows)


def draw_standings(page: Json) -> str:
    return listing(page, _STANDINGS, list(map(_standing, page["items"])))


def _standing(player: Json) -> list[object]:
    return [
        player["place"],
        player["display_name"],
        player["label"] or "",
        player["stack"],
        player["prize"] or None,
        player["table_id"] or "",
    ]


def _players(tournament: Json) -> str:
    settings, entrants = tournament["settings"], tournament["entrants"]
    if tournament["status"] == "running":
        late = ", and entry is open" if tournament["entry_open"] else ""
        return f"{tournament['remaining']} left of {entrants}{late}"
    if tournament["status"] != "registering":
        return f"{entrants} entered"
    when = (
        f"at {settings['starts_at']:%Y-%m-%d %H:%M} UTC" if settings["starts_at"] else "when full"
    )
    return f"{entrants} of {settings['size']}, starting {when}"


def _level(level: Json) -> str:
    words = [f"{level['number']}: blinds {level['small_blind']}/{level['big_blind']}"]
    if level["ante"]:
        words.append(f"ante {level['ante']}")
    if level["ends_at"]:
        words.append(f"until {level['ends_at']:%H:%M:%S} UTC")
    if level["hands_left"]:
        words.append(f"{level['hands_left']} more hand{'s' * (level['hands_left'] > 1)}")
    return ", ".join(words)


def _yours(tournament: Json) -> list[str]:
    you, enter = tournament["you"], f"POST /v1/tournaments/{tournament['id']}/entries"
    if you is None:
        hosting = ["You are the host, and are not playing."] * bool(tournament["invite"])
        return hosting + [f"To enter: {enter}"] * tournament["entry_open"]
    if you["table_id"]:
        return [f"You have {you['stack']} in seat {you['seat']} at /v1/tables/{you['table_id']}"]
    if you["place"] is None:
        return ["You have entered."] * (tournament["status"] == "registering")
    prize = f", and win {you['prize']}" if you["prize"] else ""
    again = [f"To re-enter: {enter}"] * you["can_reenter"]
    return [f"You finish in place {you['place']}{prize}.", *again]
