"""The log: JSON lines, one for each request.

A line names the route, never the URL: keys and invites travel in URLs.
"""

import logging
import os
import select
import traceback
from collections import deque
from contextlib import suppress
from datetime import UTC, datetime

import msgspec
from gevent.monkey import get_original

from api.server import metrics

_STDERR = 2

log = logging.getLogger("holdem")


class JsonLines(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        line = {
            "at": datetime.fromtimestamp(record.created, UTC),
            "level": record.levelname.lower(),
            **(record.msg if isinstance(record.msg, dict) else {"message": record.getMessage()}),
        }
        if record.exc_info and record.exc_info[1]:
            line["traceback"] = _without_messages(record.exc_info[1])
        return msgspec.json.encode(line).decode()


def _without_messages(error: BaseException) -> str:
    """Where and what was raised. A message can quote any value, a hidden card included."""
    earlier = error.__cause__ or error.__context__
    kind = type(error)
    return (
        (f"{_without_messages(earlier)}\nwhich led to:\n" if earlier else "")
        + "".join(traceback.format_tb(error.__traceback__))
        + "".join(getattr(error, "raised_in_child", ()))
        + f"{kind.__module__}.{kind.__qualname__}"
    )


class NeverBlocking(logging.Handler):
    """Writes to standard error only while it takes more, so a stuck reader can't stop play.

    Lines wait here meanwhile, and the oldest are dropped when there are too many.
    """

    MAX_WAITING = 10_000

    def __init__(self) -> None:
        super().__init__()
        self._waiting = deque[bytes](maxlen=self.MAX_WAITING)
        self._select = get_original("select", "select")

    def emit(self, record: logging.LogRecord) -> None:
        self._waiting.append(self.format(record).encode() + b"\n")
        self.flush()

    def flush(self) -> None:
        with suppress(OSError):  # a full disk, or a closed pipe
            while self._waiting and self._select([], [_STDERR], [], 0)[1]:
                line = self._waiting.popleft()
                # A pipe that is ready has room for this much, and perhaps for no more.
                if rest := line[os.write(_STDERR, line[: select.PIPE_BUF]) :]:
                    self._waiting.appendleft(rest)


def to_stderr(level: str) -> None:
    handler = NeverBlocking() if os.name == "posix" else logging.StreamHandler()
    handler.setFormatter(JsonLines())
    handler.setLevel(level.upper())
    logging.getLogger().addHandler(handler)
    logging.captureWarnings(True)
    log.setLevel(level.upper())


def record(
    request_id: str,
    status: int,
    code: str | None,
    method: str = "other",
    route: str = "unknown",
    table: str | None = None,
    player: str | None = None,
    seconds: float = 0,
) -> None:
    """Log and count a request. The defaults suit one that could not be read."""
    metrics.count_request(method, route, status, seconds)
    log.info(
        {
            "request_id": request_id,
            "method": method,
            "route": route,
            "table": table,
            "player": player,
            "status": status,
            "code": code,
            "ms": round(seconds * 1000, 1),
        }
    )
