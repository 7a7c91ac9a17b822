"""Prometheus metrics, summed over the workers."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from itertools import accumulate

from prometheus_client import Metric, generate_latest
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily, HistogramMetricFamily

from api.server.counters import Counters, Series
from holdem.events import BaseEvent
from holdem.hand.events import HandCompleted, PlayerActed

_BUCKETS = (0.001, 0.0025, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1.0, 10.0)
_BOUNDS = (*map(str, _BUCKETS), "+Inf")
_STREAMS, _LATENESS = ("streams",), ("lateness",)

_counters = Counters(pages=1)


def share_among(workers: int) -> None:
    """Before they are forked. There is room for as many again, since gunicorn can add some."""
    global _counters
    _counters = Counters(pages=2 * workers)


def start_worker(number: int) -> None:
    _counters.write_to(number)


def end_worker(number: int) -> None:
    _counters.reset(_STREAMS, number)


def count_request(method: str, route: str, status: int, seconds: float) -> None:
    _counters.add(("requests", method, route, str(status)), 1)
    _observe(("seconds", method, route), seconds)


def count_clock(seconds_late: float) -> None:
    _observe(_LATENESS, seconds_late)


def count_streams(change: int) -> None:
    _counters.add(_STREAMS, change)


def count_events(published: Sequence[BaseEvent]) -> None:
    kinds = list(map(type, published))
    _counters.add(("actions",), kinds.count(PlayerActed))
    _counters.add(("hands",), kinds.count(HandCompleted))


def exposition() -> bytes:
    return generate_latest(_Collector())


def _observe(histogram: Series, seconds: float) -> None:
    _counters.add(histogram, seconds)
    _counters.add(("bucket", *histogram, _BOUNDS[bisect_left(_BUCKETS, seconds)]), 1)


def _buckets(totals: dict[Series, float], histogram: Series) -> list[tuple[str, float]]:
    counts = accumulate(totals.get(("bucket", *histogram, le), 0) for le in _BOUNDS)
    return list(zip(_BOUNDS, counts, strict=True))


class _Collector:
    def collect(self) -> Iterator[Metric]:
        totals, labels = _counters.totals(), ["method", "route"]
        requests = CounterMetricFamily(
            "holdem_requests", "Requests answered.", labels=[*labels, "status"]
        )
        seconds = HistogramMetricFamily(
            "holdem_request_seconds", "Time to the start of the reply.", labels=labels
        )
        for (name, *values), total in sorted(totals.items()):
            if name == "requests":
                requests.add_metric(values, total)
            elif name == "seconds":
                seconds.add_metric(values, _buckets(totals, (name, *values)), total)
        yield from (requests, seconds)
        yield HistogramMetricFamily(
            "holdem_clock_lateness_seconds",
            "From when a turn ran out, or a deal was due, until it was seen to.",
            _buckets(totals, _LATENESS),
            totals.get(_LATENESS, 0),
        )
        yield GaugeMetricFamily(
            "holdem_open_streams", "Streams and long polls open.", totals.get(_STREAMS, 0)
        )
        yield CounterMetricFamily("holdem_hands", "Hands completed.", totals.get(("hands",), 0))
        yield CounterMetricFamily(
            "holdem_actions",
            "Actions taken, by people and computer players.",
            totals.get(("actions",), 0),
        )
