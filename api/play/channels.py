"""Publish and subscribe within one process: streams and long polls wait here for changes."""

import threading
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar, cast

T = TypeVar("T")

MAX_SHARED = 16  # reads that one channel caches


class Channel:
    """The subscribers to one game or player. Each is an event, which a change sets."""

    def __init__(self) -> None:
        self.subscribers: set[threading.Event] = set()
        self.revision = 0
        self.changes = 0  # lets a subscriber to several channels tell which one changed
        self._shared: dict[Hashable, Any] = {}
        self._reading = threading.Lock()

    def notify(self) -> None:
        self.changes += 1
        self._shared = {}
        for wakeup in list(self.subscribers):
            wakeup.set()

    def share(self, key: Hashable, read: Callable[[], T]) -> T:
        """Cache a read until the next change, so that all subscribers share it."""
        if len(self.subscribers) == 1:  # keeping it would only take memory
            return read()
        with self._reading:
            shared = self._shared  # a change during the read discards this, with the stale result
            if key not in shared:
                if len(shared) >= MAX_SHARED:
                    shared.clear()
                shared[key] = read()
            return cast(T, shared[key])


class Channels:
    def __init__(self) -> None:
        self._channels: dict[str, Channel] = {}
        self._lock = threading.Lock()

    @property
    def present(self) -> bool:
        return bool(self._channels)

    def watched(self) -> list[str]:
        return list(self._channels)

    @contextmanager
    def watch(
        self, game_id: str, wakeup: threading.Event | None = None
    ) -> Iterator[tuple[Channel, threading.Event]]:
        """Watch first and read second, so that no change falls between the two."""
        wakeup = wakeup or threading.Event()
        channel = self.join(game_id, wakeup)
        try:
            yield channel, wakeup
        finally:
            self.leave(game_id, wakeup)

    def join(self, game_id: str, wakeup: threading.Event) -> Channel:
        with self._lock:
            channel = self._channels.setdefault(game_id, Channel())
            channel.subscribers.add(wakeup)
        return channel

    def leave(self, game_id: str, wakeup: threading.Event) -> None:
        with self._lock:
            self._channels[game_id].subscribers.remove(wakeup)
            if not self._channels[game_id].subscribers:
                del self._channels[game_id]

    def notify(self, game_id: str, revision: int) -> None:
        # A change made in this process is heard of twice: at once, and from the database.
        if (channel := self._channels.get(game_id)) and revision != channel.revision:
            channel.revision = revision
            channel.notify()

    def notify_all(self) -> None:
        for channel in list(self._channels.values()):
            channel.notify()
