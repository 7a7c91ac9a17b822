"""What the service says about itself: problems and health."""

from marshmallow import fields

from api.error_codes import ERROR_CODES
from api.schemas import terms
from api.schemas.hands import LEGAL_ACTION
from api.schemas.outputs import Reply, integer, string, tag, term

_FIELD_ERRORS = {
    "title": "FieldErrors",
    "description": "Messages, under the name of each field, parameter or header at fault.",
    "type": "object",
    "additionalProperties": {"type": "array", "items": {"type": "string"}},
}


class ProblemKind(Reply):
    code = term(
        terms.open_enum("ProblemCode", ERROR_CODES, "Names an error, for a program to act on.")
    )
    title = string("The code in words.")
    status = integer("The HTTP status.")


class ProblemExplanation(ProblemKind):
    """What an error's code means."""

    explanation = string()


class Problem(ProblemKind):
    """An error, in the format of RFC 9457."""

    type = string("The path of an explanation of the `code`.", format="uri-reference")
    detail = string("The cause, and what to do about it.")
    errors = fields.Dict(metadata={"description": "With `invalid_request`.", "term": _FIELD_ERRORS})
    legal_actions = fields.List(
        LEGAL_ACTION, metadata={"description": "With `illegal_action` and `amount_out_of_range`."}
    )


class Health(Reply):
    """A check that passed."""

    status = tag("ok")
