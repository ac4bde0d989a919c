"""What all commands share."""

import json
from argparse import SUPPRESS, ArgumentParser, ArgumentTypeError, Namespace, _SubParsersAction
from collections.abc import Callable
from pathlib import Path
from typing import TypeAlias

from risa_desktop.paths import default_data_folder
from risa_desktop.words import LANGUAGES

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
    return Path(options.data or default_data_folder())


def count(text: str) -> int:
    if not text.isdecimal():
        raise ArgumentTypeError("must be a whole number, 0 or more")
    return int(text)


def print_json(value: object) -> None:
    print(json.dumps(value, ensure_ascii=False), flush=True)
