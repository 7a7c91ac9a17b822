"""With this folder on PYTHONPATH, Python behaves as it does where numba has no wheel."""

import sys

sys.modules["numba"] = None
