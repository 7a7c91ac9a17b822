"""A live hand, phase by phase: forced bets, hole cards, betting rounds, and the showdown."""

from collections.abc import Mapping, Sequence
from typing import Self, cast

from msgspec import Struct
from msgspec.structs import astuple, replace

from holdem.errors import HandComplete, PriceChanged
from holdem.hand import events, showdown
from holdem.hand.actions import WAGERS, Action, IllegalAction, LegalAction, Move, chips_for
from holdem.hand.betting import (
    first_round,
    in_chips,
    later_round,
    legal_actions,
    next_to_act,
    note_action,
    price,
)
from holdem.hand.deal import Deal
from holdem.hand.intents import Intent, on_offer
from holdem.hand.positions import Blinds, clockwise, positions
from holdem.hand.posts import Post, last_blind
from holdem.hand.record import HandRecord
from holdem.hand.showdown import Wishes
from holdem.hand.structures import BettingRound, Stakes
from holdem.players import Player

_NO_WISHES = Wishes()


class Hand(Struct, dict=True):  # the dict holds `_offered`
    """It holds every secret, so show it to players through `view_hand`."""

    record: HandRecord
    deal: Deal
    betting: BettingRound
    outbox: list[events.HandEvent] = []
    gone: list[int] = []  # the seats whose players have left the table
    wishes: Wishes = _NO_WISHES
    intents: dict[int, Intent] = {}  # by seat, for this betting round

    # This turn's legal actions, once they have been asked for. It is no field, and is never stored.
    _offered = cast(list[LegalAction] | None, None)

    @classmethod
    def start(
        cls,
        stakes: Stakes,
        players: Mapping[int, Player],
        stacks: Mapping[int, int],
        blinds: Blinds,
        posts: Sequence[Post],
        deal: Deal,
        number: int = 1,
        wishes: Wishes = _NO_WISHES,
    ) -> Self:
        """Deal to the players, who are given by seat and have chips. `posts` are what they owe."""
        position = positions(players, blinds)
        seats = [
            events.StartingSeat(who.player_id, who.name, who.style, n, position[n], stacks[n])
            for n, who in sorted(players.items())
        ]
        structure, small, big, ante, ante_by, level = astuple(stakes)
        started = events.HandStarted(
            blinds.button, structure, small, big, ante, seats, ante_by, level, hand=number
        )
        hand = cls(HandRecord.start(started), deal, BettingRound([], 0), [started], wishes=wishes)
        hand._post(posts)
        hand._deal_hole_cards()
        hand._open_betting(posts)
        return hand

    @property
    def to_act(self) -> int | None:
        return self.record.to_act

    def fork(self) -> Self:
        """A copy of a hand in progress, to try a move on."""
        record, betting = self.record, self.betting
        seats = {number: replace(seat) for number, seat in record.seats.items()}
        return replace(
            self,
            record=replace(record, seats=seats, actions=record.actions.copy()),
            betting=replace(betting, waiting=[*betting.waiting], acted_at={**betting.acted_at}),
            outbox=[],
            intents=self.intents.copy(),
        )

    def legal_actions(self) -> list[LegalAction]:
        """What the player to act may do."""
        record = self.record
        if record.to_act is None:
            return []
        if (offered := self._offered) is None:
            offered = legal_actions(record, self.betting, record.seats[record.to_act])
            self._offered = offered
        return offered.copy()

    def act(self, move: Move, *, timed_out: bool = False) -> None:
        """Play a move for the player to act, and deal on until someone else has to."""
        record, betting = self.record, self.betting
        if record.to_act is None:
            raise HandComplete(f"Hand {record.number} is over. Deal the next one.")
        number, seat = record.to_act, record.seats[record.to_act]
        if move.pots is not None or move.big_blinds is not None:
            move = in_chips(move, record, betting, seat)
        chips = chips_for(move, self._offered or self.legal_actions(), seat.bet)
        to, all_in = seat.bet + chips, chips == seat.stack
        action = Action(len(record.actions), number, record.street, move.type, chips, to, all_in)
        self._emit(events.PlayerActed(action, timed_out))
        self._offered = None
        self.intents.pop(number, None)
        note_action(record, betting, action)
        if move.type in WAGERS:
            betting.waiting = record.active(after=number)
            if not all_in:
                betting.waiting.pop()  # the raiser, who comes last and need not answer
        else:
            del betting.waiting[0]
        self._advance()

    def intents_on_offer(self, seat: int) -> list[Intent]:
        own = self.record.seats[seat]
        if self.record.complete or own.status != "active":
            return []
        return on_offer(price(self.record, self.betting, own))

    def intend(self, seat: int, intent: Intent | None) -> None:
        if intent is None:
            self.intents.pop(seat, None)
            return
        if not (offered := self.intents_on_offer(seat)):
            raise IllegalAction("You have folded or are all-in, so you have no turn to come.", [])
        if intent not in offered:
            chips = price(self.record, self.betting, self.record.seats[seat])
            raise PriceChanged(f"A call now costs {chips}. Choose from the hand's `you.intents`.")
        self.intents[seat] = intent

    def intent_of(self, seat: int) -> Intent | None:
        intent = self.intents.get(seat)
        return intent if intent and intent in self.intents_on_offer(seat) else None

    def intended_move(self) -> Move | None:
        """What the player to act has said that they would do, if that still holds."""
        seat = self.record.to_act
        if seat is None or (intent := self.intent_of(seat)) is None:
            return None
        return intent.move(price(self.record, self.betting, self.record.seats[seat]))

    def walk_away(self, seat: int) -> None:
        """Note that a player has left. The table still folds for them when their turn comes."""
        self.gone = sorted({*self.gone, seat})
        if self._fold_deserters():
            self._finish()

    def _emit(self, event: events.HandEvent) -> None:
        event.hand = self.record.number
        self.record.apply(event)
        self.outbox.append(event)

    def _post(self, posts: Sequence[Post]) -> None:
        for owed in posts:
            if stack := self.record.seats[owed.seat].stack:
                chips = min(owed.amount, stack)
                post = Post(owed.seat, owed.kind, chips, chips == stack, owed.dead)
                self._emit(events.ForcedBetPosted(post))

    def _deal_hole_cards(self) -> None:
        seats = self.record.seats
        for seat in clockwise(seats, self.record.button):
            cards = self.deal.hole_cards[seat]
            self._emit(events.HoleCardsDealt(seat, seats[seat].player_id, cards))

    def _open_betting(self, posts: Sequence[Post]) -> None:
        last = last_blind(posts)
        assert last is not None
        self.betting = first_round(last.amount, self.record.active(after=last.seat))
        self._advance()

    def _advance(self) -> None:
        """Go on to the next turn, the next street, or the end."""
        record = self.record
        if self.gone and self._fold_deserters():
            self._finish()
        elif (seat := next_to_act(record, self.betting)) is not None:
            record.to_act = seat
        elif len(active := record.active(after=record.button)) < 2 or record.street == "river":
            self._finish()
        else:
            self._open_street(active)

    def _open_street(self, active: list[int]) -> None:
        record = self.record
        self._emit(events.BoardDealt(*self.deal.street_after(record.street), record.gathered()))
        self.betting, self.intents = later_round(record, active), {}
        record.to_act = active[0]

    def _fold_deserters(self) -> bool:
        """If only one player is still there, fold the rest at once, lest one of them win.

        Not while anyone is all-in: that hand is owed a showdown.
        """
        record = self.record
        to_act = next_to_act(record, self.betting)
        active = record.active(after=(to_act or 0) - 1)
        deserters = [seat for seat in active if seat in self.gone]
        if not len(deserters) + 1 == len(active) == len(record.live()):
            return False
        for seat in deserters:
            turn, bet = len(record.actions), record.seats[seat].bet
            fold = Action(turn, seat, record.street, "fold", 0, bet, False, seat != to_act)
            self._emit(events.PlayerActed(fold, timed_out=False, to_act=to_act))
        return True

    def _finish(self) -> None:
        for event in showdown.finish(self.record, self.deal, self.betting.aggressor, self.wishes):
            self._emit(event)
