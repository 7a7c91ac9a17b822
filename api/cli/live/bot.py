"""Lets any of the arena's players answer the Hands that a service sends."""

import json
from collections import defaultdict
from random import SystemRandom
from typing import Any, TypeAlias

import click

from holdem.arena.api_json import action_from, view_from
from holdem.arena.contestant import Contestant
from holdem.arena.entrants import Entrant, name_of
from holdem.arena.faults import BotLog, Fault
from holdem.arena.player_names import speaks_acpc
from holdem.hand.record import HandRecord
from holdem.hand.replay import resume
from holdem.hand.structures import Stakes
from holdem.hand.view import HandView
from holdem.statistics.tally import Tally, add_hand

Json: TypeAlias = dict[str, Any]


class LiveBot(Contestant):
    """One instance of the bot plays every hand, so it keeps what it learns."""

    def __init__(self, entrant: Entrant, strict: bool) -> None:
        super().__init__(entrant, BotLog(name_of(entrant), strict))
        self.speaks_acpc = speaks_acpc(entrant)
        self.hands = self.net = 0
        self._tallies = defaultdict[str, Tally](Tally)  # by player

    def answer(self, hand: Json) -> Json:
        """A legal action, whatever the bot does: it is first tried on a copy of the hand."""
        view, random, sent = view_from(hand), SystemRandom(), json.dumps(hand).encode()
        self.hand_number = view.number
        move = self.take_turn(view, self._reads(view), random, resume(view, random).act, sent)
        return {**action_from(move), "turn": view.turn}

    def see_result(self, hand: Json) -> int:
        """Returns the chips that the hand won."""
        view = view_from(hand)
        self.hand_number = view.number
        self.learn(view, json.dumps(hand).encode())
        self.prepare()
        seats = {seat.seat: seat for seat in view.seats}
        record = HandRecord(
            view.number, Stakes(), view.button, seats, posts=view.posts, actions=view.actions
        )
        add_hand(record, self._reads(view))
        own = seats[hand["you"]["seat"]]
        won = own.stack - own.starting_stack
        self.hands, self.net = self.hands + 1, self.net + won
        return won

    def note(self, fault: Fault) -> None:
        super().note(fault)
        click.echo(f"Hand {self.hand_number}, {fault.kind}: {fault}", err=True)

    def _reads(self, view: HandView) -> dict[int, Tally]:
        return {seat.seat: self._tallies[seat.player_id] for seat in view.seats}
