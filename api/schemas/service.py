"""What the service says about itself: problems and health."""

from api.error_codes import KINDS
from api.schemas.hands import LEGAL_ACTION
from api.schemas.parts import terms
from api.schemas.parts.outputs import Many, Output, Reply, integer, string, tag, term


class ProblemKind(Reply):
    code = term(terms.growing("ProblemCode", KINDS, "Names an error, for a program to act on."))
    title = string("The code in words.")
    status = integer("The HTTP status.")


class ProblemExplanation(ProblemKind):
    """What an error's code means."""

    explanation = string()


class Problem(ProblemKind):
    """An error, as RFC 9457 has it."""

    type = Output("Leads to an explanation.", {"type": "string", "format": "uri-reference"})
    detail = string("The cause, and what to do about it.")
    errors = Output(
        "With `invalid_request`.",
        {
            "title": "FieldErrors",
            "description": "Messages, under the name of each field, parameter or header at fault.",
            "type": "object",
            "additionalProperties": {"type": "array", "items": {"type": "string"}},
        },
        required=False,
    )
    legal_actions = Many(
        LEGAL_ACTION, "With `illegal_action` and `amount_out_of_range`.", required=False
    )


class Health(Reply):
    """A check that passed."""

    status = tag("ok")
