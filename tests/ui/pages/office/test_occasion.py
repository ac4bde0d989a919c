from random import Random

import numpy as np
import pytest
from PySide6.QtGui import QImage
from PySide6.QtWidgets import QFileDialog

from risa_desktop.floor.occasion import LOGO_BYTES, Occasion, checked
from risa_desktop.office.times import read_day
from risa_desktop.refusal import Refused
from risa_desktop.ui.pages.office.checklist import survey
from risa_desktop.ui.pages.office.logo_file import read_logo
from risa_desktop.ui.pages.office.printing.badges import Badge, badge_leaves
from risa_desktop.ui.pages.office.printing.checklist import checklist_leaves
from risa_desktop.ui.parts import brand, paper
from risa_desktop.ui.parts.fitting import fitted
from risa_desktop.words import LANGUAGES

SVG = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 1">
<path d="M0 0h9v1H0" fill="#f0f"/></svg>"""


def has_logo(picture):
    """A patch of its magenta, which a poker felt shows through."""
    dots = picture.convertToFormat(QImage.Format.Format_RGBX8888)
    red, green, blue, _ = np.frombuffer(dots.constBits(), np.uint8).reshape(-1, 4).T
    return np.count_nonzero((red > 135) & (green < 65) & (blue > 150)) > 200


def test_the_event_reaches_paper_felts_and_screens(station, driver, office, tmp_path):
    def pictures():
        found = [paper.picture_of(badge_leaves([Badge("PGQ2SPB3")])[0], 900)]
        found += [driver.open(game).felt.grab().toImage() for game in ("rings", "holdem")]
        screens = driver.wiring.screens
        return [
            *found,
            *(it.grab().toImage() for it in (screens.leaderboard, screens.table_display)),
        ]

    assert not any(map(has_logo, pictures()))
    (tmp_path / "logo.svg").write_text(SVG)
    office("Ready?")
    driver.press("F2")
    driver.type("<b>Trek")
    driver.sheet.date.setText("31.2.2027")
    driver.press("Ctrl+O")
    dialog = driver.window.findChild(QFileDialog)
    dialog.fileSelected.emit(str(tmp_path / "logo.svg"))
    dialog.close()
    driver.wait_until(lambda: driver.sheet.card.occasion.logo)
    driver.click("Save")
    assert "Write the date like" in driver.text()
    driver.sheet.date.setText("13. 2. 2027")
    driver.click("Save")
    driver.wait_until(lambda: brand.current().name == "<b>Trek")
    assert list(map(has_logo, pictures())) == [True] * 5
    office("Evenings")
    assert "<b>Trek\u00a0·\u00a02027-02-13" in driver.text()


def test_an_announcement_shows_at_the_tables_until_it_is_taken_down(driver):
    driver.press("F11")
    driver.click("Show")
    driver.press("F2")
    driver.type("<i>Tombola")
    driver.press("Enter", "Ctrl+1")
    driver.wait_until(lambda: "<i>Tombola" in driver.text())
    assert driver.wiring.screens.leaderboard.announcement == "<i>Tombola"
    driver.press("F11", "F4")
    driver.wait_until(lambda: "Tombola" not in driver.text())


def test_a_noisy_photograph_is_made_small_enough(qapp, tmp_path):
    dots = Random(1).randbytes(1200 * 600 * 3)
    QImage(dots, 1200, 600, QImage.Format.Format_RGB888).save(str(tmp_path / "logo.png"), "BMP")
    logo = read_logo(tmp_path / "logo.png")
    assert len(logo) <= LOGO_BYTES and checked(Occasion(logo=logo)).logo == logo


def test_what_is_huge_or_no_picture_is_refused(qapp, tmp_path):
    vast = QImage(7000, 7000, QImage.Format.Format_Mono)
    vast.fill(0)
    vast.save(str(tmp_path / "vast.png"))
    (tmp_path / "cut.png").write_bytes((tmp_path / "vast.png").read_bytes()[:20])
    (tmp_path / "list.png").write_text("name\nJana\n")
    (tmp_path / "film.png").write_bytes(bytes(20_000_001))
    causes = {"vast": "megapixels", "cut": "no picture", "list": "no picture", "film": "20 MB"}
    for name, cause in causes.items():
        with pytest.raises(Refused, match=cause):
            read_logo(tmp_path / f"{name}.png")


def test_a_date_is_read_as_people_write_it():
    typed = ("13.2.2027", " 13. 02. 2027 ", "2027-02-13", "13/2/2027", "+š,ě,ěéěý")
    assert {read_day(text) for text in typed} == {"2027-02-13"}


def test_a_long_name_never_wraps_beside_the_dot_before_its_date(qapp):
    title = brand.dated_name(Occasion("Velký galaktický večer na Rise", "2027-12-28"))
    wraps = {fitted(title, width, 100, 45, 18, paper.display)[1] for width in range(250, 700, 10)}
    assert any(len(lines) > 1 for lines in wraps)
    assert not [line for lines in wraps for line in lines if "·" in (line[0], line[-1])]


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_checklist_prints(qapp, station, language):
    (leaf,) = checklist_leaves(survey(station), language)
    body = paper.picture_of(leaf, 297).copy(25, 40, 170, 235)
    assert len(set(bytes(body.constBits()))) > 50


def test_the_logo_dialog_opens_where_it_last_chose(driver, office, tmp_path):
    (tmp_path / "logo.svg").write_text(SVG)
    office("Ready?")
    driver.press("F2", "Ctrl+O")
    first = driver.window.findChild(QFileDialog)
    first.fileSelected.emit(str(tmp_path / "logo.svg"))
    first.close()
    driver.wait_until(lambda: driver.sheet.card.occasion.logo)
    driver.click("Choose a logo")
    (second,) = [it for it in driver.window.findChildren(QFileDialog) if it.isVisible()]
    assert second.directory().absolutePath() == tmp_path.as_posix()
    second.close()
