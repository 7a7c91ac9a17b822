"""Files of hands that were played elsewhere."""

from typing import get_args

from api.schemas import terms
from api.schemas.inputs import Name, Query
from api.schemas.outputs import Reply, integer, many, string, term, timestamp
from api.schemas.pages import page_of
from api.store.study.imports import MAX_SKIPPED, Status
from holdem.formats.transcript import MAX_NAME

_BYTES = {"type": "string", "format": "binary"}
_FORM = {"type": "object", "properties": {"file": _BYTES}, "required": ["file"]}
FILE = {
    "description": "The file, as `curl --data-binary @FILE` or `curl -F file=@FILE` sends it.",
    "required": True,
    "content": {
        "application/octet-stream": {"schema": _BYTES},
        "multipart/form-data": {"schema": _FORM},
    },
}


class _Hero(Name):
    most = MAX_NAME


class ImportQuery(Query):
    hero = _Hero("Your name in the file, if it does not tell whose it is.")


class Skipped(Reply):
    """A hand, or a file in a zip, that could not be read."""

    file = string()
    line = integer("Where it starts, counting from 1.")
    reason = string()


class ImportSummary(Reply):
    """A file of yours, and how many hands it gave."""

    id = string()
    file = string("Its name, or `upload` if it came without one.")
    created_at = timestamp()
    status = term(terms.closed_enum("ImportStatus", get_args(Status), "How far an import has got."))
    hands = integer("Those read so far, not counting `duplicates`.")
    duplicates = integer("Those that you had imported already.")
    unowned = integer("Those of `hands` that are in nobody's results: you were not found in them.")
    skipped_count = integer()
    note = string("Why it failed, or what to do about `unowned` hands.", null=True)


class Import(ImportSummary):
    """A file of yours, and what came of it."""

    skipped = many(Skipped, f"The first {MAX_SKIPPED:,}.")


ImportPage = page_of(ImportSummary, "imports", "ImportPage")
