"""Players and their tokens."""

from api.schemas import terms
from api.schemas.inputs import Choice, Ignored, Name, Query, Request, Text
from api.schemas.outputs import Field, Reply, boolean, many, nested, string, term, timestamp
from api.schemas.pages import PageReply, PeriodQuery
from api.schemas.statistics import sources


class EmptyRequest(Request):
    """This request takes no fields, and its body may be left out."""


class DeletionQuery(Query):
    confirm = Text(
        "Your `id`. With any other value nothing is deleted, so a tool that fills in every "
        "parameter can't delete you. Schemathesis has to send it.",
        "[0-9A-Za-z_]{1,64}",
        "your `id`",
        metadata={"example": "YOUR_ID"},
    )


class PlayerRequest(Request):
    """Who a new player is."""

    name = Name("In any language. It is returned as sent. It need not be unique.", required=True)
    code = Text(
        "Only for a server whose operator has set a sign-up code.",
        "[ -~]{1,200}",
        "the sign-up code as text, as the operator wrote it",
    )


class PlayerChangeRequest(Request):
    """A player's new name."""

    name = Name("In any language. It is returned as sent. It need not be unique.", required=True)
    id = Ignored("the reply of `GET /v1/me`")
    stream_url = Ignored("the reply of `GET /v1/me`")


class ExportQuery(PeriodQuery):
    format = Choice("The file's format.", terms.HISTORY_FORMAT, load_default="phh")
    source = sources("all")


class TokenRequest(Request):
    """What a new token is for."""

    name = Name("A label for the list of your tokens, such as `Phone`.", required=True)


class PairingRequest(Request):
    """A pairing code, and what to call the device."""

    code = Text(
        "From `POST /v1/me/pairings`. Case, spaces and hyphens don't matter.",
        "[0-9A-Za-z -]{1,40}",
        "the code's letters and digits, such as 7KQ2-M9XD-4HTB",
        required=True,
    )
    name = Name("A label for the list of your tokens.", load_default="Paired device")


class _Person(Reply):
    id = string("What tables call `player_id` and `host_id`.")
    name = string()


class Player(_Person):
    """A person who plays."""

    stream_url = string(
        "For an EventSource on all your games, relative to the API's origin. Keep it secret: it "
        "works as long as your token does, and shows each game's `invite` and `you.stream_url`."
    )


class Token(Reply):
    """A player's new token."""

    token = string("A bearer token. It is shown only this once: the server keeps just its hash.")


class NewPlayer(Token, _Person):
    """A new player, with their token."""


class NewToken(Token):
    """An additional token for a player."""

    id = string("Identifies the token in the list, and to revoke it. It is not secret.")


class PairedToken(NewToken):
    """A paired device's token, and whose it is."""

    player = nested(Player)


class ListedToken(Reply):
    """A token's details. The token itself is never shown again."""

    id = string()
    name = string()
    created_at = timestamp()
    last_used_at = timestamp(
        "Null if it has not been used. It can be 30 seconds behind.", null=True
    )
    current = boolean("Whether it is the one that this request came with.")


class TokenList(PageReply):
    """All of a player's tokens."""

    items = many(ListedToken)


class Pairing(Reply):
    """A code that gives one device a token."""

    code = string("Twelve letters and digits, in three groups. It is as secret as a token.")
    expires_at = timestamp()


def display_name() -> Field:
    return string("The `name`, with a number if the game has had another like it: `Finn (2)`.")


class Occupant(Reply):
    """Who is in a seat, wherever a seat is shown."""

    player_id = string("The player's `id`. Each computer player has one too.")
    name = string()
    kind = term(terms.PLAYER_KIND)
    style = term(terms.STYLE, "Null for a person.", null=True)
    label = string("The style in words, such as `Tight aggressive`; null for a person.", null=True)
