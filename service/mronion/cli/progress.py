"""A progress bar, drawn only on a terminal and only once a run has proved long."""

import shutil
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from time import monotonic

PATIENCE_SECONDS = 0.3
_WIDEST = 40
_BESIDE_THE_BAR = 24
_ERASE_LINE = "\r\x1b[K"


@contextmanager
def progress_bar() -> Iterator[Callable[[int, int], None] | None]:
    """Gives a `progress(done, total)` for the library, and wipes the bar afterwards."""
    if not sys.stderr.isatty():
        yield None
        return
    started = monotonic()
    width = min(_WIDEST, shutil.get_terminal_size().columns - _BESIDE_THE_BAR)

    def draw(done: int, total: int) -> None:
        elapsed = monotonic() - started
        if done and elapsed >= PATIENCE_SECONDS:
            bar = "#" * (width * done // total)
            left = elapsed * (total - done) / done
            _show(f"[{bar.ljust(width, '.')}] {done / total:4.0%}, {left:.0f} s left")

    try:
        yield draw
    finally:
        _show("")


def _show(line: str) -> None:
    print(_ERASE_LINE + line, end="", file=sys.stderr, flush=True)
