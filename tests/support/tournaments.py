"""Tournaments of people, over HTTP."""


def tournament_of(api, count, **settings):
    """Its path, and its players by id, the host first. By default it is full, and has started."""
    players = [api.player(f"Player {number}") for number in range(count)]
    made = players[0].post(
        "/v1/tournaments", {"size": count, "bots": 0, "sandbox": True, **settings}
    )
    path = f"/v1/tournaments/{made['id']}"
    for guest in players[1:]:
        guest.post(f"{path}/entries", {"invite": made["invite"]})
    return path, {player.id: player for player in players}


def table_of(player, tournament):
    return f"/v1/tables/{player.get(tournament)['you']['table_id']}"


def shove(hand):
    """The action that puts in the most chips."""
    last = hand["legal_actions"][-1]
    return {"type": last["type"], "to": last.get("max")}


def play_out(table, players, choose=shove):
    host = next(iter(players.values()))
    hand = host.get(f"{table}/hands/current")
    while hand["to_act"] is not None:
        (seat,) = [seat for seat in hand["seats"] if seat["seat"] == hand["to_act"]]
        player = players[seat["player_id"]]
        action = choose(player.get(f"{table}/hands/current"))
        hand = player.post(f"{table}/hands/current/actions", action)
    return hand
