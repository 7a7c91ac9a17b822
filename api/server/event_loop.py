"""A worker serves its requests on one gevent loop, so each runs until it waits for something."""

import gevent


def give_way() -> None:
    """Let every request that is ready run first. A sleep of 0 would not look at the sockets."""
    gevent.sleep(1e-6)
