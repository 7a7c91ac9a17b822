"""One stream of all a player's games, which tells only of what changes their part in one.

It watches each of their tables, and their own feed, which rings when they join a game and when a
tournament has news of them. A tournament's feed would wake a whole field at the end of every hand.
"""

import threading
from collections.abc import Hashable, Iterator
from contextlib import ExitStack, suppress
from dataclasses import dataclass
from types import SimpleNamespace
from typing import Literal, NamedTuple, TypeAlias

from msgspec.json import encode

from api.http import table_access, tournament_access
from api.http.caller import Caller
from api.http.watching.watcher import HEARTBEAT, OPENING
from api.pacing import paced
from api.play import permissions
from api.play.feeds import Feed
from api.schemas.my_games import MY_STREAM_MESSAGE, Change
from api.service import Service
from api.store.accounts import player_games
from api.store.codec import UNREADABLE
from api.store.database import OUTAGES
from holdem import TableView
from holdem.errors import NotFound
from holdem.tournament.view import TournamentView

Kind: TypeAlias = Literal["table", "tournament"]


class _Part(NamedTuple):
    """A player's part in a game. They get a message whenever it changes."""

    is_over: bool
    is_in: bool
    has_started: bool
    place: Hashable  # their seat or, in a tournament, their table and seat
    turn: Hashable = None

    @classmethod
    def of(cls, game: TableView | TournamentView) -> "_Part":
        is_over = game.ended_at is not None
        if isinstance(game, TournamentView):
            entry, has_started = game.you, game.status != "registering"
            is_in = entry is not None and (entry.table_id is not None or not has_started)
            return cls(is_over, is_in, has_started, entry and (entry.table_id, entry.seat))
        you, hand = game.you, game.hand
        turn = (hand.number, hand.turn) if hand and you and you.your_turn else None
        return cls(is_over, you is not None, True, you and you.seat, turn)

    def change_from(self, before: "_Part | None") -> Change:
        if self.is_over:
            return "ended"
        if before is None:
            return "joined"
        if self.has_started != before.has_started:
            return "started"
        if self.is_in != before.is_in:
            return "joined" if self.is_in else "left"
        if self.place != before.place:
            return "moved"
        return "your_turn" if self.turn else "turn_over"


@dataclass(slots=True)
class _Watch:
    feed: Feed
    stop: ExitStack
    seen: int = -1  # the feed's `rings` at the last look


class MyGames:
    def __init__(self, service: Service, caller: Caller) -> None:
        self._service, self._caller, self._bell = service, caller, threading.Event()
        self._watches: dict[str, _Watch] = {}  # the player's own, and their tables'
        self._tournaments: list[str] = []
        self._parts: dict[str, _Part] = {}
        self._is_caught_up = False

    def stream(self) -> Iterator[bytes]:
        service, bell, me = self._service, self._bell, self._caller.me
        yield OPENING
        try:
            with service.revocations.watch(me, bell):
                self._watch(me.id)
                while not service.stopping.is_set():
                    bell.clear()
                    try:
                        if not service.token_lookup.still_admits(me):
                            return
                        yield from self._news()
                        while not bell.wait(service.settings.heartbeat_seconds):
                            yield HEARTBEAT
                    except OUTAGES:  # stay open, as a table's stream does
                        yield HEARTBEAT
                        bell.wait(service.settings.heartbeat_seconds)
        finally:
            for watch in self._watches.values():
                watch.stop.close()

    def _news(self) -> Iterator[bytes]:
        me = self._caller.me.id
        own = self._watches[me]
        if (rings := own.feed.rings) != own.seen:
            yield from self._look_for_games()
            own.seen = rings
        for table_id, watch in paced(list(self._watches.items())):
            if table_id != me and (rings := watch.feed.rings) != watch.seen:
                yield from self._look(table_id, "table")
                watch.seen = rings
        if not self._is_caught_up:
            self._is_caught_up = True
            yield _message("caught_up")

    def _look_for_games(self) -> Iterator[bytes]:
        with self._service.database.read() as connection:
            tables, tournaments = player_games.followed(connection, self._caller.me.id)
        for table_id in tables:
            self._watch(table_id)
        for tournament_id in paced(dict.fromkeys(self._tournaments + tournaments)):
            yield from self._look(tournament_id, "tournament")
        for tournament_id in set(self._tournaments) - set(tournaments):
            self._parts.pop(tournament_id, None)
        self._tournaments = tournaments

    def _look(self, game_id: str, kind: Kind) -> Iterator[bytes]:
        game = self._read(game_id, kind)
        before, part = self._parts.get(game_id), game and _Part.of(game)
        if part and not part.is_over and (part.is_in or kind == "tournament"):
            self._parts[game_id] = part
        else:
            self._parts.pop(game_id, None)
            if watch := self._watches.pop(game_id, None):
                watch.stop.close()
        if game and part and part != before:
            change = part.change_from(before) if self._is_caught_up else "current"
            yield _message(kind, change=change, **{kind: game})
        elif before and not game:
            yield _message("game_gone", id=game_id)

    def _read(self, game_id: str, kind: Kind) -> TableView | TournamentView | None:
        caller, visitor = self._caller, permissions.Visitor(self._caller.viewer)
        with suppress(NotFound, *UNREADABLE), self._service.database.read() as connection:
            if kind == "table":
                return table_access.show(
                    caller, permissions.visit(connection, game_id, visitor).table
                )
            saved = permissions.visit_tournament(connection, game_id, visitor)
            return tournament_access.show(caller, saved.tournament)
        return None

    def _watch(self, feed_id: str) -> None:
        if feed_id not in self._watches:
            stop = ExitStack()
            feed, _ = stop.enter_context(self._service.feeds.watch(feed_id, self._bell))
            self._watches[feed_id] = _Watch(feed, stop)


def _message(kind: str, **fields: object) -> bytes:
    news = SimpleNamespace(type=kind, **fields)
    return b"data: %b\n\n" % encode(MY_STREAM_MESSAGE.dump(news))
