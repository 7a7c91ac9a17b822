"""One copy of a player, in a match or at a live table. Its faults are logged, and play goes on."""

from collections.abc import Callable, Mapping
from random import Random
from time import perf_counter

from holdem.arena.entrants import Bot, Entrant, strategy_of
from holdem.arena.external.program import Program
from holdem.arena.faults import BotLog, Fault
from holdem.hand.actions import IllegalAction, Move
from holdem.hand.view import HandView
from holdem.statistics.tally import Tally


class Contestant:
    """Close it. Where a hand comes with the JSON that a server `sent`, a program gets just that."""

    def __init__(self, entrant: Entrant, log: BotLog) -> None:
        self.log = log
        self.hand_number = 0  # which a fault is logged under
        self._strategy = strategy_of(entrant)
        self.bot = self._strategy if isinstance(self._strategy, Bot) else None

    def take_turn(
        self,
        view: HandView,
        reads: Mapping[int, Tally],
        random: Random,
        play: Callable[[Move], None],
        sent: bytes | None = None,
    ) -> Move:
        """Returns the move that `play` took: its own, or after a fault a check or a fold."""
        asked = perf_counter()
        try:
            try:
                if sent and isinstance(self.bot, Program):
                    move = self.bot.ask(sent, view.turn)
                else:
                    move = self._strategy(view, reads, random)
            finally:
                self.log.took(perf_counter() - asked)
            play(move)
        except (Fault, IllegalAction) as error:
            fault = error if isinstance(error, Fault) else Fault("illegal", str(error))
            self.note(fault)
            play(move := fault.move_for(view))
        return move

    def learn(self, view: HandView, sent: bytes | None = None) -> None:
        self._tell(
            lambda bot: bot.show(sent) if sent and isinstance(bot, Program) else bot.learn(view)
        )

    def prepare(self) -> None:
        self._tell(lambda bot: bot.prepare())

    def finish(self) -> None:
        self._tell(lambda bot: bot.finish())

    def close(self) -> None:
        if self.bot:
            self.bot.close()

    def note(self, fault: Fault) -> None:
        self.log.note(fault, self.hand_number)

    def _tell(self, tell: Callable[[Bot], None]) -> None:
        try:
            if self.bot:
                tell(self.bot)
        except Fault as fault:
            self.note(fault)
