"""What the commands say when the bank changes hands."""

import sys
from contextlib import suppress
from pathlib import Path

from risa_desktop.floor.bank.bank import Bank
from risa_desktop.floor.bank.recovery.left_behind import GetLeftBehind
from risa_desktop.floor.bank.recovery.rivalry import GetContest
from risa_desktop.floor.bank.recovery.succession import GetOrigin
from risa_desktop.floor.bank.settings import Figures
from risa_desktop.floor.rank import stale_bank
from risa_desktop.floor.station.opening import open_bank
from risa_desktop.laptop.safety import missing_since, what_to_redo
from risa_desktop.office.backups.wording import figure_titles, last_booking, why_stopped
from risa_desktop.office.times import moment
from risa_desktop.refusal import Refused
from risa_desktop.words import tr


def tell_origin(path: Path, url: str | None = None) -> None:
    with open_bank(path, url) as bank:
        if origin := bank.ask(GetOrigin()):
            print(missing_since(origin), what_to_redo(origin), file=sys.stderr)


def tell_if_replaced(bank: Bank) -> bool:
    contest, lacks = None, None
    with suppress(Refused):  # a database server may be away for a moment
        if stopped := bank.ask(GetContest()):
            contest, lacks = stopped, bank.ask(GetLeftBehind())
    if contest is None:
        return False
    running = contest.theirs is not None
    print(why_stopped(running) if contest.candidate else stale_bank(), file=sys.stderr)
    rows = [["", *figure_titles()], [tr("This bank"), *figure_cells(contest.ours)]]
    rows += [[tr("The other bank"), *figure_cells(contest.theirs)]] if running else []
    print(aligned(rows), file=sys.stderr)
    if lacks:
        print(f"{tr('What the other bank lacks')}:", file=sys.stderr)
        for lack in lacks:
            print(moment(lack.time), lack.guest_name, lack.text.text(), sep="\t", file=sys.stderr)
    how = tr("To make this one the bank, stop it, run risa bank take-over, and serve it again.")
    print(how, file=sys.stderr)
    return True


def figure_cells(figures: Figures | None) -> list[str]:
    if figures is None:
        return ["–"] * len(figure_titles())
    return [*map(str, (figures.guests, figures.rounds, figures.credits)), last_booking(figures)]


def aligned(rows: list[list[str]]) -> str:
    widths = [max(map(len, cells)) for cells in zip(*rows, strict=True)]
    return "\n".join("  ".join(map(str.ljust, row, widths)).rstrip() for row in rows)
