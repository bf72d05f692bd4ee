"""Finding the real programs that tests run."""

import os
import shutil
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).resolve().parents[2]

# This environment's own scripts come first. Debian keeps servers in sbin, off a user's PATH.
SEARCH_PATH = os.pathsep.join(
    [str(Path(sys.executable).parent), os.environ.get("PATH", os.defpath), "/usr/sbin", "/sbin"]
)


def find(program: str) -> str | None:
    return shutil.which(program, path=SEARCH_PATH)


def require(program: str) -> str:
    """The program's path. Without it the test is skipped, or in CI fails."""
    path = find(program)
    if path is None:
        if os.environ.get("CI") == "true":
            pytest.fail(f"{program} is not installed, and CI must run every test")
        pytest.skip(f"{program} is not installed")
    return path
