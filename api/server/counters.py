"""Numbers that each worker adds to and any of them can read, in memory that they share.

prometheus_client would share them through temporary files, and a file that is swept away, or
whose disk is full, takes the worker down with it.
"""

import mmap
from collections import defaultdict
from collections.abc import Iterator
from typing import TypeAlias

Series: TypeAlias = tuple[str, ...]  # a name, and its labels' values

# A worker's page is a list of records: a series as text, padded with zeros, and then its value.
_RECORD, _VALUE = 160, 8
_RECORDS = 4096  # several times what all routes and statuses make


class Counters:
    """Make it before the workers are forked. A page outlives its worker, for the next to go on."""

    def __init__(self, pages: int) -> None:
        self._pages = [mmap.mmap(-1, _RECORD * _RECORDS) for _ in range(pages)]
        self.write_to(0)

    def write_to(self, page: int) -> None:
        self._page = self._pages[page % len(self._pages)]
        self._values = memoryview(self._page).cast("d")
        self._places = dict(_records(self._page))

    def add(self, series: Series, amount: float) -> None:
        if series not in self._places:
            if len(self._places) == _RECORDS:
                return
            start, text = len(self._places) * _RECORD, "\t".join(series).encode()
            self._page[start : start + _RECORD - _VALUE] = text.ljust(_RECORD - _VALUE, b"\0")
            self._places[series] = _place(start)
        self._values[self._places[series]] += amount

    def reset(self, series: Series, page: int) -> None:
        memory = self._pages[page % len(self._pages)]
        if (place := dict(_records(memory)).get(series)) is not None:
            memoryview(memory).cast("d")[place] = 0

    def totals(self) -> dict[Series, float]:
        totals = defaultdict[Series, float](float)
        for page in self._pages:
            values = memoryview(page).cast("d")
            for series, place in _records(page):
                totals[series] += values[place]
        return totals


def _records(page: mmap.mmap) -> Iterator[tuple[Series, int]]:
    for start in range(0, len(page), _RECORD):
        if not (text := page[start : start + _RECORD - _VALUE].rstrip(b"\0")):
            return
        yield tuple(text.decode().split("\t")), _place(start)


def _place(start: int) -> int:
    return (start + _RECORD) // _VALUE - 1
