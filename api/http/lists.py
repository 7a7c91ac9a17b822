"""Decorators for the routes that give lists: a page at a time, or whole as a CSV file."""

import sys
from collections.abc import Callable, Iterable, Iterator
from functools import wraps
from itertools import islice
from typing import Any, TypeAlias

from flask import Response, request
from flask_smorest.utils import get_appcontext

from api.http.caller import Caller, limits
from api.http.hooks import wants_text
from api.http.routes import Decorator, View, doc
from api.pacing import yielding
from api.schemas.pages import Page
from api.text.spreadsheet import as_csv

Rows: TypeAlias = Iterable[tuple[int, object]]  # see `paginated`

_CSV = "text/csv"


def paginated(view: Callable[..., Rows]) -> View:
    """Cuts a page from the rows after `query["cursor"]`. A row is an item's cursor and the item.

    A view gives at least `limit` + 1 rows if it has them. An item that is None is left out.
    """

    @wraps(view)
    def page(caller: Caller, query: dict[str, Any], **path: Any) -> Page:
        limit = query["limit"]
        rows = list(islice(yielding(view(caller, query, **path)), limit + 1))
        items = [item for _, item in rows[:limit] if item is not None]
        return Page(_Yielding(items), str(rows[limit - 1][0]) if len(rows) > limit else None)

    return page


class _Yielding(list[object]):
    """A list that lets other requests run while marshmallow dumps it."""

    def __iter__(self) -> Iterator[object]:
        return yielding(super().__iter__())


def newest_page(query: dict[str, Any]) -> tuple[int, int]:
    """For a list that runs from the newest: the cursor to read below, and how many rows to read."""
    return query.get("cursor", 10**15), query["limit"] + 1


def oldest_after(query: dict[str, Any], rows: Rows) -> Rows:
    """The rows after the cursor, of a list that runs from the oldest."""
    return [row for row in rows if row[0] > query.get("cursor", 0)]


def long_read(view: View) -> View:
    """Serves one such request of a caller's at a time, so that a flood slows nobody else."""

    @wraps(view)
    def queued(caller: Caller, *arguments: Any, **path: Any) -> Any:
        with limits().long_reads.slot(caller.identity):
            return view(caller, *arguments, **path)

    return queued


def downloadable(name: str, *columns: str) -> Decorator:
    """For `Accept: text/csv`, gives these fields of a `@paginated` list's items, as one file."""

    def decorate(view: View) -> View:
        @doc(csv=columns)
        @wraps(view)
        def downloading(caller: Caller, query: dict[str, Any], **path: Any) -> Any:
            wanted = request.accept_mimetypes.best_match(["application/json", _CSV])
            if wanted != _CSV or wants_text():
                return view(caller, query, **path)
            view(caller, query | {"limit": sys.maxsize - 1}, **path)
            items = get_appcontext()["result_dump"]["items"]
            rows = ([item[each] for each in columns] for item in items)
            file = {"Content-Disposition": f'attachment; filename="{name}.csv"'}
            return Response(as_csv([columns, *rows]), mimetype=_CSV, headers=file)

        return downloading

    return decorate
