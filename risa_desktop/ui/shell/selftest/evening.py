"""The parts of the self-test that need neither a screen nor a network."""

import time
from importlib import import_module
from pathlib import Path
from pkgutil import walk_packages
from zipfile import ZipFile

import risa_desktop
from risa_desktop.refusal import Refused
from risa_desktop.ui.shell.selftest.bench import (
    CZECH_NAME,
    Bench,
    Flaw,
    expect,
    expect_verified,
    rehearse,
)

_SCRIPTS = ("risa_desktop.__main__", "risa_desktop.wallet.migrations.env")
_LOADED_ON_DEMAND = ("PySide6.QtNetwork", "PySide6.QtPrintSupport", "appnope", "psutil", "wakepy")


def modules(bench: Bench) -> str:
    ours = [module.name for module in walk_packages(risa_desktop.__path__, "risa_desktop.")]
    expect(__name__ in ours, "the program cannot list its own modules")
    broken = []
    for name in (*ours, *_LOADED_ON_DEMAND):
        try:
            if name not in _SCRIPTS:
                import_module(name)
        except ImportError as error:
            broken.append(f"{name} ({error})")
    expect(not broken, ", ".join(broken))
    return f"{len(ours)} modules load"


def rehearsal(bench: Bench) -> str:
    from risa_desktop.office.backups.backup import back_up, restore
    from risa_desktop.rules.house import default_rules

    played, restored, backup = (bench.folder / name for name in ("played", "restored", "backup"))
    games = default_rules().on_offer
    rehearse(played, games)
    expect_verified(played, len(games))
    back_up(played, backup)
    restore(restored, backup)
    expect_verified(restored, len(games))
    return f"{len(games)} games played on a new database, verified, backed up and restored"


def poker(bench: Bench) -> str:
    from risa_desktop.rules.poker.ranking import best_hand

    found = best_hand(("Ks", "Kd", "Kh", "2c", "2d", "7s", "9h")).category
    expect(found == "full_house", f"a full house is ranked as {found}")
    return "a hand is ranked"


def pin(bench: Bench) -> str:
    from risa_desktop.floor.guard import Guard, hash_pin

    guard = Guard(bench.folder / "pin.json", time.time)
    guard.set_hash(hash_pin("4747"))
    guard.unlock("4747")
    try:
        guard.unlock("4748")
    except Refused:
        return "the right one opens, a wrong one does not"
    raise Flaw("a wrong PIN was accepted")


def xlsx_out(bench: Bench) -> str:
    with ZipFile(_workbook(bench)) as workbook:
        texts = [workbook.read(name).decode() for name in workbook.namelist()]
    expect(any(CZECH_NAME in text for text in texts), "the workbook lacks what was written")
    return "a workbook is written"


def xlsx_in(bench: Bench) -> str:
    for path in (_workbook(bench), _open_document(bench)):  # each has a library of its own
        expect(_names_in(path) == [CZECH_NAME], f"{path.name} is misread")
    return "a guest list is read from xlsx and from ods"


def csv_in(bench: Bench) -> str:
    path = bench.folder / "guests.csv"
    path.write_text(f"Jméno a příjmení;Přezdívka\n{CZECH_NAME};Žofka\n", encoding="cp1250")
    expect(_names_in(path) == [CZECH_NAME], "the guest list is misread")
    return "a guest list in Windows-1250 is read"


def _workbook(bench: Bench) -> Path:
    from risa_desktop.office.sheets import write_sheet

    path = bench.folder / "guests.xlsx"
    write_sheet(path, ["Jméno a příjmení"], [(CZECH_NAME,)])
    return path


def _open_document(bench: Bench) -> Path:
    path = bench.folder / "guests.ods"
    with ZipFile(path, "w") as book:
        book.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        book.writestr("META-INF/manifest.xml", "<manifest/>")
        book.writestr(
            "content.xml",
            '<table:table table:name="Guests"><table:table-row>'
            f'<table:table-cell office:value-type="string"><text:p>{CZECH_NAME}</text:p>'
            "</table:table-cell></table:table-row></table:table>",
        )
    return path


def _names_in(path: Path) -> list[str]:
    from risa_desktop.office.guest_list.columns import find_columns
    from risa_desktop.office.guest_list.reading import find_sheet, read_sheets
    from risa_desktop.office.guest_list.sifting import guests_in

    sheet = find_sheet(read_sheets(path))
    return [guest.name for guest in guests_in(sheet, find_columns(sheet)).guests]
