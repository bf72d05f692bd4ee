"""gunicorn, as `mronion serve` runs it."""

import gc
import logging
import socket
from typing import Any

from gunicorn.app.base import BaseApplication
from gunicorn.glogging import Logger

from mronion.api import logs, machine
from mronion.api.app import create_app
from mronion.api.settings import Settings

_BACKLOG = 2048
_GRACE_SECONDS = 30
# Longer than a balancer keeps an idle connection, so that we never close one that it is reusing.
_KEEPALIVE_SECONDS = 75

log = logging.getLogger(__name__)


def serve(settings: Settings) -> None:
    """Answer requests until told to stop. Raises `OSError` if the address cannot be had."""
    listener = _listen(settings.host, settings.port)
    logs.configure(settings.log_level)
    _Server(settings, listener).run()


def _listen(host: str, port: int) -> socket.socket:
    """gunicorn would try five times and then name no cure, so we open the socket for it."""
    try:
        family, *_, address = socket.getaddrinfo(host.strip("[]"), port, type=socket.SOCK_STREAM)[0]
        both = address[0] == "::" and socket.has_dualstack_ipv6()
        return socket.create_server(address, family=family, backlog=_BACKLOG, dualstack_ipv6=both)
    except (OSError, UnicodeError) as error:
        cause = str(getattr(error, "strerror", None) or "not a host name").partition(" (")[0]
        raise OSError(
            f"cannot listen on {host}:{port} ({cause.lower()}); choose another --host or --port"
        ) from None


class _Server(BaseApplication):  # type: ignore[misc]
    def __init__(self, settings: Settings, listener: socket.socket) -> None:
        self._settings = settings
        self._descriptor = listener.detach()
        super().__init__()

    def load_config(self) -> None:
        options = {
            "bind": f"fd://{self._descriptor}",
            "workers": self._settings.workers or machine.usable_cores(),
            "worker_class": "gthread",
            "threads": self._settings.threads,
            "preload_app": True,
            "keepalive": _KEEPALIVE_SECONDS,
            "graceful_timeout": _GRACE_SECONDS,
            "logger_class": _Logger,
            "worker_tmp_dir": machine.scratch_folder(),
            "control_socket_disable": True,
        }
        for name, value in options.items():
            self.cfg.set(name, value)

    def load(self) -> Any:
        app = create_app()
        gc.freeze()  # or the collector would write to every page that the workers share
        return app


class _Logger(Logger):  # type: ignore[misc]
    """Hands gunicorn's messages to our JSON log."""

    def setup(self, cfg: Any) -> None:
        self.cfg = cfg
        self.error_log.propagate = True

    def access(self, *_: Any) -> None:
        """The application logs requests itself."""
