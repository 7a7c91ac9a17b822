"""The service's settings. Each is read from the variable HOLDEM_ + its name."""

import os
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Self

from api.errors import StartupError

_PERIODS = {"second": 1, "minute": 60, "hour": 3600, "day": 86_400}


@dataclass(frozen=True)
class Rate:
    requests: int
    period: str
    # The defaults leave scripts on this machine alone; a rate that an operator sets does not.
    spares_localhost: bool = False

    @property
    def seconds(self) -> int:
        return _PERIODS[self.period]


@dataclass(frozen=True)
class Settings:
    host: str = "127.0.0.1"
    port: int = 8000
    database_url: str = "sqlite:///holdem.db"
    workers: int = 1
    pool_size: int = 10
    cors_origins: tuple[str, ...] = ("*",)
    trusted_proxies: int = 0
    max_tables: int = 200
    max_streams: int = 100
    max_spectator_streams: int = 1000
    heartbeat_seconds: int = 10
    bot_wait_seconds: int = 5
    rate_limit: Rate | None = Rate(6000, "minute", spares_localhost=True)
    anonymous_rate_limit: Rate | None = Rate(600, "minute", spares_localhost=True)
    new_player_limit: Rate | None = Rate(500, "hour", spares_localhost=True)
    new_table_limit: Rate | None = Rate(2000, "hour", spares_localhost=True)
    chat_limit: Rate | None = Rate(30, "minute")
    log_level: str = "info"

    @classmethod
    def load(cls, environ: Mapping[str, str] = os.environ, /, **flags: str | None) -> Self:
        """Flags win over variables, and an empty variable counts as unset."""
        values: dict[str, Any] = {}
        for name, read in _READERS.items():
            variable = f"HOLDEM_{name.upper()}"
            flag = flags.get(name)
            text = (environ.get(variable) or None) if flag is None else flag
            if text is None:
                continue
            try:
                values[name] = read(text.strip())
            except ValueError as error:
                source = variable if flag is None else f"--{name}"
                raise StartupError(f"{source} must be {error}, not {text!r}.") from None
        if values.get("rate_limit", ...) is None:
            values = {name: None for name, read in _READERS.items() if read is _rate} | values
        return cls(**values)


def _whole(least: int, most: int = 1_000_000) -> Callable[[str], int]:
    def read(text: str) -> int:
        if not (re.fullmatch("[0-9]{1,9}", text) and least <= int(text) <= most):
            raise ValueError(f"a whole number from {least} to {most}")
        return int(text)

    return read


def _rate(text: str) -> Rate | None:
    if text.lower() == "off":
        return None
    if match := re.fullmatch(rf"([1-9][0-9]{{0,8}}) *(?:/|per) *({'|'.join(_PERIODS)})", text):
        return Rate(int(match[1]), match[2])
    raise ValueError("off, or a rate such as 600/minute")


def _host(text: str) -> str:
    if not text:
        raise ValueError("an address such as 127.0.0.1")
    return text.strip("[]")


def _origins(text: str) -> tuple[str, ...]:
    if text.lower() == "off":
        return ()
    origins = tuple(origin.strip().rstrip("/") for origin in text.split(","))
    if origins != ("*",) and not all(re.fullmatch(r"[\w+.-]+://[^/\s*]+", o) for o in origins):
        raise ValueError("*, off, or origins such as https://example.com, separated by commas")
    return origins


def _log_level(text: str) -> str:
    if text.lower() not in ("info", "warning", "error"):
        raise ValueError("info, warning or error")
    return text.lower()


_READERS: dict[str, Callable[[str], Any]] = {
    "host": _host,
    "port": _whole(0, 65_535),
    "database_url": str,
    "workers": _whole(1, 256),
    "pool_size": _whole(1, 1000),
    "cors_origins": _origins,
    "trusted_proxies": _whole(0, 10),
    "max_tables": _whole(1),
    "max_streams": _whole(1),
    "max_spectator_streams": _whole(1),
    "heartbeat_seconds": _whole(1, 3600),
    "bot_wait_seconds": _whole(0, 60),
    "rate_limit": _rate,
    "anonymous_rate_limit": _rate,
    "new_player_limit": _rate,
    "new_table_limit": _rate,
    "chat_limit": _rate,
    "log_level": _log_level,
}
