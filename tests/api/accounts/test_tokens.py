import re
from datetime import timedelta

import pytest
from sqlalchemy import event

from api.accounts import credentials, pairing
from api.app import create_app
from api.errors import WrongPairingCode
from api.store.accounts import tokens
from tests.api.store.saving import read
from tests.support.client import Client
from tests.support.concurrency import in_background
from tests.support.server import Server
from tests.support.storage import dump
from tests.support.streams import Stream
from tests.support.watching import long_polls


def another(player, name="Phone", **options):
    made = player.post("/v1/me/tokens", {"name": name}, **options)
    return made["id"], Client(player.url, made["token"], player.id)


def listed(player, *fields):
    return [tuple(map(each.get, fields)) for each in player.pages("/v1/me/tokens")]


def test_two_devices_share_one_seat(ada):
    table, (_, phone) = ada.open(), another(ada)
    cards = ada.deal(table)["seats"][0]["cards"]
    assert phone.get(table)["hand"]["seats"][0]["cards"] == cards
    assert listed(phone, "name", "current") == [("First token", False), ("Phone", True)]


def test_a_token_has_no_last_use_until_it_is_used(ada):
    _, phone = another(ada)
    assert listed(ada, "last_used_at")[1] == (None,)
    phone.get("/v1/me")
    made, used = listed(ada, "created_at", "last_used_at")[1]
    assert used[:19] >= made[:19]


def test_requests_write_nothing_and_their_last_use_is_stored_later(service):
    player_id, token = credentials.register(service.database, "Ada")
    client, statements = create_app(service).test_client(), []
    event.listen(
        service.database.engine, "before_cursor_execute", lambda *it: statements.append(it[2])
    )
    for _ in range(3):
        assert client.get("/v1/me", headers={"Authorization": f"Bearer {token}"}).status_code == 200
    assert [statement.split()[0] for statement in statements] == ["SELECT"] * 3
    assert read(service, tokens.of_player, player_id)[0].last_used_at is None
    service.token_uses.store()
    assert read(service, tokens.of_player, player_id)[0].last_used_at


def test_revoking_ends_a_tokens_keys_streams_and_polls_and_no_others(server, api, ada):
    table, (phone_id, phone) = ada.open(), another(ada)
    own_url, phone_url = (each.get(table)["you"]["stream_url"] for each in (ada, phone))
    code = phone.post("/v1/me/pairings")["code"]
    (poll,) = long_polls(server, phone, table)
    with (
        Stream(api, own_url) as own,
        Stream(api, phone_url) as by_key,
        Stream(phone, f"{table}/stream") as direct,
    ):
        for stream in (own, by_key, direct):
            stream.catch_up()
        ada.ok("DELETE", f"/v1/me/tokens/{phone_id}")
        assert by_key.rest() == direct.rest() == []  # though nothing happens at the table
        assert poll.result().status_code == 401
        ada.deal(table)
        assert own.catch_up(ada.get(table)["last_event_id"])[0]
    assert phone.send("GET", "/v1/me").status_code == api.send("GET", phone_url).status_code == 401
    assert api.refused("POST", "/v1/tokens", {"code": code})["code"] == "wrong_pairing_code"
    assert listed(ada, "name") == [("First token",)]
    ada.ok("DELETE", "/v1/me")  # which ends the stream that she left


def test_only_its_own_player_can_revoke_a_token(api, ada):
    phone_id, phone = another(ada)
    for token_id in (phone_id, "%00", "é"):
        assert api.player().refused("DELETE", f"/v1/me/tokens/{token_id}")["code"] == "not_found"
    assert phone.get("/v1/me")["id"] == ada.id


def test_replacing_a_token_keeps_its_place_and_leaves_the_others(ada):
    _, phone = another(ada)
    before = listed(ada, "id", "name")
    phone.token = phone.post("/v1/me/token")["token"]
    assert listed(phone, "id", "name") == listed(ada, "id", "name") == before


def test_repeats_make_one_token_and_revoke_it_once(server, ada):
    (token_id, phone), again = (another(ada, headers={"Idempotency-Key": "a"}) for _ in range(2))
    assert (token_id, phone.token) == (again[0], again[1].token)
    assert phone.token[-24:] not in dump(server.database_url)
    for _ in range(2):
        ada.ok("DELETE", f"/v1/me/tokens/{token_id}", headers={"Idempotency-Key": "b"})
    assert len(listed(ada, "id")) == 1


def test_a_code_pairs_one_device_however_it_is_typed(server, api, ada):
    stale, code = (ada.post("/v1/me/pairings")["code"] for _ in range(2))
    assert re.fullmatch("-".join(["[0-9A-HJKMNP-TV-Z]{4}"] * 3), code)
    assert code.replace("-", "") not in dump(server.database_url)
    typed = code.lower().replace("-", " ").replace("0", "O").replace("1", "l")
    tries = [in_background(api.send, "POST", "/v1/tokens", {"code": typed}) for _ in range(4)]
    paired, *others = sorted((each.result() for each in tries), key=lambda it: it.status_code)
    assert [each.json()["code"] for each in others] == ["wrong_pairing_code"] * 3
    assert paired.json()["player"] == Client(api.url, paired.json()["token"]).get("/v1/me")
    assert paired.json()["player"]["id"] == ada.id
    assert listed(Client(api.url, paired.json()["token"]), "name")[1] == ("Paired device",)
    assert api.refused("POST", "/v1/tokens", {"code": stale})["code"] == "wrong_pairing_code"


def test_a_code_lasts_five_minutes(service, clock):
    _, token = credentials.register(service.database, "Ada")
    account = read(service, tokens.by_hash, tokens.hashed(token))
    code, until = pairing.offer(service.database, account)
    assert until == clock.now() + timedelta(minutes=5)
    clock.jump(299)
    assert pairing.redeem(service.database, code, "Phone")[0] == account
    code, _ = pairing.offer(service.database, account)
    clock.jump(300)
    with pytest.raises(WrongPairingCode):
        pairing.redeem(service.database, code, "Phone")


def test_sign_up_can_take_a_code_and_wrong_codes_are_counted(new_database, tmp_path):
    (tmp_path / "code").write_text("river rats\n")
    limits = {"new_player_limit": "3/day", "anonymous_rate_limit": "6/day"}
    with Server(new_database("sqlite"), signup_code_file=tmp_path / "code", **limits) as server:
        api = Client(server.url)
        codes = [None, "river cats", "river rats", "river rats"]
        tries = [api.send("POST", "/v1/players", {"name": "Ada", "code": code}) for code in codes]
        assert [each.status_code for each in tries] == [403, 403, 201, 429]
        tries = [api.send("POST", "/v1/tokens", {"code": "0000-0000-0000"}) for _ in range(3)]
        assert [each.status_code for each in tries] == [403, 403, 429]
        assert "river" not in server.log
