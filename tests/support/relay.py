"""A relay in front of the tests' own PostgreSQL, whose connections can be lost without a word."""

import socket
import threading
from contextlib import suppress


class Relay:
    def __init__(self, postgres):
        self._port = postgres.port
        self._listener = socket.create_server(("127.0.0.1", 0))
        self._sockets, self._listening, self._lost = [], set(), set()

    def __enter__(self):
        threading.Thread(target=self._accept, daemon=True).start()
        return self

    def __exit__(self, *_):
        for each in (self._listener, *self._sockets):
            with suppress(OSError), each:
                each.shutdown(socket.SHUT_RDWR)

    def to(self, url):
        return url.replace(f":{self._port}/", f":{self._listener.getsockname()[1]}/")

    @property
    def listeners(self):
        """The connections that have said LISTEN, and are not lost."""
        return self._listening - self._lost

    def lose(self, connections=None):
        """By default all. They stay open, and carry nothing more."""
        self._lost |= set(self._sockets if connections is None else connections)

    def _accept(self):
        with suppress(OSError):
            while True:
                client, _ = self._listener.accept()
                self._sockets.append(client)
                server = socket.socket()
                self._sockets.append(server)
                server.connect_ex(("127.0.0.1", self._port))
                for source, target in ((client, server), (server, client)):
                    source.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
                    arguments = (source, target, client)
                    threading.Thread(target=self._carry, args=arguments, daemon=True).start()

    def _carry(self, source, target, connection):
        with suppress(OSError):
            while data := source.recv(65536):
                if b"LISTEN holdem" in data:
                    self._listening.add(connection)
                if connection not in self._lost:
                    target.sendall(data)
        self._listening.discard(connection)
        with suppress(OSError):
            target.shutdown(socket.SHUT_RDWR)
