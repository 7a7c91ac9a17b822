"""The part of an import that a child process does. It holds the file from one job to the next.

Both processes keep it in a temporary file with no name, so a kill leaves nothing on the disk.
"""

from collections.abc import Iterator
from datetime import datetime
from itertools import islice
from tempfile import TemporaryFile
from typing import IO

from api.store.batches import IMPORTED, Entry
from holdem.formats.common import HandIds
from holdem.formats.files import Skipped, check_file
from holdem.study.files import read

_files: dict[str, IO[bytes]] = {}
_readers: dict[str, Iterator[Entry | Skipped]] = {}


def start(import_id: str, name: str, hero: str | None, now: datetime, tables: list[str]) -> None:
    """`tables` are the ids of those that the importer has sat at."""
    _files[import_id] = TemporaryFile()  # noqa: SIM115
    _readers[import_id] = _entries(_files[import_id], name, hero, now, HandIds(tables))


def receive(import_id: str, block: bytes) -> None:
    _files[import_id].write(block)


def check(import_id: str, name: str) -> None:
    try:
        check_file(_files[import_id], name)
    finally:
        forget(import_id)


def read_some(import_id: str, count: int) -> list[Entry | Skipped]:
    return list(islice(_readers[import_id], count))


def forget(import_id: str) -> None:
    if _readers.pop(import_id, None):
        _files.pop(import_id).close()


def _entries(
    file: IO[bytes], name: str, hero: str | None, now: datetime, played: HandIds
) -> Iterator[Entry | Skipped]:
    for each in read(file, name, hero, now):
        if isinstance(each, Skipped):
            yield each
        else:
            hand, own = each
            packed = IMPORTED.pack(hand) if own else None
            yield Entry(hand.key, hand.hero, own, packed, hand.site_id in played)
