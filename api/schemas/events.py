"""Events, as polled and as streamed."""

from typing import Any

from api.schemas import inputs, terms
from api.schemas.hands import Action, AwardedPot, Blinds, ForcedBet, HasSeat, Payout, Pot, ShownHand
from api.schemas.outputs import (
    Field,
    OneOf,
    Reply,
    boolean,
    cards,
    chips,
    integer,
    many,
    nested,
    string,
    tag,
    tag_of,
    term,
    timestamp,
)
from api.schemas.pages import InviteQuery, page_of
from api.schemas.players import Occupant
from api.schemas.settings import TableSettings
from api.schemas.tables import Table
from holdem.table.settings import MAX_EXACT

MAX_EVENTS = 1000
MAX_WAIT_SECONDS = 60


class EventsQuery(InviteQuery):
    after = inputs.Integer("Return the events after this id.", 0, MAX_EXACT, load_default=0)
    wait = inputs.Number(
        "If there are none, wait this many seconds for one. Set your client's timeout above it.",
        0,
        MAX_WAIT_SECONDS,
        load_default=0,
    )
    limit = inputs.Integer("The most events to return.", 1, MAX_EVENTS, load_default=200)


class TableEventsQuery(EventsQuery):
    hand = inputs.Integer(
        "Only the events of this hand: all of them unless you give a `limit`, and with no wait.",
        1,
        MAX_EXACT,
    )


class UntilQuery(inputs.Query):
    until = inputs.Choice(
        "End the stream once it has caught up, for a tool that shows a reply only at its end.",
        terms.closed_enum("StreamEnd", ["caught_up"], "When a stream should end."),
    )


class StreamQuery(UntilQuery, InviteQuery):
    after = inputs.Integer(
        "Start after this id. By default the stream starts from now.", 0, MAX_EXACT
    )
    last_event_id = inputs.Integer(
        "For a client that can't send `Last-Event-ID`.", 0, MAX_EXACT, data_key="lastEventId"
    )


class StreamHeaders(inputs.Query):
    last_event_id = inputs.Text(
        "Resume after this id, as an EventSource does. It wins over `after`.",
        "[0-9]{0,16}",
        "the id of the last event that you got",
        data_key="Last-Event-ID",
    )


class BaseEvent(Reply):
    id = integer("Counts from 1 at each table or tournament, with no gaps.")
    type = string()
    hand = integer("The hand that the event is part of, if any.", null=True)
    at = timestamp()


class TableEvent(BaseEvent):
    """Its subclasses are the variants of `EVENT`."""


class SeatChips(HasSeat):
    """A seat's chips."""

    stack = chips()
    bet = chips("Its total in this betting round, until that is gathered into the pot.")


class ChipsAfter(Reply):
    """Where the chips stand once an event has happened."""

    pot = chips("All that has been put in and not yet paid out, the bets included.")
    seats = many(SeatChips, "Those that changed. A hand's first forced bet lists them all.")


class MovesChips(Reply):
    after = nested(ChipsAfter)


class PlayerJoinedEvent(Occupant, HasSeat, TableEvent):
    """A player sat down."""

    type = tag("player_joined")
    stack = chips()
    sitting_out = boolean()


class PlayerLeftEvent(HasSeat, TableEvent):
    """A seat became free."""

    type = tag("player_left")
    player_id = string()
    reason = term(terms.LEFT_REASON)
    stack = chips()
    table_id = string("With the reason `moved`, the table that they now sit at.", null=True)


class SeatChangedEvent(HasSeat, TableEvent):
    """A seat changed outside the betting: a rebuy, sitting out or in, or a new name."""

    type = tag("seat_changed")
    player_id = string()
    reason = term(terms.CHANGE_REASON)
    stack = chips()
    sitting_out = boolean()


class HostChangedEvent(TableEvent):
    """There is a new host."""

    type = tag("host_changed")
    host_id = string()


class TableClosedEvent(TableEvent):
    """The table closed. This is its last event."""

    type = tag("table_closed")
    reason = term(terms.CLOSED_REASON)


class StartingSeat(Occupant, HasSeat):
    """A player as a hand begins."""

    position = term(terms.POSITION)
    stack = chips("Before antes and blinds.")


class HandStartedEvent(Blinds, TableEvent):
    """A hand began."""

    type = tag("hand_started")
    ante = chips()
    ante_by = term(terms.ANTE_BY)
    level = integer("In a tournament, the number of its level.", null=True)
    button = integer()
    seats = many(StartingSeat)


class ForcedBetPostedEvent(MovesChips, TableEvent):
    """An ante, a blind or a straddle went in."""

    type = tag("forced_bet_posted")
    post = nested(ForcedBet)


class HoleCardsDealtEvent(HasSeat, TableEvent):
    """A player got their two cards."""

    type = tag("hole_cards_dealt")
    player_id = string()
    cards = cards("Null unless they are yours.", null=True)


class PlayerActedEvent(MovesChips, TableEvent):
    """A player took their turn."""

    type = tag("player_acted")
    action = nested(Action)
    timed_out = boolean("The player ran out of time, and this was done for them.")


class BoardDealtEvent(MovesChips, TableEvent):
    """The flop, turn or river was dealt."""

    type = tag("board_dealt")
    street = term(terms.STREET)
    cards = cards("The new cards only.")
    pots = many(Pot, "The pots gathered so far.")


class BetReturnedEvent(Payout, MovesChips, TableEvent):
    """An uncalled bet was returned."""

    type = tag("bet_returned")


class HandShownEvent(ShownHand, TableEvent):
    """A player turned their cards face up."""

    type = tag("hand_shown")


class PotAwardedEvent(AwardedPot, MovesChips, TableEvent):
    """A pot was won."""

    type = tag("pot_awarded")


class FinalStack(HasSeat):
    """A player's chips as a hand ends."""

    stack = chips()


class HandCompletedEvent(MovesChips, TableEvent):
    """A hand ended."""

    type = tag("hand_completed")
    seats = many(FinalStack)


class TurnStartedEvent(HasSeat, TableEvent):
    """It became a person's turn."""

    type = tag("turn_started")
    deadline = timestamp("Null while no clock runs. A pause or an outage extends it.", null=True)
    bank_starts_at = timestamp("When their time bank starts to run, if they have one.", null=True)


class CardsTabledEvent(HasSeat, TableEvent):
    """A player's cards were turned face up, because all-ins ended the betting early."""

    type = tag("cards_tabled")
    cards = cards()


class SecondBoardDealtEvent(TableEvent):
    """A street was dealt again, for a hand that is run twice."""

    type = tag("second_board_dealt")
    street = term(terms.STREET)
    cards = cards("The new cards only.")


class HandMuckedEvent(HasSeat, TableEvent):
    """A beaten hand was not shown."""

    type = tag("hand_mucked")


class CardsShownEvent(HasSeat, TableEvent):
    """A player showed cards from a finished hand. The next hand may have begun."""

    type = tag("cards_shown")
    player_id = string()
    cards = cards()


class SettingsChangedEvent(TableEvent):
    """The host or a new level changed settings. A hand in progress keeps the old ones."""

    type = tag("settings_changed")
    settings = nested(TableSettings, "As they are now, without the `seed`.")
    changed = many(string(), "The names of the settings that changed.")


class TablePausedEvent(TableEvent):
    """The table was paused."""

    type = tag("table_paused")


class TableResumedEvent(TableEvent):
    """The pause ended."""

    type = tag("table_resumed")


class TableClosingEvent(TableEvent):
    """The table will close when this hand ends."""

    type = tag("table_closing")


class MessagePostedEvent(HasSeat, TableEvent):
    """A player said something."""

    type = tag("message_posted")
    player_id = string()
    name = string()
    text = string("As it was sent. Show it as text, never as markup.")


class TableHeldEvent(TableEvent):
    """The table has to wait for its tournament before it deals again."""

    type = tag("table_held")


class TableReleasedEvent(TableEvent):
    """The tournament lets the table deal again."""

    type = tag("table_released")


class TableSnapshot(Reply):
    """The table's current state, sent after each run of events."""

    type = tag("snapshot")
    table = nested(Table)


_EVENTS: list[type[Reply]] = [*TableEvent.__subclasses__()]
_MESSAGES: list[type[Reply]] = [*_EVENTS, TableSnapshot]


def of_a_new_type(known: list[type[Reply]]) -> Field:
    others: dict[str, Any] = {"not": {"enum": [tag_of(each) for each in known]}}
    return string("None of the types known today.", **others)


class UnknownEvent(BaseEvent):
    """An event of a type added after this contract. Skip it: the table has the current state."""

    type = of_a_new_type(_MESSAGES)


EVENT = OneOf("Event", "Something that happened at a table.", _EVENTS, UnknownEvent)
STREAM_MESSAGE = OneOf(
    "StreamMessage", "The `data` of one server-sent event.", _MESSAGES, UnknownEvent
)


class EventBatch(Reply):
    """Events, oldest first, and the table that they happened at."""

    items = many(EVENT)
    last_event_id = integer("The id of the last event returned, to send as the next `after`.")
    table = nested(Table, "Its current state, which is ahead of `items` if `limit` cut them.")


MessagePage = page_of(MessagePostedEvent, "a table's messages", "MessagePage")
