"""Load from wrk, for a few seconds, against a server on loopback."""

import re
import shutil
import subprocess
import tempfile
from collections.abc import Sequence
from pathlib import Path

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
"""


def requests_per_second(
    url: str, bodies: Sequence[bytes], *, seconds: int = 3, connections: int = 4
) -> float:
    """POSTs the bodies, each a single line, in turn. Any answer but a success is an error."""
    wrk = shutil.which("wrk")
    if wrk is None:
        raise SystemExit("this benchmark needs wrk; install it (apt install wrk, brew install wrk)")
    with tempfile.TemporaryDirectory() as folder:
        script, lines = Path(folder, "post.lua"), Path(folder, "bodies")
        script.write_text(_SCRIPT)
        lines.write_bytes(b"\n".join(bodies))
        load = ["--threads=1", f"--connections={connections}", f"--duration={seconds}s"]
        command = [wrk, *load, "--timeout=30s", f"--script={script}", url, "--", str(lines)]
        report = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    rate = re.search(r"Requests/sec:\s*([\d.]+)", report)
    if rate is None or "Non-2xx" in report or "Socket errors" in report:
        raise RuntimeError(f"some requests failed:\n{report}")
    return float(rate[1])
