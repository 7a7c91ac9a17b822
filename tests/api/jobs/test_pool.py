"""Slow work is done by other processes, by priority, with owners taking turns."""

import os
import socket
import sys
import time
from contextlib import ExitStack, closing
from functools import partial
from types import SimpleNamespace

import psutil
import pytest

from api.app import create_app
from api.errors import Unavailable
from api.http import slow_requests
from api.jobs.child import Child
from api.jobs.pool import Pool, Priority, job
from holdem import best_hand
from holdem.errors import InvalidInput
from tests.support.concurrency import in_background
from tests.support.server import eventually


@pytest.fixture
def pool():
    with closing(Pool()) as pool:
        yield pool


@pytest.fixture
def run(pool):
    return partial(pool.run, priority=Priority.HINT, owner="Ada")


def test_a_job_is_done_by_another_process_which_is_replaced_if_it_dies(run):
    first = run(os.getpid)
    assert os.getpid() != first == run(os.getpid)
    with pytest.raises(Unavailable):
        run(partial(os._exit, 1))
    assert run(os.getpid) != first


def test_a_refusal_comes_back_whole_and_neither_it_nor_a_print_costs_the_process(run):
    first = run(os.getpid)
    with pytest.raises(InvalidInput, match="five to seven") as raised:
        run(partial(best_hand, ["As"]))
    assert raised.value.field == "cards"
    assert run(partial(print, "Hello", flush=True)) is None
    assert run(os.getpid) == first


def test_a_job_that_is_named_is_imported_only_by_the_child(run):
    assert run(job("tabnanny:format_witnesses", [(4, 0)])) == "at tab size 4"
    assert "tabnanny" not in sys.modules


def test_a_job_that_runs_out_of_time_is_ended():
    with closing(Child(niceness=0)) as child, pytest.raises(Unavailable, match="cut short"):
        child.run(partial(time.sleep, 600), timeout=0.1)


def test_a_job_goes_where_its_key_has_been_whether_a_turn_or_a_hint(pool, run):
    with pool.slot(Priority.BOT_TURN, "table", key="one hand") as in_first:
        first, second = in_first(os.getpid), run(os.getpid, key="another")
    assert first != second
    assert [run(os.getpid, key=key) for key in ("another", "one hand")] == [second, first]


def test_a_hint_waits_for_no_other_priority_nor_for_another_players_backlog(pool, run):
    with ExitStack() as held:
        for priority in set(Priority) - {Priority.HINT}:
            for owner in range(priority.at_once):
                held.enter_context(pool.slot(priority, owner))
        held.enter_context(pool.slot(Priority.HINT, "Ben"))
        backlog = [in_background(pool.run, int, Priority.HINT, "Ben") for _ in range(5)]
        eventually(lambda: pool.jobs(Priority.HINT) == 6)
        assert run(partial(abs, -1)) == 1
        assert not any(each.done() for each in backlog)
    assert [each.result() for each in backlog] == [0] * 5


def test_owners_take_turns_in_the_background(pool):
    served, waiting = [], []

    def wait(owner):
        with pool.slot(Priority.BACKGROUND, owner):
            served.append(owner)

    with pool.slot(Priority.BACKGROUND, "Ada"):
        for owner in ["Ada", "Ada", "Ben"]:
            waiting.append(in_background(wait, owner))
            eventually(lambda: pool.jobs(Priority.BACKGROUND) == 1 + len(waiting))
        eventually(lambda: len(pool._slots[Priority.BACKGROUND]) == 2)
    for each in waiting:
        each.result()
    assert served == ["Ben", "Ada", "Ada"]


def test_background_work_gets_the_cpu_after_live_play(pool):
    play, background = (
        pool.run(partial(os.nice, 0), each, "Ada")
        for each in (Priority.BOT_TURN, Priority.BACKGROUND)
    )
    assert os.nice(0) < play < background


def test_one_owner_may_take_half_of_the_room(pool):
    solve = partial(pool.run, int, Priority.SOLVE)
    with pool.slot(Priority.SOLVE, "Ada"):
        waiting = [in_background(solve, "Ada") for _ in range(3)]
        eventually(lambda: pool.jobs(Priority.SOLVE) == 4)
        with pytest.raises(Unavailable, match="Too many"):
            solve("Ada")
        waiting += [in_background(solve, owner) for owner in range(4)]
        eventually(lambda: pool.jobs(Priority.SOLVE) == 8)
        with pytest.raises(Unavailable, match="Too many"):
            solve("Ben")
    assert [each.result() for each in waiting] == [0] * 7


def test_closing_ends_the_jobs_and_their_processes(pool, run, tmp_path):
    pid, started = run(os.getpid), tmp_path / "started"
    running = in_background(run, partial(exec, f"open({str(started)!r}, 'w')\nwhile True: pass"))
    eventually(started.exists)
    pool.close()
    assert isinstance(running.exception(), Unavailable)
    assert not psutil.pid_exists(pid)
    with pytest.raises(Unavailable, match="stopping"):
        run(os.getpid)


def test_the_solver_is_compiled_only_if_it_has_changed(pool, tmp_path, monkeypatch):
    (cache := tmp_path / "compiled").touch()
    pid = tmp_path / "pid"
    note_pid = partial(exec, f"import os; open({str(pid)!r}, 'w').write(str(os.getpid()))")
    monkeypatch.setattr("holdem.solver.COMPILED", cache)
    monkeypatch.delenv("NUMBA_CACHE_DIR", raising=False)
    monkeypatch.setattr("api.jobs.pool.job", lambda _: note_pid)
    pool.warm_up()
    assert not pid.exists()
    os.utime(cache, (0, 0))
    pool.warm_up()
    assert not psutil.pid_exists(int(pid.read_text()))


def test_background_work_stays_in_its_process_when_the_compiling_ends(pool, monkeypatch):
    background = partial(pool.run, os.getpid, Priority.BACKGROUND, "Ada")
    during = []

    def job_beside_an_import(_):
        during.append(background())
        return os.getpid

    monkeypatch.setattr("holdem.solver.needs_compiling", lambda: True)
    monkeypatch.setattr("api.jobs.pool.job", job_beside_an_import)
    pool.warm_up()
    assert during == [background()]


@pytest.mark.parametrize("database_kind", ["sqlite"])
def test_work_whose_client_has_gone_is_not_done(service, tmp_path):
    ours, theirs = socket.socketpair()
    theirs.close()
    request = create_app(service).test_request_context(environ_base={"gunicorn.socket": ours})
    with ours, request, pytest.raises(Unavailable, match="closed"):
        slow_requests.solve(
            SimpleNamespace(identity="Ada", account=True), (tmp_path / "done").touch
        )
    assert not (tmp_path / "done").exists()
