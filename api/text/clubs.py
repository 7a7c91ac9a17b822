"""Clubs, and their lists."""

from api.text.layout import Json, listing, minute, next_page, paragraphs
from api.text.lists import draw_tables
from api.text.tournaments import draw_tournaments

_SCORE = "Points", "Prizes", "Hands", "Net", "BB"


def draw_clubs(page: Json) -> str:
    rows = [[c["id"], c["name"], c["members"], c["role"], c["invite"]] for c in page["items"]]
    return listing(page, ["Club", "Name", "Members", "You are", "Invite"], rows)


def draw_club(club: Json) -> str:
    return draw_clubs({"items": [club]})


def draw_members(page: Json) -> str:
    rows = [[m["player_id"], minute(m["joined_at"]), m["role"], m["name"]] for m in page["items"]]
    return listing(page, ["Player", "Joined (UTC)", "Role", "Name"], rows)


def draw_member(member: Json) -> str:
    return draw_members({"items": [member]})


def draw_games(page: Json) -> str:
    parts = [
        draw({"items": games}).splitlines()
        for kind, draw in (("table", draw_tables), ("tournament", draw_tournaments))
        if (games := [each[kind] for each in page["items"] if each[kind]])
    ]
    return paragraphs([*parts, next_page(page)]) if parts or page["next"] else "None.\n"


def draw_seasons(page: Json) -> str:
    rows = [
        [s["id"], minute(s["starts_at"]), minute(s["ends_at"]), s["name"]] for s in page["items"]
    ]
    return listing(page, ["Season", "From (UTC)", "Until", "Name"], rows)


def draw_season(season: Json) -> str:
    return draw_seasons({"items": [season]})


def draw_standings(page: Json) -> str:
    counts = "games", "tournaments", "wins"
    rows = [
        [s["display_name"], *_score(s), *(s[n] for n in counts), "" if s["role"] else "left"]
        for s in page["items"]
    ]
    return listing(page, ["Player", *_SCORE, *map(str.title, counts), ""], rows)


def draw_results(page: Json) -> str:
    rows = [
        [minute(each["ended_at"]), each["club_name"], each["place"], *_score(each)]
        for each in page["items"]
    ]
    return listing(page, ["Ended (UTC)", "Club", "Place", *_SCORE], rows)


def _score(row: Json) -> list[object]:
    cash = row["hands"], f"{row['net']:+}", f"{row['big_blinds']:+.1f}"
    return [row["points"], row["prizes"], *cash]
