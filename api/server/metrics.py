"""Prometheus metrics. Under `holdem serve` the workers share them through a directory."""

import os

from prometheus_client import (
    REGISTRY,
    CollectorRegistry,
    Counter,
    Gauge,
    Histogram,
    generate_latest,
)
from prometheus_client.multiprocess import MultiProcessCollector

from holdem.hand.events import HandCompleted, PlayerActed
from holdem.table.events import Event

REQUESTS = Counter("holdem_requests", "Requests answered.", ["method", "route", "status"])
SECONDS = Histogram(
    "holdem_request_seconds",
    "Time to the start of the reply.",
    ["method", "route"],
    buckets=(0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 10),
)
WAITING = Gauge("holdem_open_streams", "Streams and long polls open.", multiprocess_mode="livesum")
HANDS = Counter("holdem_hands", "Hands completed.")
ACTIONS = Counter("holdem_actions", "Actions taken, by people and computer players.")


def count_events(published: list[Event]) -> None:
    kinds = list(map(type, published))
    ACTIONS.inc(kinds.count(PlayerActed))
    if HandCompleted in kinds:
        HANDS.inc()


def exposition() -> bytes:
    if "PROMETHEUS_MULTIPROC_DIR" not in os.environ:
        return generate_latest(REGISTRY)
    registry = CollectorRegistry()
    MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    return generate_latest(registry)
