"""The order in which tables are served, a queue that is full, and decisions that go wrong."""

import logging
import os
from contextlib import closing
from functools import partial
from types import SimpleNamespace

import pytest

from api.jobs import bot_turns
from api.jobs.pool import Priority
from api.play.clocks import TableClocks
from api.play.queues import Queue
from api.server.logs import JsonLines
from api.service import Service
from api.settings import Settings
from api.store import tables
from api.store.migrate import migrate
from holdem import Move, Script, best_hand
from holdem.table.autoplay import next_decision
from tests.api.jobs.bot_turns.helpers import EXPERT_FIRST, HEADS_UP, expected, in_library, moves
from tests.support.server import eventually

THREE_EXPERTS = {**HEADS_UP, "size": 4, "bot_styles": ["expert"] * 3}


def deal(service, settings=HEADS_UP, button=1, then=lambda table: None):
    table = in_library(settings)
    table.deal("ada", Script(button=button))
    then(table)
    return service.commands.run(lambda work: work.add(table)).game.id


def load(service, table_id):
    with service.database.read() as connection:
        return tables.load(connection, table_id).table


def once_thought(service, table_id):
    eventually(lambda: not load(service, table_id).solver_bot)
    return load(service, table_id)


def made_by(work, table):
    """The table's next decision, with `work` in place of the strategy."""
    return SimpleNamespace(**next_decision(table)._asdict(), make=work)


@pytest.fixture
def one_service(new_database):
    """For what is the same on either database."""
    with closing(Service(Settings(database_url=new_database("sqlite")))) as service:
        migrate(service.database)
        yield service


def test_tables_take_turns_and_those_with_nobody_share_one_place(one_service, monkeypatch):
    def noting(table):
        order.append(table.id)
        return next_decision(table)

    service, order = one_service, []
    line = service.pool._slots[Priority.BOT_TURN] = Queue(
        None
    )  # with one place, the order is fixed
    monkeypatch.setattr(bot_turns, "next_decision", noting)
    with line.slot():
        deserted = [deal(service, THREE_EXPERTS, 2, lambda t: t.leave("ada", 0)) for _ in range(5)]
        eventually(lambda: len(service.bot_turns._unattended) == 5 and len(line) == 2)
        played = []
        for place in range(3, 6):
            played.append(deal(service, THREE_EXPERTS, button=2))
            eventually(lambda place=place: len(line) == place)
    for table_id in played + deserted:
        once_thought(service, table_id)
    # Each has two more experts to act after the first, and none goes again before the others.
    assert order[0] in deserted
    assert order[1:4] == played


def test_a_full_queue_leaves_a_turn_to_the_clocks(service, clock, monkeypatch):
    def due():
        with service.database.read() as connection:
            return tables.due(connection, 10)

    monkeypatch.setattr(bot_turns, "MAX_TABLES", 1)
    with service.pool.slot(Priority.BOT_TURN, "one"), service.pool.slot(Priority.BOT_TURN, "other"):
        first, second = deal(service), deal(service)
    once_thought(service, first)
    eventually(lambda: not service.bot_turns._running)
    assert (moves(load(service, second).hand), due()) == ([], [])
    clock.run(tables.BOT_LEASE_SECONDS)
    assert due() == [second]
    TableClocks(service.commands, service.heartbeat).fire([second])
    assert moves(once_thought(service, second).hand) == expected(EXPERT_FIRST)
    assert due() == []


@pytest.mark.parametrize("later", ["turn", "hand"])
def test_a_move_is_for_one_turn_though_its_player_is_to_act_again(service, monkeypatch, later):
    def play_on(table_id, work):
        (table,) = work.lock(table_id)
        table.act(table.solver_bot.player_id, Move("call"))
        table.act("ada", Move("raise", 20) if later == "turn" else Move("fold"))
        if later == "hand":
            table.deal("ada", Script(button=1))
        return table

    def overtaken(table):
        """It would fold at the very first turn, which another process plays meanwhile."""
        if (table.hands_dealt, moves(table.hand)) != (1, []):
            return made_by(partial(Move, "raise", size="all_in"), table)
        service.commands.run(partial(play_on, table.id))
        return made_by(partial(Move, "fold"), table)

    monkeypatch.setattr(bot_turns, "next_decision", overtaken)
    assert moves(once_thought(service, deal(service)).hand)[-1][:2] == (1, "raise")


@pytest.mark.parametrize(
    ("work", "logged"),
    [
        (partial(best_hand, []), "holdem.errors.InvalidInput"),
        (partial(divmod, 1, 0), "child.py"),
        (partial(Move, "raise", 1), "AmountOutOfRange"),
        (partial(os._exit, 1), "was lost"),
    ],
    ids=["is refused", "raises", "is illegal", "kills its process"],
)
def test_a_decision_that_goes_wrong_is_logged_and_folds_or_checks(
    one_service, monkeypatch, caplog, work, logged
):
    monkeypatch.setattr(bot_turns, "next_decision", partial(made_by, work))
    facing_a_bet = once_thought(one_service, deal(one_service))
    assert moves(facing_a_bet.hand) == [(1, "fold", 5)]
    limped_to = deal(one_service, button=0, then=lambda table: table.act("ada", Move("call")))
    assert moves(once_thought(one_service, limped_to).hand)[1:] == [
        (1, "check", 10),
        (1, "check", 0),
    ]
    assert logged in "".join(map(JsonLines().format, caplog.records))
    assert caplog.records[-1].levelno == logging.ERROR
