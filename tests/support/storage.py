"""Looks into a database behind the service's back."""

from contextlib import closing, contextmanager, suppress

from sqlalchemy import select

from api.store.codec import zstd
from api.store.database import connect
from api.store.schema import metadata


@contextmanager
def transaction(url):
    with closing(connect(url)) as database, database.write() as connection:
        yield connection


def dump(url):
    """Everything stored, as text, with the compressed columns opened."""
    with closing(connect(url)) as database, database.read() as connection:
        rows = [row for t in metadata.sorted_tables for row in connection.execute(select(t))]
    return "\n".join(_text(value) for row in rows for value in row)


def _text(value):
    if not isinstance(value, bytes):
        return str(value)
    with suppress(zstd.ZstdError):
        return zstd.decompress(value[1:]).decode()
    return f"{value!r} {value.hex()}"
