"""Brings a database up to this release's schema."""

import sqlite3
from contextlib import suppress
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, NullPool, create_engine, exc

from api.errors import StartupError
from api.files import bundled
from api.store.database import Database, SQLite, cause

_ADVISORY_LOCK = int.from_bytes(b"holdem")
_WAIT_SECONDS = 600  # for another process that is migrating


def migrate(database: Database, revision: str = "head") -> None:
    """Upgrade in one transaction, under a lock that makes other starting processes wait."""
    config = _config()
    try:
        if isinstance(database, SQLite):
            _require_recent_sqlite()
            _create_private(database.file)
            _check_schema_read_only(database, config)
        with database.engine.connect() as connection, database.write_lock(_WAIT_SECONDS):
            _lock(database, connection)
            _refuse_if_newer(database, connection, config)
            config.attributes["connection"] = connection
            command.upgrade(config, revision)
            connection.commit()
            if isinstance(database, SQLite):
                database.execute_when_unlocked(connection, "PRAGMA journal_mode = WAL")
    except (exc.SQLAlchemyError, UnicodeError) as error:  # the latter for an impossible host name
        raise StartupError(f"Can't use the database {database}: {cause(error)}") from None
    finally:
        database.close()  # the connection's settings suit migrations only


def require_current(database: Database) -> None:
    """For a command that has to leave the schema as it finds it."""
    config = _config()
    if isinstance(database, SQLite):
        _require_recent_sqlite()
        _check_schema_read_only(database, config)
    with database.read() as connection:
        _refuse_if_newer(database, connection, config)
        revision = MigrationContext.configure(connection).get_current_revision()
    if revision != ScriptDirectory.from_config(config).get_current_head():
        raise StartupError(
            f"The database {database} is empty, or from an earlier release. "
            "Stop any older server, and run `holdem migrate`."
        )


def _require_recent_sqlite() -> None:
    if sqlite3.sqlite_version_info < (3, 35):  # for RETURNING
        raise StartupError(
            f"This Python has SQLite {sqlite3.sqlite_version}, and 3.35 or later is needed. "
            "Use a Python with a newer SQLite, or PostgreSQL."
        )


def _config() -> Config:
    config = Config()
    config.set_main_option("script_location", str(bundled("migrations")).replace("%", "%%"))
    return config


def _create_private(file: Path) -> None:
    """It will hold undealt cards. If it can't be made, SQLite says why."""
    with suppress(OSError):
        file.touch(mode=0o600, exist_ok=False)


def _check_schema_read_only(database: SQLite, config: Config) -> None:
    """After a crash, closing an ordinary connection would write the WAL into a newer database."""
    file = database.file
    if file.exists() and Path(f"{file}-wal").exists():
        uri = f"{file.as_uri()}?mode=ro"
        reader = create_engine(
            "sqlite://", creator=lambda: sqlite3.connect(uri, uri=True), poolclass=NullPool
        )
        with reader.connect() as connection:
            _refuse_if_newer(database, connection, config)


def _lock(database: Database, connection: Connection) -> None:
    if isinstance(database, SQLite):
        connection.exec_driver_sql(f"PRAGMA busy_timeout = {_WAIT_SECONDS * 1000}")
        # With them on, rebuilding a table would delete the rows that refer to it.
        connection.exec_driver_sql("PRAGMA foreign_keys = OFF")
        database.execute_when_unlocked(connection, "BEGIN IMMEDIATE")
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
