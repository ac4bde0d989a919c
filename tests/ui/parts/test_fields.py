from risa_desktop.ui.parts.drop_down import DropDown


def test_a_narrow_drop_down_ends_in_an_ellipsis_and_keeps_the_text_in_its_tooltip(qtbot):
    box = DropDown("Guest")
    qtbot.addWidget(box)
    box.addItems(["F: Stav objednávky · <b>zaplaceno převodem", "—"])
    box.setFixedWidth(130)
    box.grab()
    assert box.shown_text().startswith("F: Stav") and box.shown_text().endswith("…")
    assert "&lt;b&gt;zaplaceno převodem" in box.toolTip()
    box.setCurrentIndex(1)
    assert box.shown_text() == "—"
