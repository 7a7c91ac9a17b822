"""Plays at one table, for as long as the bot has a seat there."""

from collections.abc import Callable
from typing import Any

from api.cli.live.bot import Json, LiveBot
from api.cli.live.client import WAIT_SECONDS, ApiClient, Refused

# Somebody else was quicker, or a clock was. The table, read again, says what to do now.
_OVERTAKEN = {
    "forbidden",  # the seat has gone
    "hand_complete",
    "hand_in_progress",
    "not_enough_players",
    "not_your_turn",
    "rebuy_not_allowed",
    "stale_turn",
    "table_closed",
    "table_paused",
    "table_waiting",
}


class TablePlayer:
    def __init__(
        self, client: ApiClient, bot: LiveBot, say: Callable[[str], None], table: Json, unseen: int
    ) -> None:
        """`unseen` is the first hand here that the bot may have to be shown."""
        self._client, self._bot, self._say = client, bot, say
        self._table, self._path = table, f"tables/{table['id']}"
        self.unseen = unseen

    def play(self, hands: int | None, rebuy: bool) -> str:
        """Until the bot has played so many `hands` in all. Returns why it ended, in words."""
        self._sit_in()
        while True:
            self._show_complete_hands(hands)
            table, seat = self._table, self._seat
            if self._bot.hands == hands:
                return "Played the hands asked for."
            if table["status"] == "closed":
                return "The table has closed."
            if seat is None:
                return "The seat is gone."
            hand, path = table["hand"], f"{self._path}/seats/{seat['seat']}"
            is_in_hand = hand and hand["you"] and hand["status"] == "in_progress"
            has_chips = seat["stack"] or seat["rebuy_pending"] or is_in_hand
            if hand and hand["legal_actions"]:
                action = self._bot.answer(hand)
                self._change("POST", f"{self._path}/hands/{hand['number']}/actions", action)
            elif not (has_chips or table["tournament_id"]):
                if not (rebuy and table["you"]["can_rebuy"]):
                    return "Out of chips."
                self._change("POST", f"{path}/rebuys", {})
            elif table["you"]["can_deal"] and not seat["sitting_out"]:
                self._change(
                    "POST", f"{self._path}/hands", {"number": table["next_hand"]["number"]}
                )
            else:
                self._follow(WAIT_SECONDS)

    @property
    def _seat(self) -> Json | None:
        you, seats = self._table["you"], self._table["seats"]
        return next((seat for seat in seats if you and seat["seat"] == you["seat"]), None)

    def _sit_in(self) -> None:
        if (seat := self._seat) and seat["sitting_out"] and not seat["leaving"]:
            self._change("PATCH", f"{self._path}/seats/{seat['seat']}", {"sitting_out": False})

    def _change(self, method: str, path: str, body: dict[str, Any]) -> None:
        try:
            self._client.send(method, path, body)
        except Refused as refusal:
            if refusal.code not in _OVERTAKEN:
                raise
            self._follow(wait=1)  # there will be an event, and if not, this is no busy loop
        else:
            self._follow(wait=0)

    def _follow(self, wait: float) -> None:
        after = self._table["last_event_id"]
        batch = self._client.get(f"{self._path}/events", after=after, wait=wait, limit=1000)
        self._table = batch["table"]
        # It comes back from a time-out by itself. If someone sat it out, they meant it.
        if (seat := self._seat) and any(
            event["type"] == "seat_changed"
            and (event["player_id"], event["reason"]) == (seat["player_id"], "timed_out")
            for event in batch["items"]
        ):
            self._sit_in()

    def _show_complete_hands(self, most: int | None) -> None:
        """Others deal too, so several may have ended since the table was last read."""
        latest = self._table["hand"]
        last = latest["number"] - (latest["status"] != "complete") if latest else 0
        while self.unseen <= last and self._bot.hands != most:
            is_latest = self.unseen == latest["number"]
            hand = latest if is_latest else self._client.get(f"{self._path}/hands/{self.unseen}")
            self.unseen += 1
            if hand["you"]:
                won = self._bot.see_result(hand)
                own = next(seat for seat in hand["seats"] if seat["seat"] == hand["you"]["seat"])
                cards = " ".join(own["cards"])
                self._say(f"Hand {hand['number']}: {cards}, {won:+,}, stack {own['stack']:,}")
