"""A tournament's events, as polled and as streamed."""

from api.schemas.events import BaseEvent, HostChangedEvent, of_a_new_type
from api.schemas.outputs import OneOf, Reply, boolean, chips, integer, many, nested, string, tag
from api.schemas.pages import PageReply
from api.schemas.players import Occupant
from api.schemas.tournament_settings import BlindLevel
from api.schemas.tournaments import Tournament


class PlayerEnteredEvent(Occupant, BaseEvent):
    """A player entered, or entered again."""

    type = tag("player_entered")
    entry = integer("1, or 2 for their first re-entry.")


class PlayerWithdrewEvent(BaseEvent):
    """Before the start, a player withdrew, was removed, or gave way to a person."""

    type = tag("player_withdrew")
    player_id = string()


class TournamentChangedEvent(BaseEvent):
    """Before the start, the host changed some settings."""

    type = tag("tournament_changed")
    changed = many(
        string(), "The names of those that changed. The tournament's `settings` have their values."
    )


class TournamentStartedEvent(BaseEvent):
    """The seats were drawn."""

    type = tag("tournament_started")


class LevelStartedEvent(BlindLevel, BaseEvent):
    """A level began. It applies from each table's next hand."""

    type = tag("level_started")
    number = integer()


class EntryClosedEvent(BaseEvent):
    """Nobody can enter any more, so places and prizes are final."""

    type = tag("entry_closed")


class PlayerMovedEvent(BaseEvent):
    """A player was moved to another table."""

    type = tag("player_moved")
    player_id = string()
    from_table_id = string()
    table_id = string()
    seat = integer()


class HandForHandChangedEvent(BaseEvent):
    """Hand-for-hand play began or ended."""

    type = tag("hand_for_hand_changed")
    hand_for_hand = boolean()


class PlayerEliminatedEvent(BaseEvent):
    """A player is out. While entry is open, their place and prize can still change."""

    type = tag("player_eliminated")
    player_id = string()
    name = string()
    place = integer()
    prize = chips()


class TournamentPausedEvent(BaseEvent):
    """A break began."""

    type = tag("tournament_paused")


class TournamentResumedEvent(BaseEvent):
    """The break ended."""

    type = tag("tournament_resumed")


class TournamentFinishedEvent(BaseEvent):
    """This player won. It is the last event."""

    type = tag("tournament_finished")
    player_id = string()
    name = string()
    prize = chips()


class TournamentCancelledEvent(BaseEvent):
    """It was called off, and pays nothing. This is the last event."""

    type = tag("tournament_cancelled")


class TournamentMessagePostedEvent(BaseEvent):
    """The host or an entrant said something to the whole tournament."""

    type = tag("message_posted")
    player_id = string()
    name = string()
    text = string("As it was sent. Show it as text, never as markup.")


class TournamentMessagePage(PageReply):
    """A page of a tournament's messages."""

    items = many(TournamentMessagePostedEvent)


class TournamentSnapshot(Reply):
    """How the tournament stands, sent when it changes and at most once a second."""

    type = tag("snapshot")
    tournament = nested(Tournament)


_EVENTS: list[type[Reply]] = [
    PlayerEnteredEvent,
    PlayerWithdrewEvent,
    HostChangedEvent,
    TournamentChangedEvent,
    TournamentStartedEvent,
    LevelStartedEvent,
    EntryClosedEvent,
    PlayerMovedEvent,
    HandForHandChangedEvent,
    PlayerEliminatedEvent,
    TournamentPausedEvent,
    TournamentResumedEvent,
    TournamentFinishedEvent,
    TournamentCancelledEvent,
    TournamentMessagePostedEvent,
]
_MESSAGES: list[type[Reply]] = [*_EVENTS, TournamentSnapshot]


class UnknownTournamentEvent(BaseEvent):
    """An event of a type added after this contract. Skip it."""

    type = of_a_new_type(_MESSAGES)


TOURNAMENT_EVENT = OneOf(
    "TournamentEvent", "Something that happened in a tournament.", _EVENTS, UnknownTournamentEvent
)
TOURNAMENT_STREAM_MESSAGE = OneOf(
    "TournamentStreamMessage",
    "The `data` of one server-sent event of a tournament.",
    _MESSAGES,
    UnknownTournamentEvent,
)


class TournamentEventBatch(Reply):
    """Events, oldest first, and the tournament that they happened in."""

    items = many(TOURNAMENT_EVENT)
    last_event_id = integer("The id of the last event returned, to send as the next `after`.")
    tournament = nested(Tournament, "How things stand now.")
