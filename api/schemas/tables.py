"""Tables, their settings and their seats."""

from typing import Any, ClassVar

from marshmallow import post_load

from api.schemas import inputs, terms
from api.schemas.hands import Blinds, Hand, Placed
from api.schemas.outputs import (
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
from holdem import Options
from holdem.hand.positions import MAX_SEATS
from holdem.table.settings import MAX_EXACT, RANGES


def _whole(option: str, description: str) -> inputs.Whole:
    return inputs.Whole(description, *RANGES[option])


class TableRequest(inputs.Request):
    """A table's settings, all optional. Null is the same as leaving one out."""

    MISTAKES: ClassVar = {
        "settings": "Send the settings themselves, at the top of the body.",
        "seats": "The number of seats is `size`.",
    }

    name = inputs.Name("Made up by default.")
    size = _whole("size", "The number of seats; 6 by default.")
    bots = _whole("bots", "Computer players, in the highest seats; `size` - 1 by default.")
    bot_styles = inputs.ListOf(
        "Their styles in seat order, drawn by default. Alone, it sets their number too.",
        inputs.Choice("", terms.STYLE_INPUT),
        0,
        MAX_SEATS - 1,
    )
    structure = inputs.Choice(
        "`no_limit` by default. `mixed` alternates no-limit and fixed-limit.",
        terms.TABLE_STRUCTURE_INPUT,
    )
    small_blind = _whole("small_blind", "Half the big blind by default, or 5 if neither is given.")
    big_blind = _whole("big_blind", "Twice the small blind by default.")
    ante = _whole("ante", "0 by default.")
    starting_stack = _whole("starting_stack", "100 big blinds by default.")
    mixed_hands = _whole("mixed_hands", "Mixed only: the hands in a round; one orbit by default.")
    limit_small_blind = _whole("limit_small_blind", "Mixed only: `small_blind` doubled by default.")
    limit_big_blind = _whole("limit_big_blind", "Mixed only: `big_blind` doubled by default.")
    visibility = inputs.Choice(
        "`private` by default: joining takes the table's `invite`.", terms.VISIBILITY
    )
    rebuys = inputs.Flag("Whether players may top up to the starting stack; false by default.")
    turn_seconds = _whole("turn_seconds", "The time to act. By default there is no clock.")
    auto_deal_seconds = _whole(
        "auto_deal_seconds", "The pause before a hand deals itself. By default someone has to ask."
    )
    sandbox = inputs.Flag("Allows a `seed` and scripted deals; false by default.")
    seed = _whole("seed", "Sandbox only: fixes the decks, names, styles and computer players.")

    @post_load
    def _options(self, data: dict[str, Any], **kwargs: Any) -> Options:
        return Options(**data)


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


class TableSettings(Reply):
    """How a table was set up, with every default filled in."""

    name = string()
    size = integer()
    bots = integer("When the table opened.")
    bot_styles = Many(term(terms.STYLE), "When the table opened. `seats` has today's.")
    structure = term(terms.TABLE_STRUCTURE)
    small_blind = chips()
    big_blind = chips()
    ante = chips()
    starting_stack = chips()
    mixed_hands = integer("Null for one orbit, or if the table is not mixed.", null=True)
    limit_small_blind = chips("Null unless the table is mixed.", null=True)
    limit_big_blind = chips("Null unless the table is mixed.", null=True)
    visibility = term(terms.VISIBILITY)
    rebuys = boolean()
    turn_seconds = integer("The time to act; null with no clock.", null=True)
    auto_deal_seconds = integer("The pause between hands; null if someone has to deal.", null=True)
    sandbox = boolean()
    seed = Output("Only the host sees it.", {"type": "integer", "format": "int64"}, null=True)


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
    deals_at = moment("When it will be dealt by itself.", null=True)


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

    items = Many(TableSummary)


class PlayerStats(Occupant):
    """How one player has played at a table."""

    seat = integer("Null for a player who has left.", null=True)
    hands = integer("The complete hands that they were dealt into.")
    vpip = fraction("The share with a call or raise before the flop; null with no hands.", True)
    pfr = fraction("The share with a raise before the flop; null with no hands.", True)
    aggression_factor = number(
        "Bets and raises over calls, after the flop; null with no such call.", null=True
    )
    net = Output("Chips won less chips lost.", {"type": "integer", "format": "int64"})


class StatsPage(PageReply):
    """A page of players' statistics."""

    items = Many(PlayerStats)
