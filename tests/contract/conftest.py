import fcntl
import subprocess
from pathlib import Path

import pytest

from tests.support.needs import program


@pytest.fixture(scope="session")
def npm_tools():
    """The folder of the locked tools, installed once for all the processes of a test run."""
    npm, folder = program("npm"), Path(__file__).with_name("tools")
    installed = folder / "node_modules/.installed"
    with (folder / "package-lock.json").open("rb") as lockfile:
        fcntl.flock(lockfile, fcntl.LOCK_EX)
        locked = lockfile.read()
        if not installed.exists() or installed.read_bytes() != locked:
            command = [npm, "ci", "--prefer-offline"]
            done = subprocess.run(command, cwd=folder, capture_output=True, text=True, timeout=600)
            assert done.returncode == 0, done.stdout + done.stderr
            installed.write_bytes(locked)
    return folder
