"""Where the streams and long polls of one process wait for their games to change."""

import threading
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from typing import Any, TypeVar, cast

T = TypeVar("T")

MOST_SHARED = 16  # reads that one feed keeps


class Feed:
    """The clients who wait on one game, or player. Each has a bell, which a change sets."""

    def __init__(self) -> None:
        self.bells: set[threading.Event] = set()
        self.revision = 0
        self.rings = 0  # so that one who has a bell in several feeds can tell which rang
        self._shared: dict[Hashable, Any] = {}
        self._reading = threading.Lock()

    def ring(self) -> None:
        self.rings += 1
        self._shared = {}
        for bell in list(self.bells):
            bell.set()

    def share(self, key: Hashable, read: Callable[[], T]) -> T:
        """Let a crowd that wants the same thing after the same ring make one read between them."""
        if len(self.bells) == 1:  # keeping it would only take memory
            return read()
        with self._reading:
            shared = self._shared  # a ring during the read leaves its result behind
            if key not in shared:
                if len(shared) >= MOST_SHARED:
                    shared.clear()
                shared[key] = read()
            return cast(T, shared[key])


class Feeds:
    def __init__(self) -> None:
        self._feeds: dict[str, Feed] = {}
        self._lock = threading.Lock()

    @property
    def present(self) -> bool:
        return bool(self._feeds)

    def watched(self) -> list[str]:
        return list(self._feeds)

    @contextmanager
    def watch(
        self, game_id: str, bell: threading.Event | None = None
    ) -> Iterator[tuple[Feed, threading.Event]]:
        """Watch first and read second, so that no change falls between the two."""
        bell = bell or threading.Event()
        feed = self.join(game_id, bell)
        try:
            yield feed, bell
        finally:
            self.leave(game_id, bell)

    def join(self, game_id: str, bell: threading.Event) -> Feed:
        with self._lock:
            feed = self._feeds.setdefault(game_id, Feed())
            feed.bells.add(bell)
        return feed

    def leave(self, game_id: str, bell: threading.Event) -> None:
        with self._lock:
            self._feeds[game_id].bells.remove(bell)
            if not self._feeds[game_id].bells:
                del self._feeds[game_id]

    def ring(self, game_id: str, revision: int) -> None:
        # A change made in this process is heard of twice: at once, and from the database.
        if (feed := self._feeds.get(game_id)) and revision != feed.revision:
            feed.revision = revision
            feed.ring()

    def ring_all(self) -> None:
        for feed in list(self._feeds.values()):
            feed.ring()
