import pytest

from tests.releases.released import COMMITS, check_out


@pytest.fixture(scope="session", params=COMMITS)
def release(request, tmp_path_factory):
    """The folder with a release's code. It runs on the packages that are installed here."""
    return check_out(request.param, tmp_path_factory.mktemp("release"))
