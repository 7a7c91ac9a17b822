"""A background task pauses for longer while the worker has other things to do."""

import pytest

from api import pacing


class Worker:
    """The clocks of a process in which others use the CPU until `busy_until`."""

    def __init__(self, busy_until):
        self.now, self.busy_until = 0, busy_until

    def sleep(self, seconds):
        self.now += seconds

    def perf_counter(self):
        return self.now

    def process_time(self):
        return min(self.now, self.busy_until)


@pytest.mark.parametrize(
    ("is_due", "busy_until", "rest"),
    [
        (False, 0, 0.005),
        (False, 0.002, 0.08),
        (True, 0, 0.001),
        (True, 0.01, 0.011),
        (True, 9, 0.08),
    ],
)
def test_the_rest_after_20_ms_of_work(monkeypatch, is_due, busy_until, rest):
    monkeypatch.setattr(pacing, "time", worker := Worker(busy_until))
    pacing.throttle(0.02, is_due)
    assert worker.now == pytest.approx(rest, abs=0.0011)
