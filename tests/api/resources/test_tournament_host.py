"""What the host of a tournament can do."""

import re
import tomllib

import pytest
from pokerkit import HandHistory

from tests.support.server import eventually
from tests.support.streams import Stream
from tests.support.tournaments import play_out, table_of, tournament_of

TEXT = {"Accept": "text/plain"}
BOARD = ["Ah", "Kd", "9s", "4c", "3h"]


def knock_out(host, table, players, loser):
    """Heads-up, or with the rest folding. The winner is whoever else has most chips."""
    seats = host.get(table)["seats"]
    (out,) = (seat for seat in seats if seat["player_id"] == loser.id)
    winner = max((seat for seat in seats if seat is not out), key=lambda seat: seat["stack"])
    cards = {out["seat"]: ["7c", "2d"], winner["seat"]: ["As", "Ad"]}
    host.deal(table, hole_cards=[cards.get(n) for n in range(max(cards) + 1)], board=BOARD)

    def choose(hand):
        last = hand["legal_actions"][-1]
        is_in = hand["you"]["seat"] in cards
        return {"type": last["type"], "to": last.get("max")} if is_in else {"type": "fold"}

    play_out(table, players, choose)
    return players[winner["player_id"]]


class TestNotPlaying:
    def test_they_run_it_and_watch_it_without_a_seat(self, api, ada):
        made = ada.post("/v1/tournaments", {"play": False, "size": 3, "bots": 0})
        path = f"/v1/tournaments/{made['id']}"
        assert (made["entrants"], made["you"], made["settings"]["play"]) == (0, None, False)
        assert "You are the host" in ada.send("GET", path, headers=TEXT).text
        assert ada.get("/v1/me/tournaments")["items"] == [made]
        guests = [api.player() for _ in range(3)]
        for guest in guests[:2]:
            guest.post(f"{path}/entries", {"invite": made["invite"]})
        ada.ok("PATCH", "/v1/me", {"name": "Director"})
        started = ada.post(f"{path}/start")
        hand = ada.deal(f"/v1/tables/{started['table_ids'][0]}")
        assert (started["prize_pool"], [seat["cards"] for seat in hand["seats"]]) == (
            200,
            [None] * 2,
        )
        ada.ok("DELETE", "/v1/me")
        assert guests[0].get(path)["host_id"] == guests[0].id

    def test_by_default_computer_players_fill_it_and_it_finishes_by_itself(self, ada):
        made = ada.post("/v1/tournaments", {"play": False, "size": 2, "starting_stack": 20})
        assert [each["kind"] for each in made["leaders"]] == ["bot", "bot"]
        eventually(lambda: ada.get(f"/v1/tournaments/{made['id']}")["status"] == "finished")


class TestSettings:
    def test_any_can_be_changed_before_the_start(self, api):
        path, players = tournament_of(api, 2, size=9, sandbox=False)
        host, guest = players.values()
        changes = {"starting_stack": 20_000, "bots": 3, "level_seconds": 300, "buy_in": 10}
        changed = host.ok("PATCH", path, {**changes, "visibility": "public", "play": False})
        settings = changed["settings"]
        assert {name: settings[name] for name in changes} == changes
        assert (settings["level_hands"], changed["level"]["big_blind"]) == (None, 200)
        assert [each["stack"] for each in changed["leaders"]] == [20_000] * 4
        assert (changed["prize_pool"], changed["you"]) == (40, None)
        assert api.get("/v1/tournaments", limit=1)["items"][0]["id"] == changed["id"]
        assert "starting_stack" in guest.events(path)[-1]["changed"]
        assert host.ok("PATCH", path, settings)["leaders"] == changed["leaders"]
        full = host.ok("PATCH", path, {"size": 3, "play": True})
        assert (full["status"], full["entrants"], full["you"]["stack"]) == ("running", 3, 20_000)
        assert host.refused("PATCH", path, {"buy_in": 5})["code"] == "tournament_started"

    def test_null_switches_a_time_off_and_levels_that_were_given_stay(self, api):
        given = {
            "starts_at": "2999-01-01T00:00:00Z",
            "levels": [{"small_blind": 1, "big_blind": 2}],
        }
        path, players = tournament_of(api, 1, size=9, **given)
        (host,) = players.values()
        changed = host.ok("PATCH", path, {"starts_at": None, "starting_stack": 9000})
        assert (changed["settings"]["starts_at"], changed["level"]["big_blind"]) == (None, 2)

    @pytest.mark.parametrize(
        "changes",
        [{"size": 2}, {"bots": 9}, {"sandbox": True}, {"starts_at": "2001-01-01T00:00:00Z"}],
    )
    def test_one_that_does_not_fit_is_named_and_changes_nothing(self, api, changes):
        path, players = tournament_of(api, 3, size=9, sandbox=False)
        host, guest, _ = players.values()
        before = host.get(path)
        assert list(host.refused("PATCH", path, changes)["errors"]) == list(changes)
        assert guest.refused("PATCH", path, {"buy_in": 1})["code"] == "forbidden"
        assert host.get(path) == before


class TestInvitesAndBans:
    def test_a_new_invite_shuts_out_those_who_watch_with_the_old(self, api):
        path, players = tournament_of(api, 2)
        host, guest = players.values()
        table, old = table_of(host, path), host.get(path)["invite"]
        assert guest.refused("POST", f"{path}/invite")["code"] == "forbidden"
        with (
            Stream(api, f"{path}/stream?invite={old}") as whole,
            Stream(api, f"{table}/stream?invite={old}") as at_table,
        ):
            for stream in (whole, at_table):
                stream.until(lambda message: message["type"] == "snapshot")
            new = host.post(f"{path}/invite")["invite"]
            assert whole.rest() == at_table.rest() == []
        for each in (path, table):
            assert api.refused("GET", f"{each}?invite={old}")["status"] == 404
            assert api.get(each, invite=new)
            assert guest.get(each)["invite"] == new

    def test_a_banned_player_can_not_enter_again(self, api):
        path, players = tournament_of(api, 2, size=9, visibility="public")
        host, pest = players.values()
        host.ok("DELETE", f"{path}/entries/{pest.id}?ban=true")
        assert pest.refused("POST", f"{path}/entries")["code"] == "forbidden"
        assert pest.get(path)["entrants"] == 1

    def test_they_finish_their_hand_and_a_private_one_is_then_hidden(self, api):
        path, players = tournament_of(api, 3)
        host, pest, _ = players.values()
        table = table_of(host, path)
        host.deal(table, button=pest.get(table)["you"]["seat"])
        host.ok("DELETE", f"{path}/entries/{pest.id}?ban=true")
        assert pest.get(table)["invite"] is None
        pest.act(table, "raise", to=100)
        play_out(table, players, lambda hand: {"type": "fold"})
        invite = host.get(path)["invite"]
        for each in (path, table, f"{path}/history"):
            assert pest.refused("GET", f"{each}?invite={invite}")["status"] == 404
        assert pest.get("/v1/me/tournaments")["items"] == pest.get("/v1/me/tables")["items"] == []
        assert host.get(path)["leaders"][0]["stack"] == 1530


@pytest.mark.filterwarnings("ignore:The field 'time_zone_abbreviation'")  # PokerKit's own
def test_its_history_has_every_table_with_each_players_last_place_and_prize(api):
    rules = {"late_levels": 1, "level_hands": 1000, "reentries": 1, "payouts": [70, 30]}
    path, players = tournament_of(api, 3, table_size=2, **rules)
    host = next(iter(players.values()))
    names = {player.id: f"Player_{number}" for number, player in enumerate(players.values())}

    def next_out():
        """The shorter stack at the table that has two."""
        tables = [f"/v1/tables/{each}" for each in host.get(path)["table_ids"]]
        (table,) = (each for each in tables if len(host.get(each)["seats"]) == 2)
        loser = players[min(host.get(table)["seats"], key=lambda s: s["stack"])["player_id"]]
        return loser, knock_out(host, table, players, loser)

    first, _ = next_out()
    assert "finished the" not in host.send("GET", f"{path}/history?format=pokerstars").text
    first.post(f"{path}/entries")
    (third, _), (second, winner) = next_out(), next_out()

    stars = host.send("GET", f"{path}/history?format=pokerstars").text
    assert sorted(re.findall(".* the tournament .*", stars)) == sorted(
        [
            f"{names[third.id]} finished the tournament in 3rd place",
            f"{names[second.id]} finished the tournament in 2nd place and received 120.",
            f"{names[winner.id]} wins the tournament and receives 280 - congratulations!",
        ]
    )
    assert len(list(HandHistory.from_pokerstars(stars, error_status=True))) == 3
    phh = host.send("GET", f"{path}/history").text
    assert len(list(HandHistory.loads_all(phh))) == 3
    *_, last = tomllib.loads(phh).values()
    finishes = dict(
        zip(last["_player_ids"], zip(last["_places"], last["_prizes"], strict=True), strict=True)
    )
    assert finishes == {winner.id: (1, 280), second.id: (2, 120)}
