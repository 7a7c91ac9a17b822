"""Hidden cards stay hidden, by every route that shows a hand."""

import re

import pytest

from tests.support.client import check_down, people
from tests.support.contract import operations

HOLE_CARDS = [["As", "Ad"], ["Ks", "Kd"], ["Qs", "Qd"]]
FLOP, UNDEALT = ["2c", "7d", "9h"], ["3s", "4c"]
SECRETS = [*UNDEALT, *(card for cards in HOLE_CARDS for card in cards)]
# Later hands have other cards, so any of the secrets that shows is the first hand's.
LATER = {"hole_cards": [["5h", "6h"], ["5c", "6c"], ["5d", "6d"]], "board": FLOP}


@pytest.fixture
def won_by_fold(api):
    table, (ada, ben, cy) = people(api, 3, name="Table", sandbox=True, visibility="public")
    ada.deal(table, hole_cards=HOLE_CARDS, board=FLOP + UNDEALT)
    for player, kind in [(ada, "call"), (ben, "call"), (cy, "check"), (ben, "fold"), (cy, "fold")]:
        player.act(table, kind)
    return table, (ada, ben, cy)


def streamed(reader, table):
    with reader.send("GET", f"{table}/stream?after=0", stream=True) as response:
        text = ""
        for line in response.iter_lines(decode_unicode=True, chunk_size=None):
            text += line
            if '"snapshot"' in line:
                return text
    raise AssertionError("the stream ended before its snapshot")


def secrets_seen(reader, table):
    paths = ["", "/hands", "/hands/1", "/hands/1?turn=3", "/hands/1/actions", "/events", "/stats"]
    paths += ["/ledger", "/history?format=phh", "/history?format=pokerstars"]
    texts = [streamed(reader, table)]
    for path in paths:
        for accept in ("application/json", "text/plain"):
            response = reader.send("GET", table + path, headers={"Accept": accept})
            assert response.ok
            texts.append(response.text)
    text = re.sub(r"[0-9a-f]{20,}", "", "\n".join(texts))  # "4c" may turn up in an id
    return [card for card in SECRETS if card in text]


def test_after_a_win_by_fold_each_player_sees_only_their_own_cards(api, won_by_fold):
    table, players = won_by_fold
    for _ in ("at once", "and in a later hand"):
        assert [secrets_seen(player, table) for player in players] == HOLE_CARDS
        assert secrets_seen(api, table) == []
        players[0].send("POST", f"{table}/hands", LATER)


def test_who_takes_over_a_seat_does_not_get_its_old_cards(api, won_by_fold):
    table, (ada, ben, _) = won_by_fold
    ben.ok("DELETE", f"{table}/seats/1")
    newcomer = api.player("Di")
    assert newcomer.post(f"{table}/seats", {"seat": 1})["hand"]["you"] is None
    for _ in ("at once", "and in a later hand"):
        assert secrets_seen(newcomer, table) == []
        assert newcomer.refused("GET", f"{table}/hands/1/advice")["code"] == "forbidden"
        assert secrets_seen(ben, table) == HOLE_CARDS[1]
        ada.send("POST", f"{table}/hands", LATER)


def test_everyone_gets_the_same_events_but_for_their_own_hole_cards(api, won_by_fold):
    table, (_, ben, _) = won_by_fold
    differing = [
        (public, own)
        for public, own in zip(api.events(table), ben.events(table), strict=True)
        if public != own
    ]
    ((public, own),) = differing
    assert (public["type"], public["cards"]) == ("hole_cards_dealt", None)
    assert own == {**public, "cards": HOLE_CARDS[1]}


def test_a_mucked_hand_is_seen_by_its_owner_alone(api):
    table, players = people(api, 3, name="Table", sandbox=True, visibility="public", mucking=True)
    board = [*FLOP, "8c", "Jh"]
    hand = players[0].deal(table, button=2, hole_cards=HOLE_CARDS, board=board)
    assert check_down(table, players, hand)["result"]["mucked"] == [1, 2]
    for _ in ("as the latest hand", "and drawn again from its events"):
        seen = [secrets_seen(reader, table) for reader in (api, *players)]
        aces, kings, queens = HOLE_CARDS
        assert seen == [aces, aces, aces + kings, aces + queens]
        advice = [player.get(f"{table}/hands/1/advice")["equity"] for player in players]
        assert advice == [1, 0, 0]
        check_down(table, players, players[0].deal(table, **{**LATER, "board": board}))


def test_no_reply_to_anyone_else_changes_with_an_intent_or_a_choice(api):
    rules = {"straddles": True, "mucking": True, "run_it_twice": True, "turn_seconds": 600}
    table, (ada, ben, cy) = people(api, 3, visibility="public", sandbox=True, seed=1, **rules)
    ada.deal(table)
    paths = [
        path.format(table_id=table[-20:], hand=1)
        for method, path, _ in operations()
        if method == "GET" and "/tables" in path and "stream" not in path
    ]

    def all_that_is_seen():
        reads = [
            reader.send("GET", path, headers={"Accept": accept}).text
            for reader in (api, ada, cy)
            for path in paths
            if path != "/v1/tables"  # which other tests' tables are in
            for accept in ("application/json", "text/plain")
        ]
        return [*reads, *(streamed(reader, table) for reader in (api, ada, cy))]

    before = all_that_is_seen()
    assert ben.ok("PUT", f"{table}/hands/1/intent", {"type": "call_any"})["you"]["intent"]
    choices = {"straddle": True, "muck": False, "run_it_twice": False, "wait_for_big_blind": True}
    assert choices.items() <= ben.ok("PATCH", f"{table}/seats/1", choices)["you"].items()
    assert all_that_is_seen() == before
    assert ada.refused("PATCH", f"{table}/seats/1", {"muck": True})["code"] == "forbidden"
