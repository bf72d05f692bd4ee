"""What compose.yaml starts, as plain processes: the balancer, two replicas and Redis.

As in Docker, each replica has an address of its own, and the balancer finds them by name.
"""

import itertools
import json
import os
import signal
import sys
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, closing, contextmanager, suppress
from http.client import HTTPConnection, HTTPResponse
from pathlib import Path

from tests.deployment.balancer import balancer
from tests.deployment.name_server import name_server
from tests.support.programs import missing
from tests.support.redis_server import redis_server
from tests.support.server import HOST, Server, free_port, serve
from tests.support.waiting import PATIENCE_SECONDS, eventually


class Stack:
    def __init__(self, parts: ExitStack, settings: Mapping[str, str]) -> None:
        self._parts = parts
        self._addresses = (f"127.0.0.{number}" for number in itertools.count(2))
        self._names = parts.enter_context(name_server())
        self.redis = parts.enter_context(redis_server())
        self._settings = {
            "MRONION_REDIS_URL": self.redis.url,
            "MRONION_TRUSTED_PROXIES": "1",
            **settings,
        }
        self.port = free_port()
        self._log_file = parts.enter_context(balancer(self.port, self._names.port))
        self.replicas = [self.start_replica(), self.start_replica()]
        eventually(self._uses_both_replicas)

    def start_replica(self, address: str | None = None) -> Server:
        """Like Docker, list it from the moment that it starts, and not only once it is ready."""
        address = address or next(self._addresses)
        self._names.addresses |= {address}
        return self._parts.enter_context(serve(self._settings, host=address, port=self.port))

    def unlist(self, replica: Server) -> None:
        self._names.addresses -= {replica.host}

    def _uses_both_replicas(self) -> bool:
        with suppress(ConnectionRefusedError):
            self.ask("GET", "/v1/rules")
        return all(map(has_served, self.replicas))

    def connect(self) -> HTTPConnection:
        return HTTPConnection(HOST, self.port, timeout=PATIENCE_SECONDS)

    def ask(self, method, path, body=None, headers=None) -> tuple[HTTPResponse, bytes]:
        with closing(self.connect()) as connection:
            connection.request(method, path, body, headers or {})
            response = connection.getresponse()
            return response, response.read()

    @property
    def log(self) -> str:
        return self._log_file.read_text()

    def logged_requests(self) -> list[dict]:
        """The balancer's record of them, which lags by up to a second."""
        whole_lines = self.log.split("\n")[:-1]
        return [json.loads(line) for line in whole_lines if line.startswith("{")]


@contextmanager
def running_stack(**settings: str) -> Iterator[Stack]:
    if sys.platform != "linux":
        missing("this needs Linux, which has many loopback addresses")
    with ExitStack() as parts:
        yield Stack(parts, settings)


def has_served(replica: Server, since: int = 0) -> bool:
    """Has it answered the balancer, in its log from the character `since` on?"""
    return "/v1/" in replica.log[since:]


def terminate(replica: Server) -> None:
    replica.process.terminate()
    assert replica.process.wait(PATIENCE_SECONDS) == 0, replica.log[-2000:]


def freeze(replica: Server) -> None:
    os.killpg(replica.process.pid, signal.SIGSTOP)


def kill(replica: Server) -> None:
    os.killpg(replica.process.pid, signal.SIGKILL)
    replica.process.wait()


def kill_worker(replica: Server) -> None:
    """Kill its one worker, and return once the next is at work."""
    children = Path(f"/proc/{replica.process.pid}/task/{replica.process.pid}/children")
    worker = children.read_text().strip()
    os.kill(int(worker), signal.SIGKILL)
    eventually(lambda: worker not in children.read_text().split())
    logged = len(replica.log)
    eventually(lambda: has_served(replica, since=logged))
