"""Compiles the solvers' inner loops with numba.

Loading numba takes a second and 100 MB. So compiled functions have modules of their own, which are
imported only by the call that needs them, after `holdem.solver.require()`.
"""

from collections.abc import Callable
from typing import Any, TypeVar, cast

from numba import njit

Function = TypeVar("Function", bound=Callable[..., Any])

_OPTIONS = {"nogil": True, "fastmath": True, "error_model": "numpy", "no_cfunc_wrapper": True}


def compiled(function: Function) -> Function:
    """Compiled at its first call, and cached until its own file changes.

    The cache is in NUMBA_CACHE_DIR, beside the source or in the user's cache folder: the first of
    those that can be written.
    """
    try:
        return cast(Function, njit(cache=True, **_OPTIONS)(function))
    except RuntimeError:  # none can, so every process compiles for itself
        return cast(Function, njit(**_OPTIONS)(function))


def inner(function: Function) -> Function:
    """For a function that only compiled code calls. It compiles sooner, and is cached with that."""
    return cast(Function, njit(no_cpython_wrapper=True, **_OPTIONS)(function))
