"""Brings a database up to this release's schema."""

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, exc

from api.errors import StartupError
from api.files import bundled
from api.store.database import Database, SQLite, cause

_ADVISORY_LOCK = int.from_bytes(b"holdem")


def migrate(database: Database) -> None:
    """Upgrade in one transaction, under a lock that makes other starting processes wait."""
    config = Config()
    config.set_main_option("script_location", str(bundled("migrations")).replace("%", "%%"))
    try:
        with database.read() as connection:
            _lock(database, connection)
            _refuse_if_newer(database, connection, config)
            config.attributes["connection"] = connection
            command.upgrade(config, "head")
            connection.commit()
            if isinstance(database, SQLite):
                database.when_free(connection, "PRAGMA journal_mode = WAL")
    except exc.SQLAlchemyError as error:
        raise StartupError(f"Can't use the database {database}: {cause(error)}") from None
    finally:
        database.close()  # the connection's settings suit migrations only


def _lock(database: Database, connection: Connection) -> None:
    if isinstance(database, SQLite):
        connection.exec_driver_sql("PRAGMA busy_timeout = 600000")
        # With them on, rebuilding a table would delete the rows that refer to it.
        connection.exec_driver_sql("PRAGMA foreign_keys = OFF")
        database.begin(connection)
    else:
        database.begin(connection)
        connection.exec_driver_sql("SET LOCAL lock_timeout = 0")
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_ADVISORY_LOCK})")


def _refuse_if_newer(database: Database, connection: Connection, config: Config) -> None:
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    for revision in MigrationContext.configure(connection).get_current_heads():
        if revision not in known:
            raise StartupError(
                f"The database {database} is from a newer release (schema {revision}), "
                "and was left untouched. Upgrade holdem-api to use it."
            )
