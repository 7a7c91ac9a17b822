"""Clubs, their members and games, and their seasons and standings."""

from typing import get_args

from api.schemas import terms
from api.schemas.inputs import Boolean, Choice, DateOrDateTime, Id, Ignored, Name, Query, Request
from api.schemas.outputs import (
    Reply,
    balance,
    chips,
    integer,
    nested,
    number,
    string,
    term,
    timestamp,
)
from api.schemas.pages import PageQuery, PeriodQuery, page_of
from api.schemas.tables import TableSummary
from api.schemas.tournaments import Tournament
from api.store.clubs import GameType, Role, Stage

_ROLE = terms.open_enum("Role", get_args(Role), "What a member may do in a club.")
_KIND = terms.open_enum("GameType", get_args(GameType), "Which field has the game.")
_STAGE = terms.closed_enum(
    "GameStage", get_args(Stage), "A tournament is `coming` until it starts. A table never is."
)
_STARTS, _ENDS = "A game is in the season if it ends at this time or later.", "And before this."


class ClubRequest(Request):
    """What a club is called."""

    name = Name("In any language. It need not be unique.", required=True)


class ClubChangeRequest(ClubRequest):
    """A club's new name."""

    id = invite = created_at = owner_id = members = role = Ignored("a club")


class JoinRequest(Request):
    """How to join a club."""

    invite = Id("From any member.", "the club's `invite`", required=True)


class RoleRequest(Request):
    """A member's new role."""

    role = Choice("A new `owner` makes you an admin.", _ROLE, required=True)
    player_id = name = joined_at = Ignored("a member")


class RemovalQuery(Query):
    ban = Boolean(
        "They can't join or be a guest until the ban is lifted. The invite is replaced. This works "
        "for a past member too.",
        load_default=False,
    )


class GamesQuery(PageQuery, PeriodQuery):
    status = Choice("Only games at this stage.", _STAGE)


class SeasonRequest(Request):
    """A named span of time."""

    name = Name("Such as `Spring`.", required=True)
    starts_at = DateOrDateTime(_STARTS, required=True)
    ends_at = DateOrDateTime(_ENDS, required=True)


class SeasonChangeRequest(Request):
    """What to change. The rest stays as it is."""

    name = Name("Such as `Spring`.")
    starts_at = DateOrDateTime(_STARTS)
    ends_at = DateOrDateTime(_ENDS)
    id = club_id = Ignored("a season")


class ClubStandingsQuery(PageQuery):
    season = Id("A season's `id`. All time by default.", "a season's `id`")


class Club(Reply):
    """People who share a list of games and a leaderboard."""

    id = string("Send it as a new table's or tournament's `club_id`.")
    name = string()
    invite = string("Lets others join.")
    created_at = timestamp()
    owner_id = string()
    members = integer("How many there are.")
    role = term(_ROLE, "Your own.")


class Member(Reply):
    """A player in a club."""

    player_id = string()
    name = string()
    role = term(_ROLE)
    joined_at = timestamp()


class ClubGame(Reply):
    """A cash table or a tournament."""

    type = term(_KIND)
    table = nested(TableSummary, null=True)
    tournament = nested(Tournament, null=True)


class Season(Reply):
    """A named span of time, with standings of its own."""

    id = string()
    club_id = string()
    name = string()
    starts_at = timestamp(_STARTS)
    ends_at = timestamp(_ENDS)


class _Score(Reply):
    hands = integer("At cash tables.")
    net = balance("The chips won at cash tables.")
    big_blinds = number("`net`, with each hand in its own big blinds.")
    prizes = chips("From tournaments, with no buy-in taken off.")
    points = integer(
        "For each tournament, 100 times the square root of entrants over place, rounded."
    )


class ClubStanding(_Score):
    """What one member has made of the games that counted."""

    player_id = string()
    name = string()
    display_name = string("The `name`, with a number if an earlier member has it: `Finn (2)`.")
    role = term(_ROLE, "Null for a past member.", null=True)
    games = integer("Cash tables where they were dealt in, and tournaments.")
    tournaments = integer()
    wins = integer("The tournaments that they won.")


class ClubResult(_Score):
    """What you made of one game that counted for a club."""

    club_id = string()
    club_name = string()
    game_id = string("The table's or the tournament's. It may have been pruned.")
    ended_at = timestamp()
    place = integer("Null for a cash table.", null=True)


ClubPage = page_of(Club, "clubs")
MemberPage = page_of(Member, "members")
ClubGamePage = page_of(ClubGame, "a club's games")
SeasonPage = page_of(Season, "seasons")
ClubStandingsPage = page_of(ClubStanding, "a club's standings", "ClubStandingsPage")
ClubResultPage = page_of(ClubResult, "your results")
