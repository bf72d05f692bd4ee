"""The README and docs/, read as things to run."""

import re
import subprocess
import textwrap
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from tests.support.programs import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]

_FENCED = re.compile(r"^( *)```(\w*)\n(.*?)^\1```$", re.MULTILINE | re.DOTALL)


class Block(NamedTuple):
    language: str
    text: str
    line: int


class Command(NamedTuple):
    text: str
    output: str


def blocks(page: Path, language: str | None = None) -> list[Block]:
    text = page.read_text()
    return [
        Block(found[2], textwrap.dedent(found[3]), text.count("\n", 0, found.start()) + 1)
        for found in _FENCED.finditer(text)
        if language in (None, found[2])
    ]


def prose(page: Path) -> str:
    return _FENCED.sub("", page.read_text())


def commands(block: Block) -> Iterator[Command]:
    """Each `$ ` line with its continuation, and what follows it up to the next."""
    before, *entries = re.split(r"^\$ ", block.text, flags=re.MULTILINE)
    assert not before.strip(), f"the block at line {block.line} does not begin with a command"
    for entry in entries:
        lines = entry.splitlines(keepends=True)
        length = next(n for n in range(1, len(lines) + 1) if _is_whole("".join(lines[:n])))
        yield Command("".join(lines[:length]), "".join(lines[length:]))


def _is_whole(command: str) -> bool:
    """An open quote, pipe or here-document makes bash complain."""
    parsed = subprocess.run(["bash", "-n"], input=command, capture_output=True, text=True)
    return not command.endswith("\\\n") and not re.search(r"EOF|end.of.file", parsed.stderr)


def matches(expected: str, actual: str) -> bool:
    """White space does not count, and `...` stands for anything."""
    pieces = (re.escape("".join(piece.split())) for piece in expected.split("..."))
    return re.fullmatch(".*?".join(pieces), "".join(actual.split())) is not None


def anchors(page: Path) -> set[str]:
    """The page's headings, as GitHub names them in links."""
    headings = re.findall(r"^#+ (.+)", prose(page), re.MULTILINE)
    return {re.sub(r"[^\w\- ]", "", heading.lower()).replace(" ", "-") for heading in headings}
