"""Drills, and their answers."""

from typing import Any, get_args

from marshmallow import post_load

from api.schemas import inputs, terms
from api.schemas.coach import ReviewedDecision
from api.schemas.hands import ActionRequest, Hand
from api.schemas.outputs import Reply, integer, nested, number, string, term
from holdem.study.drills import Topic
from holdem.table.settings import MAX_EXACT

_TOPIC = terms.open_enum("DrillTopic", get_args(Topic), "What a drill's spots are about.")


class DrillRequest(inputs.Request):
    """What to practise."""

    topic = inputs.Choice(
        "The spots are at a no-limit table of six, except for your own `mistakes`.",
        _TOPIC,
        required=True,
    )
    seed = inputs.Integer("The same seed gives the same spots, within a release.", 0, MAX_EXACT)


class DrillAnswerRequest(ActionRequest):
    """One of the spot's `legal_actions`. A bet or raise takes `to` or `size`."""

    number = inputs.Integer("Answer only if the spot still has this `number`.", 1, MAX_EXACT)

    @post_load
    def _move(self, data: dict[str, Any], **kwargs: Any) -> dict[str, Any]:
        expected = data.pop("number", None)
        return {**super()._move(data), "number": expected}


class DrillScore(Reply):
    """How many answers got each grade."""

    answered = integer()
    best = integer()
    close = integer()
    mistake = integer()
    blunder = integer()
    ev_loss = number("What they lost in all, in big blinds.")


class Drill(Reply):
    """A drill, and the spot that waits for your answer."""

    id = string()
    topic = term(_TOPIC)
    score = nested(DrillScore)
    spot = nested(Hand, "At your turn. Its `number` counts the spots, and its `table_id` is empty.")


class DrillAnswer(Drill):
    """The grade of your answer, and the drill with its next spot."""

    verdict = nested(ReviewedDecision)
