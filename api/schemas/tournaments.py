"""Tournaments, their standings, and what stacks are worth."""

from api.schemas import inputs, terms
from api.schemas.inputs import MAX_BYTES_WITH_LISTS, Query, Request
from api.schemas.outputs import (
    Reply,
    boolean,
    chips,
    integer,
    many,
    nested,
    number,
    string,
    term,
    timestamp,
)
from api.schemas.pages import PageQuery, PeriodQuery, invite, page_of
from api.schemas.players import Occupant, display_name
from api.schemas.tournament_settings import BlindLevel, TournamentSettings
from holdem.table.settings import MAX_EXACT
from holdem.tournament.settings import MAX_ENTRANTS
from holdem.tournament.view import LEADERS


class MyTournamentsQuery(PageQuery, PeriodQuery):
    status = inputs.Choice("Only tournaments with this status.", terms.TOURNAMENT_STATUS)


class EntryRequest(Request):
    """An entry, or a re-entry."""

    invite = invite()


class WithdrawQuery(Query):
    ban = inputs.Boolean(
        "Host only: they can't enter or sit in again, or see a private tournament. Their chips are "
        "blinded away, and the invite is replaced."
    )


class IcmRequest(Request):
    """Stacks, and the prizes that they are playing for."""

    MAX_BYTES = MAX_BYTES_WITH_LISTS

    stacks = inputs.ListOf(
        "In chips.", inputs.Integer("", 0, MAX_EXACT), 2, MAX_ENTRANTS, required=True
    )
    payouts = inputs.ListOf(
        "From first place down, in any unit.",
        inputs.Number("", 0, MAX_EXACT),
        1,
        MAX_ENTRANTS,
        required=True,
    )


class PrizeEquities(Reply):
    """What each stack is worth, by the Independent Chip Model of Malmuth and Harville."""

    equities = many(number(), "In the order of the stacks, and in the payouts' unit.")
    exact = boolean("False if they were sampled, which a final table never is.")
    standard_error = number("The largest standard error of the equities; 0 when they are exact.")


class CurrentLevel(BlindLevel):
    """A level, and how long it has left."""

    number = integer("Counts from 1.")
    ends_at = timestamp("Null unless this is a timed level that is running now.", null=True)
    hands_left = integer("Null unless this level is current and counted in hands.", null=True)


class Standing(Occupant):
    """One player's part in a tournament."""

    display_name = display_name()
    stack = chips("As of their last completed hand.")
    table_id = string("Null before the start, and once they have finished.", null=True)
    seat = integer("Null whenever `table_id` is.", null=True)
    entries = integer("1, and one more for each re-entry.")
    place = integer("Null while they play. It can change until entry has closed.", null=True)
    prize = chips("Null whenever `place` is, and 0 for a place that is not paid.", null=True)


class OwnEntry(Standing):
    """Your own part in a tournament."""

    can_reenter = boolean("Whether a re-entry would be accepted now.")
    stream_url = string("For an EventSource on this tournament, as a table's `you.stream_url` is.")


class Tournament(Reply):
    """A tournament as you may see it. Its hands are played at its tables."""

    id = string()
    status = term(terms.TOURNAMENT_STATUS)
    counted = boolean("Whether it goes into its club's standings. The start fixes this.")
    created_at = timestamp()
    ended_at = timestamp("When it finished or was cancelled. Null until then.", null=True)
    paused = boolean()
    anyone_resumes_at = timestamp("If paused, when any entrant may resume.", null=True)
    settings = nested(TournamentSettings)
    host_id = string()
    invite = string("Lets others enter, or watch any table. For its host and entrants.", null=True)
    last_event_id = integer("The latest event that this view reflects.")
    entry_open = boolean()
    entrants = integer("The players who have entered.")
    entries = integer("The entries, counting each re-entry.")
    remaining = integer("The players who have chips.")
    prize_pool = chips()
    prizes = many(chips(), "From first place down.")
    hand_for_hand = boolean("Each table deals one hand, and then waits for the rest.")
    table_ids = many(string(), "The tables in play, or the final table once it is over.")
    broken_table_ids = many(string(), "The tables that have been broken up. They can be read.")
    level = nested(CurrentLevel)
    next_level = nested(CurrentLevel)
    leaders = many(Standing, f"The first {LEADERS} of the standings.")
    you = nested(OwnEntry, "Null unless you have entered.", null=True)


TournamentPage = page_of(Tournament, "tournaments")
StandingsPage = page_of(Standing, "standings", "StandingsPage")
