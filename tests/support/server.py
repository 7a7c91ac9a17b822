"""`holdem serve`, as a real process."""

import os
import re
import shutil
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import requests

ROOT = Path(__file__).parents[2]
HOLDEM = [sys.executable, "-m", "api"]
WITHOUT_NUMBA = ["env", f"PYTHONPATH={ROOT}/tests/support/no_numba:{ROOT}", *HOLDEM]


def environment(**settings):
    """This process's, with the given HOLDEM_* settings in place of any that it has."""
    inherited = {name: v for name, v in os.environ.items() if not name.startswith("HOLDEM_")}
    inherited.pop("PYTHONDONTWRITEBYTECODE", None)  # or every start compiles the service again
    settings.setdefault("solver_effort", os.environ.get("HOLDEM_SOLVER_EFFORT", 1))
    given = {f"HOLDEM_{name.upper()}": str(value) for name, value in settings.items()}
    return {**inherited, **given, "PYTHONPATH": str(ROOT)}


def eventually(check, seconds=60):
    """The first true result of `check`. The limit only keeps a failing test from hanging."""
    give_up = time.monotonic() + seconds
    while not (result := check()):
        assert time.monotonic() < give_up, "it never happened"
        time.sleep(0.02)
    return result


class Server:
    """Settings are named as in `api.settings`. After a restart it has the same port."""

    def __init__(self, database_url, command=(*HOLDEM, "serve"), **settings):
        self.database_url, self.command = database_url, command
        self.settings = {"port": 0, **settings}
        self._folder = tempfile.TemporaryDirectory(prefix="holdem-server-")
        self._log = Path(self._folder.name) / "log"
        self._temporary = Path(self._folder.name) / "tmp"
        self.process = self.url = None

    def __enter__(self):
        try:
            return self.start()
        except BaseException:
            self.__exit__()
            raise

    def __exit__(self, *_):
        self.kill()
        self._folder.cleanup()

    @property
    def log(self):
        return self._log.read_text()

    def start(self):
        return self.launch().wait_until_ready()

    def launch(self):
        settings = environment(database_url=self.database_url, **self.settings)
        self._temporary.mkdir(exist_ok=True)
        with self._log.open("a") as log:
            self._log_start = log.tell()
            self.process = subprocess.Popen(
                self.command,
                cwd=self._folder.name,
                env={**settings, "TMPDIR": str(self._temporary)},
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        return self

    def wait_until_ready(self):
        def announced():
            assert self.process.poll() is None, self.log
            this_run = self._log.read_bytes()[self._log_start :].decode()
            return re.search(r"(http://127\.0\.0\.1:(\d+))/docs", this_run)

        self.url, self.settings["port"] = eventually(announced).groups()
        requests.get(f"{self.url}/healthz", timeout=60).raise_for_status()
        return self

    def sweep_temporary_files(self):
        """As a cleaner of /tmp would, folder and all."""
        shutil.rmtree(self._temporary, ignore_errors=True)

    def stop(self):
        """As an operator would. Returns the exit status."""
        self.process.terminate()
        return self.process.wait(60)

    def kill(self):
        """kill -9, workers and all."""
        if self.process and self.process.returncode is None:
            with suppress(ProcessLookupError):
                os.killpg(self.process.pid, signal.SIGKILL)
            self.process.wait()
            for metrics in Path("/dev/shm").glob(f"holdem-{self.process.pid}-*"):
                shutil.rmtree(metrics)
