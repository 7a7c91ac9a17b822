"""An HTTP client whose requests are retried through a restart of the service."""

import json
import re
import time
from http.client import HTTPException
from typing import Any
from urllib.parse import urlencode, urljoin, urlsplit
from urllib.request import HTTPErrorProcessor, Request, build_opener
from uuid import uuid4

import click

from holdem.arena.faults import quoted
from holdem.errors import InvalidInput

WAIT_SECONDS = 20  # of a long poll
_TIMEOUT_SECONDS = WAIT_SECONDS + 15
_MAX_PAUSE = 2.0


class Refused(click.ClickException):
    """The service said no, so nothing changed."""

    def __init__(self, code: str, detail: str) -> None:
        super().__init__(detail)
        self.code = code


class Unreachable(click.ClickException):
    def __init__(self, cause: str, retry_after: float = 0) -> None:
        super().__init__(cause)
        self.retry_after = retry_after


class _AnyStatus(HTTPErrorProcessor):
    """Makes urllib return every reply, and neither raise for it nor follow it."""

    def http_response(self, request: Request, response: Any) -> Any:
        return response

    https_response = http_response


class ApiClient:
    def __init__(self, url: str, token: str | None, retry_seconds: float) -> None:
        if not _is_web_address(url):
            raise InvalidInput("url", f"{url!r} is not a URL such as http://localhost:8000.")
        if token and not re.fullmatch("[!-~]+", token):
            raise InvalidInput("token", "A token has no spaces, and only ASCII characters.")
        self._url = url.rstrip("/").removesuffix("/v1")
        self.token, self.retry_seconds = token, retry_seconds
        self._opener, self._has_answered = build_opener(_AnyStatus), False

    def get(self, path: str, **query: object) -> Any:
        given = {name: value for name, value in query.items() if value is not None}
        return self.send("GET", f"{path}?{urlencode(given)}" if given else path)

    def send(self, method: str, path: str, body: dict[str, Any] | None = None) -> Any:
        """Every attempt has the same key, so a change is made once even if replies are lost."""
        headers = {"Accept": "application/json", "Content-Type": "application/json"}
        if self.token:
            headers["Authorization"] = f"Bearer {self.token}"
        if self.token and method != "GET":
            headers["Idempotency-Key"] = str(uuid4())
        data = None if body is None else json.dumps(body).encode()
        request = Request(f"{self._url}/v1/{path}", data, headers, method=method)
        pause, give_up = 0.05, None
        while True:
            try:
                return self._attempt(request)
            except Unreachable as error:
                cause, asked = f"Can't reach {self._url}: {error.message}.", error.retry_after
            if give_up is None:
                give_up = time.monotonic() + self.retry_seconds * self._has_answered
                if time.monotonic() < give_up:
                    click.echo(f"{cause} Trying again.", err=True)
            if (left := give_up - time.monotonic()) <= 0:
                raise Unreachable(cause)
            time.sleep(min(max(pause, asked), left))
            pause = min(2 * pause, _MAX_PAUSE)

    def _attempt(self, request: Request) -> Any:
        try:
            with self._opener.open(request, timeout=_TIMEOUT_SECONDS) as response:
                status, headers, body = response.status, response.headers, response.read()
        except (OSError, HTTPException) as error:
            reason = getattr(error, "reason", error)
            raise Unreachable(getattr(reason, "strerror", None) or str(reason)) from None
        if 300 <= status < 400 and (location := headers["Location"]):
            # Not followed: the token would go to an address that the user never gave.
            moved = location.partition("?")[0].rsplit("/v1/", 1)[0]
            address = quoted(urljoin(f"{self._url}/", moved or "/").rstrip("/"))
            raise Refused(
                "redirected", f"{self._url} redirects (HTTP {status}). Use --url {address}"
            )
        if status == 429 or status >= 500:
            wait = headers["Retry-After"] or ""
            raise Unreachable(f"HTTP {status}", int(wait) if wait.isdecimal() else 0)
        try:
            reply = {} if status == 204 else json.loads(body)
            refusal = Refused(reply["code"], _detail(reply)) if status >= 300 else None
        except (ValueError, KeyError, TypeError):
            # Once it has answered, this is a proxy's page or a reply that was cut short.
            raise Unreachable(f"its reply, HTTP {status}, is not a holdem service's") from None
        self._has_answered = True
        if refusal:
            raise refusal
        return reply


def _is_web_address(url: str) -> bool:
    try:
        parts = urlsplit(url)
        is_web = parts.scheme in ("http", "https") and bool(parts.hostname) and parts.port != 0
        return is_web and bool(re.fullmatch("[!-~]+", url))
    except ValueError:
        return False


def _detail(problem: dict[str, Any]) -> str:
    return " ".join(problem["detail"].split())
