"""What all commands share."""

import json
import sys
from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError, Namespace, _SubParsersAction
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import TypeAlias

from risa_desktop.paths import default_data_folder
from risa_desktop.words import LANGUAGES, tr

Commands: TypeAlias = "_SubParsersAction[ArgumentParser]"
Run = Callable[[Namespace], int | None]


def add_common_options(parser: ArgumentParser) -> None:
    # No default here, or a sub-command would undo an option given before its name.
    parser.add_argument(
        "--data",
        type=Path,
        default=SUPPRESS,
        metavar="DIR",
        help="the evening's folder (default: the user's data folder)",
    )
    parser.add_argument("--lang", choices=LANGUAGES, default=SUPPRESS, help="the language")


def add_command(commands: Commands, name: str, summary: str, run: Run) -> ArgumentParser:
    parser = commands.add_parser(name, help=summary, description=summary)
    add_common_options(parser)
    parser.set_defaults(run=run)
    return parser


def add_group(commands: Commands, name: str, summary: str) -> Commands:
    parser = commands.add_parser(name, help=summary, description=summary)
    add_common_options(parser)
    return parser.add_subparsers(required=True, metavar="COMMAND")


def add_database_option(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--database", metavar="URL", help="a bank's SQLite or PostgreSQL URL, instead of the folder"
    )


def add_delimiter_option(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--delimiter",
        type=lambda sign: "\t" if sign == r"\t" else sign,
        default=",",
        help="between the columns of CSV; Czech Excel expects ';' (default: ',')",
    )


def data_folder(options: Namespace) -> Path:
    path = Path(options.data or default_data_folder())
    if not getattr(options, "settings_checked", False):
        options.settings_checked = True
        _mention_lost_settings(path)
    return path


def _mention_lost_settings(path: Path) -> None:
    from risa_desktop.floor.folder import Folder
    from risa_desktop.floor.preferences import DAMAGED, Preferences

    file = Folder(path).preferences_file
    with suppress(OSError):  # the command itself says what is wrong with the folder
        if DAMAGED.read(Preferences(file)):
            lost = tr(
                "{path} was damaged, so this laptop's settings were lost, such as sharing the bank "
                "and the folder for backups. No credits are lost. Check the settings in the "
                "window, with F12.",
                path=file,
            )
            print("risa:", lost, file=sys.stderr)


def count(text: str) -> int:
    if not text.isdecimal():
        raise ArgumentTypeError("must be a whole number, 0 or more")
    return int(text)


def print_json(value: object) -> None:
    print(json.dumps(value, ensure_ascii=False), flush=True)
