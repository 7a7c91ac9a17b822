"""Programs that some tests need."""

import os
import shutil

import pytest

from tests.support.postgres import Postgres, programs


def missing(reason):
    """Skip, except in CI, which installs everything and must not pass by skipping."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


def program(*names):
    """The path of the first of these that is installed."""
    return next(filter(None, map(shutil.which, names)), None) or missing(
        f"{names[0]} is not installed"
    )


def postgres_or_skip():
    """A server that starts when it is entered."""
    if not programs():
        missing("PostgreSQL's server programs (initdb, pg_ctl) are not installed")
    return Postgres(fsync=False)
