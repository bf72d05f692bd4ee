"""Checks a running image from the inside. check-image.sh feeds this to the image's own Python."""

import json
import os
import shutil
from http.client import HTTPConnection

# Not 127.0.0.1, where even a server that nobody outside could reach would answer.
ADDRESS = "127.0.0.2:8000"


def fetch(path: str, body: str | None = None) -> bytes:
    connection = HTTPConnection(ADDRESS, timeout=60)
    connection.request("POST" if body else "GET", path, body)
    response = connection.getresponse()
    assert response.status == 200, f"{path} answered {response.status}"
    return response.read()


def main() -> None:
    assert os.getuid() != 0, "it runs as root"
    assert os.statvfs("/").f_flag & os.ST_RDONLY, "the root file system is writable"
    for tool in ("cc", "gcc", "clang", "uv"):
        assert not shutil.which(tool), f"{tool} was left in the image"

    split = json.loads(fetch("/v1/evaluate", '{"cards": "3C 3S 4S JS AH 7H QH AD 4D 6D"}'))
    assert split["summary"] == "Double Onion, five-card onion, a six", split
    assert b"/v1/evaluate" in fetch("/metrics"), "the request was not counted"
    for path in ("/", "/docs", "/openapi.yaml", "/readyz"):
        fetch(path)
    print(f"user {os.getuid()}, read-only root: {split['summary']}")


if __name__ == "__main__":
    main()
