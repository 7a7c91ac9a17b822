"""What the service says about itself: problems and health."""

from api.problems import KINDS
from api.schemas.hands import LEGAL_ACTION
from api.schemas.outputs import Many, Output, Reply, integer, open_choice, string, tag


class ProblemKind(Reply):
    code = open_choice(KINDS, "Stable, for a program to act on.")
    title = string()
    status = integer()


class ProblemExplanation(ProblemKind):
    explanation = string()


class Problem(ProblemKind):
    type = Output("Leads to an explanation.", {"type": "string", "format": "uri-reference"})
    detail = string("The cause, and what to do about it.")
    errors = Output(
        "With `invalid_request`: what is wrong, field by field.",
        {"type": "object", "additionalProperties": {"type": "array", "items": {"type": "string"}}},
        required=False,
    )
    legal_actions = Many(
        LEGAL_ACTION, "With `illegal_action` and `amount_out_of_range`.", required=False
    )


class Health(Reply):
    status = tag("ok")
