"""All that Schemathesis is told beyond the contract."""

import os
import re
from uuid import uuid4

import schemathesis
from schemathesis.openapi.checks import RejectedPositiveData

from api.schemas.events import MAX_WAIT_SECONDS

_TWICE = r"\w\w is given twice"

# Rules that span fields, or that depend on the table. A request can fit its schema and still break
# one, so these 422s are excused, each by its operation and its own words.
_BEYOND_A_SCHEMA = {
    "createTable": [
        "A seed needs a sandbox",
        "This is for a mixed table",
        r"The small blind of \d+ is over the big blind",
        r"`bots` is \d, but \d styles are listed",
        r"A table of \d+ has room for \d computer players",
    ],
    "takeSeat": [r"This table's seats are 0 to \d"],
    "dealHand": [
        _TWICE,
        r"The list has \d+ entries, but the table has \d+ seats",
        r"Seat \d is (empty|not dealt in)",
    ],
    "act": ["A (fold|check|call) takes no amount", "Give `to` or `size`, not both"],
    "exportHistory": ["`from` is after `to`"],
    "evaluateCards": [_TWICE],
    "calculateEquities": [_TWICE],
}


@schemathesis.hook
def filter_failure(context, failure, case, response):
    """True keeps the failure."""
    if not isinstance(failure, RejectedPositiveData) or response.status_code != 422:
        return True
    problem = response.json()
    if problem["code"] != "invalid_request":
        return True
    rules = _BEYOND_A_SCHEMA.get(case.operation.definition.raw["operationId"], ())
    messages = [message for field in problem["errors"].values() for message in field]
    return not all(any(re.match(rule, message) for rule in rules) for message in messages)


@schemathesis.hook
def before_call(context, case, kwargs):
    """Steers valid values. Those that are meant to be refused are left as they are."""
    # A long poll still waits, but a thousandth as long.
    wait = str((case.query or {}).get("wait"))
    if re.fullmatch(r"[0-9]+(\.[0-9]+)?(e-[0-9]+)?", wait) and float(wait) <= MAX_WAIT_SECONDS:
        case.query["wait"] = round(float(wait) / 1000, 3)

    # On the wire only: a case whose headers are edited forgets that it was to go without a token.
    kwargs["auth"] = _with_a_new_key

    # Only the stateful phase deals before it acts. The others would get no further than a 404.
    if "{hand}" in case.path and case.meta and case.meta.phase.name != "stateful":
        case.path_parameters["table_id"] = os.environ["TABLE_WITH_A_HAND"]


def _with_a_new_key(request):
    """The contract asks for a new Idempotency-Key each time, and generated ones repeat."""
    key = request.headers.get("Idempotency-Key")
    if isinstance(key, str) and re.fullmatch("[ -~]{1,255}", key):
        request.headers["Idempotency-Key"] = key[:200] + uuid4().hex
    return request
