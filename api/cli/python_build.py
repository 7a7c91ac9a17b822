"""Parts of the standard library that a Python built from source may silently lack."""

import sys
from importlib import import_module

from api.errors import StartupError


def require_whole_python(database_url: str) -> None:
    libraries = {"sqlite3": "libsqlite3"}
    if sys.version_info >= (3, 14):  # before that it is a dependency
        libraries["compression.zstd"] = "libzstd"
    if database_url.startswith("postgres"):  # for psycopg
        libraries["ctypes"] = "libffi"
    for module, library in libraries.items():
        try:
            import_module(module)
        except ImportError as error:
            raise StartupError(
                f"This Python has no working {module} ({error}). Use another, or build it again "
                f"with the headers of {library} installed."
            ) from None
