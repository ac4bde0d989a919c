"""`risa evening restart`."""

import sys
from argparse import Namespace

from risa_desktop.cli.options import Commands, add_command, add_group, data_folder
from risa_desktop.words import tr


def add_commands(commands: Commands) -> None:
    evening = add_group(commands, "evening", "The evening as a whole.")
    summary = "Clear the play. Guests, badges, rules, settings and paired laptops stay."
    add_command(evening, "restart", summary, _restart)


def _restart(options: Namespace) -> None:
    from risa_desktop.floor.folder import Folder
    from risa_desktop.office.evenings.restart import ALL_BUT_THE_PLAY, start_evening

    if trial := start_evening(Folder(data_folder(options)), ALL_BUT_THE_PLAY):
        print(tr("The evening that was here is now in {path}.", path=trial.path), file=sys.stderr)
