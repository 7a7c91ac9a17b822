"""The log: JSON lines, one for each request.

A line names the route, never the URL: keys and invites travel in URLs.
"""

import logging
import traceback
from datetime import UTC, datetime

import msgspec

from api.server import metrics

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
        + f"{kind.__module__}.{kind.__qualname__}"
    )


def to_stderr(level: str) -> None:
    handler = logging.StreamHandler()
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
    metrics.REQUESTS.labels(method, route, status).inc()
    metrics.SECONDS.labels(method, route).observe(seconds)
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
