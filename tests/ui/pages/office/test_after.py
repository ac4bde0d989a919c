import openpyxl
import pytest
from PySide6.QtGui import QFontMetrics
from PySide6.QtWidgets import QFileDialog, QLineEdit

from risa_desktop.floor.bank.evening import GetEvening
from risa_desktop.floor.bank.guests.standings import Standings
from risa_desktop.floor.station.opening import open_station
from risa_desktop.laptop.lock import TableLock
from risa_desktop.office.requests.chip_tables import MOST_CHIP_TABLES, AddChipTable, CountChipTable
from risa_desktop.office.requests.closing import MoveToStage
from risa_desktop.rules.roulette.game import Lock
from risa_desktop.ui.pages.office.checklist import survey
from risa_desktop.ui.pages.office.plot import Bars
from risa_desktop.ui.pages.office.printing.checklist import checklist_leaves
from risa_desktop.ui.parts.paper import BODY, picture_of
from risa_desktop.ui.parts.printout import write_pdf
from tests.evenings import bet, card_of, register, seat_new_guest, spin
from tests.ui.reports import report_of


def checklist_of(station):
    return checklist_leaves(survey(station), "en")


def test_closing_past_an_unfinished_round_names_the_guest_and_needs_another_key(
    station, driver, office
):
    bet(station, seat_new_guest(station, "roulette", "Jana"), 5, "red")
    station.table.play("roulette", Lock())
    station.table.count_chips("float", 100)
    office("Closing")
    driver.press("Enter", "Enter")
    assert station.stage == "last_round"
    driver.press("Enter", "Enter", "Enter")
    assert station.stage == "last_round"
    (line,) = driver.sheet.unfinished.rows.items
    assert "Jana" in line.cells
    for stage in ("cash_in", "count", "closed"):
        driver.press("Ctrl+Enter")
        assert station.stage == stage
        driver.press("Enter")
    driver.click("Closing")  # the last press has led on to the show
    driver.click("One stage back")
    driver.press("Enter")
    assert station.stage == "count"


def test_a_prize_goes_to_the_highest_bid_that_can_be_paid(station, driver, office):
    jana, petr = register(station, "Jana", 300), register(station, "Petr", 200)
    station.ask(MoveToStage("open", "closed"))
    office("Prizes")
    driver.press("F2")
    driver.type("Tribble")
    driver.press("Tab", "5", "0", "Enter", "Enter", "Enter")
    assert "Find the guest first." in driver.text()
    for guest, credits, answer in (
        (petr, "150", "Highest bid: 150, Petr"),
        (jana, "150", "A bid must be above 150."),
        (jana, "250", "Highest bid: 250, Jana"),
        (petr, "260", "The wallet holds only 200."),
    ):
        driver.scan(guest.badge)
        driver.type(credits)
        driver.press("F3")
        assert answer in driver.text()
    driver.press("Ctrl+Enter")
    assert (card_of(station, jana).wallet, card_of(station, petr).wallet) == (50, 200)
    assert [one.name for one in station.ask(Standings())] == ["Jana", "Petr"]


def test_the_journal_is_saved_through_the_file_dialog(station, driver, office, tmp_path):
    register(station, "=Jana")
    page = office("Export")
    driver.click("Journal: xlsx")
    dialog = page.findChild(QFileDialog)
    dialog.findChild(QLineEdit, "fileNameEdit").setText(str(tmp_path / "night"))
    dialog.accept()
    driver.wait_until(lambda: "Saved as" in driver.text())
    header, entry = openpyxl.load_workbook(tmp_path / "night.xlsx").active.values
    assert entry[header.index("name")] == "=Jana"
    page.save_standings(tmp_path / "no" / "s.csv")
    driver.wait_until(lambda: "no such file or folder" in driver.text())


@pytest.mark.parametrize("leaves", [report_of, checklist_of])
def test_a_name_with_an_emoji_goes_into_a_pdf_as_a_picture(qapp, station, tmp_path, leaves):
    def pictures(name):
        register(station, name)
        TableLock(station).sign_on(name, "")
        station.sync()
        write_pdf(tmp_path / "paper.pdf", leaves(station), "")
        return (tmp_path / "paper.pdf").read_bytes().count(b"/Subtype /Image")

    assert pictures("Jana") < pictures("Petr 🖖")


def test_the_report_has_its_charts_drawn(station, driver, office, tmp_path):
    def red_dots():
        picture = picture_of(report_of(station)[0], 297)
        colours = (picture.pixelColor(x, y) for x in range(25, 195) for y in range(70, 270))
        return sum(colour.red() > colour.green() + 60 > 60 for colour in colours)

    seat = seat_new_guest(station, "roulette", "Jana")
    before = red_dots()
    spin(station, 1, (seat, 20, "red"))
    assert red_dots() > before + 500  # the bar of the house's loss
    office("Export").save_report(tmp_path / "report.pdf")
    driver.wait_until(lambda: "Saved as" in driver.text())
    assert (tmp_path / "report.pdf").read_bytes().startswith(b"%PDF")


def test_the_reports_bars_keep_their_room(qapp, station, monkeypatch):
    for count in range(1, MOST_CHIP_TABLES + 1):
        table = station.ask(AddChipTable(f"Stůl {count}"))
        station.ask(CountChipTable(table, "float", 100))
        station.ask(CountChipTable(table, "final", 100 + count))
    drawn = []
    monkeypatch.setattr(Bars, "draw", lambda bars, _, area, look: drawn.append((bars, area, look)))
    for leaf in report_of(station):
        picture_of(leaf, 30)
    ((bars, area, look),) = drawn
    assert len(bars.bars) * QFontMetrics(look.font).height() <= area.height()
    assert BODY.contains(area)


def test_a_new_evening_needs_the_pin(station, driver, office):
    asked = []
    driver.services.reopen.connect(asked.append)
    station.set_pin("4747")
    station.guard.lock()
    office("Evenings")
    driver.click("New evening")
    assert "not closed yet" in driver.text()
    driver.press("Enter")
    assert not asked
    driver.type("4747")
    driver.press("Enter")
    driver.wait_until(lambda: asked)
    driver.close()
    station.close()
    asked[0]()
    with open_station(station.folder.path) as anew:
        assert anew.ask(GetEvening()).guests == 0 and anew.guard.has_pin
    assert len(station.folder.earlier_evenings()) == 1
