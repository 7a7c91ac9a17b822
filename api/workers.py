"""gunicorn, with a gevent worker that takes turns fairly and stops promptly."""

import logging
import resource
import socket
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import Any

import gevent
import msgspec
from flask import Flask
from gevent.pool import Pool
from gevent.server import StreamServer
from gunicorn.app.base import BaseApplication
from gunicorn.http.errors import ParseException
from gunicorn.workers.ggevent import GeventWorker
from prometheus_client.multiprocess import mark_process_dead

from api import problems
from api.fairness import give_way

CONNECTIONS = 10_000
KEEPALIVE_SECONDS = 75  # longer than proxies keep theirs, so that they are the ones to hang up
STALLED_SECONDS = 90  # a client that neither sends nor reads for this long is dropped
GRACE_SECONDS = 10

log = logging.getLogger("holdem")


class Workers(BaseApplication):  # type: ignore[misc]
    def __init__(self, listener: socket.socket, count: int, create: Callable[[], Flask]) -> None:
        self._create = create
        self._options = {
            "bind": f"fd://{listener.detach()}",
            "workers": count,
            "worker_class": Worker,
            "keepalive": KEEPALIVE_SECONDS,
            "graceful_timeout": GRACE_SECONDS + 1,
            "loglevel": "warning",
            "forwarded_allow_ips": "",  # trusting a proxy is the application's setting
            "control_socket_disable": True,
            "child_exit": lambda _, worker: mark_process_dead(worker.pid),  # type: ignore[no-untyped-call]
        }
        _allow_many_sockets()
        super().__init__()

    def load_config(self) -> None:
        for name, value in self._options.items():
            self.cfg.set(name, value)

    def load(self) -> Flask:
        return self._create()


class Worker(GeventWorker):  # type: ignore[misc]
    busy = 0

    def run(self) -> None:
        """Unlike gunicorn's, a stop waits for requests alone, and not for idle connections."""
        service = self.wsgi.extensions["holdem"]
        (listener,) = self.sockets
        listener.setblocking(True)
        server = StreamServer(listener, partial(self.handle, listener), spawn=Pool(CONNECTIONS))
        server.max_accept = 1 if self.cfg.workers > 1 else 100  # leave some for the other workers
        service.start()
        server.start()
        while self.alive:
            self.notify()
            gevent.sleep(0.2)
        server.close()
        service.stop()
        give_up = time.monotonic() + GRACE_SECONDS
        while self.busy and time.monotonic() < give_up:
            gevent.sleep(0.02)
        service.database.close()

    def handle_request(self, name: Any, request: Any, client: socket.socket, address: Any) -> None:
        client.settimeout(STALLED_SECONDS)
        self.busy += 1
        try:
            super().handle_request(name, request, client, address)
        except TimeoutError:
            raise StopIteration from None  # gunicorn's word for hanging up
        finally:
            self.busy -= 1
        give_way()

    def handle_quit(self, signal: int, frame: object) -> None:
        self.handle_exit(signal, frame)

    def handle_error(self, request: Any, client: socket.socket, address: Any, error: Any) -> None:
        """gunicorn's own would answer in HTML, and log the URL with any key in it."""
        if isinstance(error, ParseException):
            code, fault = "malformed_request", type(error).__name__
            detail = f"The request is not valid HTTP, or its URL or headers are too long ({fault})."
            log.info({"status": 400, "code": code, "message": fault})
        elif isinstance(error, Exception):
            code, detail = "internal_error", "The server failed. Retry with the same key."
            log.error("The server failed", exc_info=error)
        else:
            return
        problem = problems.describe(code, detail)
        body = msgspec.json.encode(problem)
        head = (
            f"HTTP/1.1 {problem['status']} {problem['title']}\r\nConnection: close\r\n"
            f"Content-Type: {problems.MEDIA_TYPE}\r\nContent-Length: {len(body)}\r\n\r\n"
        )
        with suppress(OSError):
            client.sendall(head.encode() + body)


def _allow_many_sockets() -> None:
    """Each stream is an open file, and many systems start a process with room for only 1,024."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = CONNECTIONS + 200
    if 0 <= soft < wanted:
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted if hard < 0 else hard, hard))
