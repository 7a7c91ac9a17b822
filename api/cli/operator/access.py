"""How an operator's command opens the database."""

from collections.abc import Iterator
from contextlib import closing, contextmanager

from sqlalchemy import exc

from api.errors import StartupError
from api.service import Service
from api.settings import Settings
from api.store.codec import DECODE_ERRORS
from api.store.database import SQLite, cause
from api.store.migrate import require_current
from holdem import Refusal
from holdem.randomness import ID_PATTERN


@contextmanager
def opened(database_url: str | None, any_schema: bool = False) -> Iterator[Service]:
    """The service with no background task running.

    It never makes a database or migrates one, which would pull it from under an older server.
    """
    settings = Settings(database_url=Settings.load(database_url=database_url).database_url)
    with closing(Service(settings)) as service:
        database = service.database
        try:
            if isinstance(database, SQLite) and not database.file.exists():
                raise StartupError(f"There is no database {database}. Name it with --database.")
            if not any_schema:
                require_current(database)
            yield service
        except (exc.SQLAlchemyError, OSError) as error:
            if isinstance(error, BrokenPipeError):  # as from `| head`, which click sees to
                raise
            raise StartupError(f"Can't use the database {database}: {cause(error)}") from None
        except DECODE_ERRORS as error:
            raise StartupError(f"What is stored is damaged: {error}") from None
        except Refusal as refusal:
            raise StartupError(str(refusal)) from None


def an_id(text: str) -> str:
    if not ID_PATTERN.fullmatch(text):
        raise ValueError(f"{text!r} is no id. Copy one from the first column of `list`.")
    return text


def counted(number: int, thing: str) -> str:
    return f"{number:,} {thing}{'' if number == 1 else 's'}"
