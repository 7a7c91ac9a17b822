"""Costly work waits in bounded lines, players first."""

import os
from contextlib import closing
from functools import partial

import pytest

from api.errors import RateLimited, Unavailable
from api.jobs import calculator
from api.jobs.calculator import Calculator
from api.play.queues import Queue, Queues
from holdem import best_hand
from holdem.errors import InvalidInput
from tests.support.crowd import meanwhile
from tests.support.server import eventually


def test_a_line_serves_the_lowest_rank_first_and_each_rank_in_order():
    line, served, waiting = Queue(), [], []

    def wait(name, rank):
        with line.turn(rank):
            served.append(name)

    with line.turn():
        for name, rank in [("a", 1), ("b", 1), ("c", 0), ("d", 0)]:
            waiting.append(meanwhile(wait, name, rank))
            eventually(lambda: len(line) == 1 + len(waiting))
    for each in waiting:
        each.result()
    assert (served, len(line)) == (list("cdab"), 0)


def test_a_full_line_refuses_its_own_key_alone():
    lines = Queues(1, lambda: RateLimited("Full."))
    with lines.turn("Ada"), lines.turn("Ben"), pytest.raises(RateLimited), lines.turn("Ada"):
        pass
    with lines.turn("Ada"):
        pass


@pytest.fixture
def calculate():
    with closing(Calculator()) as machine:
        run = partial(machine.run, for_player=True, is_wanted=lambda: True)
        run.line = machine._line
        yield run


def test_a_calculation_is_done_by_another_process_which_is_replaced_if_it_dies(calculate):
    first = calculate(os.getpid)
    assert os.getpid() != first == calculate(os.getpid)
    with pytest.raises(Unavailable):
        calculate(partial(os._exit, 1))
    assert calculate(os.getpid) != first


def test_a_refusal_comes_back_from_it_whole(calculate):
    with pytest.raises(InvalidInput, match="five to seven") as raised:
        calculate(partial(best_hand, ["As"]))
    assert raised.value.field == "cards"


def test_work_whose_client_has_gone_is_not_done(calculate, tmp_path):
    with pytest.raises(Unavailable, match="closed"):
        calculate((tmp_path / "done").touch, is_wanted=lambda: False)
    assert not (tmp_path / "done").exists()


def test_room_is_kept_for_players(calculate, monkeypatch):
    monkeypatch.setattr(calculator, "MOST_WAITING", 2)
    with calculate.line.turn():
        with pytest.raises(Unavailable, match="Too many"):
            calculate(os.getpid, for_player=False)
        waiting = meanwhile(calculate, os.getpid)
        eventually(lambda: len(calculate.line) == 2)
    assert waiting.result()
