"""Lists that come a page at a time."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from marshmallow import Schema

from api.schemas.inputs import DateOrDateTime, Id, Integer, Query, Text
from api.schemas.outputs import Reply, many, string

MAX_PAGE = 100


def invite() -> Id:
    return Id(
        "The invite of a private table or tournament.", "the `invite` from a seated player's table"
    )


class InviteQuery(Query):
    invite = invite()


class PageQuery(Query):
    limit = Integer("The most items to return.", 1, MAX_PAGE, load_default=20)
    cursor = Text(
        "The `next` of the page before.",
        "[0-9]{1,15}",
        "the `next` of the page before",
        post_load=int,
    )


class GamePageQuery(PageQuery, InviteQuery):
    pass


class PeriodQuery(Query):
    since = DateOrDateTime("Only games created, or hands dealt, at this time or later.")
    until = DateOrDateTime("Only games created, or hands dealt, before this time.")


class PageReply(Reply):
    next = string("The `cursor` of the next page, or null on the last.", null=True)


def page_of(item: type[Reply], what: str, name: str = "") -> type[Schema]:
    """The contract calls a page of `Hand`s a `HandPage`, unless it is given a `name`."""
    page = PageReply.from_dict({"items": many(item)}, name=name or f"{item.__name__}Page")
    page.__doc__ = f"A page of {what}."
    return page


class Page(NamedTuple):
    items: Iterable[Any]
    next: str | None = None
