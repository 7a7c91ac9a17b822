"""What happens in a tournament, around its tables."""

from typing import TypeAlias

from holdem.events import PublicEvent
from holdem.players import Style, Styled
from holdem.table.events import HostChanged


class PlayerEntered(PublicEvent, Styled):
    player_id: str
    name: str
    style: Style | None
    entry: int  # 2 for their first re-entry


class PlayerWithdrew(PublicEvent):
    player_id: str


class TournamentChanged(PublicEvent):
    changed: list[str]


class TournamentStarted(PublicEvent):
    """Its seats are drawn."""


class LevelStarted(PublicEvent):
    number: int
    small_blind: int
    big_blind: int
    ante: int


class EntryClosed(PublicEvent):
    """Nobody else may enter or re-enter."""


class PlayerMoved(PublicEvent):
    player_id: str
    from_table_id: str
    table_id: str
    seat: int


class HandForHandChanged(PublicEvent):
    hand_for_hand: bool


class PlayerEliminated(PublicEvent):
    player_id: str
    name: str
    place: int
    prize: int


class TournamentPaused(PublicEvent):
    """A break begins, at every table."""


class TournamentResumed(PublicEvent):
    """A break ends."""


class TournamentFinished(PublicEvent):
    """It names the winner."""

    player_id: str
    name: str
    prize: int


class TournamentCancelled(PublicEvent):
    """It ends with no prizes."""


class MessagePosted(PublicEvent):
    player_id: str
    name: str
    text: str


TournamentEvent: TypeAlias = (
    PlayerEntered
    | PlayerWithdrew
    | HostChanged
    | TournamentChanged
    | TournamentStarted
    | LevelStarted
    | EntryClosed
    | PlayerMoved
    | HandForHandChanged
    | PlayerEliminated
    | TournamentPaused
    | TournamentResumed
    | TournamentFinished
    | TournamentCancelled
    | MessagePosted
)
