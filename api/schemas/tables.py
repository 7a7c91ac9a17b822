"""Tables and their seats."""

from api.schemas import inputs, terms
from api.schemas.hands import Blinds, Hand, Placed
from api.schemas.outputs import (
    Items,
    Many,
    Object,
    Output,
    Reply,
    boolean,
    chips,
    fraction,
    integer,
    moment,
    number,
    string,
    term,
)
from api.schemas.pages import PageReply, TableQuery, invite
from api.schemas.players import Occupant
from api.schemas.settings import TableSettings
from holdem.hand.positions import MAX_SEATS
from holdem.table.dealer import UNATTENDED_HANDS
from holdem.table.settings import MAX_EXACT


class SeatRequest(inputs.Request):
    """Where to sit."""

    seat = inputs.Whole("The lowest free seat by default.", 0, MAX_SEATS - 1)
    invite = invite()


class SeatChangeRequest(inputs.Request):
    """A change to your seat."""

    sitting_out = inputs.Flag("Keep the seat and chips, but be dealt no hands.", required=True)


class HistoryQuery(TableQuery):
    format = inputs.Choice("The file's format.", terms.HISTORY_FORMAT, load_default="phh")
    first = inputs.Whole("The first hand's number.", 1, MAX_EXACT, data_key="from")
    last = inputs.Whole("The last hand's number.", 1, MAX_EXACT, data_key="to")


class Seat(Occupant, Placed):
    """A player at a table."""

    stack = chips("The chips behind, during a hand too.")
    sitting_out = boolean()
    leaving = boolean("The seat will be free once this hand is over.")
    rebuy_pending = boolean("The stack will be topped up once this hand is over.")


class OwnSeat(Reply):
    """Your own place at a table."""

    seat = integer()
    can_deal = boolean("Whether a deal would be accepted now.")
    can_rebuy = boolean("Whether a rebuy would be accepted now.")
    stream_url = string(
        "For an EventSource, relative to the API's origin. Its key only reads this table's "
        "stream as you, and dies with your token. Keep it to yourself: the stream shows your "
        "cards and the `invite`."
    )


class NextHand(Blinds):
    """What the next deal will be."""

    number = integer()
    deals_at = moment(
        f"When it will be dealt by itself. After {UNATTENDED_HANDS} such hands with no change "
        "from any person, someone has to deal.",
        null=True,
    )


class TableSummary(Reply):
    """A table without its hand, as lists show it."""

    id = string()
    status = term(terms.TABLE_STATUS)
    closed_reason = term(terms.CLOSED_REASON, "Null while the table is open.", null=True)
    stakes = string("In words, such as `5/10 No-Limit`.")
    settings = Object(TableSettings)
    host_id = string()
    invite = string("Lets others watch or join. Null unless you are seated.", null=True)
    last_event_id = integer("The latest event that this view reflects. Follow on `after` it.")
    seats = Many(
        Seat,
        "The occupied seats, in order. Look one up by `seat`, not by index, and match it to a "
        "hand's by `player_id`, since a seat may have changed hands.",
    )
    you = Object(OwnSeat, "Null unless you are seated.", null=True)
    next_hand = Object(NextHand, "Null once the table is closed.", null=True)


class Table(TableSummary):
    """Everything needed to draw the screen, as you may see it."""

    hand = Object(Hand, "The latest hand, complete or not.", null=True)


class TablePage(PageReply):
    """A page of tables."""

    items = Items(TableSummary)


class PlayerStats(Occupant):
    """How one player has played at a table."""

    seat = integer("Null for a player who has left.", null=True)
    hands = integer("The complete hands that they were dealt into.")
    vpip = fraction(
        "Of the hands with a decision before the flop, the share with a call or raise; "
        "null with none.",
        null=True,
    )
    pfr = fraction("Of those, the share with a raise; null with none.", null=True)
    aggression_factor = number(
        "Bets and raises over calls, after the flop; null with no such call.", null=True
    )
    net = Output("Chips won less chips lost.", {"type": "integer", "format": "int64"})


class StatsPage(PageReply):
    """A page of players' statistics."""

    items = Items(PlayerStats)
