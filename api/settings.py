"""The service's settings. Each is read from the variable HOLDEM_ + its name.

With _FILE after that, the variable names a file that has the value, as a container's secrets do.
"""

import os
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, Self
from urllib.parse import quote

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
    signup: str = "open"
    signup_code: str | None = field(default=None, repr=False)

    @classmethod
    def load(cls, environ: Mapping[str, str] = os.environ, /, **flags: str | None) -> Self:
        """Flags win over variables, and an empty variable counts as unset."""
        values: dict[str, Any] = {}
        for name, read in _READERS.items():
            variable = f"HOLDEM_{name.upper()}"
            flag = flags.get(name)
            source, text = _look_up(environ, variable) if flag is None else (f"--{name}", flag)
            if text is None:
                continue
            try:
                values[name] = read(text.strip())
            except ValueError as error:
                is_secret = name in _SECRETS or source.endswith("_FILE")
                given = "" if is_secret else f", not {text!r}"
                raise StartupError(f"{source} must be {error}{given}.") from None
        if values.get("rate_limit", ...) is None:
            values = {name: None for name, read in _READERS.items() if read is _rate} | values
        if password := values.pop("database_password", None):
            values["database_url"] = _with_password(values.get("database_url", ""), password)
        return cls(**values)


def _look_up(environ: Mapping[str, str], variable: str) -> tuple[str, str | None]:
    """Where a value comes from, and the value."""
    text, file = environ.get(variable) or None, environ.get(f"{variable}_FILE")
    if not file:
        return variable, text
    if text:
        raise StartupError(f"{variable} and {variable}_FILE are both set. Keep one.")
    try:
        text = Path(file).read_text("utf-8-sig")
    except (OSError, UnicodeError) as error:
        reason = getattr(error, "strerror", "It is not UTF-8")
        raise StartupError(f"Can't read {variable}_FILE, {file!r}: {reason}.") from None
    if not text.strip():  # as unset, a secret that is missing would open sign-up to all
        raise StartupError(f"{variable}_FILE, {file!r}, is empty.")
    return f"{variable}_FILE", text


def _with_password(url: str, password: str) -> str:
    if not url.startswith("postgres"):  # a flag may have named a SQLite file
        return url or Settings.database_url
    return f"{url}{'&' if '?' in url else '?'}password={quote(password, safe='')}"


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


def _signup(text: str) -> str:
    if text.lower() not in ("open", "closed"):
        raise ValueError("open or closed")
    return text.lower()


def _signup_code(text: str) -> str:
    if not re.fullmatch("[ -~]{8,200}", text):
        raise ValueError("8 to 200 printable ASCII characters")
    return text


_SECRETS = ("database_url", "database_password", "signup_code")
_READERS: dict[str, Callable[[str], Any]] = {
    "host": _host,
    "port": _whole(0, 65_535),
    "database_url": str,
    "database_password": str,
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
    "signup": _signup,
    "signup_code": _signup_code,
}
