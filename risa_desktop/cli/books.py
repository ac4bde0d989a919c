"""`risa verify`."""

import sys
from argparse import Namespace

from risa_desktop.cli.options import (
    Commands,
    add_command,
    add_database_option,
    data_folder,
    print_json,
)


def add_commands(commands: Commands) -> None:
    verify = add_command(commands, "verify", "Check the books, and replay every round.", _verify)
    add_database_option(verify)


def _verify(options: Namespace) -> int:
    from dataclasses import asdict

    from risa_desktop.office.verify import verify

    verdict = verify(data_folder(options), options.database)
    print_json(asdict(verdict))
    if not verdict.ok:
        print("risa:", verdict.problems[0], file=sys.stderr)
    return int(not verdict.ok)
