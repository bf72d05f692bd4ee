"""What a benchmark reports, and how it is printed."""

import os
import platform
import re
from collections.abc import Iterable
from dataclasses import KW_ONLY, dataclass
from pathlib import Path

_HEADINGS = ("measured", "figure", "ratio", "target", "met")


@dataclass(frozen=True)
class Row:
    """One measurement. A target bounds the ratio if there is one, and otherwise the figure.

    Row("score_many", 41, "ns/hand", ratio=2100, against="the baseline's speed", at_least=500)
    Row("a worker's memory", 61.5, "MB", at_most=120)
    """

    what: str
    figure: float
    unit: str
    _: KW_ONLY
    ratio: float | None = None
    against: str = ""
    at_least: float | None = None
    at_most: float | None = None

    @property
    def met(self) -> bool | None:
        """None if there is no target."""
        if self.at_least is None and self.at_most is None:
            return None
        value = self.figure if self.ratio is None else self.ratio
        return (self.at_least is None or value >= self.at_least) and (
            self.at_most is None or value <= self.at_most
        )

    def cells(self) -> tuple[str, ...]:
        unit = f" {self.unit}" if self.ratio is None else "x"
        bounds = ((">=", self.at_least), ("<=", self.at_most))
        return (
            self.what,
            f"{_rounded(self.figure)} {self.unit}",
            "" if self.ratio is None else f"{_rounded(self.ratio)}x {self.against}".rstrip(),
            ", ".join(f"{sign} {_rounded(n)}{unit}" for sign, n in bounds if n is not None),
            {None: "", True: "yes", False: "NO"}[self.met],
        )


def table(rows: Iterable[Row]) -> str:
    """The rows in columns, which read as plain text and paste as Markdown."""
    lines = [_HEADINGS, *(row.cells() for row in rows)]
    widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
    lines.insert(1, tuple("-" * width for width in widths))
    return "\n".join("| " + " | ".join(map(str.ljust, line, widths)) + " |" for line in lines)


def machine() -> str:
    """The hardware and software that the figures belong to."""
    cpuinfo = Path("/proc/cpuinfo")
    named = cpuinfo.exists() and re.search(r"model name\s*: (.+)", cpuinfo.read_text())
    processor = named[1] if named else platform.processor() or "unknown processor"
    return (
        f"{processor}, {os.cpu_count()} cores, {platform.system()} {platform.machine()}, "
        f"Python {platform.python_version()}"
    )


def _rounded(number: float) -> str:
    """Three significant digits, but never an exponent for a large number."""
    return f"{number:,.0f}" if abs(number) >= 100 else f"{number:.3g}"
