"""The dealer of one hand: whose turn it is, what they may do, and what follows."""

from collections.abc import Mapping
from functools import cached_property
from itertools import pairwise
from typing import Self

from msgspec import Struct

from holdem import events
from holdem.errors import HandComplete
from holdem.hand import pots
from holdem.hand.actions import (
    BOARD_SIZES,
    WAGERS,
    Action,
    Call,
    Check,
    Fold,
    LegalAction,
    Move,
    Post,
    PostKind,
    Presets,
    Wager,
    chips_for,
)
from holdem.hand.deal import Deal
from holdem.hand.positions import blinds, clockwise, positions
from holdem.hand.record import HandRecord, HandSeat
from holdem.hand.structures import STRUCTURES, BettingRound, Stakes
from holdem.players import Player
from holdem.ranking import best_hand

_NEXT_STREET = dict(pairwise(BOARD_SIZES))
_FOLD, _CHECK = Fold(), Check()


class Hand(Struct, dict=True):  # the dict holds `_legal`, which is never stored
    """A live hand. It holds every secret, so show it to players through `holdem.view`."""

    record: HandRecord
    deal: Deal
    betting: BettingRound
    outbox: list[events.Event] = []

    @classmethod
    def start(
        cls,
        stakes: Stakes,
        players: Mapping[int, Player],
        stacks: Mapping[int, int],
        button: int,
        deal: Deal,
        number: int = 1,
    ) -> Self:
        """Post the forced bets and deal to the players, who are given by seat and have chips."""
        position = positions(players, button)
        seats = [
            events.StartingSeat(who.player_id, who.name, who.style, n, position[n], stacks[n])
            for n, who in sorted(players.items())
        ]
        big_blind = stakes.big_blind
        started = events.HandStarted(
            button, stakes.structure, stakes.small_blind, big_blind, stakes.ante, seats, hand=number
        )
        # The big blind is the first bet in full, even when its owner can't cover it.
        betting = BettingRound([], step=big_blind, bet=big_blind, full_bet=big_blind, full_bets=1)
        hand = cls(HandRecord.start(started), deal, betting, [started])
        hand._open()
        return hand

    @property
    def to_act(self) -> int | None:
        return self.record.to_act

    def legal_actions(self) -> list[LegalAction]:
        """What the player to act may do."""
        return self._legal.copy()

    def act(self, move: Move, *, timed_out: bool = False) -> None:
        """Play a move for the player to act, and deal on until someone else has to."""
        record, betting = self.record, self.betting
        if record.to_act is None:
            raise HandComplete(f"Hand {record.number} is over. Deal the next one.")
        seat = record.seats[record.to_act]
        chips = chips_for(move, self.legal_actions(), seat.bet)
        del self._legal
        to = seat.bet + chips
        action = Action(
            len(record.actions), seat.seat, record.street, move.type, chips, to, chips == seat.stack
        )
        self._emit(events.PlayerActed(action, timed_out))
        del betting.waiting[0]
        if move.type in WAGERS:
            STRUCTURES[record.stakes.structure].count(betting, to)
            betting.bet = to
            betting.aggressor = seat.seat
            betting.waiting = [n for n in self._active(after=seat.seat) if n != seat.seat]
        betting.acted_at[seat.seat] = betting.bet
        self._advance()

    def _emit(self, event: events.Event) -> None:
        event.hand = self.record.number
        self.record.apply(event)
        self.outbox.append(event)

    def _open(self) -> None:
        record, stakes = self.record, self.record.stakes
        order = clockwise(record.seats, record.button)
        small, big = blinds(order, record.button)
        for seat in order:
            self._post(seat, "ante", stakes.ante)
        self._post(small, "small_blind", stakes.small_blind)
        self._post(big, "big_blind", stakes.big_blind)
        for seat in order:
            owner = record.seats[seat].player_id
            self._emit(events.HoleCardsDealt(seat, owner, self.deal.hole_cards[seat]))
        self.betting.waiting = self._active(after=big)
        self._advance()

    def _post(self, seat: int, kind: PostKind, chips: int) -> None:
        stack = self.record.seats[seat].stack
        if chips and stack:
            self._emit(events.ForcedBetPosted(Post(seat, kind, min(chips, stack), chips >= stack)))

    def _active(self, after: int) -> list[int]:
        seats = self.record.seats
        return clockwise([n for n, seat in seats.items() if seat.status == "active"], after)

    @cached_property
    def _legal(self) -> list[LegalAction]:
        """Worked out once a turn: the player reads it, and then the move is checked against it."""
        if self.record.to_act is None:
            return []
        seat = self.record.seats[self.record.to_act]
        owed = self._owed(seat)
        stay = Call(min(owed, seat.stack), owed >= seat.stack) if owed else _CHECK
        wager = self._wager(seat, owed)
        return [_FOLD, stay, wager] if wager else [_FOLD, stay]

    def _last_with_chips(self, seat: HandSeat) -> bool:
        for other in self.record.seats.values():
            if other.status == "active" and other is not seat:
                return False
        return True

    def _owed(self, seat: HandSeat) -> int:
        if self._last_with_chips(seat):
            # Only what an opponent really put in, which a short big blind makes less than the bet.
            return max(other.bet for other in self.record.seats.values()) - seat.bet
        return self.betting.bet - seat.bet

    def _wager(self, seat: HandSeat, owed: int) -> Wager | None:
        record, bet = self.record, self.betting.bet
        all_in = seat.bet + seat.stack
        if all_in <= bet or not self._could_be_called(seat):
            return None
        pot = record.pot + owed
        structure = STRUCTURES[record.stakes.structure]
        limits = structure.limits(self.betting, seat.seat, bet + pot, all_in)
        if limits is None:
            return None
        # A stack that is under the least bet or raise may still go in whole.
        least, most = limits if limits[0] <= all_in else (all_in, all_in)
        presets = Presets(
            half_pot=_held_between(least, bet + pot // 2, most),
            pot=_held_between(least, bet + pot, most),
            all_in=all_in if all_in == most else None,
        )
        return Wager("raise" if bet else "bet", least, most, presets)

    def _could_be_called(self, seat: HandSeat) -> bool:
        bet = self.betting.bet
        for other in self.record.seats.values():
            if other.status == "active" and other is not seat and other.bet + other.stack > bet:
                return True
        return False

    def _advance(self) -> None:
        record = self.record
        if self.betting.waiting:
            seat = record.seats[self.betting.waiting[0]]
            if not self._last_with_chips(seat) or self._owed(seat):
                record.to_act = seat.seat
                return
        active = self._active(after=record.button)
        if len(active) < 2 or record.street == "river":
            self._finish()
            return
        self._deal_street(self._pots())
        structure = STRUCTURES[record.stakes.structure]
        step = structure.opening_step(record.stakes.big_blind, record.street)
        self.betting = BettingRound(active, step)
        record.to_act = active[0]

    def _committed(self) -> dict[int, int]:
        return {n: seat.committed for n, seat in self.record.seats.items()}

    def _live(self) -> list[int]:
        return [n for n, seat in self.record.seats.items() if seat.status != "folded"]

    def _pots(self) -> tuple[pots.Pot, ...]:
        return pots.gather(self._committed(), self._live())

    def _deal_street(self, gathered: tuple[pots.Pot, ...]) -> None:
        street = _NEXT_STREET[self.record.street]
        cards = self.deal.board[len(self.record.board) : BOARD_SIZES[street]]
        self._emit(events.BoardDealt(street, cards, gathered))

    def _finish(self) -> None:
        record = self.record
        if excess := pots.uncalled(self._committed()):
            self._emit(events.BetReturned(excess.seat, excess.amount))
        gathered = self._pots()
        # From the button's left, which is the order that odd chips go in.
        ranks = dict.fromkeys(clockwise(self._live(), record.button), 0)
        if len(ranks) > 1:
            while record.street != "river":
                self._deal_street(gathered)
            ranks.update(self._show_down())
        stacks = {n: seat.stack for n, seat in record.seats.items()}
        for pot in gathered:
            winners = pots.award(pot, ranks).winners
            self._emit(events.PotAwarded(pot.amount, pot.seats, winners))
            for share in winners:
                stacks[share.seat] += share.amount
        self._emit(events.HandCompleted([events.FinalStack(*each) for each in stacks.items()]))

    def _show_down(self) -> dict[int, int]:
        aggressor = self.betting.aggressor
        after = self.record.button if aggressor is None else aggressor - 1
        ranks = {}
        for seat in clockwise(self._live(), after):
            cards = self.deal.hole_cards[seat]
            best = best_hand(self.record.board + cards)
            self._emit(events.HandShown(seat, cards, best))
            ranks[seat] = best.rank
        return ranks


def _held_between(least: int, chips: int, most: int) -> int:
    return least if chips < least else most if chips > most else chips
