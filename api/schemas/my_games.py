"""The messages of the stream of a player's own games."""

from typing import Literal, TypeAlias, get_args

from api.schemas import terms
from api.schemas.events import of_a_new_type
from api.schemas.outputs import OneOf, Reply, nested, string, tag, term
from api.schemas.tables import TableSummary
from api.schemas.tournaments import Tournament

Change: TypeAlias = Literal[
    "current", "opened", "joined", "started", "your_turn", "turn_over", "moved", "left", "ended"
]
_CHANGE = terms.open_enum(
    "GameChange",
    get_args(Change),
    "Why a game is sent: `current` as the stream opens, `opened` for a new one of your club, and "
    "`left` also when you are knocked out. "
    "If several things have happened it names one, so go by the game's own fields.",
)


class MyTableMessage(Reply):
    """Your part at a table has changed. See `you.your_turn`."""

    type = tag("table")
    change = term(_CHANGE)
    table = nested(TableSummary)


class MyTournamentMessage(Reply):
    """Your part in a tournament has changed. Your turns come in the messages of its table."""

    type = tag("tournament")
    change = term(_CHANGE)
    tournament = nested(Tournament)


class GameGoneMessage(Reply):
    """You can no longer see a game, as after a ban from a private one."""

    type = tag("game_gone")
    id = string("The table's or the tournament's.")


class CaughtUpMessage(Reply):
    """All your `current` games have been sent."""

    type = tag("caught_up")


_MESSAGES = [MyTableMessage, MyTournamentMessage, GameGoneMessage, CaughtUpMessage]


class UnknownMyMessage(Reply):
    """A message of a type added after this contract. Skip it."""

    type = of_a_new_type(_MESSAGES)


MY_STREAM_MESSAGE = OneOf(
    "MyStreamMessage",
    "The `data` of one server-sent event of your games.",
    _MESSAGES,
    UnknownMyMessage,
)
