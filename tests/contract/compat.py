"""`make compat BASE=COMMIT`: fails if openapi/openapi.yaml breaks a client of that commit.

With no BASE it is the latest tag, since a release is what clients were built on. With no tag it
is the commit that last kept a release's database, or else HEAD.
"""

import subprocess
import sys
from pathlib import Path

import yaml

from tests.contract.breaks import breaks

CONTRACT = "openapi/openapi.yaml"


def git(*arguments):
    return subprocess.run(["git", *arguments], capture_output=True, encoding="utf-8")


def latest_release():
    tag = git("describe", "--tags", "--abbrev=0")
    kept = git("log", "-1", "--format=%h", "--", "tests/releases/*.sql")
    return tag.stdout.strip() or kept.stdout.strip() or "HEAD"


def main(base=None):
    base = base or latest_release()
    earlier = git("show", f"{base}:{CONTRACT}")
    if earlier.returncode:
        sys.exit(f"Can't read the contract of {base}: {earlier.stderr.strip()}")
    texts = earlier.stdout, Path(CONTRACT).read_text(encoding="utf-8")
    if found := breaks(*map(yaml.safe_load, texts)):
        sys.exit("\n  ".join([f"{CONTRACT} breaks clients of {base}:", *found]))
    print(f"{CONTRACT} breaks no client of {base}.")


if __name__ == "__main__":
    main(*sys.argv[1:])
