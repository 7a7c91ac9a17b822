"""Runs the tools that tools/package.json locks."""

import os
import subprocess
from contextlib import contextmanager

QUIET = {"REDOCLY_TELEMETRY": "off", "REDOCLY_SUPPRESS_UPDATE_NOTICE": "true", "NO_COLOR": "1"}


def run(npm_tools, tool, *arguments, cwd, seed=None):
    """What it printed. With a `seed`, the values that it makes up repeat."""
    node = ["node", f"--random-seed={seed}"] if seed else []
    command = [*node, npm_tools / "node_modules/.bin" / tool, *arguments]
    options = {"env": os.environ | QUIET, "capture_output": True, "text": True, "timeout": 600}
    done = subprocess.run(command, cwd=cwd, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


@contextmanager
def running(command, **options):
    with subprocess.Popen(command, text=True, env=os.environ | QUIET, **options) as process:
        try:
            yield process
        finally:
            process.kill()
