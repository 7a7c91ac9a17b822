"""The state of a tournament. Its tables are stored apart from it."""

from datetime import datetime
from functools import cached_property
from random import Random
from typing import Literal, NamedTuple, TypeAlias

from msgspec import Struct, field

from holdem.bots.styles import playable
from holdem.players import Style, Styled
from holdem.randomness import random_source
from holdem.table.timer import Timer
from holdem.tournament import payouts
from holdem.tournament.events import TournamentEvent
from holdem.tournament.settings import TournamentSettings

Status: TypeAlias = Literal["registering", "running", "finished", "cancelled"]


class Exit(NamedTuple):
    """How a player went out. The greater finishes higher."""

    round: int  # a hand or, hand for hand, one at each table
    stack: int  # as they began it


# A thousand of these are read and written as each hand ends, so they are stored as bare lists.
# Add fields only at the end.
class Entrant(Struct, Styled, array_like=True, gc=False):
    player_id: str
    name: str
    style: Style | None
    stack: int  # as of their last completed hand
    table_id: str | None = None
    seat: int | None = None
    entries: int = 1
    exit: Exit | None = None
    gone: bool = False  # they were deleted or banned, and their chips are blinded away
    namesake: int = 1  # see `holdem.players.display_names`

    def __post_init__(self) -> None:
        self.style = playable(self.style)


class Orders(NamedTuple):
    """The state that a tournament wants a table to be in."""

    level: int
    clocks: tuple[int | None, int | None]
    paused: bool
    held: bool
    over: bool


class TableInfo(Struct, array_like=True):
    """What a tournament remembers of a table, so that it need not load it."""

    id: str
    hands: int  # a table that opens late counts from where the others are
    players: int = 0
    people: int = 0
    present: int = 0  # people who are asked to act, and not folded for sitting out
    has_played: bool = False  # its hand of this round, when play is hand for hand
    orders: Orders | None = None  # the last that it was given
    thinking: bool = False  # its hand was left with an expert or a shark to act


class Tournament(Struct, kw_only=True, dict=True):  # the dict holds `by_id`, which is never stored
    id: str
    settings: TournamentSettings
    host_id: str
    invite: str
    status: Status = "registering"
    paused: bool = False
    entry_open: bool = True
    entrants: list[Entrant] = []  # in the order that they first entered
    banned: list[str] = []  # by the host
    entries: int = 0
    remaining: int = 0
    tables: list[TableInfo] = []
    broken_table_ids: list[str] = []
    level: int = 1
    hands: int = 0  # of the table that has played most
    level_began: int = 0  # the `hands` then
    level_timer: Timer = field(default_factory=Timer)
    round: int = 0
    just_out: list[str] = []  # in this round
    hand_for_hand: bool = False
    reentry_timer: Timer = field(default_factory=Timer)
    waited_for_reentry: bool = False
    unsettled: bool = False  # some table has yet to get its latest `Orders`
    draws: int = 0
    last_event_id: int = 0
    outbox: list[TournamentEvent] = []
    created_at: datetime | None = None  # set by whatever stores it
    ended_at: datetime | None = None
    admin_id: str | None = None  # see `hosting.Hosted`

    @cached_property
    def by_id(self) -> dict[str, Entrant]:
        return {entrant.player_id: entrant for entrant in self.entrants}

    @property
    def is_over(self) -> bool:
        return self.status in ("finished", "cancelled")

    @property
    def all_table_ids(self) -> list[str]:
        """Those that have been broken come first."""
        return [*self.broken_table_ids, *(info.id for info in self.tables)]

    @property
    def percentages(self) -> tuple[int, ...]:
        return self.settings.payouts or payouts.usual(len(self.entrants))

    @property
    def prize_pool(self) -> int:
        return self.entries * self.settings.buy_in

    @property
    def prizes(self) -> list[int]:
        return payouts.prizes(self.prize_pool, self.percentages, len(self.entrants))

    @property
    def tables_needed(self) -> int:
        return -(-self.remaining // self.settings.table_size)

    @property
    def members(self) -> dict[str, bool]:
        """The people who need no invite to see it, and whether it is one of their open games."""
        playing = {
            each.player_id: not (each.exit or each.gone)
            for each in self.entrants
            if each.style is None and not self.hides_from(each.player_id)
        }
        playing[self.host_id] = True
        return dict.fromkeys(playing, False) if self.is_over else playing

    def counts_for_club(self) -> bool:
        """Whether its result goes into its club's standings. The start fixes all this."""
        if self.settings.club_id is None or self.settings.sandbox:
            return False
        return all(entrant.style is None for entrant in self.entrants)

    def has_member(self, player_id: str | None) -> bool:
        return player_id == self.host_id or player_id in self.by_id

    def hides_from(self, player_id: str | None) -> bool:
        return self.settings.visibility == "private" and player_id in self.banned

    def info_of(self, table_id: str | None) -> TableInfo:
        return next(info for info in self.tables if info.id == table_id)

    def may_reenter(self, entrant: Entrant) -> bool:
        is_out = entrant.exit is not None and entrant.kind == "human"
        is_welcome = self.entry_open and entrant.player_id not in self.banned
        return is_out and is_welcome and entrant.entries <= self.settings.reentries

    def draw(self) -> Random:
        """The random source for one draw."""
        self.draws += 1
        return random_source(self.settings.seed, 0, self.draws, "tournament")
