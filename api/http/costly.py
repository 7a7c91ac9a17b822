"""Requests that take long, and so wait behind others of their caller's, and behind play."""

import socket
from collections.abc import Callable, Iterator
from itertools import chain, islice
from typing import TypeVar

from flask import Response, request

from api.http.caller import Caller, address, is_local
from api.http.context import limits, service
from api.http.limits import has_hung_up
from api.play import replays

T = TypeVar("T")


def calculate(caller: Caller | None, prepare: Callable[[], Callable[[], T]]) -> T:
    """`prepare` gives the work. It waits its turn too, since it may read the database."""
    client = _client()
    with limits().calculations.turn(caller.identity if caller else address()):
        return service().calculator.run(
            prepare(),
            for_player=caller is not None,
            is_wanted=lambda: client is None or not has_hung_up(client),
        )


def in_turns(caller: Caller, items: Iterator[T], at_once: int) -> Iterator[T]:
    """For a reply that is read as it is sent: each few items wait behind the caller's others."""
    line = limits().long_reads

    def some() -> list[T]:
        with line.turn(caller.identity):
            return list(islice(items, at_once))

    return chain.from_iterable(iter(some, []))


def download(caller: Caller, hands: Iterator[str], name: str) -> Response:
    """A file of hands, sent as it is written."""
    # The first now, while a failure can still be a 503.
    file = chain([next(hands, "")], in_turns(caller, hands, replays.AT_ONCE))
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


def _client() -> socket.socket | None:
    return request.environ.get("gunicorn.socket")
