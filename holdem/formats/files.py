"""Reads the hands in a file, or in a zip of files, of any format that we know.

A file is read as it goes by, so memory does not grow with its size. A hand that can't be read is
reported with the reason, and the rest are read.
"""

import io
import re
import zipfile
import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from functools import partial
from typing import IO, TypeAlias

import chardet
from msgspec import Struct

from holdem.errors import InvalidInput
from holdem.formats import pokernow
from holdem.formats.imported import ImportedHand, to_hand
from holdem.formats.phh import reader as phh
from holdem.formats.pokerstars import reader as pokerstars
from holdem.formats.transcript import Transcript, Unreadable, printable

MAX_BYTES = 50_000_000  # unpacked
MAX_FILES = 10_000
MAX_LINE = 32_768  # any line up to this long is read, and none of twice the length

_BLOCK = 65_536
_ENCODINGS = ["utf-8", "utf-8-sig", "utf-16", "cp1252"]
_KNOWN = (
    "The formats are PokerStars and GGPoker text, Poker Now's CSV log and PHH, alone or zipped."
)

Lines: TypeAlias = Callable[[], Iterable[str]]
# Each hand's first line number, with the call that reads it. It may go through the lines twice.
Splitter: TypeAlias = Callable[[Lines, str | None], Iterator[tuple[int, Callable[[], Transcript]]]]

_READERS: list[tuple[re.Pattern[str], Splitter]] = [
    (pokerstars.FIRST_LINE, pokerstars.split),
    (pokernow.FIRST_LINE, pokernow.split),
    (phh.FIRST_LINE, phh.split),
]


class Skipped(Struct, frozen=True):
    file: str
    line: int
    reason: str


def check_file(file: IO[bytes], name: str, max_bytes: int = MAX_BYTES) -> None:
    """Refuse, quickly, a file that is too large or that holds nothing of a known format."""
    refusal = InvalidInput("file", f"The zip is empty. {_KNOWN}")
    for _, member in _members(file, name, max_bytes):
        try:
            with _opened(member):
                return
        except InvalidInput as error:
            refusal = error
    raise refusal


def read_hands(
    file: IO[bytes], name: str, hero: str | None = None, max_bytes: int = MAX_BYTES
) -> Iterator[ImportedHand | Skipped]:
    """`hero` names the file's owner, for a file that does not tell. `file` has to be seekable."""
    check_file(file, name, max_bytes)
    for member_name, member in _members(file, name, max_bytes):
        line = 0
        try:
            with _opened(member) as (split, lines):
                for line, transcribe in split(lines, hero):
                    try:
                        yield to_hand(transcribe())
                    except (Unreadable, InvalidInput) as error:
                        yield Skipped(member_name, line, printable(str(error))[:300])
            if not line:
                yield Skipped(member_name, 1, "The file has no hands.")
        except InvalidInput as error:
            yield Skipped(member_name, line or 1, str(error))


def _members(
    file: IO[bytes], name: str, max_bytes: int
) -> Iterator[tuple[str, Callable[[], IO[bytes]]]]:
    too_large = InvalidInput("file", f"The file has over {max_bytes // 10**6} MB, once unpacked.")
    if file.seek(0, io.SEEK_END) > max_bytes:
        raise too_large
    file.seek(0)
    if file.read(2) != b"PK":
        yield name, lambda: file
        return
    # zipfile would hold every entry of the directory in memory before they could be counted.
    if sum(block.count(b"PK\1\2") for block in _blocks(file)) > MAX_FILES:
        raise InvalidInput("file", f"The zip has over {MAX_FILES:,} files.")
    with _unzipping():
        archive = zipfile.ZipFile(file)
    if sum(info.file_size for info in archive.infolist()) > max_bytes:
        raise too_large
    for info in archive.infolist():
        if not info.is_dir() and not re.search(r"^__MACOSX/|\.DS_Store$", info.filename):
            yield printable(info.filename[-200:]), partial(_unzip, archive, info)


def _unzip(archive: zipfile.ZipFile, info: zipfile.ZipInfo) -> IO[bytes]:
    # With the other methods, zipfile unpacks without limit, whatever size the entry states.
    if info.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) or info.flag_bits & 1:
        raise InvalidInput("file", "Zip the files with the usual method, and with no password.")
    with _unzipping(), archive.open(info) as member:
        for _ in _blocks(member):  # to its checksum, before any hand of it is trusted
            pass
    return archive.open(info)


@contextmanager
def _unzipping() -> Iterator[None]:
    try:
        yield
    except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, OSError, ValueError):
        raise InvalidInput("file", "The zip is damaged, or cut off.") from None


def _blocks(file: IO[bytes]) -> Iterator[bytes]:
    file.seek(0)
    return iter(partial(file.read, _BLOCK), b"")


@contextmanager
def _opened(member: Callable[[], IO[bytes]]) -> Iterator[tuple[Splitter, Lines]]:
    """The file's reader, and a call that starts its lines from the top."""
    raw = member()
    # Plain ASCII reads the same in every encoding, so it would tell nothing.
    sample = next((block for block in _blocks(raw) if not block.isascii()), b"")
    encoding = chardet.detect(sample, include_encodings=_ENCODINGS)["encoding"]
    text = io.TextIOWrapper(raw, encoding or "utf-8", errors="replace")
    try:
        yield _reader_for(text), partial(_lines, text)
    finally:
        text.detach()  # or it would close the caller's file


def _lines(text: IO[str]) -> Iterator[str]:
    text.seek(0)
    return (line.replace("\N{NO-BREAK SPACE}", " ") for line in text)


def _reader_for(text: IO[str]) -> Splitter:
    text.seek(0)
    top = text.read(_BLOCK)
    if "\0" in top or not top.strip():
        raise InvalidInput(
            "file", f"The file is {'not text' if top.strip() else 'empty'}. {_KNOWN}"
        )
    text.seek(0)
    blocks = iter(partial(text.read, MAX_LINE), "")
    if any(len(block) == MAX_LINE and "\n" not in block for block in blocks):
        raise InvalidInput("file", f"The file has a line of over {MAX_LINE:,} characters. {_KNOWN}")
    for line in top.split("\n"):
        for first_line, split in _READERS:
            if first_line.search(line):
                return split
    raise InvalidInput("file", f"The file is of no format that is known here. {_KNOWN}")
