"""Run the HTTP service."""

import os
from argparse import ArgumentParser, Namespace

from mronion.cli.terminal import UsageError

_FLAGS = {
    "host": "the address to listen on (default 127.0.0.1; 0.0.0.0 for every network)",
    "port": "the port to listen on (default 8000)",
    "workers": "how many processes answer (default: as the CPU limit allows)",
}


def configure(parser: ArgumentParser) -> None:
    parser.epilog = "A flag overrides its MRONION_* variable. docs/settings.md lists them all."
    for name, text in _FLAGS.items():
        parser.add_argument(f"--{name}", help=text)


def run(args: Namespace) -> None:
    # Here, so that the other commands start without Flask and gunicorn.
    from mronion.api.server import serve
    from mronion.api.settings import Settings

    given = {name: value for name in _FLAGS if (value := getattr(args, name)) is not None}
    overrides = {f"MRONION_{name.upper()}": value for name, value in given.items()}
    try:
        settings = Settings.from_env({**os.environ, **overrides})
    except ValueError as error:
        raise UsageError(*str(error).splitlines()) from None
    serve(settings)
