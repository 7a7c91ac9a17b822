"""Takes the port, and runs the workers on it."""

import atexit
import errno
import os
import shutil
import signal
import socket
import tempfile
import time
from collections.abc import Callable
from importlib.util import find_spec

from flask import Flask
from gevent.pool import Pool
from gevent.pywsgi import WSGIServer

from api.errors import StartupError

# The workers of a server that was killed take a moment to notice, and let go of its port.
PORT_TIMEOUT_SECONDS = 1.5
# Short, because gevent's server can't tell an idle connection from a request, and waits for both.
GRACE_SECONDS = 2


def run(listener: socket.socket, workers: int, create_app: Callable[[], Flask]) -> None:
    """Serve until stopped. Each process makes its own application."""
    if find_spec("gunicorn"):
        from api.server.workers import Workers  # which Windows can't import

        Workers(listener, workers, create_app).run()
    else:
        _serve_alone(listener, create_app())


def share_metrics() -> None:
    """Give the workers a folder for their counts. Call it before prometheus_client is imported."""
    if not find_spec("gunicorn"):
        return
    # In memory where possible, so that neither a cleaner of /tmp nor a full disk reaches it.
    parent, master = "/dev/shm" if os.access("/dev/shm", os.W_OK) else None, os.getpid()
    folder = tempfile.mkdtemp(prefix=f"holdem-{master}-", dir=parent)
    os.environ["PROMETHEUS_MULTIPROC_DIR"] = folder

    @atexit.register
    def remove() -> None:
        if os.getpid() == master:  # workers inherit this
            shutil.rmtree(folder, ignore_errors=True)


def require_workers(count: int) -> None:
    if count > 1 and not find_spec("gunicorn"):
        raise StartupError("Several workers need gunicorn, which does not run on Windows.")


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    give_up = time.monotonic() + PORT_TIMEOUT_SECONDS
    while True:
        try:
            listener = socket.create_server((host, port), family=family, backlog=2048)
        except (OSError, TypeError, UnicodeError) as error:
            if getattr(error, "errno", None) != errno.EADDRINUSE:
                reason = str(getattr(error, "strerror", error)).partition(" (while")[0]
                raise StartupError(f"Can't listen on {host}, port {port}: {reason}.") from None
            if time.monotonic() > give_up:
                raise StartupError(
                    f"Port {port} on {host} is already in use. Choose another with --port."
                ) from None
            time.sleep(0.1)
        else:
            # Now, for clients that connect early: without it each of their replies takes 40 ms.
            listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
            return listener


def _serve_alone(listener: socket.socket, app: Flask) -> None:
    """One process on gevent's own server, for Windows, where gunicorn can't fork."""
    service = app.extensions["holdem"]
    # Its own logs would quote URLs, with any key in them.
    server = WSGIServer(listener, app, spawn=Pool(), log=None, error_log=None)
    caught: list[int] = []
    for stop in (signal.SIGINT, signal.SIGTERM):
        signal.signal(stop, lambda number, _: caught.append(number))
    service.start()
    server.start()
    while not caught:
        time.sleep(0.2)
    service.stop()
    server.stop(GRACE_SECONDS)
    service.close()
