"""Prometheus metrics, summed over the workers: see `launch.share_metrics`."""

import os
from collections.abc import Sequence
from pathlib import Path

from prometheus_client import (
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    generate_latest,
    multiprocess,
)

from holdem.events import BaseEvent
from holdem.hand.events import HandCompleted, PlayerActed

_FOLDER = os.environ.get("PROMETHEUS_MULTIPROC_DIR")
_BUCKETS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1.0, 10.0)

_own = CollectorRegistry()
_requests = Counter(
    "holdem_requests", "Requests answered.", ["method", "route", "status"], registry=_own
)
_seconds = Histogram(
    "holdem_request_seconds",
    "Time to the start of the reply.",
    ["method", "route"],
    buckets=_BUCKETS,
    registry=_own,
)
_lateness = Histogram(
    "holdem_clock_lateness_seconds",
    "From when a turn ran out, or a deal was due, until it was seen to.",
    buckets=_BUCKETS,
    registry=_own,
)
_streams = Gauge(
    "holdem_open_streams",
    "Streams and long polls open.",
    multiprocess_mode="livesum",
    registry=_own,
)
_hands = Counter("holdem_hands", "Hands completed.", registry=_own)
_actions = Counter("holdem_actions", "Actions by people and computer players.", registry=_own)

count_clock, count_streams = _lateness.observe, _streams.inc


def count_request(method: str, route: str, status: int, seconds: float) -> None:
    _requests.labels(method, route, status).inc()
    _seconds.labels(method, route).observe(seconds)


def count_events(published: Sequence[BaseEvent]) -> None:
    kinds = list(map(type, published))
    _actions.inc(kinds.count(PlayerActed))
    _hands.inc(kinds.count(HandCompleted))


def exposition() -> bytes:
    if _FOLDER:
        Path(_FOLDER).mkdir(mode=0o700, exist_ok=True)
        return generate_latest(multiprocess.MultiProcessCollector(None))  # type: ignore[no-untyped-call]
    return generate_latest(_own)


def start_worker() -> None:
    """Open its files now, so that no request fails if their folder is deleted later."""
    if _FOLDER:
        Path(_FOLDER).mkdir(mode=0o700, exist_ok=True)
    count_streams(0)


def end_worker(pid: int) -> None:
    multiprocess.mark_process_dead(pid)  # type: ignore[no-untyped-call]
