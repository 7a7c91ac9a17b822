"""What happens in a tournament, around its tables."""

from typing import TypeAlias

from holdem.events import EVERYONE, BaseEvent
from holdem.players import Style, Styled
from holdem.table.events import HostChanged


class PlayerEntered(BaseEvent, Styled):
    audience = EVERYONE

    player_id: str
    name: str
    style: Style | None
    entry: int  # 2 for their first re-entry


class PlayerWithdrew(BaseEvent):
    audience = EVERYONE

    player_id: str


class TournamentChanged(BaseEvent):
    audience = EVERYONE

    changed: list[str]


class TournamentStarted(BaseEvent):
    audience = EVERYONE


class LevelStarted(BaseEvent):
    audience = EVERYONE

    number: int
    small_blind: int
    big_blind: int
    ante: int


class EntryClosed(BaseEvent):
    audience = EVERYONE


class PlayerMoved(BaseEvent):
    audience = EVERYONE

    player_id: str
    from_table_id: str
    table_id: str
    seat: int


class HandForHandChanged(BaseEvent):
    audience = EVERYONE

    hand_for_hand: bool


class PlayerEliminated(BaseEvent):
    audience = EVERYONE

    player_id: str
    name: str
    place: int
    prize: int


class TournamentPaused(BaseEvent):
    audience = EVERYONE


class TournamentResumed(BaseEvent):
    audience = EVERYONE


class TournamentFinished(BaseEvent):
    """It names the winner."""

    audience = EVERYONE

    player_id: str
    name: str
    prize: int


class TournamentCancelled(BaseEvent):
    audience = EVERYONE


class MessagePosted(BaseEvent):
    audience = EVERYONE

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
