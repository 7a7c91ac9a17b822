"""`make compat BASE=COMMIT`: fails if openapi/openapi.yaml breaks a client of that commit.

With no BASE it checks every release.
"""

import re
import subprocess
import sys
from pathlib import Path

import yaml

from tests.contract.breaks import breaks
from tests.releases.released import COMMITS, is_in_history

CONTRACT = "openapi/openapi.yaml"

# Breaks that were made on purpose. Each has its upgrade step in the changelog.
INTENDED = [
    # Only for a sampled solve, which no earlier request can get.
    r"Solution.exploitability: `type` went from number to \[.number., .null.\]",
    r"CoachMethod: `x-extensible-enum` went from .*",  # no answer is trained or estimated any more
    r"POST /v1/me/token: its operationId or tag changed",  # it is with the other token routes
    r"Grade: `x-extensible-enum` went from \['best', 'close', 'mistake', 'blunder', 'unknown'\] "
    r"to \['best', 'close', 'mistake', 'blunder'\]",
    r".*, body: it is no longer (Multipart)?Form",  # each request has typed forms of its own
    # These change nothing on the wire, and need no step.
    r"(\w+Request|.*, path parameter \w+): `default` went from None to .*",  # for Postman
    r"(SeatChange|Equity)Request: `minProperties` went from None to 1",  # `{}` was always refused
    r"GET .*/stream, 200: it may now be \w*StreamMessage",  # as hey-api reads it
    r"(Solution|Icm)Request\.\w+\[\]: `format` went from int64 to None",  # they take fractions
]


def is_intended(found):
    return any(re.fullmatch(pattern, found) for pattern in INTENDED)


def git(*arguments):
    return subprocess.run(["git", *arguments], capture_output=True, encoding="utf-8")


def check(base):
    earlier = git("show", f"{base}:{CONTRACT}")
    if earlier.returncode:
        sys.exit(f"Can't read the contract of {base}: {earlier.stderr.strip()}")
    texts = earlier.stdout, Path(CONTRACT).read_text(encoding="utf-8")
    if found := [each for each in breaks(*map(yaml.safe_load, texts)) if not is_intended(each)]:
        sys.exit("\n  ".join([f"{CONTRACT} breaks clients of {base}:", *found]))
    print(f"{CONTRACT} breaks no client of {base}.")


def check_releases():
    for version, commit in COMMITS.items():
        if is_in_history(commit, "."):
            check(commit)
        else:
            print(f"Not checked against {version}, which this checkout lacks.", file=sys.stderr)


if __name__ == "__main__":
    check(sys.argv[1]) if sys.argv[1:] else check_releases()
