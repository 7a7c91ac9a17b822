"""The state of a table, of either kind.

Who may sit, where chips come from and when the game ends differ between `cash.Table` and
`TournamentTable`. Each subclasses `Dealer`, and overrides the methods at the end of this file.
"""

from collections.abc import Mapping
from datetime import datetime
from random import Random

from msgspec import Struct, field
from msgspec.structs import replace

from holdem import errors
from holdem.bots.prizes import Prizes
from holdem.cards import Card
from holdem.hand.hand import Hand
from holdem.hand.structures import Stakes
from holdem.randomness import random_source
from holdem.table import events
from holdem.table.script import Script
from holdem.table.seating import Seat, Seating
from holdem.table.settings import Rotation, Settings, differences
from holdem.table.timer import Timer

# A person who is always all-in is never asked, and so never times out. Without this limit a table
# that they walked away from would deal for ever.
UNATTENDED_HANDS = 50


class Holding(Struct):
    """A person's cards in a hand that is over."""

    seat: int
    cards: tuple[Card, ...]
    shown: tuple[Card, ...]


class TableState(Struct, kw_only=True):
    id: str
    settings: Settings
    host_id: str
    invite: str
    seating: Seating
    hand: Hand | None = None  # the latest, complete or not
    rotation: Rotation = field(default_factory=Rotation)
    timer: Timer = field(default_factory=Timer)
    closed_reason: events.ClosedReason | None = None
    last_event_id: int = 0
    unattended: int = 0  # hands that dealt themselves since a person last gave a command
    paused: bool = False
    held: bool = False  # by its tournament, until other tables have caught up
    closing: bool = False  # once the hand is over
    dealt_under: Settings | None = None  # the live hand's settings, if they have changed since
    last_holdings: dict[str, Holding] = {}  # by person, from the hand before the live one
    created_at: datetime | None = None  # set by whatever stores it
    ended_at: datetime | None = None
    admin_id: str | None = None  # see `hosting.Hosted`

    @property
    def hands_dealt(self) -> int:
        return self.hand.record.number if self.hand else 0

    @property
    def live_hand(self) -> Hand | None:
        return self.hand if self.hand and not self.hand.record.complete else None

    @property
    def hands_complete(self) -> int:
        return self.hands_dealt - bool(self.live_hand)

    @property
    def to_act(self) -> Seat | None:
        seat = self.hand.record.to_act if self.hand else None
        return None if seat is None else self.seating.at(seat)

    @property
    def solver_bot(self) -> Seat | None:
        """The player to act, if that is an expert or a shark."""
        seat = self.to_act
        return seat if seat and seat.uses_solver else None

    @property
    def rules(self) -> Settings:
        """The settings that are in force. A change waits for the next hand."""
        return self.dealt_under or self.settings

    @property
    def has_a_hand_to_deal(self) -> bool:
        between_hands = not (self.closed_reason or self.live_hand or self.held)
        return between_hands and self.has_enough_players(self.next_players({}))

    @property
    def can_deal(self) -> bool:
        return not self.paused and self.has_a_hand_to_deal

    def random_source(self, purpose: str) -> Random:
        """The random source for one draw at this point in the game."""
        turn = len(self.live_hand.record.actions) if self.live_hand else 0
        return random_source(self.settings.seed, self.hands_dealt, turn, purpose)

    def find_hand(self, number: int | None) -> int:
        """The number of a hand that has been dealt; None asks for the latest."""
        if not self.hands_dealt:
            raise errors.NotFound("No hand has been dealt at this table yet. Deal one first.")
        if number is not None and not 1 <= number <= self.hands_dealt:
            raise errors.NotFound(f"There is no hand {number}. The latest is {self.hands_dealt}.")
        return number or self.hands_dealt

    def hides_from(self, seat: Seat) -> bool:
        return seat.banned and self.settings.visibility == "private"

    def emit(self, event: events.Event) -> None:
        self.seating.outbox.append(event)

    def change_settings(self, settings: Settings) -> None:
        """Change the settings, from the next hand."""
        if not (changed := differences(self.settings, settings)):
            return
        if self.live_hand:
            self.dealt_under = self.rules
        if "structure" in changed:
            self.rotation = Rotation()
        self.settings = settings
        self.emit(events.SettingsChanged(replace(settings, seed=None), changed))

    def set_paused(self, paused: bool) -> None:
        if paused != self.paused:
            self.paused = paused
            self.emit(events.TablePaused() if paused else events.TableResumed())

    def mark_closed(self, reason: events.ClosedReason) -> None:
        self.closed_reason, self.closing = reason, False
        self.emit(events.TableClosed(reason))

    def close_after_hand(self, reason: events.ClosedReason) -> None:
        """Close now or, during a hand, set `closing` for `after_hand` to act on."""
        if not self.live_hand:
            self.mark_closed(reason)
        elif not self.closing:
            self.closing = True
            self.emit(events.TableClosing())

    def require_open(self) -> None:
        if self.closed_reason:
            raise errors.TableClosed(f"This table is closed ({self.closed_reason}). Open another.")

    def require_between_hands(self) -> None:
        if self.live_hand:
            raise errors.HandInProgress(f"Hand {self.hands_dealt} is not over. Finish it first.")

    def require_seat(self, player_id: str) -> Seat:
        if seat := self.seating.find(player_id):
            return seat
        raise errors.Forbidden("You have no seat at this table. Take one first.")

    def require_right_to_script(self, player_id: str, script: Script | None) -> None:
        if script and not self.settings.sandbox:
            raise errors.Forbidden("Only a table opened with `sandbox` takes a scripted deal.")
        if script and player_id != self.host_id:
            raise errors.Forbidden("Only the host may script a deal.")

    def seat_number(self, player_id: str, number: int | None) -> int:
        """None asks for the player's own."""
        return self.require_seat(player_id).seat if number is None else number

    def own_seat(self, player_id: str, number: int) -> Seat:
        seat = self.seating.at(number)
        if seat.player_id != player_id:
            raise errors.Forbidden(f"Seat {number} is not yours.")
        self.require_open()
        return seat

    # What differs between a cash table and a tournament's.

    def require_right_to_deal(self, player_id: str, script: Script | None) -> None:
        raise NotImplementedError

    def next_players(self, stacks: Mapping[int, int]) -> dict[int, Seat]:
        """Who could be dealt in, if a script gave some seats `stacks`."""
        raise NotImplementedError

    def has_enough_players(self, players: Mapping[int, Seat]) -> bool:
        raise NotImplementedError

    def first_button(self, players: Mapping[int, Seat]) -> int:
        raise NotImplementedError

    def next_stakes(self) -> Stakes:
        return self.rotation.stakes(self.settings)

    def deals_itself(self) -> bool:
        """Whether the table's own clock deals the next hand, given an `auto_deal_seconds`."""
        return self.unattended < UNATTENDED_HANDS

    def auto_folds(self, seat: Seat) -> bool:
        return False

    def prizes(self) -> Prizes | None:
        """What its computer players are playing for, if it is not the chips themselves."""
        return None

    def belongs_to(self) -> str | None:
        """The id of the table's tournament, if it has one."""
        return None

    def counts_for_club(self) -> bool:
        """Whether its result goes into its club's standings. A tournament has its own."""
        return False

    def open_seats(self) -> int:
        return 0

    def can_rebuy(self, seat: Seat) -> bool:
        return False

    def max_rebuy(self, seat: Seat) -> int:
        return 0

    def before_deal(self, seat: Seat) -> None:
        """A last chance to change a seat, once the deal is certain."""

    def after_hand(self) -> None:
        """React to the hand that has just ended."""
