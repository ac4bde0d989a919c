import subprocess

import zxingcpp
from PySide6.QtGui import QImage

from risa_desktop.office.guest_list.listed import Listed
from risa_desktop.office.requests.guest_import import ImportGuests
from risa_desktop.ui.pages.office.printing.badges import Badge, badge_leaves
from risa_desktop.ui.parts import paper
from tests.programs import program

BY_SURNAME = ["Zora Adamová", "", "Horáková Eva", "Chalupa, Aleš", "Ing. Adam Rys, Ph.D."]


def test_the_code_is_32_mm_wide(qapp):
    (leaf,) = badge_leaves([Badge("K7M2WQXA", "Alena", "Kira")])
    page = paper.picture_of(leaf, 2970).convertToFormat(QImage.Format.Format_Grayscale8)
    (found,) = zxingcpp.read_barcodes(page.constBits().cast("B", (2970, page.bytesPerLine())))
    assert found.position.top_right.x - found.position.top_left.x >= 320


def test_badges_go_by_surname_show_the_tickets_ending_and_warn_of_a_blank(
    driver, station, tmp_path
):
    listed = [Listed(0, name, "", f"TICKET-90{at}7") for at, name in enumerate(BY_SURNAME)]
    listed[1] = Listed(0, "Cibulka Jan", "", "TICKET-9017", surname="Cibulka")
    station.ask(ImportGuests((*listed, Listed(0, "Alena Zimová", "\U0010fffd Kira"))))
    office = driver.open("office")
    driver.click("Printing")
    office.current.save(tmp_path / "badges.pdf")
    driver.finish_jobs()
    text = subprocess.check_output([program("pdftotext"), "-raw", tmp_path / "badges.pdf", "-"])
    endings = [word for word in text.decode().replace("…", " ").split() if word[:2] == "90"]
    assert [it for it in endings if len(it) == 4] == ["9007", "9017", "9027", "9037", "9047"]
    assert "will be missing: \U0010fffd Kira" in driver.text()
