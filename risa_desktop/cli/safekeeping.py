"""`risa verify`, `backup`, `restore` and `journal`."""

import sys
from argparse import Namespace
from dataclasses import asdict
from pathlib import Path

from risa_desktop.cli.options import (
    Commands,
    add_command,
    add_database_option,
    add_group,
    data_folder,
    print_json,
)
from risa_desktop.words import tr_n


def add_commands(commands: Commands) -> None:
    verify = add_command(commands, "verify", "Check the books, and replay every round.", _verify)
    backup = add_command(commands, "backup", "Copy the evening, also while it runs.", _back_up)
    restore = add_command(commands, "restore", "Bring an evening back from a backup.", _restore)
    journal = add_group(commands, "journal", "Carry a table's journal to the bank as a file.")
    write = add_command(journal, "write", "At the table: write the file.", _write_journal)
    read = add_command(journal, "read", "At the bank: take the file in.", _read_journal)
    restore.add_argument(
        "file",
        type=Path,
        metavar="FILE",
        help="a backup, or a backup folder with its later records",
    )
    restore.add_argument(
        "--choose", type=int, metavar="N", help="the folder's branch to restore, by its number"
    )
    restore.add_argument(
        "--check",
        action="store_true",
        help="only try: restore into a throw-away folder, verify it, and list the branches",
    )
    for parser in (backup, write, read):
        parser.add_argument("file", type=Path, metavar="FILE")
    for parser in (verify, backup, restore, read):
        add_database_option(parser)


def _verify(options: Namespace) -> int:
    from risa_desktop.office.verify.verify import verify

    verdict = verify(data_folder(options), options.database)
    print_json(asdict(verdict))
    if not verdict.ok:
        print("risa:", verdict.problems[0], file=sys.stderr)
    return int(not verdict.ok)


def _back_up(options: Namespace) -> None:
    from risa_desktop.office.backups.backup import back_up

    back_up(data_folder(options), options.file, options.database)


def _restore(options: Namespace) -> None:
    from risa_desktop.cli import restoring

    (restoring.check if options.check else restoring.restore)(options)


def _write_journal(options: Namespace) -> None:
    from risa_desktop.floor.folder import Folder
    from risa_desktop.floor.station.handover import write_journal
    from risa_desktop.floor.station.opening import open_table_database

    folder = Folder(data_folder(options))
    with open_table_database(folder) as (table, identity):
        if not (table and identity):
            raise folder.no_evening()
        write_journal(table, identity, options.file)


def _read_journal(options: Namespace) -> None:
    from risa_desktop.floor.station.handover import read_journal
    from risa_desktop.floor.station.opening import open_bank

    with open_bank(data_folder(options), options.database) as bank:
        handed = read_journal(options.file, bank.ask)
    name, new = handed.station_name, handed.new_events
    print(tr_n("{name}: {n} new entry", "{name}: {n} new entries", new, name=name))
