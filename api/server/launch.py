"""Takes the port, and runs the workers on it."""

import errno
import socket
import time
from collections.abc import Callable
from importlib.util import find_spec

from flask import Flask

from api.errors import StartupError

# The workers of a server that was killed take a moment to notice, and let go of its port.
PORT_TIMEOUT_SECONDS = 1.5


def run(listener: socket.socket, workers: int, create_app: Callable[[], Flask]) -> None:
    """Serve until stopped. Each process makes its own application."""
    if find_spec("gunicorn"):
        from api.server.workers import Workers

        Workers(listener, workers, create_app).run()
    else:
        from api.server.solo import serve_alone

        serve_alone(listener, create_app())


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
