"""Lists that come a page at a time."""

from collections.abc import Sequence
from typing import Any, NamedTuple, Self

from marshmallow import EXCLUDE

from api.schemas.parts.inputs import Text, Whole
from api.schemas.parts.outputs import Reply, string
from api.schemas.parts.requests import Form, Request
from api.schemas.parts.spelling import plain

MAX_PAGE = 100


class Query(Request):
    class Meta:
        unknown = EXCLUDE  # cache busters and the like

    def _from_text(self, form: Form, known: dict[str, Any]) -> dict[str, Any]:
        data = super()._from_text(form, known)
        resumed = [text for name, text in form.items(multi=True) if text and means_after(name)]
        if resumed and "after" in known:  # it wins, as the header does
            data |= super()._from_text(Form({"after": resumed}), known)
        return data


def means_after(name: str) -> bool:
    """EventSource polyfills that can't send Last-Event-ID put it in the URL, under these names."""
    return plain(name) in ("lasteventid", "evslasteventid")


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
    cursor = Text("The `next` of the page before.", "[0-9]{1,15}", "the `next` of the page before")


class TablePageQuery(PageQuery, TableQuery):
    pass


class PageReply(Reply):
    next = string("The `cursor` of the next page, or null on the last.", null=True)


class Page(NamedTuple):
    items: list[Any]
    next: str | None = None

    @classmethod
    def of(cls, placed: Sequence[tuple[int, Any]], limit: int) -> Self:
        """From items with their places in the order. One over the limit shows that there's more.

        An item that is None can't be shown. It is left out, and keeps its place.
        """
        more = len(placed) > limit
        return cls(
            [item for _, item in placed[:limit] if item],
            str(placed[limit - 1][0]) if more else None,
        )


def newest_before(query: dict[str, Any]) -> int:
    """Where a list that runs from the newest goes on."""
    return int(query.get("cursor", 10**15))
