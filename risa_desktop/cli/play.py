"""`risa judge` and `risa rehearse`."""

import io
import sys
from argparse import Namespace
from pathlib import Path
from typing import cast

from risa_desktop.cli.options import Commands, add_command, print_json


def add_commands(commands: Commands) -> None:
    judge = add_command(commands, "judge", "Settle rounds given as JSON Lines.", _judge)
    judge.add_argument(
        "file", nargs="?", default="-", metavar="FILE", help="default: standard input"
    )


def _judge(options: Namespace) -> None:
    from risa_desktop.rules.judge import judge_stream

    with sys.stdin.buffer if options.file == "-" else Path(options.file).open("rb") as source:
        for verdict in judge_stream(cast(io.BufferedReader, source)):
            print_json(verdict)
