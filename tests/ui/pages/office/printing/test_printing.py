import subprocess
from unicodedata import normalize

import pytest
import zxingcpp
from PySide6.QtGui import QImage
from PySide6.QtPrintSupport import QPrinter

from risa_desktop.floor.bank.guests.guests import GuestByBadge
from risa_desktop.floor.bank.guests.packs import CheckIn
from risa_desktop.office.guest_list.listed import Listed
from risa_desktop.office.requests.guest_import import ImportGuests
from risa_desktop.rules.catalogue import GAMES
from risa_desktop.rules.dice.figures import FIGURES
from risa_desktop.rules.guides import GUIDES
from risa_desktop.rules.house import parse_rules
from risa_desktop.rules.poker.ranking import CATEGORIES
from risa_desktop.rules.poker.wording import category_meaning
from risa_desktop.ui.pages.office.printing.badges import Badge, badge_leaves
from risa_desktop.ui.pages.office.printing.dice_cards import dice_card_leaves
from risa_desktop.ui.pages.office.printing.rule_sheets import rule_leaves
from risa_desktop.ui.parts import printout
from tests.fair import FAIR
from tests.programs import program

NAMES = ["Žofie Růžičková-Nejedlá z Ústí nad Labem", "W" * 120, "<b>Q</b>"]
NAMES += [f"Jiří Šťastný {number}" for number in range(9)]


def codes_in(pdf):
    """What a scanner reads from each rendered page."""
    subprocess.run([program("pdftoppm"), "-r", "110", "-gray", pdf, pdf], check=True)
    pages = []
    for file in sorted(pdf.parent.glob(f"{pdf.name}-*.pgm")):
        page = QImage(str(file)).convertToFormat(QImage.Format.Format_Grayscale8)
        pixels = page.constBits().cast("B", (page.height(), page.bytesPerLine()))
        pages.append([found.text for found in zxingcpp.read_barcodes(pixels)])
    return pages


def text_of(pdf):
    command = [program("pdftotext"), "-layout", pdf, "-"]
    return " ".join(subprocess.check_output(command, encoding="utf-8").split())


@pytest.fixture
def printing(driver):
    office = driver.open("office")
    driver.click("Printing")
    driver.finish_jobs()
    return office.current


def test_every_printed_badge_scans_as_its_guest(driver, station, printing, tmp_path):
    station.ask(ImportGuests(tuple(Listed(0, name) for name in NAMES)))
    printing.save(tmp_path / "badges.pdf")
    driver.finish_jobs()
    pages = codes_in(tmp_path / "badges.pdf")
    assert [len(codes) for codes in pages] == [10, 2]
    assert {station.ask(GuestByBadge(code)).name for page in pages for code in page} == set(NAMES)
    assert "NEJEDLÁ" in text_of(tmp_path / "badges.pdf")

    printing.document.search.setText("ruzickova")
    printing.save(tmp_path / "one.pdf")
    driver.finish_jobs()
    ((code,),) = codes_in(tmp_path / "one.pdf")
    assert station.ask(GuestByBadge(code)).name == NAMES[0]


def test_printed_spares_are_new_each_time_and_open_the_door(driver, station, printing, tmp_path):
    driver.press("F3")
    printing.document.count.set_value(2)
    for name in ("a.pdf", "b.pdf"):
        printing.save(tmp_path / name)
        driver.finish_jobs()
    codes = codes_in(tmp_path / "a.pdf")[0] + codes_in(tmp_path / "b.pdf")[0]
    assert [station.ask(CheckIn(code)).first_pack for code in codes] == [True] * 4


def test_a_failed_save_says_why(driver, printing, tmp_path):
    assert "no guest to print" in driver.text()
    driver.press("F5")
    driver.finish_jobs()
    assert "assumed values" in driver.text()
    printing.save(tmp_path / "missing" / "cards.pdf")
    driver.finish_jobs()
    assert "no such file or folder" in driver.text()


def test_a_printer_gets_the_same_a4_page(qapp, tmp_path):
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    printer.setOutputFileName(str(tmp_path / "printed.pdf"))
    printout.print_leaves(printer, badge_leaves([Badge("K7M2WQXA")] * 10))
    assert codes_in(tmp_path / "printed.pdf") == [["K7M2WQXA"] * 10]
    assert b"(A4)" in subprocess.check_output([program("pdfinfo"), tmp_path / "printed.pdf"])


@pytest.mark.parametrize(("language", "title"), [("cs", "RULETA"), ("en", "ROULETTE")])
def test_sheets_and_cards_have_the_rules_in_force(qapp, tmp_path, language, title):
    rules = parse_rules("[roulette]\nmax_stake = 321\n[dice]\njackpot = 4747")
    sheets = [leaf for game in GAMES for leaf in rule_leaves(game, rules, language)]
    printout.write_pdf(tmp_path / "rules.pdf", sheets, "")
    printout.write_pdf(
        tmp_path / "cards.pdf", dice_card_leaves(rules.games["dice"], 5, language), ""
    )
    printed = text_of(tmp_path / "rules.pdf")
    assert title in printed.replace(" ", "")
    assert "321" in printed
    assert "…" not in printed
    assert text_of(tmp_path / "cards.pdf").count("4747") == 5


def test_the_door_list_scans_and_coupons_name_the_pack(station, printing, driver, tmp_path):
    listed = (Listed(2, name, "", f"T-{n}0047") for n, name in enumerate(NAMES * 3))
    station.ask(ImportGuests(tuple(listed)))
    for document in ("Door list", "Coupons"):
        driver.click(document)
        printing.save(tmp_path / f"{document}.pdf")
        driver.finish_jobs()
    pages = codes_in(tmp_path / "Door list.pdf")
    assert [len(codes) for codes in pages] == [26, 10]
    assert all(station.ask(CheckIn(code)).first_pack for code in pages[1])
    assert text_of(tmp_path / "Coupons.pdf").count("47") == 100


@pytest.mark.parametrize("language", ["cs", "en"])
def test_each_attraction_has_a_sheet_and_no_game_needs_two(qapp, language):
    rules = parse_rules(FAIR)
    counts = {game: len(rule_leaves(game, rules, language)) for game in GAMES}
    assert counts == dict.fromkeys(GAMES, 1) | {"attractions": 3}


def test_poker_sheets_explain_each_hand_and_the_dice_sheet_shows_each_figure(qapp, tmp_path):
    rules = parse_rules(FAIR)
    for game in ("draw", "holdem"):
        printout.write_pdf(tmp_path / "poker.pdf", rule_leaves(game, rules, "en"), "")
        printed = normalize("NFKC", text_of(tmp_path / "poker.pdf"))
        words = (word for each in CATEGORIES for word in category_meaning(each).split())
        assert [word for word in words if word not in printed] == []
        assert "ten to ace, all of one suit" in printed
    figures = GUIDES["dice"].sheet(rules.games["dice"])[-1]
    assert [example.dice for example in figures.examples] == [f.example for f in FIGURES.values()]
