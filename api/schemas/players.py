"""Players and their tokens."""

from typing import get_args

from api.schemas.inputs import Name, Request
from api.schemas.outputs import Reply, choice, open_choice, string
from holdem.players import Style


class EmptyRequest(Request):
    pass


class PlayerRequest(Request):
    name = Name("In any script, and returned as sent. It need not be unique.", required=True)


class Player(Reply):
    id = string()
    name = string()


class Token(Reply):
    token = string("A bearer token. It is shown this once, and stored only as a hash.")


class NewPlayer(Token, Player):
    pass


class Occupant(Reply):
    """Who is in a seat, wherever a seat is shown."""

    player_id = string("Each computer player that sits down has its own.")
    name = string()
    kind = choice(("human", "bot"))
    style = open_choice(get_args(Style), "How a computer player plays; null for a person.", True)
    label = string("The style in words, such as `Tight aggressive`; null for a person.", null=True)
