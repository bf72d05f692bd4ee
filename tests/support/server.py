"""The real `mronion serve`, as a child process on loopback."""

import os
import shlex
import signal
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from http.client import HTTPConnection, HTTPException
from pathlib import Path

from tests.support.waiting import PATIENCE_SECONDS

HOST = "127.0.0.1"
# TEST_MRONION swaps in another copy of the command, such as one installed from a wheel.
MRONION = shlex.split(os.environ.get("TEST_MRONION", "")) or [sys.executable, "-m", "mronion"]


@dataclass(frozen=True)
class Server:
    host: str
    port: int
    process: subprocess.Popen[bytes]
    log_file: Path

    @property
    def url(self) -> str:
        return f"http://{self.host}:{self.port}"

    @property
    def log(self) -> str:
        """All that it has written so far, to standard output and standard error."""
        return self.log_file.read_text(errors="replace")


def free_port() -> int:
    with socket.create_server((HOST, 0)) as listener:
        return int(listener.getsockname()[1])


def clean_environment() -> dict[str, str]:
    """This process's environment, without the developer's own settings."""
    return {name: value for name, value in os.environ.items() if not name.startswith("MRONION_")}


@contextmanager
def serve(
    env: Mapping[str, str] | None = None,
    workers: int = 1,
    port: int | None = None,
    host: str = HOST,
    command: Sequence[str] = (*MRONION, "serve"),
) -> Iterator[Server]:
    """Run the service, with the settings in `env`, from its first answer to the block's end."""
    port = port or free_port()
    settings = {"MRONION_HOST": host, "MRONION_PORT": str(port), "MRONION_WORKERS": str(workers)}
    with tempfile.NamedTemporaryFile(prefix="mronion-", suffix=".log", mode="ab") as log:
        process = subprocess.Popen(
            command,
            env={**clean_environment(), **settings, **(env or {})},
            stdin=subprocess.DEVNULL,
            stdout=log,
            stderr=log,
            start_new_session=True,
        )
        try:
            server = Server(host, port, process, Path(log.name))
            _wait_until_up(server)
            yield server
        finally:
            _stop(process)


def _wait_until_up(server: Server) -> None:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while server.process.poll() is None and time.monotonic() < deadline:
        connection = HTTPConnection(server.host, server.port, timeout=PATIENCE_SECONDS)
        with closing(connection), suppress(OSError, HTTPException):
            connection.request("GET", "/healthz")
            connection.getresponse().read()
            return
        time.sleep(0.02)
    raise RuntimeError(f"the server did not start:\n{server.log}")


def _stop(process: subprocess.Popen[bytes]) -> None:
    """Ask for a quick exit, so that it tidies up, then end whatever is left of its group."""
    process.send_signal(signal.SIGINT)
    with suppress(subprocess.TimeoutExpired):
        process.wait(5)
    with suppress(ProcessLookupError, PermissionError):
        os.killpg(process.pid, signal.SIGKILL)
    process.wait()
