"""Load from wrk, for a few seconds, against a server on loopback."""

import shutil
import subprocess
import tempfile
from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

_SCRIPT = """
local requests, sent = {}, 0
function init(args)
  for body in io.lines(args[1]) do
    requests[#requests + 1] = wrk.format("POST", nil, {["Content-Type"] = "application/json"}, body)
  end
end
function request()
  sent = sent % #requests + 1
  return requests[sent]
end
function done(summary, latency)
  local errors = summary.errors
  local broken = errors.connect + errors.read + errors.write + errors.timeout
  print(summary.requests, summary.duration, errors.status, broken, latency:percentile(99))
end
"""


class Load(NamedTuple):
    answered: int  # refusals included
    seconds: float
    refused: int  # with a status of 400 or more
    broken: int  # socket errors and timeouts
    p99_seconds: float

    @property
    def rate(self) -> float:
        """Successes a second."""
        return (self.answered - self.refused) / self.seconds


def load(url: str, bodies: Sequence[bytes], *, seconds: int = 3, connections: int = 4) -> Load:
    """POST the bodies, each a single line, in turn and round again."""
    wrk = shutil.which("wrk")
    if wrk is None:
        raise SystemExit("this benchmark needs wrk; install it (apt install wrk, brew install wrk)")
    with tempfile.TemporaryDirectory() as folder:
        script, lines = Path(folder, "post.lua"), Path(folder, "bodies")
        script.write_text(_SCRIPT)
        lines.write_bytes(b"\n".join(bodies))
        amount = ["--threads=1", f"--connections={connections}", f"--duration={seconds}s"]
        command = [wrk, *amount, "--timeout=30s", f"--script={script}", url, "--", str(lines)]
        report = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    answered, duration, refused, broken, p99 = map(float, report.splitlines()[-1].split())
    return Load(int(answered), duration / 1e6, int(refused), int(broken), p99 / 1e6)
