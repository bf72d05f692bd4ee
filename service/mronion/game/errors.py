"""Input that cannot be ruled on. An illegal move that can be ruled on is an answer instead."""

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from difflib import get_close_matches
from enum import StrEnum
from typing import Self, TypeVar

Step = str | int
Choice = TypeVar("Choice", bound=StrEnum)

_LONGEST_QUOTE = 40


@dataclass(frozen=True)
class Fault:
    """One thing wrong with the input. `detail` names the cause and the cure."""

    path: tuple[Step, ...]
    detail: str

    @property
    def pointer(self) -> str:
        """The place as a JSON Pointer, such as `/players/1/cards`."""
        return "".join("/" + str(step).replace("~", "~0").replace("/", "~1") for step in self.path)


class InputError(ValueError):
    """The input cannot be ruled on. `faults` lists every reason found."""

    def __init__(self, *faults: Fault) -> None:
        super().__init__(*faults)
        self.faults = faults

    def __str__(self) -> str:
        return "\n".join(fault.detail for fault in self.faults)

    @classmethod
    def of(cls, detail: str, *path: Step) -> Self:
        """An error with a single fault."""
        return cls(Fault(path, detail))

    def under(self, *path: Step) -> Self:
        """The same faults, placed under `path`."""
        return type(self)(*(Fault(path + fault.path, fault.detail) for fault in self.faults))


@contextmanager
def placed_at(*path: Step) -> Iterator[None]:
    """Place under `path` the faults of an `InputError` raised in the block."""
    try:
        yield
    except InputError as error:
        raise error.under(*path) from None


class Faults:
    """Gathers faults, so that the caller hears of them all at once."""

    def __init__(self) -> None:
        self._found: list[Fault] = []

    def add(self, detail: str, *path: Step) -> None:
        self._found.append(Fault(path, detail))

    @contextmanager
    def at(self, *path: Step) -> Iterator[None]:
        """Keep the faults of an `InputError` raised in the block, placed under `path`."""
        try:
            yield
        except InputError as error:
            self._found += error.under(*path).faults

    def raise_if_any(self) -> None:
        if self._found:
            raise InputError(*self._found)


def quoted(value: object) -> str:
    """A user's value, short and escaped enough to repeat in a message."""
    text = repr(str(value) if isinstance(value, str) else value)
    return text if len(text) <= _LONGEST_QUOTE else text[:_LONGEST_QUOTE] + "…"


def unknown(noun: str, value: object, known: Iterable[str]) -> str:
    """The message for a name that is not among the `known` ones, with the nearest of them."""
    names = list(known)
    nearest = get_close_matches(str(value)[:_LONGEST_QUOTE].lower(), names, n=1)
    cure = f"did you mean {nearest[0]}?" if nearest else f"use one of {', '.join(names)}"
    return f"{quoted(value)} is not a known {noun}; {cure}"


def choose(choices: type[Choice], value: object, noun: str) -> Choice:
    """The member of `choices` that `value` names."""
    try:
        return choices(value)  # type: ignore[arg-type]
    except ValueError:
        raise InputError.of(unknown(noun, value, choices)) from None
