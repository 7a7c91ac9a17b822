"""gunicorn, with a gevent worker that takes turns fairly and stops promptly."""

import logging
import os
import resource
import signal
import socket
import tempfile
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
from gunicorn.arbiter import Arbiter
from gunicorn.glogging import Logger
from gunicorn.http.errors import (
    ChunkMissingTerminator,
    InvalidChunkExtension,
    InvalidChunkSize,
    ParseException,
)
from gunicorn.workers.ggevent import GeventWorker

from api import error_codes
from api.errors import MalformedBody
from api.server import logs, metrics
from holdem.randomness import new_id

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
            "logger_class": SharedLog,
            "forwarded_allow_ips": "",  # trusting a proxy is the application's setting
            "control_socket_disable": True,
            "post_fork": lambda _, worker: metrics.start_worker(),
            "child_exit": lambda _, worker: metrics.end_worker(worker.pid),
        }
        _allow_many_sockets()
        super().__init__()

    def load_config(self) -> None:
        for name, value in self._options.items():
            self.cfg.set(name, value)

    def load(self) -> Flask:
        app = self._create()
        # gunicorn parses a chunked body only as the application reads it.
        broken = "The body's chunks are not valid HTTP. Send it with a Content-Length."
        app.register_error_handler(
            ParseException, lambda _: app.handle_user_exception(MalformedBody(broken))
        )
        return app

    def run(self) -> None:
        Master(self).run()


class SharedLog(Logger):  # type: ignore[misc]
    """Sends gunicorn's warnings to the service's log, in its format."""

    def setup(self, cfg: Any) -> None:
        self.error_log.propagate = True


class Master(Arbiter):  # type: ignore[misc]
    def init_signals(self) -> None:
        under_nohup = signal.getsignal(signal.SIGHUP) == signal.SIG_IGN
        super().init_signals()
        if under_nohup:
            signal.signal(signal.SIGHUP, signal.SIG_IGN)

    def spawn_worker(self) -> Any:
        tempfile.tempdir = None  # a worker needs one, and the last may have been swept away
        return super().spawn_worker()

    def handle_hup(self) -> None:
        """There is nothing to reload, and a server should not outlive its terminal."""
        self.handle_term()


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
        while self.alive and self.ppid == os.getppid():
            self.tmp.notify()
            gevent.sleep(0.2)
        server.stop_accepting()
        gevent.sleep(0.01)  # for the connections that have just been accepted
        server.close()
        service.stop()
        give_up = time.monotonic() + GRACE_SECONDS
        while self.busy and time.monotonic() < give_up:
            gevent.sleep(0.02)
        service.close()

    def handle_request(self, name: Any, request: Any, client: socket.socket, address: Any) -> None:
        client.settimeout(STALLED_SECONDS)
        self.busy += 1
        try:
            super().handle_request(name, request, client, address)
        except TimeoutError:
            raise StopIteration from None  # gunicorn's word for hanging up
        finally:
            self.busy -= 1
        # Before this connection's next request: first whatever has been woken, then other sockets.
        gevent.sleep(0)
        gevent.sleep(1e-6)

    def init_signals(self) -> None:
        super().init_signals()
        signal.signal(signal.SIGHUP, signal.SIG_IGN)  # the master decides what it means

    def handle_quit(self, number: int, frame: object) -> None:
        """Ctrl-C is a graceful stop too."""
        self.handle_exit(number, frame)

    def handle_error(self, request: Any, client: socket.socket, address: Any, error: Any) -> None:
        """gunicorn's own would answer in HTML, and log the URL with any key in it."""
        if isinstance(error, ChunkMissingTerminator | InvalidChunkExtension | InvalidChunkSize):
            return  # in a body that was left unread, so its request has had a reply
        request_id = new_id()
        if isinstance(error, ParseException):
            code, fault = "malformed_request", type(error).__name__
            detail = f"The request is not valid HTTP, or its URL or headers are too long ({fault})."
        elif isinstance(error, Exception):
            code, detail = "internal_error", "The server failed. Retry with the same key."
            log.error("Request %s failed", request_id, exc_info=error)
        else:
            return
        problem = error_codes.describe(code, detail)
        logs.record(request_id, problem["status"], code)
        body = msgspec.json.encode(problem)
        head = [
            f"HTTP/1.1 {problem['status']} {problem['title']}",
            "Connection: close",
            f"Content-Type: {error_codes.MEDIA_TYPE}",
            f"Content-Length: {len(body)}",
            "Cache-Control: no-store",
            f"X-Request-ID: {request_id}",
        ]
        if self.wsgi.extensions["holdem"].settings.cors_origins == ("*",):
            head.append("Access-Control-Allow-Origin: *")  # the request's origin was never read
        with suppress(OSError):
            client.sendall("\r\n".join([*head, "", ""]).encode() + body)


def _allow_many_sockets() -> None:
    """Each stream is an open file, and many systems start a process with room for only 1,024."""
    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    # macOS says that there is no hard limit, but may refuse more than 10,240, or a lower setting.
    for limit in (hard, 10_240, 4_096, 1_024):
        if 0 <= soft < limit and limit != resource.RLIM_INFINITY:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (limit, hard))
                return
