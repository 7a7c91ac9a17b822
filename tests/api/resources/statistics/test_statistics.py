"""A table's statistics and a player's own, as a client sees them."""

from contextlib import closing
from random import Random
from textwrap import dedent

import pytest
from msgspec.structs import replace

from api.store import tables
from api.store.database import connect
from api.wall_clock import now
from holdem import Move, Options, Table
from holdem.randomness import random_source
from tests.support.client import check_down, people
from tests.support.server import eventually
from tests.support.tournaments import play_out, table_of, tournament_of

HOUSE_RULES = {"ante": 1, "straddles": True, "mucking": True, "run_it_twice": True}


def mine(player, **query):
    return eventually(lambda: (got := player.get("/v1/me/stats", **query))["up_to_date"] and got)


def at_table(reader, table):
    def counted():
        items = reader.pages(f"{table}/stats", limit=4)
        return all(each["hands_counted"] == each["hands"] for each in items) and items

    return eventually(counted)


def an_evening(server, players, hands, **options):
    """Played without HTTP, for speed. Halfway through, the blinds go up and the last one leaves."""
    random, (host, *guests) = Random(hands), [player.id for player in players]
    table = Table.open(host, "Host", Options(bots=0, rebuys=True, visibility="public", **options))
    for guest in guests:
        table.join(guest, "Guest")
    events = []
    for number in range(hands):
        if number == hands // 2 and len(guests) > 1:
            table.change_settings(replace(table.settings, small_blind=10, big_blind=20))
            table.leave(guests[-1], len(guests))
        for seat in table.seating.seats:
            wishes = {"straddle": random.random() < 0.2, "run_it_twice": random.random() < 0.8}
            table.choose(seat.player_id, seat.seat, **wishes)
            if table.can_rebuy(seat):
                table.rebuy(seat.player_id, seat.seat)
        table.deal(host)
        while seat := table.to_act:
            table.act(seat.player_id, a_move(table.hand, random))
        events += table.publish(now())
    table.close(host)
    with closing(connect(server.database_url)) as database, database.write() as connection:
        tables.save(connection, (tables.add(connection, table), events + table.publish(now())))
    return f"/v1/tables/{table.id}"


def a_move(hand, random):
    legal = hand.legal_actions()
    (chosen,) = random.choices(legal, [2, 5, 3][: len(legal)])
    if chosen.type not in ("bet", "raise"):
        return Move(chosen.type)
    if hand.record.street == "preflop":  # an all-in here has too many runouts for `by_hand`
        return Move("raise", chosen.min) if chosen.min <= 120 else Move(legal[1].type)
    return Move(chosen.type, chosen.max if random.random() < 0.1 else chosen.min)


def test_the_statistics_match_a_separate_count_from_the_exported_histories(
    server, api, monkeypatch
):
    pytest.importorskip("phevaluator")
    from tests.api.resources.statistics.from_phh import RATES, figures, lines_of

    def assert_same(reply, lines):
        for name, value in figures(lines).items():
            close = 0.006 if name == "expected_net" else 1e-4
            assert reply[name] == pytest.approx(value, abs=close), name

    # The same cards each time, though these tables are no sandboxes.
    monkeypatch.setattr(
        "holdem.table.state.random_source", lambda _, *draw: random_source(1, *draw)
    )
    players = [api.player() for _ in range(6)]
    notify = an_evening(server, players, 130, structure="mixed", **HOUSE_RULES)
    heads_up = an_evening(server, players[:2], 60)
    sandbox = an_evening(server, players[:2], 10, sandbox=True)

    texts = {
        table: api.send("GET", f"{table}/history").text for table in (notify, heads_up, sandbox)
    }
    assert "_second_board" in texts[notify]
    counted = {table: lines_of(text) for table, text in texts.items()}
    everyone = figures(counted[notify])
    assert everyone["all_ins"] > 20
    assert all(0 < everyone[name] < 1 for name in RATES)
    for player in players:
        lines = [x for x in counted[notify] + counted[heads_up] if x["player_id"] == player.id]
        own = mine(player)
        assert_same(own, lines)
        for each in own["by_position"]:
            assert_same(each, [x for x in lines if x["position"] == each["position"]])
        limit = [x for x in lines if x["structure"] == "fixed_limit"]
        assert_same(mine(player, structure="fixed_limit"), limit)
    for table, lines in counted.items():
        items = at_table(api, table)
        assert {each["player_id"] for each in items} == {x["player_id"] for x in lines}
        for each in items:
            assert_same(each, [x for x in lines if x["player_id"] == each["player_id"]])


def test_a_hand_is_in_the_statistics_as_soon_as_it_is_over_and_not_before(api):
    table, players = people(api, 2)
    ada, ben = players
    assert ada.send("GET", "/v1/me/stats", headers={"Accept": "text/plain"}).text == (
        "No hands yet.\n"
    )
    ada.deal(table)
    ada.act(table, "raise", to=30)
    ben.act(table, "call")
    ben.act(table, "check")
    ada.act(table, "bet", to=40)
    nothing = ada.get("/v1/me/stats")
    assert (nothing["hands"], nothing["bb_per_100"], nothing["three_bet"]) == (0, None, None)
    ben.act(table, "fold")
    assert ada.send("GET", "/v1/me/stats", headers={"Accept": "text/plain"}).text == dedent("""\
        Position  Hands  VPIP    PFR     AF  Net
        Button        1  100.0%  100.0%   -  +30
        All           1  100.0%  100.0%   -  +30

        Position  bb/100  95% interval  Expected net  All-ins
        Button    +300.0             -         +30.0        0
        All       +300.0             -         +30.0        0

        Position  Steal      Fold to steal  3-bet  Fold to 3-bet  4-bet
        Button    100% of 1              -      -              -      -
        All       100% of 1              -      -              -      -

        Position  C-bet      Fold to c-bet  Check-raise  To showdown  Won there
        Button    100% of 1              -            -    0% of 1            -
        All       100% of 1              -            -    0% of 1            -
        """)
    check_down(table, players, ada.deal(table))
    assert [each["won_at_showdown_chances"] for each in ada.get(f"{table}/stats")["items"]] == [
        1,
        1,
    ]


def test_a_tournament_counts_and_its_chips_are_kept_apart(api):
    path, players = tournament_of(api, 2, sandbox=False)
    host = next(iter(players.values()))
    table = table_of(host, path)
    eventually(lambda: host.send("POST", f"{table}/hands").ok or host.get(table)["hand"])
    play_out(table, players)
    (there,) = [each for each in at_table(host, table) if each["player_id"] == host.id]
    assert there["all_ins"] == 1
    own, in_events = mine(host), mine(host, game="tournament")
    assert (own["hands"], own["net"], own["expected_net"]) == (1, 0, 0)
    assert (in_events["net"], in_events["expected_net"]) == (there["net"], there["expected_net"])
    assert mine(host, game="cash")["hands"] == 0


def test_a_filter_that_makes_no_sense_is_refused(ada):
    problem = ada.refused("GET", "/v1/me/stats?game=zoom&structure=mixed")
    assert problem["errors"].keys() == {"game", "structure"}
