"""`holdem serve`: takes the port, migrates, and runs the workers."""

import errno
import gc
import os
import socket
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.util import find_spec
from shutil import rmtree

from api.errors import StartupError
from api.settings import Settings
from api.store.database import connect
from api.store.migrate import migrate

# The workers of a server that was killed take a moment to notice, and let go of its port.
PORT_PATIENCE_SECONDS = 1.5


def serve(settings: Settings) -> None:
    can_fork = find_spec("gunicorn") is not None  # it is not installed on Windows
    if settings.workers > 1 and not can_fork:
        raise StartupError("Several workers need gunicorn, which does not run on Windows.")
    database = connect(settings.database_url)
    with _listen(settings.host, settings.port) as listener, _shared_metrics():
        # Now, for the clients that connect early: without it each of their replies takes 40 ms.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        migrate(database)
        # These import the metrics, which look for their directory as they load.
        from api.app import create_app
        from api.play.service import Service
        from api.server import logs

        gc.freeze()  # what is loaded by now stays, so no collection need pause a request for it
        gc.enable()
        logs.to_stderr(settings.log_level)
        host = f"[{settings.host}]" if ":" in settings.host else settings.host
        url = f"http://{host}:{listener.getsockname()[1]}"
        print(f"API   {url}/v1\nDocs  {url}/docs\nData  {database}", flush=True)
        if can_fork:
            from api.server.workers import Workers

            Workers(listener, settings.workers, lambda: create_app(Service(settings))).run()
        else:
            from api.server.solo import serve_alone

            serve_alone(listener, Service(settings))


def _listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    give_up = time.monotonic() + PORT_PATIENCE_SECONDS
    while True:
        try:
            return socket.create_server((host, port), family=family, backlog=2048)
        except (OSError, TypeError, UnicodeError) as error:
            if getattr(error, "errno", None) != errno.EADDRINUSE:
                reason = str(getattr(error, "strerror", error)).partition(" (while")[0]
                raise StartupError(f"Can't listen on {host}, port {port}: {reason}.") from None
            if time.monotonic() > give_up:
                raise StartupError(
                    f"Port {port} on {host} is already in use. Choose another with --port."
                ) from None
            time.sleep(0.1)


@contextmanager
def _shared_metrics() -> Iterator[None]:
    owner = os.getpid()
    folder = os.environ["PROMETHEUS_MULTIPROC_DIR"] = tempfile.mkdtemp(prefix="holdem-metrics-")
    try:
        yield
    finally:
        if os.getpid() == owner:  # a forked worker leaves through here too
            rmtree(folder, ignore_errors=True)
