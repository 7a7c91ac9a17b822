"""Things that happen at the same time."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager


def concurrently(calls):
    """The results of calls that are all let go at the same moment."""
    calls = list(calls)
    start = threading.Barrier(len(calls))

    def run(call):
        start.wait()
        return call()

    with ThreadPoolExecutor(len(calls)) as threads:
        return list(threads.map(run, calls))


def in_background(call, *arguments, **options):
    """Start a call, and return its future."""
    thread = ThreadPoolExecutor(1)
    future = thread.submit(call, *arguments, **options)
    thread.shutdown(wait=False)
    return future


@contextmanager
def running_all(*servers):
    """Run servers that all start at the same moment."""
    with ExitStack() as running:
        for server in servers:
            running.push(server)
            server.launch()
        yield [server.wait_until_ready() for server in servers]
