"""Lets any of the arena's players answer the Hands that a service sends."""

import json
from collections import defaultdict
from collections.abc import Callable
from random import SystemRandom
from time import perf_counter
from typing import Any, TypeAlias

import click

from holdem.arena.api_json import action_from, view_from
from holdem.arena.entrants import Bot, Entrant, name_of, strategy_of
from holdem.arena.external.program import Program
from holdem.arena.faults import BotLog, Fault
from holdem.arena.player_names import speaks_acpc
from holdem.hand.actions import IllegalAction, Move, chips_for
from holdem.hand.record import HandRecord
from holdem.hand.structures import Stakes
from holdem.hand.view import HandView
from holdem.statistics.tally import Tally, add_hand

Json: TypeAlias = dict[str, Any]


class LiveBot:
    """One copy plays throughout. A bot that reads JSON gets each Hand as the service sent it."""

    def __init__(self, entrant: Entrant, strict: bool) -> None:
        self.log = BotLog(name_of(entrant), strict)
        self.speaks_acpc = speaks_acpc(entrant)
        self.hands = self.net = self._latest = 0
        self._strategy = strategy_of(entrant)
        self._tallies = defaultdict[str, Tally](Tally)  # by player

    def answer(self, hand: Json) -> Json:
        """A legal action, whatever the bot does."""
        view, asked = view_from(hand), perf_counter()
        try:
            move = self._ask(hand, view)
        except Fault as fault:
            self._note(fault, view.number)
            move = fault.move_for(view)
        self.log.took(perf_counter() - asked)
        return {**action_from(move), "turn": view.turn}

    def learn(self, hand: Json) -> int:
        """Returns the chips that the hand won."""
        view, bot = view_from(hand), self._strategy
        self._latest = view.number
        if isinstance(bot, Program):
            self._tell(lambda: bot.show(json.dumps(hand).encode()))
        elif isinstance(bot, Bot):
            self._tell(lambda: bot.learn(view))
        self.prepare()
        seats = {seat.seat: seat for seat in view.seats}
        record = HandRecord(
            view.number, Stakes(), view.button, seats, posts=view.posts, actions=view.actions
        )
        tallies = {seat.seat: self._tallies[seat.player_id] for seat in view.seats}
        add_hand(record, tallies)
        own = seats[hand["you"]["seat"]]
        won = own.stack - own.starting_stack
        self.hands, self.net = self.hands + 1, self.net + won
        return won

    def prepare(self) -> None:
        if isinstance(self._strategy, Bot):
            self._tell(self._strategy.prepare)

    def finish(self) -> None:
        if isinstance(self._strategy, Bot):
            self._tell(self._strategy.finish)

    def close(self) -> None:
        if isinstance(self._strategy, Bot):
            self._strategy.close()

    def _ask(self, hand: Json, view: HandView) -> Move:
        if isinstance(self._strategy, Program):
            move = self._strategy.ask(json.dumps(hand).encode(), view.turn)
        else:
            reads = {seat.seat: self._tallies[seat.player_id] for seat in view.seats}
            move = self._strategy(view, reads, SystemRandom())
        try:
            chips_for(move, list(view.legal_actions), bet=0)
        except IllegalAction as error:
            raise Fault("illegal", str(error)) from None
        return move

    def _tell(self, telling: Callable[[], None]) -> None:
        try:
            telling()
        except Fault as fault:
            self._note(fault, self._latest)

    def _note(self, fault: Fault, hand: int) -> None:
        self.log.note(fault, hand)
        click.echo(f"Hand {hand}, {fault.kind}: {fault}", err=True)
