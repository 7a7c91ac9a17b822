"""Lists that come a page at a time."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from api.schemas.inputs import Day, Query, Text, Whole
from api.schemas.outputs import Reply, string

MAX_PAGE = 100


def invite() -> Text:
    return Text(
        "The invite of a private table or tournament.",
        "[!-~]{1,64}",
        "the `invite` from a seated player's table",
    )


class TableQuery(Query):
    invite = invite()


class PageQuery(Query):
    limit = Whole("The most items to return.", 1, MAX_PAGE, load_default=20)
    cursor = Text(
        "The `next` of the page before.",
        "[0-9]{1,15}",
        "the `next` of the page before",
        post_load=int,
    )


class TablePageQuery(PageQuery, TableQuery):
    pass


class PeriodQuery(Query):
    since = Day("Only games created, or hands dealt, at this time or later.")
    until = Day("Only games created, or hands dealt, before this time.")


class PageReply(Reply):
    next = string("The `cursor` of the next page, or null on the last.", null=True)


class Page(NamedTuple):
    items: Iterable[Any]
    next: str | None = None
