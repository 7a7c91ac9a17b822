"""A tournament's events, as polled and as streamed."""

from api.schemas.events import BaseEvent, HostChangedEvent, of_a_new_type
from api.schemas.outputs import OneOf, Reply, boolean, chips, integer, many, nested, string, tag
from api.schemas.pages import page_of
from api.schemas.players import Occupant
from api.schemas.tournament_settings import BlindLevel
from api.schemas.tournaments import Tournament


class TournamentEvent(BaseEvent):
    """Its subclasses are the variants of `TOURNAMENT_EVENT`."""


class PlayerEnteredEvent(Occupant, TournamentEvent):
    """A player entered, or entered again."""

    type = tag("player_entered")
    entry = integer("1, or 2 for their first re-entry.")


class PlayerWithdrewEvent(TournamentEvent):
    """Before the start, a player withdrew, was removed, or gave way to a person."""

    type = tag("player_withdrew")
    player_id = string()


class TournamentChangedEvent(TournamentEvent):
    """Before the start, the host changed some settings."""

    type = tag("tournament_changed")
    changed = many(
        string(), "The names of those that changed. The tournament's `settings` have their values."
    )


class TournamentStartedEvent(TournamentEvent):
    """The seats were drawn."""

    type = tag("tournament_started")


class LevelStartedEvent(BlindLevel, TournamentEvent):
    """A level began. It applies from each table's next hand."""

    type = tag("level_started")
    number = integer()


class EntryClosedEvent(TournamentEvent):
    """Nobody can enter any more, so places and prizes are final."""

    type = tag("entry_closed")


class PlayerMovedEvent(TournamentEvent):
    """A player was moved to another table."""

    type = tag("player_moved")
    player_id = string()
    from_table_id = string()
    table_id = string()
    seat = integer()


class HandForHandChangedEvent(TournamentEvent):
    """Hand-for-hand play began or ended."""

    type = tag("hand_for_hand_changed")
    hand_for_hand = boolean()


class PlayerEliminatedEvent(TournamentEvent):
    """A player is out. While entry is open, their place and prize can still change."""

    type = tag("player_eliminated")
    player_id = string()
    name = string()
    place = integer()
    prize = chips()


class TournamentPausedEvent(TournamentEvent):
    """A break began."""

    type = tag("tournament_paused")


class TournamentResumedEvent(TournamentEvent):
    """The break ended."""

    type = tag("tournament_resumed")


class TournamentFinishedEvent(TournamentEvent):
    """This player won. It is the last event."""

    type = tag("tournament_finished")
    player_id = string()
    name = string()
    prize = chips()


class TournamentCancelledEvent(TournamentEvent):
    """It was called off, and pays nothing. This is the last event."""

    type = tag("tournament_cancelled")


class TournamentMessagePostedEvent(TournamentEvent):
    """The host or an entrant said something to the whole tournament."""

    type = tag("message_posted")
    player_id = string()
    name = string()
    text = string("As it was sent. Show it as text, never as markup.")


class TournamentSnapshot(Reply):
    """How the tournament stands, sent when it changes and at most once a second."""

    type = tag("snapshot")
    tournament = nested(Tournament)


_EVENTS: list[type[Reply]] = [HostChangedEvent, *TournamentEvent.__subclasses__()]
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


TournamentMessagePage = page_of(
    TournamentMessagePostedEvent, "a tournament's messages", "TournamentMessagePage"
)
