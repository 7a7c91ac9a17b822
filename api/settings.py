"""The service's settings. Each is read from the variable HOLDEM_ + its name.

With _FILE after that, the variable names a file that has the value, as a container's secrets do.
"""

import os
import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from inspect import get_annotations
from json import detect_encoding
from pathlib import Path
from typing import Annotated, Any, Self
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


def _one_of(*words: str) -> Callable[[str], str]:
    def read(text: str) -> str:
        if text.lower() not in words:
            raise ValueError(f"{', '.join(words[:-1])} or {words[-1]}")
        return text.lower()

    return read


def _signup_code(text: str) -> str:
    if not re.fullmatch("[ -~]{8,200}", text):
        raise ValueError("8 to 200 printable ASCII characters")
    return text


_Limit = Annotated[Rate | None, _rate]
_SECRETS = ("database_url", "database_password", "signup_code")


@dataclass(frozen=True)
class Settings:
    """Each is annotated with what reads it from text."""

    host: Annotated[str, _host] = "127.0.0.1"
    port: Annotated[int, _whole(0, 65_535)] = 8000
    database_url: Annotated[str, str] = "sqlite:///holdem.db"
    workers: Annotated[int, _whole(1, 256)] = 1
    pool_size: Annotated[int, _whole(1, 1000)] = 10
    cors_origins: Annotated[tuple[str, ...], _origins] = ("*",)
    trusted_proxies: Annotated[int, _whole(0, 10)] = 0
    max_tables: Annotated[int, _whole(1)] = 200
    max_imported_hands: Annotated[int, _whole(1, 100_000_000)] = 500_000
    max_streams: Annotated[int, _whole(1)] = 100
    max_spectator_streams: Annotated[int, _whole(1)] = 1000
    heartbeat_seconds: Annotated[int, _whole(1, 3600)] = 10
    bot_wait_seconds: Annotated[int, _whole(0, 60)] = 5
    rate_limit: _Limit = Rate(6000, "minute", spares_localhost=True)
    anonymous_rate_limit: _Limit = Rate(600, "minute", spares_localhost=True)
    new_player_limit: _Limit = Rate(500, "hour", spares_localhost=True)
    new_table_limit: _Limit = Rate(2000, "hour", spares_localhost=True)
    chat_limit: _Limit = Rate(30, "minute")
    log_level: Annotated[str, _one_of("info", "warning", "error")] = "info"
    signup: Annotated[str, _one_of("open", "closed")] = "open"
    signup_code: Annotated[str | None, _signup_code] = field(default=None, repr=False)

    @classmethod
    def load(cls, environ: Mapping[str, str] = os.environ, /, **flags: str | None) -> Self:
        """Flags win over variables, and an empty variable counts as unset."""
        readers = {name: hint.__metadata__[0] for name, hint in get_annotations(cls).items()}
        values: dict[str, Any] = {}
        for name, read in (readers | {"database_password": str}).items():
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
            values = {name: None for name, read in readers.items() if read is _rate} | values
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
        saved = Path(file).read_bytes()
        text = saved.decode(detect_encoding(saved))  # Windows may save it as UTF-16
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
