"""The errors that play does not come across."""

from contextlib import ExitStack

LIMIT = 3  # of tables and of streams, so that a few requests reach it


def conflicts(api, ada, ben):
    once = {"Idempotency-Key": "first"}
    table = api.call("createTable", ada, {"size": 2, "bots": 0}, headers=once)
    api.refuse("idempotency_key_reused", "createTable", ada, {}, headers=once)
    at, invite = {"table_id": table["id"]}, {"invite": table["invite"]}
    api.refuse("not_found", "getTable", ben, None, at)
    api.refuse("seat_taken", "takeSeat", ben, {**invite, "seat": 0}, at)
    api.call("takeSeat", ben, invite, at, offer="With an invite")
    cy = api.call("createPlayer", None, {"name": "Cy"})
    api.refuse("table_full", "takeSeat", cy, invite, at)
    for _ in range(LIMIT):
        api.call("createTable", cy, {"bots": 0})
    api.refuse("too_many_tables", "createTable", cy, {})
    with ExitStack() as streams:
        for _ in range(LIMIT):
            streams.enter_context(api.send("streamEvents", ada, None, at, stream=True))
        api.refuse("rate_limited", "streamEvents", ada, None, at)


def bad_requests(api, ada, at):
    api.refuse("unauthenticated", "getMe")
    api.refuse("invalid_request", "act", ada, {"type": "raise", "amount": 60}, at)
    api.refuse("malformed_body", "createPlayer", data="{'name': 'Ada'}")
    api.refuse("malformed_request", "getMe", ada, params={"padding": "x" * 10_000})
    api.refuse("body_too_large", "createPlayer", None, {"name": "x" * 20_000})
    xml = {"Content-Type": "application/xml"}
    api.refuse("unsupported_media_type", "createPlayer", data="<name>Ada</name>", headers=xml)
