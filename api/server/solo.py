"""One process on gevent's own server, for Windows, where gunicorn can't fork."""

import signal
import socket
import time

from flask import Flask
from gevent.pool import Pool
from gevent.pywsgi import WSGIServer

# Short, because this server can't tell an idle connection from a request, and waits for both.
GRACE_SECONDS = 2


def serve_alone(listener: socket.socket, app: Flask) -> None:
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
