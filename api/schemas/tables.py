"""Tables and their seats."""

from typing import Any

from marshmallow import ValidationError, post_load

from api.schemas import inputs, terms
from api.schemas.hands import Blinds, Hand, HasSeat
from api.schemas.inputs import Query, Request
from api.schemas.outputs import (
    Reply,
    balance,
    boolean,
    chips,
    integer,
    many,
    nested,
    string,
    term,
    timestamp,
)
from api.schemas.pages import InviteQuery, PageQuery, PeriodQuery, invite, page_of
from api.schemas.players import Occupant, display_name
from api.schemas.settings import TableSettings
from api.schemas.statistics import Basics, Tracked
from holdem.hand.positions import MAX_SEATS
from holdem.table.settings import MAX_EXACT, MAX_STACK
from holdem.table.state import UNATTENDED_HANDS


class LobbyQuery(PageQuery):
    structure = inputs.Choice("Only tables with this structure.", terms.TABLE_STRUCTURE)
    min_big_blind = inputs.Integer("Only those with at least this big blind.", 0, MAX_EXACT)
    max_big_blind = inputs.Integer("Only those with at most this big blind.", 0, MAX_EXACT)
    joinable = inputs.Boolean("True for tables with `open_seats`, and false for full ones.")


class MyTablesQuery(PageQuery, PeriodQuery):
    status = inputs.Choice("Only tables with this status.", terms.TABLE_STATUS)
    your_turn = inputs.Boolean("True for those where it is your turn, and false for the others.")


class CloseRequest(Request):
    """When to close."""

    after_hand = inputs.Boolean("If a hand is in progress, close when it ends.", load_default=False)


class SeatRequest(Request):
    """Who is to sit where, and with how many chips."""

    seat = inputs.Integer("The lowest free seat by default.", 0, MAX_SEATS - 1)
    invite = invite()
    buy_in = inputs.Integer(
        "From `min_buy_in` to `max_buy_in`; the starting stack by default. If you have sat here "
        "before, you get the stack that you left with, or more only where `rebuys` is on.",
        1,
        MAX_STACK,
    )
    bot = inputs.Choice("Host only: seat a computer player of this style.", terms.STYLE)


class SeatChangeRequest(Request):
    """One or more changes to a seat. Other players can see only `seat` and `sitting_out`."""

    NEEDS_A_FIELD = True

    seat = inputs.Integer(
        "Move to this free seat, between hands. If that puts off a blind, your seat `owes` it.",
        0,
        MAX_SEATS - 1,
    )
    sitting_out = inputs.Boolean("Keep the seat and chips, but be dealt no hands.")
    straddle = inputs.Boolean("Straddle whenever you can, where `straddles` is on.")
    muck = inputs.Boolean("Keep a beaten hand hidden, where `mucking` is on.")
    run_it_twice = inputs.Boolean("Agree to two boards, where `run_it_twice` is on.")
    wait_for_big_blind = inputs.Boolean("Be dealt in only once the big blind comes to you.")

    @post_load
    def _require_one(self, data: dict[str, Any], **kwargs: Any) -> dict[str, Any]:
        if not data:
            choices = "seat, straddle, muck, run_it_twice or wait_for_big_blind"
            raise ValidationError(f"Send this, or one of {choices}.", "sitting_out")
        return data


class LeaveQuery(Query):
    ban = inputs.Boolean(
        "Host only: also ban the player. They can't sit here again, or see a private table "
        "once their seat is free. The invite is replaced.",
        load_default=False,
    )


class RebuyRequest(Request):
    """How many chips to add."""

    amount = inputs.Integer(
        "At most `you.max_rebuy`. By default, enough to reach the starting stack.", 1, MAX_STACK
    )


class AdjustmentRequest(Request):
    """A correction to what a player bought."""

    amount = inputs.Integer(
        "Chips to add or, below 0, to take away: no more than the player has, or has bought.",
        -MAX_STACK,
        MAX_STACK,
        required=True,
    )


class MessageRequest(Request):
    """Something to say."""

    text = inputs.Message("Plain text, which is returned as sent.", required=True)


class FormatQuery(InviteQuery):
    format = inputs.Choice("The file's format.", terms.HISTORY_FORMAT, load_default="phh")


class HistoryQuery(FormatQuery):
    first = inputs.Integer("The first hand's number.", 1, MAX_EXACT, data_key="from")
    last = inputs.Integer("The last hand's number.", 1, MAX_EXACT, data_key="to")


class Seat(Occupant, HasSeat):
    """A player at a table."""

    display_name = display_name()
    stack = chips("Their chips, without those bet in the current hand.")
    sitting_out = boolean()
    leaving = boolean(
        "The seat is free after this hand. In a tournament: removed, but still asked."
    )
    rebuy_pending = boolean("The stack will be topped up once this hand is over.")
    owes = chips("The missed blinds that they will post in their next hand.")
    time_bank = integer("The seconds in their time bank, as of this turn's start.", null=True)


class OwnSeat(Reply):
    """Your own place at a table."""

    seat = integer()
    your_turn = boolean("Whether the hand is waiting for you to act.")
    can_deal = boolean("Whether a deal would be accepted now.")
    can_rebuy = boolean("Whether a rebuy with no `amount` would be accepted now.")
    max_rebuy = chips("The largest `amount` of a rebuy, which brings the stack to `max_buy_in`.")
    straddle = boolean("Whether you straddle when you can. False at first.")
    muck = boolean("Whether you keep a beaten hand hidden. True at first.")
    run_it_twice = boolean("Whether you agree to two boards. True at first.")
    wait_for_big_blind = boolean("Whether you wait for the big blind to be dealt in.")
    stream_url = string(
        "For an EventSource, relative to the API's origin. Its key only reads this table's "
        "stream, and works as long as your token does. Keep it secret: the stream shows your "
        "cards and the `invite`."
    )


class NextHand(Blinds):
    """What the next deal will be."""

    ante = chips()
    number = integer()
    deals_at = timestamp(
        f"When it will be dealt automatically. That stops after {UNATTENDED_HANDS} hands in which "
        "no person did anything, until someone deals.",
        null=True,
    )


class TableSummary(Reply):
    """A table without its hand, as lists show it."""

    id = string()
    tournament_id = string("Null for a cash table.", null=True)
    counted = boolean(
        "Whether it goes into its club's standings when it closes. The first deal fixes this. At a "
        "tournament's table it is false: see the tournament's."
    )
    status = term(terms.TABLE_STATUS)
    closed_reason = term(terms.CLOSED_REASON, "Null while the table is open.", null=True)
    created_at = timestamp()
    ended_at = timestamp("When it closed. Null while it is open.", null=True)
    closing = boolean("It will close when this hand ends.")
    paused = boolean("Clocks are stopped, and no hand is dealt.")
    waiting = boolean("In a tournament: it waits for players, or for other tables' hands.")
    anyone_resumes_at = timestamp("If paused, when any seated player may resume.", null=True)
    stakes = string("In words, such as `5/10 No-Limit`.")
    settings = nested(TableSettings)
    host_id = string()
    invite = string("Lets others watch or join. Null unless you are seated.", null=True)
    last_event_id = integer("The last event that this view reflects. Send it as `after`.")
    seats = many(
        Seat,
        "The occupied seats, in order. Look one up by `seat`, not by index, and match it to a "
        "hand's by `player_id`, since a seat may have a new player.",
    )
    open_seats = integer("The free seats, and those that computer players would give up.")
    you = nested(OwnSeat, "Null unless you are seated.", null=True)
    next_hand = nested(NextHand, "Null once the table is closed.", null=True)


class Table(TableSummary):
    """Everything needed to draw the screen, as you may see it."""

    hand = nested(Hand, "The latest hand, complete or not.", null=True)


class PlayerStats(Tracked, Basics, Occupant):
    """How one player has played at a table."""

    seat = integer("Null for a player who has left.", null=True)
    hands_counted = integer(
        "The hands behind `bb_per_100` and the other figures of a tracker. It is less than `hands` "
        "while some have yet to be counted, as after an upgrade."
    )


class LedgerEntry(Reply):
    """One player's buy-ins, and their profit or loss."""

    player_id = string()
    name = string()
    display_name = display_name()
    seat = integer("Null for a player who has left.", null=True)
    bought_in = balance("Buy-ins, rebuys, adjustments, and any change that a script made.")
    adjusted = balance("The part of `bought_in` that the host's adjustments come to.")
    stack = chips("Their chips before the current hand, or when they left.")
    net = balance("`stack` less `bought_in`. All players' nets add up to 0.")


TablePage = page_of(TableSummary, "tables", "TablePage")
StatsPage = page_of(PlayerStats, "players' statistics", "StatsPage")
LedgerPage = page_of(LedgerEntry, "a table's ledger", "LedgerPage")
