"""One stream of all a player's games. It sends a game only when their part in it changes.

It watches each of their tables, and their own channel, notified when they join a game, when a
tournament has news of them, and when a game of their club opens or ends. Watching a tournament, or
a table where they don't sit, would wake a whole field or club at every hand.
"""

import threading
from collections.abc import Hashable, Iterator
from dataclasses import dataclass
from types import SimpleNamespace
from typing import NamedTuple

from msgspec.json import encode

from api.http import club_access
from api.http.caller import Caller
from api.http.watching.streams import OPENING, EndOfStream, keep_sending
from api.pacing import yielding
from api.play.channels import Channel
from api.schemas.my_games import MY_STREAM_MESSAGE, Change
from api.service import Service
from api.store import clubs
from api.store.accounts import player_games
from api.store.clubs import GameType
from holdem import TableView
from holdem.tournament.view import TournamentView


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

    def change_from(self, before: "_Part | None", is_a_clubs: bool) -> Change:
        if self.is_over:
            return "ended"
        if before is None:
            return "opened" if is_a_clubs and not self.is_in else "joined"
        if self.has_started != before.has_started:
            return "started"
        if self.is_in != before.is_in:
            return "joined" if self.is_in else "left"
        if self.place != before.place:
            return "moved"
        return "your_turn" if self.turn else "turn_over"


@dataclass(slots=True)
class _Watch:
    channel: Channel
    seen: int = -1  # the channel's `changes` when it was last read


class MyGames:
    def __init__(self, service: Service, caller: Caller) -> None:
        self._service, self._caller, self._wakeup = service, caller, threading.Event()
        self._watches: dict[str, _Watch] = {}  # the player's own, and their tables'
        self._unwatched: dict[str, GameType] = {}  # their tournaments, and their clubs' games
        self._parts: dict[str, _Part] = {}
        self._is_caught_up = False

    def stream(self, follow: bool) -> Iterator[bytes]:
        yield OPENING
        try:
            self._watch(self._caller.me.id)
            yield from keep_sending(self._service, self._wakeup, lambda: self._news(follow))
        finally:
            for channel_id in self._watches:
                self._service.channels.leave(channel_id, self._wakeup)

    def _news(self, follow: bool) -> Iterator[bytes]:
        if not self._service.token_lookup.is_valid(self._caller.me):
            raise EndOfStream
        me = self._caller.me.id
        own = self._watches[me]
        if (changes := own.channel.changes) != own.seen:
            yield from self._look_for_games()
            own.seen = changes
        for table_id, watch in yielding(list(self._watches.items())):
            if table_id != me and (changes := watch.channel.changes) != watch.seen:
                yield from self._look(table_id, "table")
                watch.seen = changes
        if not self._is_caught_up:
            self._is_caught_up = True
            yield _message("caught_up")
        if not follow:
            raise EndOfStream

    def _look_for_games(self) -> Iterator[bytes]:
        with self._service.database.read() as connection:
            tables, tournaments = player_games.followed(connection, self._caller.me.id)
            games = clubs.open_games(connection, clubs.ids_of(self._caller.me.id))
        games |= dict.fromkeys(tournaments, "tournament")
        for table_id in tables:
            self._watch(table_id)
        self._unwatched |= games
        for game_id, kind in yielding(list(self._unwatched.items())):
            if game_id not in tables:
                yield from self._look(game_id, kind)
        for game_id in self._unwatched.keys() - games.keys():
            del self._unwatched[game_id]
            if game_id not in tables:
                self._parts.pop(game_id, None)

    def _look(self, game_id: str, kind: GameType) -> Iterator[bytes]:
        game = club_access.find_game(self._service.database, self._caller, game_id, kind)
        before, part = self._parts.get(game_id), game and _Part.of(game)
        if part and not part.is_over and (part.is_in or game_id in self._unwatched):
            self._parts[game_id] = part
        else:
            self._parts.pop(game_id, None)
            self._unwatched.pop(game_id, None)
        if not (part and part.is_in and not part.is_over) and game_id in self._watches:
            del self._watches[game_id]
            self._service.channels.leave(game_id, self._wakeup)
        if game and part and part != before:
            change = part.change_from(before, game.settings.club_id is not None)
            yield _message(kind, change=change if self._is_caught_up else "current", **{kind: game})
        elif before and not game:
            yield _message("game_gone", id=game_id)

    def _watch(self, channel_id: str) -> None:
        if channel_id not in self._watches:
            self._watches[channel_id] = _Watch(
                self._service.channels.join(channel_id, self._wakeup)
            )


def _message(kind: str, **fields: object) -> bytes:
    news = SimpleNamespace(type=kind, **fields)
    return b"data: %b\n\n" % encode(MY_STREAM_MESSAGE.dump(news))
