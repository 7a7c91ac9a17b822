"""The releases, and their code as git has it."""

import io
import subprocess
import tarfile

from tests.support.needs import missing, program
from tests.support.server import ROOT

COMMITS = {"0.1.0": "23ab54669f8be9fb89e76bc2d7bf915b56841758"}


def check_out(version, folder):
    archive = subprocess.run(
        [program("git"), "archive", COMMITS[version]], cwd=ROOT, capture_output=True
    )
    if archive.returncode:
        missing(f"this checkout lacks the history of release {version}")
    with tarfile.open(fileobj=io.BytesIO(archive.stdout)) as files:
        files.extractall(folder, filter="data")
    return folder
