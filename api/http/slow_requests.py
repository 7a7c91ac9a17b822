"""Queues slow requests, such as calculations and exports, one at a time for each caller."""

import socket
from collections.abc import Callable, Hashable, Iterator
from itertools import chain, islice
from typing import TypeVar

from flask import Response, request

from api.errors import Unavailable
from api.http.caller import Caller, address, is_local, limits, service
from api.http.limits import has_hung_up
from api.http.routes import TEXT
from api.jobs.pool import Priority
from api.pacing import yielding
from api.play import replays

T = TypeVar("T")

# For `@blp.response`, on a route that replies with a `download`.
FILE_OF_HANDS = {
    "schema": TEXT,
    "content_type": "text/plain",
    "description": "The hands.",
    "headers": {"Content-Disposition": "Content-Disposition"},
}


def calculate(
    caller: Caller | None, prepare: Callable[[], Callable[[], T]], key: Hashable = None
) -> T:
    """Run the job that `prepare` returns. That call is queued too: it may read the database."""
    with limits().calculations.slot(caller.identity if caller else address()):
        return _in_pool(prepare(), Priority.HINT, caller, key)


def calculate_each(
    caller: Caller, prepare: Callable[[], Iterator[Callable[[], T]]], key: Hashable = None
) -> list[T]:
    """Run several jobs. Each is queued apart, so that nobody waits for them all."""
    with limits().reviews.slot(caller.identity):
        return [_in_pool(part, Priority.HINT, caller, key) for part in prepare()]


def solve(caller: Caller, work: Callable[[], T], key: Hashable = None) -> T:
    with limits().solutions.slot(caller.identity):
        return _in_pool(work, Priority.SOLVE, caller, key)


def in_queued_batches(caller: Caller, items: Iterator[T], at_once: int) -> Iterator[T]:
    """For a streamed reply: each batch of items is queued behind the caller's other lists."""
    queue = limits().long_reads

    def some() -> list[T]:
        with queue.slot(caller.identity):
            return list(islice(items, at_once))

    return chain.from_iterable(iter(some, []))


def download(caller: Caller, hands: Iterator[str], name: str) -> Response:
    """A file of hands, sent as it is written."""
    # The first now, while a failure can still be a 503.
    file = chain([next(hands, "")], in_queued_batches(caller, yielding(hands), replays.BATCH_SIZE))
    disposition = f'attachment; filename="{name}"'
    response = Response(file, mimetype="text/plain", headers={"Content-Disposition": disposition})
    response.call_on_close(count_stream(caller))
    return response


def count_stream(caller: Caller) -> Callable[[], None]:
    """Count a stream, long poll or export, until the function that is returned is called."""
    settings = service().settings
    most: float = settings.max_streams
    if caller.account is None:
        most = float("inf") if is_local() else settings.max_spectator_streams
    return limits().streams.take(caller.identity, most, _client())


def _in_pool(work: Callable[[], T], priority: Priority, caller: Caller | None, key: Hashable) -> T:
    # Callers with no token count as one owner, so they can't take every place from the players.
    owner = caller.identity if caller and caller.account else None
    with service().pool.slot(priority, owner, key) as run:
        if (client := _client()) and has_hung_up(client):
            raise Unavailable("The connection was closed, so nothing was calculated.")
        return run(work)


def _client() -> socket.socket | None:
    return request.environ.get("gunicorn.socket")
