"""Game theory: betting trees, and the strategies that solve them."""

import os
from functools import cache
from importlib.util import find_spec
from pathlib import Path

from holdem.errors import SolverUnavailable

# Touched when everything has been compiled into the cache beside the source.
COMPILED = Path(__file__).parent / "__pycache__" / "compiled"


@cache
def available() -> bool:
    """Whether numba is installed, which it can't be everywhere. Asking does not load it."""
    return find_spec("numba") is not None


def require() -> None:
    if not available():
        raise SolverUnavailable(
            "The solver and the coach need numba, which is not installed here. "
            "It is left out on platforms for which it has no wheel."
        )


def needs_compiling() -> bool:
    """True, too, if the cache is elsewhere, since only numba can say what that holds."""
    newest = max(source.stat().st_mtime for source in Path(__file__).parent.rglob("*.py"))
    is_current = COMPILED.exists() and COMPILED.stat().st_mtime >= newest
    return available() and ("NUMBA_CACHE_DIR" in os.environ or not is_current)
