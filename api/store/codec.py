"""The stored format: one byte for its version, then JSON compressed with zlib.

A field that is added with a default needs no new version. Any other change does, along with a
step here that brings the older JSON up to date.
"""

import zlib
from typing import Generic, TypeVar

import msgspec

from api.errors import Unavailable

FORMAT = 1

T = TypeVar("T")


class Codec(Generic[T]):
    def __init__(self, kind: type[T]) -> None:
        self._decoder = msgspec.json.Decoder(kind)

    def pack(self, value: T) -> bytes:
        # The quickest level, since every action pays for it.
        return bytes([FORMAT]) + zlib.compress(msgspec.json.encode(value), 1)

    def unpack(self, stored: bytes) -> T:
        if stored[0] != FORMAT:
            raise Unavailable("This was saved by a newer release. The server needs an upgrade.", 60)
        return self._decoder.decode(zlib.decompress(stored[1:]))
