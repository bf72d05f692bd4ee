"""The shuffle. Stored logs depend on every detail here, so none of it may ever change."""

from collections.abc import Iterator, Sequence
from hashlib import sha256
from itertools import count
from typing import TypeVar

Item = TypeVar("Item")

_BYTE_VALUES = 256


def shuffled(pack: Sequence[Item], seed: str) -> tuple[Item, ...]:
    """The pack in the order that `seed` gives, top card first."""
    stream = _stream(seed)
    left = list(pack)
    return tuple(left.pop(below(len(left), stream)) for _ in pack)


def below(bound: int, stream: Iterator[int]) -> int:
    """A number under `bound`, each as likely: the bytes that would favour some are skipped."""
    fair = _BYTE_VALUES - _BYTE_VALUES % bound
    return next(byte for byte in stream if byte < fair) % bound


def _stream(seed: str) -> Iterator[int]:
    key = seed.encode(errors="surrogatepass")
    for block in count():
        yield from sha256(b"mronion:%d:%b" % (block, key)).digest()
