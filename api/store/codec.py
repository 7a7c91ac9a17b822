"""The stored format: one byte for its version, then JSON compressed with Zstandard.

A field that is added with a default needs no new version. Any other change does, along with a
step here that brings the older JSON up to date.
"""

import sys
from typing import Generic, TypeVar

import msgspec

from api.errors import Unavailable

if sys.version_info >= (3, 14):
    from compression import zstd
else:
    from backports import zstd

FORMAT = 1

T = TypeVar("T")


class Codec(Generic[T]):
    def __init__(self, kind: type[T]) -> None:
        self._decoder = msgspec.json.Decoder(kind)

    def pack(self, value: T) -> bytes:
        # A quick level, since every action pays for it.
        return bytes([FORMAT]) + zstd.compress(msgspec.json.encode(value), level=1)

    def unpack(self, stored: bytes) -> T:
        if stored[0] != FORMAT:
            raise Unavailable("This was saved by a newer release. The server needs an upgrade.", 60)
        return self._decoder.decode(zstd.decompress(stored[1:]))
