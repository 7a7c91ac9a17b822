from tests.support.client import people


def names(table):
    return {seat["seat"]: seat["name"] for seat in table["seats"]}


def test_i_get_the_seat_that_i_ask_for_or_the_lowest_free_one(api, ada):
    seats = ada.open(size=4, bots=0, visibility="public") + "/seats"
    ben, cy = api.player("Ben"), api.player("Cy")
    response = ben.send("POST", seats, {"seat": 3})
    assert (response.status_code, response.json()["you"]["seat"]) == (201, 3)
    assert ben.refused("POST", seats)["code"] == "already_seated"
    assert cy.refused("POST", seats, {"seat": 3})["code"] == "seat_taken"
    assert "0 to 3" in cy.refused("POST", seats, {"seat": 4})["errors"]["seat"][0]
    assert names(cy.post(seats)) == {0: "Ada", 1: "Cy", 3: "Ben"}


def test_a_private_table_takes_its_invite(api, ada):
    table, ben = ada.open(bots=0), api.player("Ben")
    for body in ({}, {"invite": "wrong"}):
        assert ben.refused("POST", f"{table}/seats", body)["code"] == "not_found"
    ada.invite(table, ben)
    ben.ok("DELETE", f"{table}/seats/1")
    assert ben.refused("POST", f"{table}/seats")["code"] == "forbidden"


def test_a_computer_player_gives_way_only_at_a_private_table_between_hands(api, ada):
    ben = api.player("Ben")
    public, private = ada.open(size=2, visibility="public"), ada.open(size=2)
    assert ben.refused("POST", f"{public}/seats")["code"] == "table_full"
    ada.deal(private)
    invite = {"invite": ada.get(private)["invite"]}
    assert ben.refused("POST", f"{private}/seats", invite)["code"] == "table_full"
    ada.act(private, "fold")
    assert names(ben.post(f"{private}/seats", invite)) == {0: "Ada", 1: "Ben"}


def test_who_sits_out_or_comes_late_is_dealt_in_later(api):
    table, (ada, ben, _) = people(api, 3, size=4)
    assert ben.ok("PATCH", f"{table}/seats/1", {"sitting_out": True})["seats"][1]["sitting_out"]
    assert list(names(ada.deal(table))) == [0, 2]
    assert ada.invite(table, api.player("Di"))["hand"]["you"] is None
    ben.ok("PATCH", f"{table}/seats/1", {"sitting_out": False})
    ada.act(table, "fold")
    assert list(names(ada.deal(table))) == [0, 1, 2, 3]


def test_leaving_in_a_hand_folds_in_turn_and_coming_back_makes_no_chips(api):
    table, (ada, ben, cy) = people(api, 3, visibility="public")
    ada.deal(table)
    assert ben.send("DELETE", f"{table}/seats/1").status_code == 204
    assert ada.get(table)["seats"][1]["leaving"]
    assert ada.act(table, "call")["actions"][1]["type"] == "fold"
    cy.act(table, "fold")
    assert list(names(ada.get(table))) == [0, 2]
    for _ in range(2):
        assert ben.post(f"{table}/seats")["seats"][1]["stack"] == 995
        stats = ada.get(f"{table}/stats")["items"]
        assert [(each["hands"], each["net"]) for each in stats] == [(1, 15), (1, -5), (1, -10)]
        ben.ok("DELETE", f"{table}/seats/1")


def test_the_computer_players_finish_the_hand_that_the_last_person_leaves(ada):
    table = ada.open()
    ada.deal(table)
    ada.ok("DELETE", f"{table}/seats/0")
    after = ada.get(table)
    assert (after["closed_reason"], after["hand"]["status"]) == ("everyone_left", "complete")
    assert (after["you"], after["invite"]) == (None, None)


def test_whoever_has_sat_longest_is_the_next_host(api, ada):
    table, ben, cy = ada.open(bots=0), api.player("Ben"), api.player("Cy")
    ada.invite(table, ben, seat=5)
    ada.invite(table, cy, seat=1)
    ada.ok("DELETE", f"{table}/seats/0")
    assert cy.get(table)["host_id"] == ben.id
    assert ben.post(f"{table}/close")["status"] == "closed"


def test_the_host_cannot_win_a_pot_by_removing_a_player(api):
    table, (ada, ben) = people(api, 2)
    ada.deal(table)
    ada.act(table, "raise", to=100)
    ada.ok("DELETE", f"{table}/seats/1")
    assert ben.act(table, "call")["to_act"] == 1
    ada.ok("DELETE", f"{table}/seats/1")
    assert ada.get(table)["hand"]["to_act"] == 1


def test_a_rebuy_tops_up_and_in_a_hand_waits_for_its_end(api):
    table, (ada, ben) = people(api, 2, rebuys=True)
    assert not ada.get(table)["you"]["can_rebuy"]
    assert ada.refused("POST", f"{table}/seats/0/rebuys")["code"] == "rebuy_not_allowed"
    ada.deal(table)
    mine = ada.post(f"{table}/seats/0/rebuys")["seats"][0]
    assert (mine["stack"], mine["rebuy_pending"]) == (995, True)
    ada.act(table, "fold")
    assert [seat["stack"] for seat in ben.get(table)["seats"]] == [1000, 1005]


def test_a_table_without_rebuys_says_so(api):
    table, (ada, _) = people(api, 2)
    ada.deal(table)
    assert "`rebuys`" in ada.refused("POST", f"{table}/seats/0/rebuys")["detail"]
