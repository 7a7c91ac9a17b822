"""Columns that line up, whatever script a name is in."""

import re
from collections.abc import Iterable, Sequence
from datetime import datetime
from typing import Any, TypeAlias

Json: TypeAlias = dict[str, Any]

WIDTH = 88  # that prose is wrapped to

_NUMBER = re.compile(r"[+-]?[0-9.]+%?|-")


def columns(rows: Iterable[Iterable[object]], gap: str = "  ") -> list[str]:
    """Numbers go to the right of their column, None is a dash, and an empty column is left out."""
    texts = [["-" if cell is None else str(cell) for cell in row] for row in rows]
    widths = [max(map(_width, column)) for column in zip(*texts, strict=True)]
    padded = (map(_pad, row, widths) for row in texts)
    return [gap.join(filter(None, cells)).rstrip() for cells in padded]


def paragraphs(parts: Sequence[Sequence[str]]) -> str:
    return "\n\n".join("\n".join(lines) for lines in parts if lines) + "\n"


def listing(page: Json, headings: list[str], rows: Sequence[Sequence[object]]) -> str:
    return paragraphs([columns([headings, *rows]) if rows else ["None."], next_page(page)])


def next_page(page: Json) -> list[str]:
    return [f"For more: ?cursor={page['next']}"] if page.get("next") else []


def percent(share: float | None) -> str:
    return "-" if share is None else f"{share:.1%}"


def minute(moment: datetime | None) -> str:
    return "never" if moment is None else f"{moment:%Y-%m-%dT%H:%M}"


def _pad(cell: str, width: int) -> str:
    padding = " " * (width - _width(cell))
    return padding + cell if _NUMBER.fullmatch(cell) else cell + padding


def _width(text: str) -> int:
    if text.isascii():
        return len(text)
    from wcwidth import wcswidth  # its tables are slow to load, and seldom needed

    return wcswidth(text)
