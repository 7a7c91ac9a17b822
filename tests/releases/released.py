"""The releases, and their code as git has it."""

import io
import subprocess
import tarfile

COMMITS = {
    "0.1.0": "23ab54669f8be9fb89e76bc2d7bf915b56841758",
    "0.2.0": "e3e34b712bc71e938ad9e329b2a26533ef11518b",
}


def is_in_history(commit, checkout):
    """It is not in a shallow clone, or in a download."""
    found = subprocess.run(["git", "cat-file", "-e", commit], cwd=checkout, capture_output=True)
    return found.returncode == 0


def check_out(commit, checkout, folder):
    archive = subprocess.check_output(["git", "archive", commit], cwd=checkout)
    with tarfile.open(fileobj=io.BytesIO(archive)) as files:
        files.extractall(folder, filter="data")
    return folder
