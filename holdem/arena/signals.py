"""Ctrl-C and `kill`, which must not leave a process behind."""

import signal
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from types import FrameType

_FROM_OUTSIDE = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]


@contextmanager
def signals_deferred() -> Iterator[None]:
    """Defer signals to the block's end, so none comes between starting and noting a process."""
    arrived: list[int] = []
    try:
        with _handled([signal.SIGINT, *_FROM_OUTSIDE], lambda number, _: arrived.append(number)):
            yield
    finally:
        for number in arrived:
            signal.raise_signal(number)


@contextmanager
def exit_when_killed() -> Iterator[None]:
    """Make `kill` and a closed terminal unwind the stack, as Ctrl-C does."""

    def leave(number: int, frame: FrameType | None) -> None:
        raise SystemExit(128 + number)

    with _handled(_FROM_OUTSIDE, leave):
        yield


@contextmanager
def _handled(
    numbers: Iterable[int], handler: Callable[[int, FrameType | None], None]
) -> Iterator[None]:
    if threading.current_thread() is not threading.main_thread():
        numbers = ()  # no other thread is ever interrupted
    heeded = [n for n in numbers if signal.getsignal(n) not in (signal.SIG_IGN, None)]  # nohup
    before = {number: signal.signal(number, handler) for number in heeded}
    try:
        yield
    finally:
        for number, previous in before.items():
            signal.signal(number, previous)
