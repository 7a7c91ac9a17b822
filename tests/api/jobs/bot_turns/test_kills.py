"""Processes die in the middle of a decision, and its turn is still played, once."""

import re
import sys

import pytest

from tests.api.jobs.bot_turns.helpers import (
    EXPERT_FIRST,
    HEADS_UP,
    PERSON_FIRST,
    bot_processes,
    expected,
    frozen,
    have_one_think,
    moves,
    once_thought,
    until_asked,
)
from tests.support.client import Client
from tests.support.concurrency import in_background
from tests.support.server import Server, eventually
from tests.support.watching import complaints, has_ended


@pytest.mark.long
def test_a_bot_process_that_is_killed_is_replaced_within_the_request(ada, server, hasty):
    table, before = ada.open(**HEADS_UP), len(complaints(server))
    with frozen(ada, hasty), frozen(ada, server) as processes:
        reply = in_background(ada.deal, table, **EXPERT_FIRST)
        until_asked(processes).kill()
        assert moves(reply.result()) == expected(EXPERT_FIRST)
    (line,) = complaints(server)[before:]
    assert (line["level"], "was lost" in line["message"]) == ("warning", True)


@pytest.mark.long
def test_a_turn_that_two_processes_think_about_is_played_once(ada, hasty):
    table = ada.open(**HEADS_UP)
    ada.deal(table, **PERSON_FIRST)
    with frozen(ada, hasty) as processes:
        ada.via(hasty).act(table, "call")
        until_asked(processes)
        ada.post(f"{table}/messages", {"text": "Hello?"})  # so that the other stores the table
        hand = once_thought(ada, table)
    have_one_think(ada.via(hasty))  # behind the answer that comes too late
    assert moves(hand) == expected(PERSON_FIRST, "call")
    assert ada.get(f"{table}/hands/1") == hand


@pytest.mark.long
def test_the_turn_outlives_its_worker_a_stop_and_a_crash(database_url):
    def kill_worker():
        solver_bot.parent().kill()

    def stop():
        assert server.stop() == 0
        server.start()

    def crash():
        server.kill()
        server.start()

    with Server(database_url, bot_wait_seconds=60) as server:
        ada = Client(server.url).player()
        for blow in (kill_worker, stop, crash):
            table = ada.open(**HEADS_UP)
            deal = "POST", f"{table}/hands", EXPERT_FIRST, {"Idempotency-Key": blow.__name__}
            with frozen(ada, server) as processes:
                first = in_background(ada.send, *deal)
                solver_bot = until_asked(processes)
                blow()
            again = ada.send(*deal)
            assert again.headers["Idempotent-Replayed"]
            if blow is stop:  # which answers the requests that are waiting
                assert again.json() == first.result().json()
            else:
                assert first.exception()
                assert moves(again.json()) == expected(EXPERT_FIRST)
            assert moves(once_thought(ada, table)) == expected(EXPERT_FIRST)
            eventually(lambda solver_bot=solver_bot: has_ended(solver_bot))
        assert [line for line in complaints(server) if "SIGKILL" not in line["message"]] == []


@pytest.mark.long
def test_a_worker_never_imports_numpy_and_starts_a_bot_process_only_for_a_turn(new_database):
    listing_imports = [sys.executable, "-X", "importtime", "-m", "api", "serve"]
    with Server(new_database("sqlite"), listing_imports, bot_wait_seconds=60) as server:
        ada = Client(server.url).player()
        ada.deal(ada.open())
        ada.post("/v1/tournaments")
        table = ada.open(**HEADS_UP)
        assert bot_processes(server) == []
        ada.deal(table, **EXPERT_FIRST)
        assert len(bot_processes(server)) == 1
        assert "api.jobs.bot_turns" in server.log
        assert not re.findall(r"\| +(numpy|numba)$", server.log, re.MULTILINE)
