import pytest

from tests.api.play.soak import soak
from tests.support.postgres import Postgres

pytestmark = pytest.mark.long


def test_under_load_a_kill_loses_nothing_on_sqlite(new_database):
    soak(new_database("sqlite"), kills=1, mishaps=1)


@pytest.mark.usefixtures("postgres")  # which skips if it is not installed
def test_under_load_a_kill_a_crash_a_freeze_or_a_cut_loses_nothing_on_postgresql():
    with Postgres() as own:
        soak(own.new_database(), kills=1, mishaps=1, postgres=own)
