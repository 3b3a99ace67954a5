"""Where Ctrl-C counts. It may end a search or a run, but never the handing over of a result."""

import contextlib
import signal
import threading
from collections.abc import Callable, Iterator
from functools import partial
from types import FrameType


@contextlib.contextmanager
def _handled_by(handler: Callable[[int, FrameType | None], object]) -> Iterator[None]:
    is_main = threading.current_thread() is threading.main_thread()
    # A shell's background job has no handler, and is not meant to get one.
    if not is_main or not callable(signal.getsignal(signal.SIGINT)):
        yield
        return
    before = signal.signal(signal.SIGINT, handler)
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, before)


ignored = partial(_handled_by, lambda number, frame: None)
heeded = partial(_handled_by, signal.default_int_handler)
