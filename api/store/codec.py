"""The stored format: one byte for its version, then JSON compressed with Zstandard.

A field that is added with a default needs no new version. Any other change does, along with a
step here that brings the older JSON up to date.
"""

import sys
from datetime import datetime
from typing import Generic, TypeVar

import msgspec
from sqlalchemy import BigInteger, TypeDecorator

from api.errors import CorruptData, Unavailable
from api.wall_clock import from_milliseconds, milliseconds

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

FORMAT = 1

_OPTIONS: dict[int, int] = {
    zstd.CompressionParameter.compression_level: 1,  # a quick one, since every action pays for it
    zstd.CompressionParameter.checksum_flag: 1,  # so that damage is never read as good data
}
_COMPRESSOR = zstd.ZstdCompressor(options=_OPTIONS)  # making one costs more than using it

# What reading raises where the stored bytes are not as they were written.
DECODE_ERRORS = (CorruptData, zstd.ZstdError, msgspec.DecodeError)

T = TypeVar("T")


class Codec(Generic[T]):
    def __init__(self, kind: type[T]) -> None:
        self._decoder = msgspec.json.Decoder(kind)

    def pack(self, value: T) -> bytes:
        text = msgspec.json.encode(value)
        return bytes([FORMAT]) + _COMPRESSOR.compress(text, _COMPRESSOR.FLUSH_FRAME)

    def unpack(self, stored: bytes) -> T:
        if not stored or stored[0] < FORMAT:
            raise CorruptData("It has no format's number.")
        if stored[0] > FORMAT:
            raise Unavailable("This was saved by a newer release. The server needs an upgrade.", 60)
        return self._decoder.decode(zstd.decompress(stored[1:]))


class Timestamp(TypeDecorator[datetime]):
    """A column of times, which both databases store alike."""

    impl, cache_ok = BigInteger, True

    def process_bind_param(self, value: datetime | None, dialect: object) -> int | None:
        return None if value is None else milliseconds(value)

    def process_result_value(self, value: int | None, dialect: object) -> datetime | None:
        return None if value is None else from_milliseconds(value)
