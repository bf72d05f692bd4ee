"""nginx with the shipped configuration, changed only in its addresses and its scratch folder."""

import grp
import os
import re
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from tests.support.programs import ROOT, find, missing
from tests.support.server import HOST

CONFIGURATION = (ROOT / "deploy/nginx.conf").read_text()
_OLDEST = (1, 27, 3)


@contextmanager
def balancer(port: int, name_server_port: int) -> Iterator[Path]:
    """Listen on `port`, and pass requests to the same port of the replicas. Gives its log file."""
    with tempfile.TemporaryDirectory(prefix="nginx-") as name:
        folder = Path(name)
        text = CONFIGURATION
        for shipped, here in {
            " /tmp/": f" {folder}/",
            "listen 8000": f"listen {HOST}:{port}",
            "api:8000": f"api:{port}",
            "resolver 127.0.0.11": f"resolver {HOST}:{name_server_port}",
        }.items():
            assert shipped in text
            text = text.replace(shipped, here)
        (folder / "nginx.conf").write_text(text)

        # Started by root, it would look for a group `nobody`, which not every system has.
        user = f"user root {grp.getgrgid(0).gr_name};" if os.geteuid() == 0 else ""
        command = [
            _nginx(),
            "-c",
            folder / "nginx.conf",
            "-e",
            "stderr",
            "-g",
            f"daemon off;{user}",
        ]
        trial = subprocess.run([*command, "-t"], capture_output=True, text=True)
        assert trial.returncode == 0, trial.stderr
        with (
            (folder / "log").open("ab") as log,
            subprocess.Popen(command, stdout=log, stderr=log) as process,
        ):
            try:
                yield folder / "log"
            finally:
                process.terminate()


def _nginx() -> str:
    for program in filter(None, [find(str(ROOT / ".tools/deploy/bin/nginx")), find("nginx")]):
        banner = subprocess.run([program, "-v"], capture_output=True, text=True).stderr
        if tuple(map(int, re.findall(r"\d+", banner)[:3])) >= _OLDEST:
            return program
    return missing(
        f"nginx {'.'.join(map(str, _OLDEST))} or later is not installed (make deploy-tools)"
    )
