"""How many requests and streams one caller may have. Each process counts for itself."""

import math
import random
import socket
import time
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from api.errors import RateLimited
from api.jobs.pool import Priority
from api.play.queues import Queues
from api.server import metrics
from api.settings import Rate, Settings
from api.store.database import DB_TIMEOUT_SECONDS

# A caller's costly requests are served one at a time, and so many of each sort may wait.
MAX_LONG_READS = 200
MAX_CALCULATIONS = 20
MAX_REVIEWS = 20
MAX_SOLUTIONS = 4
FLOOD = 10  # with more than this waiting, or half of the most that may, they are spaced out

REFUSAL_GAP_SECONDS = 0.01
MAX_REFUSAL_DELAY_SECONDS = 0.9  # with `DB_TIMEOUT_SECONDS`, still under ten


class RateLimit:
    """Counts in fixed windows, and forgets every caller at the end of each."""

    def __init__(self, rate: Rate | None, what: str = "requests") -> None:
        self._rate, self._what = rate, what
        self._counts: Counter[str] = Counter()
        self._window_ends = 0.0

    def count(self, caller: str, local: bool, times: int = 1) -> None:
        rate = self._rate
        if rate is None or (local and rate.spares_localhost):
            return
        moment = time.monotonic()
        if moment >= self._window_ends:
            self._counts, self._window_ends = Counter(), moment + rate.seconds
        self._counts[caller] += times
        if self._counts[caller] > rate.requests:
            wait = math.ceil(self._window_ends - moment)
            per = "an hour" if rate.period == "hour" else f"a {rate.period}"
            limit = f"{rate.requests} {self._what} {per}"
            raise RateLimited(f"The limit is {limit}. Try again in {wait} s.", wait)


class StreamLimit:
    def __init__(self) -> None:
        self._open: dict[str, dict[object, socket.socket | None]] = {}

    def take(self, caller: str, most: float, client: socket.socket | None) -> Callable[[], None]:
        """Count a stream or long poll until the function that is returned is called."""
        clients = self._open.get(caller, {})
        if len(clients) >= most:
            # A stream only finds out at its next heartbeat that its page was closed.
            clients = {ticket: each for ticket, each in clients.items() if not _drop_if_gone(each)}
        if len(clients) >= most:
            raise RateLimited(f"You have {most} streams, polls and exports open. Close one.", 5)
        ticket = object()
        clients[ticket] = client
        self._open[caller] = clients
        metrics.count_streams(1)
        return partial(self._release, caller, ticket)

    def _release(self, caller: str, ticket: object) -> None:
        metrics.count_streams(-1)
        clients = self._open.get(caller, {})
        clients.pop(ticket, None)
        if not clients:
            self._open.pop(caller, None)


class Limits:
    def __init__(self, settings: Settings) -> None:
        self.player_rate = RateLimit(settings.rate_limit)
        self.anonymous_rate = RateLimit(settings.anonymous_rate_limit)
        self.new_players = RateLimit(settings.new_player_limit, "new players from one address")
        self.new_tables = RateLimit(settings.new_table_limit, "new tables from one address")
        self.messages = RateLimit(settings.chat_limit, "messages")
        self.renames = RateLimit(settings.chat_limit, "changes of name")  # each makes events too
        self.streams = StreamLimit()
        self.long_reads = _at_once(MAX_LONG_READS, "lists")
        self.calculations = _at_once(MAX_CALCULATIONS, "calculations")
        self.reviews = _at_once(MAX_REVIEWS, "reviews")
        self.solutions = _at_once(MAX_SOLUTIONS, "solutions", Priority.SOLVE.wait_seconds)
        self._next_refusal = 0.0

    def throttle_refusal(self) -> None:
        """Delay refusals in a flood, or a client that retries at once would fill the worker."""
        moment = time.monotonic()
        wait = max(self._next_refusal - moment, 0)
        if wait <= MAX_REFUSAL_DELAY_SECONDS:
            self._next_refusal = moment + wait + REFUSAL_GAP_SECONDS
        else:  # with equal delays, clients that came in a burst would keep coming back in one
            wait = random.uniform(0.5, 1) * MAX_REFUSAL_DELAY_SECONDS
        time.sleep(wait)


def _at_once(most: int, what: str, timeout: float | None = DB_TIMEOUT_SECONDS) -> Queues:
    refusal = partial(RateLimited, f"You have {most} {what} waiting. Let them finish.")
    return Queues(most, refusal, min(FLOOD, most // 2), timeout)


def _drop_if_gone(client: socket.socket | None) -> bool:
    if client is None or not has_hung_up(client):
        return False
    with suppress(OSError):  # it may have closed only its own half, and still be reading
        client.shutdown(socket.SHUT_RDWR)
    return True


def has_hung_up(client: socket.socket) -> bool:
    timeout = client.gettimeout()
    client.settimeout(0)
    try:
        return not client.recv(1, socket.MSG_PEEK)
    except OSError as error:
        return not isinstance(error, BlockingIOError)
    finally:
        client.settimeout(timeout)
