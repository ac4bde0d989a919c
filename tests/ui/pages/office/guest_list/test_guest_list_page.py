import openpyxl
import pytest
from PySide6.QtWidgets import QFileDialog

from risa_desktop.office.requests.desk import Roll
from tests.evenings import register


@pytest.fixture
def page(driver):
    office = driver.open("office")
    driver.click("Guest list")
    return office.current


def pick(driver, box, *keys):
    box.setFocus()
    for key in keys:
        driver.press(key)
        driver.finish_jobs()


def test_the_preview_stores_nothing_until_enter(driver, station, page, tmp_path):
    register(station, "Eva Malá")
    file = tmp_path / "list.csv"
    file.write_bytes("Hosté\nJméno;Příjmení\nEva;Malá\nJiří;Šťastný\nCelkem;2\n".encode("cp1250"))
    driver.press("Ctrl+O")
    dialog = page.findChild(QFileDialog)
    assert "*.csv *.tsv *.txt *.xlsx" in dialog.nameFilters()[0]
    dialog.fileSelected.emit(str(file))
    dialog.close()
    driver.window.activateWindow()
    driver.finish_jobs()
    fates = [(line.listed.row, line.verdict) for line in page.rows.items]
    assert fates == [(3, "Already here"), (4, "New guest"), (5, "Left out")]
    assert len(station.ask(Roll())) == 1
    for _ in range(2):
        driver.press("Enter")
        driver.finish_jobs()
    assert "Guests added: 1. Already here: 1." in driver.text()
    assert [it.name for it in station.ask(Roll())] == ["Eva Malá", "Jiří Šťastný"]


def test_the_organiser_settles_what_is_ambiguous(driver, station, page, tmp_path):
    book = openpyxl.Workbook()
    book.active.append(["Bring chips"])
    book.create_sheet("Friday").append(["Kirk", "Jan Novák"])
    book.save(tmp_path / "list.xlsx")
    page.open_file(tmp_path / "list.xlsx")
    driver.finish_jobs()
    assert "Several sheets" in driver.text()
    pick(driver, page.choices.source, "Down", "Down")
    assert "No column is headed Name" in driver.text()
    assert not page.main.isEnabled()
    pick(driver, page.choices.parts["name"], "Down", "Down")
    pick(driver, page.choices.parts["nickname"], "Down")
    driver.click("Import 1 guest")
    driver.finish_jobs()
    assert [(it.name, it.nickname) for it in station.ask(Roll())] == [("Jan Novák", "Kirk")]


def open_list(driver, page, file, text):
    file.write_text(text, encoding="utf-8")
    page.open_file(file)
    driver.finish_jobs()
    driver.settle()


def click_line(driver, rows, index):
    driver.click(rows.viewport(), rows.visualRect(rows.model().index(index)).center())
    driver.finish_jobs()


def test_answers_and_rows_are_ticked_by_mouse_and_by_keys(driver, station, page, tmp_path):
    rows = "Eva;ano\nJan;možná\nOta;Možná\nIda;náhradník\nIvo;ano\n"
    open_list(driver, page, tmp_path / "list.csv", f"Jméno;Stav\n{rows}")
    shown = [(it.value, it.rows, it.coming, it.doubtful) for it in page.answers.items]
    assert shown == [
        ("možná", 2, True, True),
        ("ano", 2, True, False),
        ("náhradník", 1, False, False),
    ]
    assert "answer is unclear: rows 3, 4" in driver.text()
    assert page.rows.items[1].clue == "Stav: možná"
    click_line(driver, page.answers, 0)
    assert "unclear" not in driver.text()
    click_line(driver, page.rows, 3)
    pick(driver, page, "Down", "Space")
    assert [line.ticked for line in page.rows.items] == [False, False, False, True, True]
    driver.click("Import 2 guests")
    driver.finish_jobs()
    assert [it.name for it in station.ask(Roll())] == ["Ida", "Ivo"]
    assert [line.ticked for line in page.rows.items] == [False, False, False, True, True]


def test_unticking_a_row_settles_a_refusal(driver, page, tmp_path):
    open_list(driver, page, tmp_path / "list.csv", "Name,Barcode\nEva,10047\nJan,10047\n")
    assert "same ticket code" in driver.text()
    click_line(driver, page.rows, 1)
    assert driver.button("Import 1 guest").isEnabled()


def test_the_preview_points_out_a_shared_nickname(driver, page, tmp_path):
    file = tmp_path / "list.csv"
    file.write_text("Name;Nickname\nJan Kral;Odo\nIvo Kos;Quark\nEva Mala;odo\n")
    driver.press("Ctrl+O")
    dialog = page.findChild(QFileDialog)
    dialog.fileSelected.emit(str(file))
    dialog.close()
    driver.finish_jobs()
    assert "Rows that share a nickname, such as “Odo”: 2, 4." in driver.text()


def test_the_file_and_its_ticks_outlast_a_change_of_language(driver, page, tmp_path):
    open_list(driver, page, tmp_path / "list.csv", "Eva\nJan\n")
    click_line(driver, page.rows, 1)
    driver.services.rebuild.emit()
    driver.wait_until(lambda: driver.page.current is not page and driver.page.current.rows.items)
    assert [line.ticked for line in driver.page.current.rows.items] == [True, False]


def test_enter_in_an_open_list_of_columns_imports_nobody(driver, station, page, tmp_path):
    open_list(driver, page, tmp_path / "list.csv", "Jméno;Přezdívka\nEva Malá;Kira\n")
    driver.pick(page.choices.parts["nickname"])
    driver.finish_jobs()
    assert station.ask(Roll()) == []
    driver.press("Enter")
    driver.finish_jobs()
    assert [it.name for it in station.ask(Roll())] == ["Eva Malá"]
