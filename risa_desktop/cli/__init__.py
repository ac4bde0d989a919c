"""The `risa` command. Each sub-command is a thin front on the code that the window uses."""

import errno
import io
import os
import sys
from argparse import ArgumentError, ArgumentParser, Namespace
from collections.abc import Sequence
from contextlib import suppress

from risa_desktop import __version__
from risa_desktop.cli import window
from risa_desktop.cli.options import add_common_options
from risa_desktop.laptop.open_files import allow_more_open_files
from risa_desktop.refusal import Refused, file_refusal
from risa_desktop.words import set_language, tr


def build_parser() -> ArgumentParser:
    from risa_desktop.cli import (
        bank,
        evening,
        guests,
        office,
        pin,
        play,
        safekeeping,
        selftest,
        tribbles,
    )

    parser = ArgumentParser(
        prog="risa", description="Casino Risa. With no command, opens the window."
    )
    parser.add_argument("--version", action="version", version=f"risa {__version__}")
    _add_window_options(parser)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    # Each module imports what its commands need only when one of them runs.
    for module in (play, safekeeping, evening, guests, office, bank, pin, selftest, tribbles):
        module.add_commands(commands)
    return parser


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    allow_more_open_files()
    options = _parse(arguments)
    spoken = os.environ.get("LC_ALL") or os.environ.get("LANG", "")
    set_language(options.lang or ("cs" if spoken.startswith("cs") else "en"))
    try:
        status = options.run(options)
        print(end="", flush=True)  # a result that cannot be written is a failure
        return int(status or 0)
    except Refused as refused:
        problem = str(refused)
    except OSError as error:
        _drop_unwritable_output()
        if _reader_has_gone(error):
            return 1
        problem = str(file_refusal(error))
    except KeyboardInterrupt:
        problem = tr("Interrupted.")
    print("risa:", " ".join(problem.splitlines()), file=sys.stderr)
    return 1


def _parse(arguments: Sequence[str] | None) -> Namespace:
    """The window's start does not wait for the parsers of all the commands."""
    parser = ArgumentParser(add_help=False, allow_abbrev=False, exit_on_error=False)
    _add_window_options(parser)
    with suppress(ArgumentError):
        options, others = parser.parse_known_args(arguments)
        if not others:
            return options
    return build_parser().parse_args(arguments)


def _add_window_options(parser: ArgumentParser) -> None:
    add_common_options(parser)
    parser.set_defaults(data=None, lang=None)
    window.add_options(parser)


def _reader_has_gone(error: OSError) -> bool:
    on_windows = os.name == "nt" and error.errno == errno.EINVAL and error.filename is None
    return on_windows or isinstance(error, BrokenPipeError)


def _drop_unwritable_output() -> None:
    """Or Python would try again at exit, and complain."""
    try:
        print(end="", flush=True)
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
