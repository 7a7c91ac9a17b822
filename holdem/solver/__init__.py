"""Game theory: betting trees, and the strategies that solve them."""

from importlib.util import find_spec

from holdem.errors import SolverUnavailable


def available() -> bool:
    """Whether numba is installed, which it can't be everywhere. Asking does not load it."""
    return find_spec("numba") is not None


def require() -> None:
    if not available():
        raise SolverUnavailable(
            "The solver, the coach and the expert need numba, which is not installed here. "
            "It has wheels for Linux with glibc, for macOS on Arm and for Windows on x86-64."
        )
