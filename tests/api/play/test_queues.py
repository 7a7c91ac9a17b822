"""Requests wait in bounded queues."""

import pytest

from api.errors import RateLimited
from api.play.queues import Queue, Queues
from tests.support.concurrency import in_background
from tests.support.server import eventually


def test_a_queue_serves_in_order_of_arrival():
    queue, served, waiting = Queue(), [], []

    def wait(name):
        with queue.slot():
            served.append(name)

    with queue.slot():
        for name in "abcd":
            waiting.append(in_background(wait, name))
            eventually(lambda: len(queue) == 1 + len(waiting))
    for each in waiting:
        each.result()
    assert (served, len(queue)) == (list("abcd"), 0)


def test_a_full_line_refuses_its_own_key_alone():
    lines = Queues(1, lambda: RateLimited("Full."))
    with lines.slot("Ada"), lines.slot("Ben"), pytest.raises(RateLimited), lines.slot("Ada"):
        pass
    with lines.slot("Ada"):
        pass
