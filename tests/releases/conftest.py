import pytest

from tests.releases.released import COMMITS, check_out, is_in_history
from tests.support.needs import program
from tests.support.server import ROOT


@pytest.fixture(scope="session", params=COMMITS)
def release(request, tmp_path_factory):
    """The folder with a release's code. It runs on the packages that are installed here."""
    program("git")
    commit = COMMITS[request.param]
    if not is_in_history(commit, ROOT):
        pytest.skip(f"this checkout lacks release {request.param}: git fetch --unshallow")
    return check_out(commit, ROOT, tmp_path_factory.mktemp("release"))
