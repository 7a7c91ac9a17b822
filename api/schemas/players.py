"""Players and their tokens."""

from api.schemas import terms
from api.schemas.inputs import Name, Request
from api.schemas.outputs import Reply, string, term


class EmptyRequest(Request):
    """This request takes no fields, and its body may be left out."""


class PlayerRequest(Request):
    """Who a new player is."""

    name = Name("In any script, and returned as sent. It need not be unique.", required=True)


class Player(Reply):
    """A person who plays."""

    id = string("What tables call `player_id` and `host_id`.")
    name = string()


class Token(Reply):
    """A player's new token."""

    token = string("A bearer token. It is shown this once, and stored only as a hash.")


class NewPlayer(Token, Player):
    """A player who has just been made, with their token."""


class Occupant(Reply):
    """Who is in a seat, wherever a seat is shown."""

    player_id = string("Each computer player that sits down has its own.")
    name = string()
    kind = term(terms.PLAYER_KIND)
    style = term(terms.STYLE, "Null for a person.", null=True)
    label = string("The style in words, such as `Tight aggressive`; null for a person.", null=True)
