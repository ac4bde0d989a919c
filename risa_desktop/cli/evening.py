"""`risa evening restart` and `erase-names`."""

import sys
import time
from argparse import Namespace
from contextlib import ExitStack

from risa_desktop.cli.options import (
    Commands,
    add_command,
    add_database_option,
    add_group,
    data_folder,
)
from risa_desktop.refusal import Refused
from risa_desktop.words import tr

_PATIENCE_SECONDS = 8.0


def add_commands(commands: Commands) -> None:
    evening = add_group(commands, "evening", "The evening as a whole.")
    summary = "Clear the play. Guests, badges, rules, settings and paired laptops stay."
    add_command(evening, "restart", summary, _restart).add_argument(
        "--keep-changes",
        action="store_true",
        help="keep the spares that were issued, replaced badges, merges and removals",
    )
    summary = "Erase the guests' names from a closed evening, on every laptop. There is no undo."
    add_database_option(add_command(evening, "erase-names", summary, _erase_names))


def _restart(options: Namespace) -> None:
    from risa_desktop.floor.folder import Folder
    from risa_desktop.floor.station.opening import open_bank
    from risa_desktop.office.evenings.restart import ALL_BUT_THE_PLAY, start_evening
    from risa_desktop.office.requests.practice import ListPractised

    folder = Folder(data_folder(options))
    with open_bank(folder.path) as bank:
        practised = bank.ask(ListPractised())
    kept = frozenset(it.key for it in practised if options.keep_changes)
    trial = start_evening(folder, ALL_BUT_THE_PLAY._replace(practised=kept))
    for undone in (it for it in practised if it.key not in kept):
        print(tr("Undone: {booking}.", booking=undone.text()), file=sys.stderr)
    if trial:
        print(tr("The evening that was here is now in {path}.", path=trial.path), file=sys.stderr)


def _erase_names(options: Namespace) -> None:
    """Run again, it only says how far the erasure has come."""
    from risa_desktop.floor.bank.erasure import EraseNames, GetErasure, is_ordered
    from risa_desktop.floor.bank.tables.stations import ListStations
    from risa_desktop.floor.folder import Folder
    from risa_desktop.floor.station.opening import open_bank
    from risa_desktop.laptop.sweeper import Sweeper
    from risa_desktop.office.evenings.erasure_wording import holder_line, verdict

    folder = Folder(data_folder(options))
    with open_bank(folder.path, options.database) as bank, ExitStack() as stack:
        with bank.transaction() as transaction:
            ordered = is_ordered(transaction)
        if not ordered:
            bank.ask(EraseNames())
        try:
            if not options.database:
                stack.enter_context(folder.held())
        except Refused as refused:  # the program that runs there sweeps it
            if refused.code != "folder_in_use":
                raise
            served = True
        else:
            served = bool(options.database)
            Sweeper(folder, bank, lambda: None).sweep()
        deadline = time.monotonic() + _PATIENCE_SECONDS * served
        while True:
            holders = bank.ask(GetErasure())
            near = {holders[0].laptop} | {it.name for it in bank.ask(ListStations()) if it.in_reach}
            coming = (it for it in holders if it.state == "to_come" and not it.place)
            if not any(it.laptop in near for it in coming) or time.monotonic() >= deadline:
                break
            time.sleep(0.2)
    for holder in holders:
        print("\t".join(holder_line(holder)))
    print(verdict(holders), file=sys.stderr)
