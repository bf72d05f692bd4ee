"""A sequence that grows without being copied, which keeps a replay linear."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

Item = TypeVar("Item")


@dataclass(frozen=True, eq=False, repr=False)
class Chain(Generic[Item]):
    _links: tuple[Any, ...] = ()  # the newest item, and the links before it
    _length: int = 0

    def plus(self, item: Item) -> "Chain[Item]":
        return Chain((item, self._links), self._length + 1)

    def __len__(self) -> int:
        return self._length

    def __iter__(self) -> Iterator[Item]:
        newest_first: list[Item] = []
        links = self._links
        while links:
            item, links = links
            newest_first.append(item)
        return reversed(newest_first)
