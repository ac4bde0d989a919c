"""`risa` with no command."""

from argparse import ArgumentParser, Namespace

from risa_desktop.cli.options import data_folder
from risa_desktop.cli.stations import connect


def add_options(parser: ArgumentParser) -> None:
    parser.add_argument("--demo", action="store_true", help="open a throw-away sample evening")
    parser.add_argument("--kiosk", action="store_true", help="run full screen, as a kiosk")
    parser.set_defaults(run=_open_window)


def _open_window(options: Namespace) -> int:
    from risa_desktop.app import run_window

    return run_window(
        data_folder(options), connect, demo=options.demo, language=options.lang, kiosk=options.kiosk
    )
