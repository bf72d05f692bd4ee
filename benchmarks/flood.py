"""Requests at a fixed pace. wrk waits for answers, so it cannot outrun a server."""

import socket
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from itertools import cycle
from time import perf_counter, sleep
from typing import NamedTuple

from tests.support.server import Server

_CONNECTIONS = 200
_TICK_SECONDS = 0.02
_SUCCESS = b"HTTP/1.1 200 "


class Flood(NamedTuple):
    sent: float  # a second
    answered: float  # successes a second


def flood(server: Server, path: str, bodies: Sequence[bytes], pace: float, seconds: int) -> Flood:
    """Send `pace` requests a second, pipelined, and then hang up on whatever is unanswered."""
    head = b"POST %b HTTP/1.1\r\nHost: flood\r\nContent-Length: " % path.encode()
    requests = cycle([b"%b%d\r\n\r\n%b" % (head, len(body), body) for body in bodies])
    sent = answered = 0
    with ExitStack() as stack:
        connections = [
            stack.enter_context(socket.create_connection((server.host, server.port), seconds))
            for _ in range(_CONNECTIONS)
        ]
        for connection in connections:
            connection.setblocking(False)
        turns = cycle(connections)
        started = perf_counter()
        while (elapsed := perf_counter() - started) < seconds:
            while sent < pace * elapsed:
                next(turns).sendall(next(requests))
                sent += 1
            for connection in connections:
                with suppress(BlockingIOError):
                    answered += connection.recv(1 << 18).count(_SUCCESS)
            sleep(_TICK_SECONDS)
    return Flood(sent / elapsed, answered / elapsed)
