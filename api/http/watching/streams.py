"""The loop of every stream of server-sent events: send the news, and wait for more."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import suppress

from api.service import Service
from api.store.database import OUTAGES
from holdem import Refusal

# Neither ends in a blank line, which some clients would take for a message.
OPENING = b"retry: 1000\n"
HEARTBEAT = b": heartbeat\n"


class EndOfStream(Exception):
    pass


def keep_sending(
    service: Service, wakeup: threading.Event, news: Callable[[], Iterator[bytes]]
) -> Iterator[bytes]:
    """Sends the `news` now and at each wakeup. A refusal ends it, and shows on reconnecting.

    Heartbeats are timed from the last thing sent. If a wakeup with no news reset that, the stream
    could fall silent for good, and a late heartbeat would tell of an opponent's secret intent.
    """
    seconds, stopping = service.settings.heartbeat_seconds, service.stopping
    due = time.monotonic() + seconds
    with suppress(Refusal, EndOfStream):
        while True:
            wakeup.clear()
            try:
                for message in news():
                    yield message
                    due = time.monotonic() + seconds
                # We and the server would both keep the last message in memory while we wait.
                yield (message := b"")
                while not (stopping.is_set() or _wakes_before(due, wakeup)):
                    yield HEARTBEAT
                    due = time.monotonic() + seconds
            except OUTAGES:
                # Stay open: an EventSource that reconnects to a 503 never tries again.
                yield HEARTBEAT
                wakeup.wait(seconds)
            if stopping.is_set():
                return


def _wakes_before(moment: float, wakeup: threading.Event) -> bool:
    return (left := moment - time.monotonic()) > 0 and wakeup.wait(left)
