"""Joins a cash table or a tournament, plays it, and leaves."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import PurePath
from urllib.parse import quote

import click

from api.cli.live.bot import Json, LiveBot
from api.cli.live.client import WAIT_SECONDS, ApiClient, Refused, Unreachable
from api.cli.live.table import TablePlayer
from holdem.errors import InvalidInput

_LEAVING_SECONDS = 5


class GamePlayer:
    """At the end it gives up a seat or entry that it took, but not one that it already had."""

    def __init__(
        self,
        client: ApiClient,
        bot: LiveBot,
        say: Callable[[str], None],
        *,
        invite: str | None,
        name: str | None,
        hands: int | None,
        rebuy: bool,
    ) -> None:
        self._client, self._bot, self._say = client, bot, say
        self._invite, self._hands, self._rebuy = invite, hands, rebuy
        self._name = name or _name_for(bot.log.player)
        self._unseen: dict[str, int] = {}  # by table
        self.finish: Json = {"place": None, "prize": None}

    def play(self, table_id: str | None, tournament_id: str | None) -> str:
        """Returns why it ended, in words."""
        if not table_id:
            return self._play_tournament(self._look_at("tournaments", tournament_id or ""))
        try:
            table = self._look_at("tables", table_id)
        except Refused as no_table:
            try:
                tournament = self._look_at("tournaments", table_id)
            except Refused:
                raise no_table from None
            return self._play_tournament(tournament)
        if table["tournament_id"]:
            return self._play_tournament(self._look_at("tournaments", table["tournament_id"]))
        return self._play_for_cash(table)

    def _play_for_cash(self, table: Json) -> str:
        path, settings = f"tables/{table['id']}", table["settings"]
        self._require_playable(settings, settings["ante"] or settings["straddles"])
        unseen = _first_unfinished(table)
        if table["you"]:
            return self._sit(table, unseen)
        table = self._join(f"{path}/seats")
        self._say(f"Took seat {table['you']['seat']} at {table['stakes']}.")
        with self._leaving_by(lambda: self._own_seat(path)):
            return self._sit(table, unseen)

    def _play_tournament(self, tournament: Json) -> str:
        path, settings = f"tournaments/{tournament['id']}", tournament["settings"]
        self._require_playable(settings, any(level["ante"] for level in settings["levels"]))
        if (you := tournament["you"]) and not you["can_reenter"]:
            if you["table_id"]:  # what it played before this run is not shown again
                table = self._client.get(f"tables/{you['table_id']}")
                self._unseen[table["id"]] = _first_unfinished(table)
            return self._follow(path)
        you = self._join(f"{path}/entries")["you"]
        self._say("Entered the tournament.")
        with self._leaving_by(lambda: f"{path}/entries/{you['player_id']}"):
            return self._follow(path)

    def _follow(self, path: str) -> str:
        """From table to table."""
        while True:
            tournament = self._client.get(path)
            you = tournament["you"]
            if you is None:
                return "The entry was withdrawn."
            if tournament["status"] == "cancelled":
                return "The tournament was cancelled."
            if you["place"] and self._rebuy and you["can_reenter"] and not self._is_done:
                self._join(f"{path}/entries")
                self._say("Entered again.")
            elif you["place"]:
                self.finish = {"place": you["place"], "prize": you["prize"]}
                return f"Place {you['place']} of {tournament['entrants']}, prize {you['prize']:,}."
            elif self._is_done:
                return "Played the hands asked for."
            elif you["table_id"] and (table := self._open_seat_at(you["table_id"])):
                self._sit(table, self._first_dealt_in(table))
            else:
                after, wait = tournament["last_event_id"], 1 if you["table_id"] else WAIT_SECONDS
                self._client.get(f"{path}/events", after=after, wait=wait)

    @property
    def _is_done(self) -> bool:
        return self._bot.hands == self._hands

    def _open_seat_at(self, table_id: str) -> Json | None:
        table: Json = self._client.get(f"tables/{table_id}")
        return table if table["you"] and table["status"] == "open" else None

    def _first_dealt_in(self, table: Json) -> int:
        """A table plays on while the bot is on its way there."""
        first = _first_unfinished(table)
        while first > self._unseen.get(table["id"], 1):
            if not self._client.get(f"tables/{table['id']}/hands/{first - 1}")["you"]:
                break
            first -= 1
        return first

    def _sit(self, table: Json, unseen: int) -> str:
        player = TablePlayer(self._client, self._bot, self._say, table, unseen)
        ending = player.play(self._hands, self._rebuy)
        self._unseen[table["id"]] = player.unseen
        return ending

    def _look_at(self, kind: str, game_id: str) -> Json:
        game: Json = self._client.get(f"{kind}/{quote(game_id, safe='')}", invite=self._invite)
        return game

    def _join(self, path: str) -> Json:
        if not self._client.token:
            self._client.token = self._client.send("POST", "players", {"name": self._name})["token"]
            click.echo(f"Playing as {self._name}, with --token {self._client.token}", err=True)
        joined: Json = self._client.send("POST", path, {"invite": self._invite})
        return joined

    def _own_seat(self, table: str) -> str | None:
        """Read afresh, since a host's request to leave another's seat would be granted."""
        you = self._client.get(table)["you"]
        return f"{table}/seats/{you['seat']}" if you else None

    @contextmanager
    def _leaving_by(self, path_to_delete: Callable[[], str | None]) -> Iterator[None]:
        """On Ctrl-C too, or a table with no clock would wait on the bot for ever."""
        try:
            yield
        finally:
            self._client.retry_seconds = min(self._client.retry_seconds, _LEAVING_SECONDS)
            with suppress(Refused, Unreachable):
                if path := path_to_delete():
                    self._client.send("DELETE", path)

    def _require_playable(self, settings: Json, has_extra_posts: bool) -> None:
        if self._bot.speaks_acpc and (has_extra_posts or settings["structure"] == "pot_limit"):
            raise InvalidInput("player", "ACPC has no pot-limit, antes or straddles, and this has.")


def _first_unfinished(table: Json) -> int:
    hand = table["hand"]
    return int(hand["number"] + (hand["status"] == "complete")) if hand else 1


def _name_for(player: str) -> str:
    """Short, and with no path or argument that the user might not want shown."""
    kind, _, command = player.partition(":")
    return f"{kind} bot" if kind in ("cmd", "acpc") and command else PurePath(kind).name[:24]
