"""Events, as polled and as streamed."""

from typing import get_args

from api.schemas import inputs
from api.schemas.hands import (
    Action,
    AwardedPot,
    Blinds,
    Placed,
    Post,
    Pot,
    Share,
    ShownHand,
    position,
)
from api.schemas.outputs import (
    Many,
    Object,
    Output,
    Reply,
    Union,
    boolean,
    cards,
    chips,
    choice,
    integer,
    moment,
    open_choice,
    string,
    tag,
    tag_of,
)
from api.schemas.pages import TableQuery
from api.schemas.players import Occupant
from api.schemas.tables import Table
from holdem.actions import Street
from holdem.events import ChangeReason, ClosedReason, LeftReason
from holdem.settings import MAX_EXACT

MAX_EVENTS = 1000
MAX_WAIT_SECONDS = 60


class EventsQuery(TableQuery):
    after = inputs.Whole("Return the events after this id.", 0, MAX_EXACT, load_default=0)
    wait = inputs.Number(
        "If there are none, wait this many seconds for one.", 0, MAX_WAIT_SECONDS, load_default=0
    )
    limit = inputs.Whole("The most events to return.", 1, MAX_EVENTS, load_default=200)


class StreamQuery(TableQuery):
    after = inputs.Whole(
        "Start after this id. By default the stream starts from now.", 0, MAX_EXACT
    )


class BaseEvent(Reply):
    id = integer("Counts from 1 at each table, with no gaps.")
    type = string()
    hand = integer("The number of the hand that the event is part of.", null=True)
    at = moment()


class PlayerJoinedEvent(Occupant, Placed, BaseEvent):
    type = tag("player_joined")
    stack = chips()
    sitting_out = boolean()


class PlayerLeftEvent(Placed, BaseEvent):
    type = tag("player_left")
    player_id = string()
    reason = open_choice(get_args(LeftReason))
    stack = chips()


class SeatChangedEvent(Placed, BaseEvent):
    type = tag("seat_changed")
    player_id = string()
    reason = open_choice(get_args(ChangeReason))
    stack = chips()
    sitting_out = boolean()


class HostChangedEvent(BaseEvent):
    type = tag("host_changed")
    host_id = string()


class TableClosedEvent(BaseEvent):
    type = tag("table_closed")
    reason = open_choice(get_args(ClosedReason))


class StartingSeat(Occupant, Placed):
    position = position()
    stack = chips("Before antes and blinds.")


class HandStartedEvent(Blinds, BaseEvent):
    type = tag("hand_started")
    ante = chips()
    button = integer()
    seats = Many(StartingSeat)


class ForcedBetPostedEvent(BaseEvent):
    type = tag("forced_bet_posted")
    post = Object(Post)


class HoleCardsDealtEvent(Placed, BaseEvent):
    type = tag("hole_cards_dealt")
    player_id = string()
    cards = cards("Null unless they are yours.", null=True)


class PlayerActedEvent(BaseEvent):
    type = tag("player_acted")
    action = Object(Action)
    timed_out = boolean("The player ran out of time, and this was done for them.")


class BoardDealtEvent(BaseEvent):
    type = tag("board_dealt")
    street = choice(get_args(Street))
    cards = cards("The new cards only.")
    pots = Many(Pot, "The pots gathered so far.")


class BetReturnedEvent(Share, BaseEvent):
    type = tag("bet_returned")


class HandShownEvent(ShownHand, BaseEvent):
    type = tag("hand_shown")


class PotAwardedEvent(AwardedPot, BaseEvent):
    type = tag("pot_awarded")


class FinalStack(Placed):
    stack = chips()


class HandCompletedEvent(BaseEvent):
    type = tag("hand_completed")
    seats = Many(FinalStack)


class Snapshot(Reply):
    type = tag("snapshot")
    table = Object(Table)


_EVENTS: list[type[Reply]] = [
    PlayerJoinedEvent,
    PlayerLeftEvent,
    SeatChangedEvent,
    HostChangedEvent,
    TableClosedEvent,
    HandStartedEvent,
    ForcedBetPostedEvent,
    HoleCardsDealtEvent,
    PlayerActedEvent,
    BoardDealtEvent,
    BetReturnedEvent,
    HandShownEvent,
    PotAwardedEvent,
    HandCompletedEvent,
]
_MESSAGES = [*_EVENTS, Snapshot]


class UnknownEvent(BaseEvent):
    type = Output(
        "A type added after this contract. Skip it: the table shows how things stand.",
        {"type": "string", "not": {"enum": [tag_of(known) for known in _MESSAGES]}},
    )


EVENT = Union("Event", "Something that happened at a table.", _EVENTS, UnknownEvent)
STREAM_MESSAGE = Union(
    "StreamMessage", "The `data` of one server-sent event.", _MESSAGES, UnknownEvent
)


class EventBatch(Reply):
    items = Many(EVENT)
    last_event_id = integer("The id of the last event returned, to send as the next `after`.")
    table = Object(Table, "How things stand now, which is past `items` if `limit` cut them short.")
