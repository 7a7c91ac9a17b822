"""Requests wait in bounded queues."""

import pytest

from api.errors import RateLimited
from api.play.queues import Queue, Queues
from tests.support.crowd import meanwhile
from tests.support.server import eventually


def test_a_queue_serves_in_order_of_arrival():
    queue, served, waiting = Queue(), [], []

    def wait(name):
        with queue.turn():
            served.append(name)

    with queue.turn():
        for name in "abcd":
            waiting.append(meanwhile(wait, name))
            eventually(lambda: len(queue) == 1 + len(waiting))
    for each in waiting:
        each.result()
    assert (served, len(queue)) == (list("abcd"), 0)


def test_a_full_line_refuses_its_own_key_alone():
    lines = Queues(1, lambda: RateLimited("Full."))
    with lines.turn("Ada"), lines.turn("Ben"), pytest.raises(RateLimited), lines.turn("Ada"):
        pass
    with lines.turn("Ada"):
        pass
