import pytest


@pytest.fixture
def server(two_workers_on, database_kind):
    return two_workers_on(database_kind)
