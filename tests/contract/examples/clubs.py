"""A club with one game. That is no sandbox, so it is folded before any card can matter."""

from api.play.membership import MAX_CLUBS

SEASON = {"name": "Spring", "starts_at": "2999-03-01", "ends_at": "2999-06-01"}


def club(api):
    ada, ben = (api.call("createPlayer", None, {"name": name}) for name in ("Ada", "Ben"))
    made = api.call("createClub", ada, {"name": "Fridays"}, offer="A name", keep="A new club")
    at, invite = {"club_id": made["id"]}, {"invite": made["invite"]}
    of_ben = at | {"player_id": ben["id"]}
    api.call("joinClub", ben, invite, at, offer="With the invite", keep="A second member")
    api.refuse("already_member", "joinClub", ben, invite, at)
    api.call("changeClub", ada, {"name": "Friday night"}, at, offer="A name", keep="Renamed")
    api.call("replaceClubInvite", ada, {}, at, offer="No fields", keep="A new invite")
    api.call("changeMember", ada, {"role": "admin"}, of_ben, offer="An admin", keep="An admin")
    season = api.call("createSeason", ada, SEASON, at, offer="A season", keep="A season")
    of_season = at | {"season_id": season["id"]}
    api.call(
        "changeSeason", ada, {"name": "Spring league"}, of_season, offer="A name", keep="Renamed"
    )

    table = {"table_id": api.call("createTable", ada, at | {"name": "Week 1"})["id"]}
    api.call("takeSeat", ben, {}, table)
    api.call("dealHand", ada, {}, table)
    api.call("act", ada, {"type": "fold"}, table)
    api.call("closeTable", ada, {}, table)
    lists = "listMyClubs", "listMembers", "listClubGames", "listSeasons", "listMyResults"
    for name in ("getClub", "listClubStandings", *lists):
        api.call(name, ben, None, at, keep="After one game")
        api.draw(name, ben, None, at)
    csv = {"headers": {"Accept": "text/csv"}, "keep": "For a spreadsheet"}
    api.call("listClubStandings", ben, None, at, **csv)

    for _ in range(MAX_CLUBS - 1):
        api.call("createClub", ben, {"name": "Another"})
    api.refuse("club_limit", "createClub", ben, {"name": "One too many"})
