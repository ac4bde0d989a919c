"""Importing a list of 3000 guests, beside the usual 300. Start-up is left out of both."""

from contextlib import ExitStack
from functools import partial
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from risa_desktop.floor.station.opening import open_bank
from risa_desktop.office.guest_list.columns import find_columns
from risa_desktop.office.guest_list.reading import find_sheet, read_sheets
from risa_desktop.office.guest_list.sifting import guests_in
from risa_desktop.office.requests.guest_import import ImportGuests
from risa_desktop.office.sheets import write_sheet
from tests.benchmarks.ratios import Ratio, by_turns

SIZES, TIMES, LIMIT = (3000, 300), 9, 12
HEADER = ("Jméno", "Příjmení", "Přezdívka", "Kód vstupenky", "E-mail")


def write_list(path, guests):
    """Every other guest has a ticket, and every name is there three times."""
    rows = (
        ("Žofie", f"Růžičková {n // 3}", f"Kira {n}", f"T{n:09}" * (n % 2), f"{n}@example.org")
        for n in range(guests)
    )
    write_sheet(path, HEADER, rows, delimiter=";")
    return path


def import_list(path, banks, added):
    sheet = find_sheet(read_sheets(path))
    imported = next(banks).ask(ImportGuests(guests_in(sheet, find_columns(sheet)).guests))
    assert imported.added == added


def measure():
    for kind in ("csv", "xlsx"):
        with TemporaryDirectory() as scratch, ExitStack() as stack:
            folders = (Path(scratch, str(number)) for number in count())
            fresh, again = [], []
            for size in SIZES:
                path = write_list(Path(scratch, f"{size}.{kind}"), size)
                banks = [
                    stack.enter_context(open_bank(next(folders), create=True)) for _ in range(TIMES)
                ]
                fresh.append(partial(import_list, path, iter(banks), size))
                again.append(partial(import_list, path, iter(banks), 0))
            yield Ratio(f"tenfold: guest import, {kind}", *by_turns(TIMES, *fresh), LIMIT)
            yield Ratio(f"tenfold: the same {kind} again", *by_turns(TIMES, *again), LIMIT)
