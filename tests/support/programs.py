"""Finding the real programs that tests run."""

import os
import shutil
import sys
from pathlib import Path
from typing import NoReturn

import pytest

ROOT = Path(__file__).resolve().parents[2]

# This environment's own scripts come first. Debian keeps servers in sbin, off a user's PATH.
SEARCH_PATH = os.pathsep.join(
    [str(Path(sys.executable).parent), os.environ.get("PATH", os.defpath), "/usr/sbin", "/sbin"]
)


def find(program: str) -> str | None:
    return shutil.which(program, path=SEARCH_PATH)


def require(program: str) -> str:
    """The program's path, or the end of the test."""
    return find(program) or missing(f"{program} is not installed")


def missing(reason: str) -> NoReturn:
    """Skip the test for want of a program, or in CI fail it."""
    if os.environ.get("CI") == "true":
        pytest.fail(f"{reason}, and CI must run every test")
    pytest.skip(reason)
