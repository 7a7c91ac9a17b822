"""Clubs and their games, over HTTP."""

from tests.support.tournaments import play_out, table_of


def club_of(api, *names):
    """Its path, and its members, the owner first."""
    owner, *others = players = [api.player(name) for name in names]
    made = owner.post("/v1/clubs", {"name": "Fridays"})
    path = f"/v1/clubs/{made['id']}"
    for player in others:
        player.post(f"{path}/members", {"invite": made["invite"]})
    return path, players


def id_of(path):
    return path.rpartition("/")[2]


def cash_game(club, host, *others, **settings):
    table = host.open(club_id=id_of(club), **settings)
    for player in others:
        player.post(f"{table}/seats")
    return table


def tournament(club, host, *others, **settings):
    """By default it is full, and has started."""
    made = host.post(
        "/v1/tournaments", {"club_id": id_of(club), "size": 1 + len(others), **settings}
    )
    path = f"/v1/tournaments/{made['id']}"
    for player in others:
        player.post(f"{path}/entries")
    return path


def play_to_the_end(game, *players):
    """Everyone is all-in in every hand."""
    while alive := [each for each in players if each.get(game)["you"]["table_id"]]:
        table = table_of(alive[0], game)
        alive[0].deal(table)
        play_out(table, {each.id: each for each in alive})


def standings(player, club, *fields, **query):
    rows = player.pages(f"{club}/standings", **query)
    return {row["name"]: tuple(row[each] for each in fields) for row in rows}
