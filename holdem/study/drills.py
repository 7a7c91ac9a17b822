"""A drill: one spot to decide after another, and the score so far. All of it is stored."""

from datetime import datetime
from random import Random
from typing import Literal, Self, TypeAlias

from msgspec import Struct
from msgspec.structs import replace

from holdem.bots.prizes import Prizes
from holdem.coach.answers import Verdict
from holdem.hand.actions import Action, Move
from holdem.hand.hand import Hand
from holdem.hand.record import HandRecord
from holdem.hand.replay import resume
from holdem.hand.view import HandView, view_hand

Topic: TypeAlias = Literal[
    "opening", "facing_a_raise", "push_or_fold", "flop", "turn", "river", "mistakes"
]


class Spot(Struct, frozen=True):
    """A turn in a hand. It has only the cards of the player to act, and names nobody."""

    record: HandRecord
    prizes: Prizes | None = None

    @classmethod
    def of(cls, view: HandView, prizes: Prizes | None = None) -> Self:
        record = resume(view, Random(0)).record
        for number, seat in record.seats.items():
            seat.player_id, seat.name = str(number), f"Seat {number}"
            seat.cards = seat.cards if number == view.to_act else None
        return cls(record, prizes)

    def view(self) -> HandView:
        return view_hand(self._hand(), str(self.record.to_act))

    def action_for(self, move: Move) -> Action:
        """It refuses a move that is not legal."""
        hand = self._hand()
        hand.act(move)
        return hand.record.actions[len(self.record.actions)]

    def _hand(self) -> Hand:
        return resume(view_hand(self.record, str(self.record.to_act)), Random(0))


class Score(Struct, frozen=True):
    answered: int = 0
    best: int = 0
    close: int = 0
    mistake: int = 0
    blunder: int = 0
    ev_loss: float = 0  # in big blinds

    def after(self, verdict: Verdict) -> Self:
        return replace(
            self,
            answered=self.answered + 1,
            ev_loss=round(self.ev_loss + verdict.ev_loss, 3),
            **{verdict.grade: getattr(self, verdict.grade) + 1},
        )


class Drill(Struct, frozen=True):
    id: str
    topic: Topic
    seed: int | None
    dealt_at: datetime
    question: Spot
    score: Score = Score()

    @property
    def spot(self) -> HandView:
        view = self.question.view()
        return replace(view, number=self.score.answered + 1, started_at=self.dealt_at)
