"""The `risa` command. Each sub-command is a thin front on the code that the window uses."""

import io
import os
import sys
from argparse import ArgumentParser
from collections.abc import Sequence
from importlib import import_module
from importlib.util import find_spec

from risa_desktop import __version__
from risa_desktop.cli import window
from risa_desktop.cli.options import add_common_options
from risa_desktop.refusal import Refused, file_refusal
from risa_desktop.words import set_language, tr

# Each module adds its commands, and imports what they need only when one of them runs.
_NAMES = ("play", "books", "guests", "office", "bank", "kiosk", "selftest", "tribbles")
COMMAND_MODULES = [import_module(f"{__name__}.{n}") for n in _NAMES if find_spec(f"{__name__}.{n}")]


def build_parser() -> ArgumentParser:
    parser = ArgumentParser(
        prog="risa", description="Casino Risa. With no command, opens the window."
    )
    parser.add_argument("--version", action="version", version=f"risa {__version__}")
    add_common_options(parser)
    parser.set_defaults(data=None, lang=None)
    window.add_options(parser)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for module in COMMAND_MODULES:
        module.add_commands(commands)
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    options = build_parser().parse_args(arguments)
    spoken = os.environ.get("LC_ALL") or os.environ.get("LANG", "")
    set_language(options.lang or ("cs" if spoken.startswith("cs") else "en"))
    try:
        return int(options.run(options) or 0)
    except Refused as refused:
        problem = str(refused)
    except BrokenPipeError:
        # The reader has gone, so the flush at exit must not try again.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1
    except OSError as error:
        problem = str(file_refusal(error))
    except KeyboardInterrupt:
        problem = tr("Interrupted.")
    print("risa:", " ".join(problem.splitlines()), file=sys.stderr)
    return 1
